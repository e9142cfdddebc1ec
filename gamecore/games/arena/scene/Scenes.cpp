#include "gamecore/games/arena/rules/BombMotion.h"
#include "gamecore/games/arena/rules/Goals.h"
#include "gamecore/games/arena/rules/Ring.h"
#include "gamecore/games/arena/rules/Round.h"
#include "gamecore/games/arena/rules/Walking.h"
#include "gamecore/games/arena/scene/Entities.h"
#include "gamecore/games/arena/scene/Extras.h"
#include "gamecore/games/arena/scene/Twists.h"

namespace gridfire::arena {
namespace {

/// How long before it explodes a bomb looks hot.
constexpr int hotTicks = 40;

int cellNumber(const State& state, Cell cell) {
    return (cell.y * state.tiles.size().width) + cell.x;
}

char terrainOf(const Tile& tile) {
    static constexpr std::array groundSymbols{symbol::floor, symbol::box, symbol::wall, symbol::wall, symbol::outside};
    return tile.surface != Surface::Plain && tile.ground == Ground::Floor
               ? surfaceSymbols[static_cast<std::size_t>(tile.surface)]
               : groundSymbols[static_cast<std::size_t>(tile.ground)];
}

Entity playerEntity(const State& state, const Player& player) {
    const bool hasWon = state.outcome.winners.contains(player.seat);
    Entity entity{.id = entityIdOf(Family::Player, indexOf(player.seat)),
                  .look = "player",
                  .pose = hasWon ? "victory" : (player.walking && !isSliding(state, player) ? "walk" : "idle"),
                  .position = player.position,
                  .facing = player.facing,
                  .team = state.teams[player.seat]};
    for (const auto& [look, until] : {std::pair{"invincible", player.invincibleUntil},
                                      std::pair{"ghost", player.ghostUntil}, std::pair{"curse", player.curseUntil}}) {
        if (state.tick < until) {
            entity.statuses.push_back({look, until});
        }
    }
    if (state.hasTwists) {
        dressPlayer(entity, state, player);
    }
    return entity;
}

/// A bomb bounces along a row or a column, over whatever is in its way. It goes any other way in one high arc.
Leap::Kind kindOfFlight(const Bomb& bomb) {
    constexpr int maxBouncingCells = 6;
    const int across = std::abs(bomb.cell().x - bomb.thrownFrom.x);
    const int down = std::abs(bomb.cell().y - bomb.thrownFrom.y);
    if (std::max(across, down) <= 1) {
        return Leap::Kind::Hop;
    }
    return (across == 0 || down == 0) && across + down <= maxBouncingCells ? Leap::Kind::Bounce : Leap::Kind::Arc;
}

Entity bombEntity(const State& state, const Bomb& bomb) {
    Entity entity{.id = entityIdOf(Family::Numbered, bomb.id),
                  .look = "bomb",
                  .pose = bomb.explodesAt - state.tick <= hotTicks ? "hot" : "lit",
                  .position = bomb.position,
                  .team = state.teams[bomb.owner],
                  .since = bomb.putAt};
    if (bomb.owner == kegOwner && bomb.explodesAt == never) {
        entity = kegEntity(bomb.id, bomb.position);
    } else if (bomb.explodesAt == never) {
        entity.pose = "remote";
    }
    const bool showsKind = bomb.kind != BombKind::Plain && bomb.kind != BombKind::Surprise;
    for (const auto& [name, has] : {std::pair{nameOf(bomb.kind), showsKind},
                                    {nameOf(Item::Pierce), bomb.pierces},
                                    {nameOf(Item::Bouncy), bomb.isBouncy}}) {
        if (has) {
            stylingToEdit(entity).decorations.push_back({word::bombKind, std::string(name)});
        }
    }
    if (const int landsAt = landingTick(state, bomb); state.tick < landsAt && !bomb.sliding) {
        entity.leap = Leap{centreOf(bomb.thrownFrom), bomb.thrownAt, landsAt, kindOfFlight(bomb)};
    }
    return entity;
}

Entity flameEntity(const State& state, const Flame& flame) {
    Entity entity{.id = entityIdOf(Family::Flame, cellNumber(state, flame.cell)),
                  .look = "flame",
                  .pose = "core",
                  .position = centreOf(flame.cell),
                  .since = flame.litAt,
                  .until = flame.litAt + burnTicks};
    if (state.tiles[flame.cell].ground == Ground::Box) {
        entity.pose = "burn";
    } else if (!flame.isCore && !flame.links.empty()) {
        const Direction from = flame.links.nth(0);
        if (flame.links.without({from, opposite(from)}).empty()) {
            entity.pose = flame.links.size() == 1 ? "tip" : "arm";
            entity.facing = opposite(from);
        }
    }
    return entity;
}

SeatState seatState(const State& state, const Player& player) {
    SeatState seat{
        .seat = player.seat,
        .team = state.teams[player.seat],
        .alive = player.isAlive(),
        .position = player.position,
        .fate = std::string(nameOf(player.fate)),
        .stats = {{"bombs", player.bombCount}, {"range", player.range}, {"obstacles", player.obstacleCount}}};
    for (const auto& [item, has] :
         {std::pair{Item::Detonator, player.hasDetonator}, std::pair{Item::Skates, player.hasSkates},
          std::pair{Item::Kick, player.canKick}, std::pair{Item::Throw, player.canThrow}}) {
        if (has) {
            seat.stats.push_back({std::string(nameOf(item)), 1});
        }
    }
    if (player.isAlive()) {
        seat.character = entityIdOf(Family::Player, indexOf(player.seat));
    }
    return seat;
}

Entity markOn(const State& state, Cell cell, Family family, const char* look, const char* pose, int team = 0) {
    return {entityIdOf(family, cellNumber(state, cell)), look, pose, centreOf(cell), std::nullopt, team};
}

void addTiles(Scene& scene, const State& state) {
    const bool warns = state.ring.closesAt - state.tick <= ringWarningTicks;
    const Size size = state.tiles.size();
    for (int y = 0; y < size.height; ++y) {
        for (Cell cell{0, y}; cell.x < size.width; ++cell.x) {
            const Tile& tile = state.tiles[cell];
            scene.terrain[cell] = terrainOf(tile);
            if (tile.item != Item::None && tile.ground == Ground::Floor) {
                scene.entities.push_back(itemEntity(cellNumber(state, cell), cell, tile.item));
            }
            if (warns && isInNextRing(state, tile)) {
                scene.marks.push_back(markOn(state, cell, Family::Warning, "ring", "warning"));
            }
        }
    }
    for (const Obstacle& obstacle : state.obstacles) {
        scene.marks.push_back(
            markOn(state, obstacle.cell, Family::Obstacle, "obstacle", "idle", state.teams[obstacle.owner]));
    }
}

} // namespace

Event eventOf(const State& state, const Happening& happening) {
    switch (happening.kind) {
    case Happening::Kind::PlayerDied:
        return {"player", "death", happening.position, state.teams[happening.seat]};
    case Happening::Kind::PlayerFell:
        return {"player", "fall", happening.position, state.teams[happening.seat]};
    case Happening::Kind::BombFell:
        return {"bomb", "fall", happening.position, state.teams[happening.seat]};
    case Happening::Kind::MonsterDied:
        return {std::string(nameOf(happening.habit)), "death", happening.position};
    default:
        break;
    }
    using enum Happening::Kind;
    struct Picture {
        Happening::Kind kind;
        const char* look;
        const char* pose;
    };
    static constexpr auto pictures = std::to_array<Picture>(
        {{BoxBurnt, "debris", "burst"},  {ItemTaken, "sparkle", "burst"},    {WallFell, "ring", "slam"},
         {GemTaken, "effect", "gem"},    {KeyTaken, "effect", "key"},        {DoorOpened, "effect", "unlock"},
         {PitFilled, "effect", "fill"},  {FloorFell, "effect", "crumble"},   {Warped, "effect", "warp"},
         {NestBurnt, "effect", "wreck"}, {MonsterHurt, "effect", "hit"},     {BombEaten, "effect", "gulp"},
         {Appeared, "effect", "appear"}, {HeartLost, "effect", "heartLost"}, {Dismounted, "effect", "dismount"},
         {Stunned, "effect", "stun"},    {Punched, "effect", "punch"},       {Bounced, "effect", "bounce"},
         {Stopped, "effect", "stop"},    {Jumped, "effect", "jump"},         {Smashed, "effect", "smash"},
         {Cloaked, "effect", "cloak"},   {Pumped, "effect", "pump"},         {Thundered, "effect", "thunder"},
         {Struck, "effect", "grail"},    {Ignited, "effect", "ignite"},      {Infected, "effect", "infect"},
         {Crowned, "effect", "crown"},   {Avenged, "effect", "revenge"}});
    const Picture& picture = *std::ranges::find(pictures, happening.kind, &Picture::kind);
    return {picture.look, picture.pose, happening.position};
}

Scene sceneOf(const State& state, Viewer /*viewer*/) {
    Scene scene{.tick = state.tick, .terrain = Grid<char>(state.tiles.size())};
    scene.entities.reserve(state.players.size() + state.bombs.size() + state.flames.size() + state.monsters.size());
    addTiles(scene, state);
    for (const Bomb& bomb : state.bombs) {
        scene.entities.push_back(bombEntity(state, bomb));
    }
    for (const Flame& flame : state.flames) {
        scene.entities.push_back(flameEntity(state, flame));
    }
    for (const Monster& monster : state.monsters) {
        scene.entities.push_back(monsterEntity(monster, state.speciesOf(monster), state.tick));
    }
    for (const Player& player : state.players) {
        scene.seats.push_back(seatState(state, player));
        if (player.isAlive()) {
            scene.entities.push_back(playerEntity(state, player));
        }
    }
    if (state.hadMonsters) {
        scene.stats.push_back({"monsters", monstersLeft(state)});
    }
    addWallWarnings(scene, state);
    if (state.hasExtras) {
        addExtras(scene, state);
    }
    if (state.hasTwists) {
        addTwists(scene, state);
    }
    addRecords(scene, state);
    for (const Happening& happening : state.happenings) {
        scene.events.push_back(eventOf(state, happening));
    }
    return scene;
}

} // namespace gridfire::arena
