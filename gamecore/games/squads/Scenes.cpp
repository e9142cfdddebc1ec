#include "gamecore/games/squads/SquadsGame.h"
#include "gamecore/games/squads/rules/Round.h"
#include "gamecore/model/LevelObjects.h"

namespace gridfire::squads {
namespace {

constexpr int hotTicks = ticksPerSecond;

/// Players are numbered by seat, and all else by its cell, which gives nothing away.
enum class Family : std::uint8_t { Player, Mystery, Unlit, Lit, Spawn, Start, Flame };

Entity standing(Family family, int number, const char* look, Cell cell, int team = 0) {
    return {.id = entityIdOf(family, number), .look = look, .pose = "idle", .position = centreOf(cell), .team = team};
}

void addThings(Scene& scene, const State& state) {
    for (int number = 0; const Tile& tile : state.tiles.values()) {
        const Cell cell{number % state.tiles.width(), number / state.tiles.width()};
        if (tile.holds == Tile::Holds::Mystery) {
            scene.entities.push_back(standing(Family::Mystery, number, "item", cell));
        } else if (tile.holds == Tile::Holds::UnlitBomb) {
            scene.entities.push_back(standing(Family::Unlit, number, "unlit", cell));
        } else if (tile.holds == Tile::Holds::LitBomb) {
            scene.entities.push_back({.id = entityIdOf(Family::Lit, number),
                                      .look = "bomb",
                                      .pose = tile.litAt + fuseTicks - state.tick <= hotTicks ? "hot" : "lit",
                                      .position = centreOf(cell),
                                      .team = state.playerOf(tile.owner).team,
                                      .since = tile.litAt});
        }
        ++number;
    }
}

/// One a cell. Where blasts overlap, the flame that came first is shown until it goes, and then the next.
void addFlames(Scene& scene, const State& state) {
    struct Flame {
        int number;
        int since;
        int until;
        Cell cell;
    };
    std::vector<Flame> flames;
    for (const Blast& blast : state.blasts) {
        blast.forEachBurning(state.tick, [&](Cell cell, int ring) {
            flames.push_back({state.tiles.indexOf(cell), blast.reaches(ring), blast.leaves(ring), cell});
        });
    }
    std::ranges::sort(flames, {},
                      [](const Flame& flame) { return std::tuple(flame.number, flame.since, -flame.until); });
    flames.erase(std::ranges::unique(flames, {}, &Flame::number).begin(), flames.end());
    // The next flame of a cell ends later, and by less than this, so it has another id.
    constexpr int endings = 64;
    static_assert(((2 * largestRadius) + 1) * ringTicks < endings);
    for (const Flame& flame : flames) {
        scene.entities.push_back({.id = entityIdOf(Family::Flame, (flame.number * endings) + (flame.until % endings)),
                                  .look = "flame",
                                  .pose = "burn",
                                  .position = centreOf(flame.cell),
                                  .since = flame.since,
                                  .until = flame.until});
    }
}

bool isStepping(const State& state, const Player& player) {
    return state.tick < player.steppedAt + stepTicks && player.isAlive() && !state.outcome.isOver();
}

Entity playerEntity(const State& state, const Player& player) {
    const char* pose = isStepping(state, player) ? "walk" : "idle";
    Entity entity{.id = idOfPlayer(player.seat),
                  .look = "player",
                  .pose = state.outcome.isOver() ? "victory" : pose,
                  .position = positionOf(state, player),
                  .facing = player.facing,
                  .team = player.team};
    if (state.tick < player.hurtAt + hurtTicks && !state.outcome.isOver()) {
        entity.statuses.push_back({"hurt", player.hurtAt + hurtTicks});
    }
    return entity;
}

SeatState seatState(const State& state, const Player& player) {
    return {.seat = player.seat,
            .team = player.team,
            .alive = player.isAlive(),
            .position = positionOf(state, player),
            .character = player.isAlive() ? std::optional(idOfPlayer(player.seat)) : std::nullopt,
            .fate = nameOf(player.fate),
            .stats = {{"capacity", player.capacity},
                      {"shields", player.shields},
                      {"skill", player.skill},
                      {"carried", static_cast<int>(player.carried.size())}},
            .glides = player.facing};
}

void addRadii(std::vector<Stat>& stats, const Player& player) {
    for (std::size_t place = 0; place < std::min(player.carried.size(), word::radii.size()); ++place) {
        stats.push_back({word::radii[place], player.carried[place].radius});
    }
}

} // namespace

Point positionOf(const State& state, const Player& player) {
    const int ticksLeft = isStepping(state, player) ? player.steppedAt + stepTicks - 1 - state.tick : 0;
    return centreOf(player.cell).moved(player.facing, -ticksLeft * unitsPerCell / stepTicks);
}

EntityId idOfPlayer(Seat seat) {
    return entityIdOf(Family::Player, indexOf(seat));
}

Event eventOf(const Happening& happening) {
    constexpr std::array gains{"capacity-up", "skill-up", "shields-up", "capacity-down", "skill-down", "shields-down"};
    const Point position = centreOf(happening.cell);
    switch (happening.kind) {
    case Happening::Kind::Sparkle:
        return {"sparkle", "sparkle", position};
    case Happening::Kind::Gain:
        return {"gain", gains[static_cast<int>(happening.item) - static_cast<int>(Item::CapacityUp)], position};
    case Happening::Kind::Defuse:
        return {"defuse", "defuse", position};
    case Happening::Kind::Boom:
        return {"boom", "boom", position};
    case Happening::Kind::Death:
        break;
    }
    return {"player", "death", position, happening.team};
}

Scene sceneOf(const State& state, Viewer viewer) {
    Scene scene{.tick = state.tick, .terrain = state.terrain};
    for (const SpawnPoint& spawn : state.spawns) {
        scene.marks.push_back(standing(Family::Spawn, state.tiles.indexOf(spawn.cell), word::spawn, spawn.cell));
    }
    addThings(scene, state);
    addFlames(scene, state);
    for (const Player& player : state.players) {
        scene.seats.push_back(seatState(state, player));
        if (viewer.seats.contains(player.seat)) {
            addRadii(scene.seats.back().stats, player);
        }
        if (player.isAlive()) {
            scene.entities.push_back(playerEntity(state, player));
        }
    }
    std::ranges::transform(state.happenings, std::back_inserter(scene.events), eventOf);
    return scene;
}

Scene previewOf(const Level& level) {
    Scene scene{.terrain = level.terrain};
    for (const auto& [number, object] : numberedObjects(level)) {
        if (object.kind == word::spawn) {
            // With what it makes most often on top, so that a designer can tell the points apart.
            const SpawnTable table = tableOf(object);
            const auto likeliest = static_cast<Item>(std::ranges::max_element(table.weights) - table.weights.begin());
            scene.marks.push_back(standing(Family::Spawn, number, word::spawn, object.at));
            if (table.totalWeight() > 0) {
                scene.entities.push_back(
                    standing(Family::Mystery, number, isBomb(likeliest) ? "unlit" : "item", object.at));
            }
        } else {
            const int team = propertyOr(object.properties, word::team, 1);
            scene.marks.push_back(standing(Family::Start, number, word::start, object.at, team));
            scene.entities.push_back(standing(Family::Player, number, "player", object.at, team));
            scene.entities.back().facing = Direction::South;
        }
    }
    return scene;
}

} // namespace gridfire::squads
