#include "gamecore/games/arena/motion/Rebuilder.h"

#include "gamecore/games/arena/motion/ShownPlayers.h"
#include "gamecore/games/arena/rules/Deal.h"
#include "gamecore/games/arena/rules/Round.h"
#include "gamecore/games/arena/rules/battle/BombKinds.h"
#include "gamecore/games/arena/rules/battle/WallChanges.h"
#include "gamecore/games/arena/scene/Entities.h"
#include "gamecore/model/Badges.h"
#include "gamecore/model/parts/MissionScene.h"

namespace gridfire::arena {
namespace {

/// New bombs are numbered from here, clear of all that the server has numbered.
constexpr int firstForeseenId = 1 << 28;
/// After a longer gap, the last state is of no use.
constexpr int maxTicksBetweenScenes = ticksPerSecond / 2;
/// The cells that the next ring takes get the first of these numbers, and all others the second.
constexpr std::uint8_t nextRing = 1;
constexpr std::uint8_t laterRing = 2;

Tile tileShownAs(char terrain) {
    Tile tile{.ground = Ground::Floor, .surface = surfaceOf(terrain), .ring = laterRing};
    if (terrain == symbol::box || terrain == symbol::wall) {
        tile.ground = terrain == symbol::box ? Ground::Box : Ground::Wall;
    } else if (terrain == symbol::outside) {
        tile.ground = Ground::Outside;
    }
    return tile;
}

void readTerrain(State& state, const Grid<char>& terrain, int ringsClosed) {
    static const auto tilesBySymbol = [] {
        std::array<Tile, std::numeric_limits<unsigned char>::max() + 1> tiles;
        for (std::size_t code = 0; code < tiles.size(); ++code) {
            tiles[code] = tileShownAs(static_cast<char>(code));
        }
        return tiles;
    }();
    DistanceField& rim = state.scratch;
    for (int y = 0; y < terrain.height(); ++y) {
        for (Cell cell{0, y}; cell.x < terrain.width(); ++cell.x) {
            state.tiles[cell] = tilesBySymbol[static_cast<unsigned char>(terrain[cell])];
            if (terrain[cell] == symbol::wall && isAtRim(terrain, cell)) {
                rim.addSource(cell);
            }
        }
    }
    // A ring that has closed looks like any wall, but keeps ghosts out.
    rim.spread([&](Cell cell) { return terrain[cell] == symbol::wall; }, ringsClosed);
    for (const Cell cell : rim.reached()) {
        state.tiles[cell].ground = Ground::Rim;
    }
}

/// The way in which something has slid to its cell from the next one, if it has.
std::optional<Direction> slideOf(const Entity& entity) {
    const auto* way = std::ranges::find_if(allDirections, [&](Direction each) {
        return entity.leap && entity.leap->from == entity.position.moved(opposite(each), unitsPerCell);
    });
    return way != allDirections.end() ? std::optional(*way) : std::nullopt;
}

Item itemShownBy(const Entity& entity) {
    if (entity.look == word::gem) {
        return Item::Gem;
    }
    if (entity.look == word::key) {
        return keyOf(named<KeyColour>(entity.pose).value_or(KeyColour::Red));
    }
    // Nobody knows which curse it is, and this one does the least to what is foreseen.
    const Item item = named<Item>(entity.pose).value_or(Item::None);
    return isCurse(item) ? Item::Weak : item;
}

void readFlame(State& state, const Entity& entity) {
    Flame flame{.cell = entity.position.cell(), .litAt = boundedTick(entity.since), .isCore = entity.pose == "core"};
    if (entity.facing) {
        flame.links.insert(opposite(*entity.facing));
        if (entity.pose == "arm") {
            flame.links.insert(*entity.facing);
        }
    }
    if (!std::exchange(state.tiles[flame.cell].hasFlame, true)) {
        state.flames.push_back(flame);
    }
}

void readBlock(State& state, const Entity& entity) {
    Block& block = state.blocks.emplace_back(numberIn(entity.id), entity.position.cell());
    if (const std::optional<Direction> way = slideOf(entity); way && entity.leap) {
        block = {block.id, block.cell, *way, boundedTick(entity.leap->since), boundedTick(entity.leap->until)};
    }
}

void addBystander(State& state, Point position, bool isBoss) {
    state.monsters.push_back({.position = withinCentres(position, state.tiles.size()),
                              .cameFrom = position.cell(),
                              .health = maxHealth,
                              .safeUntil = never,
                              .hasWarped = true,
                              .doing = Monster::Doing::Appearing,
                              .doingUntil = never,
                              .radius = isBoss ? 1 : 0});
}

bool isShownAsBoss(const Entity& monster) {
    return isDecoratedWith(monster, word::boss) || isDecoratedWith(monster, word::enraged);
}

void readThing(State& state, const Entity& entity) {
    const Cell cell = entity.position.cell();
    if (entity.look == word::pickup || entity.look == word::gem || entity.look == word::key) {
        state.tiles[cell].item = itemShownBy(entity);
        if (entity.leap && entity.leap->kind == Leap::Kind::Arc) {
            state.flights.push_back({entity.leap->from, cell, boundedTick(entity.leap->since)});
        } else if (const std::optional<Direction> way = slideOf(entity)) {
            state.shifts.push_back({cell, *way});
        }
    } else if (entity.look == "flame") {
        readFlame(state, entity);
    } else if (entity.look == word::door) {
        state.doors.push_back({numberIn(entity.id), cell, named<KeyColour>(entity.pose).value_or(KeyColour::Red)});
    } else if (entity.look == word::block) {
        readBlock(state, entity);
    } else if (named<Habit>(entity.look)) {
        addBystander(state, entity.position, isShownAsBoss(entity));
    }
}

void raiseSolids(State& state) {
    const auto raise = [&](auto&& things) {
        for (const auto& thing : things) {
            state.tiles[thing.cell].ground = Ground::Wall;
        }
    };
    raise(state.blocks);
    raise(state.doors);
    raise(state.devices.switches);
    raise(state.devices.gates | std::views::filter([](const devices::Gate& gate) { return !gate.isOn; }));
}

/// Teammates wear the same colours. What none of this computer's players `claims` is another teammate's, if there is
/// one.
template <typename Claims>
const CastMember* ownerOf(const Entity& entity, std::span<const CastMember> cast, Claims claims) {
    const CastMember* owner = nullptr;
    for (const CastMember& member : cast) {
        if (member.shown.team != entity.team) {
            continue;
        }
        if (member.isOwn && claims(member.seat)) {
            return &member;
        }
        // Of several teammates, the one with the least range is assumed, so that no flame is shown that will not come.
        if (owner == nullptr || owner->isOwn || rangeShownOf(member) < rangeShownOf(*owner)) {
            owner = &member;
        }
    }
    return owner;
}

void readMarks(State& state, const Scene& scene, std::span<const CastMember> cast, const PerSeat<Notes>& notes) {
    const auto claims = [&](Seat seat) { return state.obstaclesOut(seat) < notes[seat].obstaclesOut; };
    for (const Entity& mark : onTerrain(scene, scene.marks)) {
        if (mark.look == word::ring) {
            Tile& tile = state.tiles[mark.position.cell()];
            tile.ring = mark.until ? tile.ring : nextRing;
            tile.ground = tile.ground == Ground::Rim ? Ground::Wall : tile.ground;
        } else if (const CastMember* owner = mark.look == "obstacle" ? ownerOf(mark, cast, claims) : nullptr) {
            state.obstacles.push_back({owner->seat, mark.position.cell()});
        }
    }
}

std::vector<WallChange> wallChangesShownIn(const Scene& scene) {
    std::vector<WallChange> changes;
    for (const Entity& mark : onTerrain(scene, scene.marks)) {
        if (mark.until && (mark.look == word::ring || mark.look == word::timedWall)) {
            const auto kind = mark.look == word::ring ? WallChange::Kind::Comes : WallChange::Kind::Goes;
            changes.push_back({kind, mark.position.cell(), boundedTick(mark.since), boundedTick(*mark.until)});
        }
    }
    std::ranges::stable_sort(changes, {}, &WallChange::at);
    return changes;
}

/// A team's number is that of its first seat here, which is how the predictor finds its colours again.
PerSeat<int> teamsOf(std::span<const CastMember> cast) {
    PerSeat<int> teams;
    for (const CastMember& member : cast) {
        const auto first =
            std::ranges::find(cast, member.shown.team, [](const CastMember& each) { return each.shown.team; });
        teams[member.seat] = numberOf(first->seat);
    }
    return teams;
}

/// Where the range is a secret, this is the least that it can be, so that no flame is shown that will not come.
int rangeOfNewBomb(const Scene& scene, const Entity& bomb, const CastMember* owner, const BattleRules& rules) {
    if (owner == nullptr) {
        return bomb.look == word::keg || !findStat(scene.stats, "monsters") ? 1 : monsterBombRange;
    }
    const Entity* body = findEntity(scene.entities, owner->shown.character);
    const bool mayBeWeak = !owner->isOwn && (!owner->shown.alive || body == nullptr || statusEnd(*body, "curse") > 0 ||
                                             rules.lastingCurse == Item::Weak);
    return std::min(rangeShownOf(*owner), mayBeWeak ? weakRangeCells : maxLevelSide);
}

void applyNotes(Bomb& bomb, const std::vector<BombNote>& notes, Seat seat) {
    if (const auto note = std::ranges::find(notes, bomb.id, &BombNote::id); note != notes.end()) {
        bomb.range = note->range.value_or(bomb.range);
        bomb.explodesAt = note->explodesAt != 0 ? note->explodesAt : bomb.explodesAt;
        bomb.heading = note->heading;
        bomb.sliding = note->sliding;
        bomb.hasWarped = note->hasWarped;
        bomb.sender = note->isSentByPlayer ? seat : bomb.sender;
    }
}

Bomb bombShownAs(const Scene& scene, const Entity& entity, const CastMember* owner, const State& state) {
    const bool isKeg = entity.look == word::keg;
    Bomb bomb{.id = numberIn(entity.id),
              .owner = isKeg ? kegOwner : monsterOwner,
              .position = withinCentres(entity.position, scene.terrain.size()),
              .range = rangeOfNewBomb(scene, entity, owner, state.rules),
              .putAt = boundedTick(entity.since),
              .pierces = isDecoratedWith(entity, nameOf(Item::Pierce)),
              .isBouncy = isDecoratedWith(entity, nameOf(Item::Bouncy))};
    bomb.owner = owner != nullptr ? owner->seat : bomb.owner;
    for (const std::string_view kind : namesOf<BombKind>) {
        bomb.kind = isDecoratedWith(entity, kind) ? named<BombKind>(kind).value_or(bomb.kind) : bomb.kind;
    }
    bomb.range = rangeOfKind(bomb.kind, bomb.range);
    bomb.explodesAt = isKeg || entity.pose == "remote" ? never : bomb.putAt + state.fuseTicks;
    if (entity.leap && isOnTerrain(scene, entity.leap->from)) {
        bomb.thrownFrom = entity.leap->from.cell();
        bomb.thrownAt = boundedTick(entity.leap->since);
    }
    return bomb;
}

void readBombs(State& state, const Scene& scene, std::span<const CastMember> cast, const PerSeat<Notes>& notes,
               std::span<const Bomb> known) {
    for (const Entity& entity : onTerrain(scene, scene.entities)) {
        if ((entity.look != "bomb" && entity.look != word::keg) ||
            std::exchange(state.tiles[entity.position.cell()].hasBomb, true)) {
            continue;
        }
        const CastMember* owner = ownerOf(entity, cast, [&](Seat seat) {
            return std::ranges::any_of(
                notes[seat].bombs, [&](const BombNote& note) { return note.isOwn && note.id == numberIn(entity.id); });
        });
        const bool isOwn = owner != nullptr && owner->isOwn;
        Bomb& bomb = state.bombs.emplace_back(bombShownAs(scene, entity, owner, state));
        // Its owner may have gained range since it was put.
        if (const auto seen = std::ranges::lower_bound(known, bomb.id, {}, &Bomb::id);
            !isOwn && seen != known.end() && seen->id == bomb.id) {
            bomb.range = seen->range;
        }
        for (const CastMember& member : cast | std::views::take_while(&CastMember::isOwn)) {
            applyNotes(bomb, notes[member.seat].bombs, member.seat);
        }
    }
    std::ranges::sort(state.bombs, {}, &Bomb::id);
}

/// Plays the last state up to the new one, and keeps those of its rays whose flames the new one bears out.
void carryOverRays(State& state, State& last) {
    const auto litAt = [&](Cell cell) {
        return state.tiles[cell].hasFlame ? state.flames[state.tiles[cell].flameIndex].litAt : 0;
    };
    for (Bomb& bomb : last.bombs) {
        // Somebody has used a detonator.
        if (litAt(bomb.cell()) > last.tick) {
            bomb.explodesAt = std::min(bomb.explodesAt, litAt(bomb.cell()));
        }
    }
    while (last.tick < state.tick) {
        ++last.tick;
        playTick(last, {});
    }
    std::ranges::copy_if(last.rays, std::back_inserter(state.rays),
                         [&](const Ray& ray) { return litAt(ray.cell) >= ray.movesAt - blastTicksPerCell; });
}

} // namespace

const State& Rebuilder::rebuild(const Scene& scene, std::span<const CastMember> cast, const PerSeat<Notes>& notes) {
    const Size size = scene.terrain.size();
    const Notes& common = notes[cast.front().seat];
    const auto statsOfParty = [&](const CastMember& member) -> const std::vector<Stat>& {
        return common.isMission ? scene.stats : member.shown.stats;
    };
    State state{.tick = scene.tick,
                .random = Random(),
                .tiles = PaddedGrid<Tile>(size),
                .ring = {.closesAt = common.ringClosesAt > 0 ? common.ringClosesAt : never},
                .nextId = firstForeseenId,
                .hasSpecialFloors = true,
                .isIceSteerable = common.isIceSteerable,
                .scratch = DistanceField(size),
                .plan = planFor(scene, common.isMission, findStat(statsOfParty(cast.front()), "bombsLeft").has_value()),
                .hasExtras = true,
                .fuseTicks = common.fuseTicks,
                .devices = devices::devicesIn(scene, common.wiring),
                .hasTwists = true,
                .rules = common.rules,
                .teams = teamsOf(cast),
                .isForeseen = true};
    awaitWallChange(state);
    readTerrain(state, scene.terrain, common.ringsClosed);
    for (const Entity& entity : onTerrain(scene, scene.entities)) {
        readThing(state, entity);
    }
    state.indexFlames();
    std::ranges::sort(state.shifts, {}, &Shift::to);
    raiseSolids(state);
    readMarks(state, scene, cast, notes);
    for (const CastMember& member : cast) {
        if (member.isOwn) {
            state.players.push_back(playerShownAs(scene, member, notes[member.seat]));
            state.parties.push_back(partyShownBy(statsOfParty(member)));
            state.crown.wearer = wearsCrown(scene, member) ? member.seat : state.crown.wearer;
        } else if (member.shown.alive) {
            addBystander(state, member.shown.position, false);
        }
    }
    const int ticksPassed = state.tick - m_last.tick;
    const bool follows = m_last.tiles.size() == size && ticksPassed >= 0 && ticksPassed <= maxTicksBetweenScenes;
    readBombs(state, scene, cast, notes, follows ? std::span<const Bomb>(m_last.bombs) : std::span<const Bomb>());
    if (follows) {
        for (const Obstacle& obstacle : state.obstacles) {
            // It may have been put on a belt or on ice.
            state.tiles[obstacle.cell].surface = m_last.tiles[obstacle.cell].surface;
        }
        carryOverRays(state, m_last);
    }
    m_last = std::move(state);
    return m_last;
}

std::shared_ptr<const Plan> Rebuilder::planFor(const Scene& scene, bool isMission, bool limitsBombs) {
    Level level{.terrain = scene.terrain,
                .options = {{word::goal, std::string(nameOf(isMission ? Goal::Exit : Goal::Battle))},
                            {word::bombLimit, limitsBombs ? assumedBombLimit : 0}}};
    for (const Entity& entity : onTerrain(scene, scene.entities)) {
        if (entity.look == word::warp) {
            const int pair = devices::numberOnBadge(entity, LinkType::Role::Pairs, badgeLook);
            level.objects.push_back({entity.look, entity.position.cell(), {{word::pair, pair}}});
        } else if (entity.look == word::exit || entity.look == devices::word::nest) {
            level.objects.push_back({entity.look, entity.position.cell()});
        }
    }
    std::vector<WallChange> wallChanges = wallChangesShownIn(scene);
    if (level == m_level && wallChanges == m_last.plan->wallChanges) {
        return m_last.plan;
    }
    m_level = std::move(level);
    auto plan = std::make_shared<Plan>(m_level);
    plan->wallChanges = std::move(wallChanges);
    return plan;
}

} // namespace gridfire::arena
