#include "gamecore/games/arena/motion/Rebuilder.h"

#include "gamecore/games/arena/rules/Deal.h"
#include "gamecore/games/arena/rules/Round.h"
#include "gamecore/games/arena/scene/Entities.h"
#include "gamecore/model/Badges.h"
#include "gamecore/model/parts/MissionScene.h"

namespace gridfire::arena {
namespace {

/// Scenes show only how many bombs are left. Counts that are read from them stop here too.
constexpr int assumedBombLimit = 1 << 20;
/// New bombs are numbered from here, clear of all that the server has numbered.
constexpr int firstForeseenId = 1 << 28;
/// After a longer gap, the last state is of no use.
constexpr int maxTicksBetweenScenes = ticksPerSecond / 2;
/// The cells that the next ring takes get the first of these numbers, and all others the second.
constexpr std::uint8_t nextRing = 1;
constexpr std::uint8_t laterRing = 2;

/// The rules keep everything between the centres of the outermost cells.
Point withinCentres(Point point, Size size) {
    const Point last = centreOf({size.width - 1, size.height - 1});
    return {std::clamp(point.x, halfCell, last.x), std::clamp(point.y, halfCell, last.y)};
}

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
    return monster.styling && std::ranges::any_of(monster.styling->decorations, [](const Decoration& gear) {
               return gear.pose == word::boss || gear.pose == word::enraged;
           });
}

void readThing(State& state, const Entity& entity) {
    const Cell cell = entity.position.cell();
    if (entity.look == word::pickup || entity.look == word::gem || entity.look == word::key) {
        state.tiles[cell].item = itemShownBy(entity);
        if (const std::optional<Direction> way = slideOf(entity)) {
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

const CastMember* ownerOf(const Entity& entity, std::span<const CastMember> cast) {
    const auto found = std::ranges::find(cast, entity.team, [](const CastMember& each) { return each.shown.team; });
    return found != cast.end() ? &*found : nullptr;
}

void readMarks(State& state, const Scene& scene, std::span<const CastMember> cast) {
    for (const Entity& mark : onTerrain(scene, scene.marks)) {
        if (mark.look == word::ring) {
            Tile& tile = state.tiles[mark.position.cell()];
            tile.ring = nextRing;
            tile.ground = tile.ground == Ground::Rim ? Ground::Wall : tile.ground;
        } else if (const CastMember* owner = mark.look == "obstacle" ? ownerOf(mark, cast) : nullptr) {
            state.obstacles.push_back({owner->seat, mark.position.cell()});
        }
    }
}

int rangeShownOf(const CastMember& member) {
    return statWithin(member.shown.stats, "range", 1, maxLevelSide);
}

void readPowers(Player& player, const CastMember& member) {
    const std::vector<Stat>& stats = member.shown.stats;
    const auto has = [&](Item item) { return findStat(stats, nameOf(item)).has_value(); };
    player.bombCount = statWithin(stats, "bombs", 0, assumedBombLimit);
    player.range = rangeShownOf(member);
    player.obstacleCount = statWithin(stats, "obstacles", 0, assumedBombLimit);
    player.hasDetonator = has(Item::Detonator);
    player.hasSkates = has(Item::Skates);
    player.canKick = has(Item::Kick);
    player.canThrow = has(Item::Throw);
}

Player playerShownAs(const Scene& scene, const CastMember& member, const Notes& notes) {
    Player player{.seat = member.seat,
                  .position = withinCentres(member.shown.position, scene.terrain.size()),
                  .cameFrom = member.shown.position.cell(),
                  .fate = Fate::Quit,
                  .curse = notes.curse,
                  .leaning = notes.leaning,
                  .hasWarped = notes.hasWarped};
    for (const Direction way : notes.held | std::views::reverse) {
        player.held.insert(way);
        std::ranges::stable_partition(player.byRecency, [way](Direction each) { return each == way; });
    }
    readPowers(player, member);
    if (const Entity* body = findEntity(scene.entities, member.shown.character)) {
        player.fate = Fate::Alive;
        player.facing = body->facing.value_or(player.facing);
        player.walking = notes.isSliding || body->pose == "walk";
        player.invincibleUntil = statusEnd(*body, "invincible");
        player.ghostUntil = statusEnd(*body, "ghost");
        player.curseUntil = statusEnd(*body, "curse");
    }
    for (const Comeback& comeback : scene.parts.get<part::Comebacks>().all) {
        if (comeback.seat == member.shown.seat && isOnTerrain(scene, comeback.position)) {
            player.start = comeback.position.cell();
            player.returnsAt = boundedTick(comeback.tick);
        }
    }
    return player;
}

Party partyShownBy(const std::vector<Stat>& stats) {
    Party party{.bombsPut = assumedBombLimit - statWithin(stats, "bombsLeft", 0, assumedBombLimit)};
    for (const KeyColour colour : allKeyColours) {
        party.keysOf(colour) = statWithin(stats, nameOf(keyOf(colour)), 0, assumedBombLimit);
    }
    return party;
}

/// Where the range is a secret, this is the least that it can be, so that no flame is shown that will not come.
int rangeOfNewBomb(const Scene& scene, const Entity& bomb, const CastMember* owner) {
    if (owner == nullptr) {
        return bomb.look == word::keg ? 1 : monsterBombRange;
    }
    const Entity* body = findEntity(scene.entities, owner->shown.character);
    const bool mayBeWeak = !owner->isOwn && (body == nullptr || statusEnd(*body, "curse") > 0);
    return mayBeWeak ? weakRangeCells : rangeShownOf(*owner);
}

void applyNotes(Bomb& bomb, const std::vector<BombNote>& notes) {
    if (const auto note = std::ranges::find(notes, bomb.id, &BombNote::id); note != notes.end()) {
        bomb.range = note->range != 0 ? note->range : bomb.range;
        bomb.explodesAt = note->explodesAt != 0 ? note->explodesAt : bomb.explodesAt;
        bomb.heading = note->heading;
        bomb.sliding = note->sliding;
        bomb.hasWarped = note->hasWarped;
    }
}

Bomb bombShownAs(const Scene& scene, const Entity& entity, const CastMember* owner, int fuseTicks) {
    const bool isKeg = entity.look == word::keg;
    Bomb bomb{.id = numberIn(entity.id),
              .owner = isKeg ? kegOwner : monsterOwner,
              .position = withinCentres(entity.position, scene.terrain.size()),
              .range = rangeOfNewBomb(scene, entity, owner),
              .putAt = boundedTick(entity.since)};
    bomb.owner = owner != nullptr ? owner->seat : bomb.owner;
    bomb.explodesAt = isKeg || entity.pose == "remote" ? never : bomb.putAt + fuseTicks;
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
        const CastMember* owner = ownerOf(entity, cast);
        const bool isOwn = owner != nullptr && owner->isOwn;
        Bomb& bomb = state.bombs.emplace_back(bombShownAs(scene, entity, owner, state.fuseTicks));
        // Its owner may have gained range since it was put.
        if (const auto seen = std::ranges::lower_bound(known, bomb.id, {}, &Bomb::id);
            !isOwn && seen != known.end() && seen->id == bomb.id) {
            bomb.range = seen->range;
        }
        applyNotes(bomb, notes[isOwn ? owner->seat : cast.front().seat].bombs);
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
                .devices = devices::devicesIn(scene, common.wiring)};
    readTerrain(state, scene.terrain, common.ringsClosed);
    for (const Entity& entity : onTerrain(scene, scene.entities)) {
        readThing(state, entity);
    }
    state.indexFlames();
    std::ranges::sort(state.shifts, {}, &Shift::to);
    raiseSolids(state);
    readMarks(state, scene, cast);
    for (const CastMember& member : cast) {
        if (member.isOwn) {
            state.players.push_back(playerShownAs(scene, member, notes[member.seat]));
            state.parties.push_back(partyShownBy(statsOfParty(member)));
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
    if (level == m_level) {
        return m_last.plan;
    }
    m_level = std::move(level);
    return std::make_shared<const Plan>(m_level);
}

} // namespace gridfire::arena
