#include "gamecore/games/arena/rules/battle/BombKinds.h"

#include "gamecore/games/arena/rules/BombMotion.h"
#include "gamecore/games/arena/rules/Round.h"
#include "gamecore/games/arena/rules/Things.h"
#include "gamecore/games/arena/rules/battle/WallChanges.h"

namespace gridfire::arena {
namespace {

/// What a kind does. Those up to Square blast more cells at once, the next two go on by chance, and the last three add
/// bombs before the fuse ends.
enum class KindEffect : std::uint8_t { None, Cross, Square, Crackle, Wander, Build, Wreck, Shove, Grow, Row, Corner };

struct KindRow {
    KindEffect effect = KindEffect::None;
    /// The bomb's range is its owner's divided by this, unless it is fixed.
    int rangeDivisor = 1;
    std::optional<int> fixedRange;
    /// The effect comes this long after the explosion.
    int delayTicks = 0;
};

/// A blast that sets out now has met the cells beside its bomb by then.
constexpr int sparkTicks = blastTicksPerCell + 1;

/// They are in the order of BombKind.
constexpr std::array<KindRow, namesOf<BombKind>.size()> kindRows{{
    {},
    {.effect = KindEffect::Cross},
    {.effect = KindEffect::Square, .rangeDivisor = 2},
    {.effect = KindEffect::Crackle, .fixedRange = 1, .delayTicks = sparkTicks},
    {.effect = KindEffect::Wander, .fixedRange = 1, .delayTicks = sparkTicks},
    {.effect = KindEffect::Build, .fixedRange = 0},
    {.effect = KindEffect::Wreck, .fixedRange = 1, .delayTicks = sparkTicks},
    {.effect = KindEffect::Shove, .delayTicks = sparkTicks},
    {.effect = KindEffect::Grow, .fixedRange = 1},
    {.effect = KindEffect::Row},
    {.effect = KindEffect::Corner},
    // Only a client keeps a surprise, since it cannot know which kind the server will draw.
    {.fixedRange = 0},
}};

constexpr std::array surpriseKinds{BombKind::Napalm, BombKind::Grenade, BombKind::Firecracker, BombKind::Pyro,
                                   BombKind::Fungus};

const KindRow& rowOfKind(BombKind kind) {
    return kindRows[static_cast<std::size_t>(kind)];
}

/// Calls `visit(cell, range)` for each blast that comes together with the bomb's own. Walls between do not matter.
template <typename Visit>
void forEachBurst(KindEffect effect, Cell centre, int range, Visit visit) {
    if (effect == KindEffect::Cross) {
        for (const Direction way : allDirections) {
            visit(centre.next(way), range / 2);
            visit(centre.next(way, 2), range / 3);
        }
    } else if (effect == KindEffect::Square && range == 1) {
        for (const Direction way : allDirections) {
            visit(centre.next(way).next(clockwise(way)), 0);
        }
    } else if (effect == KindEffect::Square) {
        const int radius = std::min(range - 1, maxGrenadeCells);
        for (int y = -radius; y <= radius; ++y) {
            for (int x = -radius; x <= radius; ++x) {
                visit(Cell{centre.x + x, centre.y + y}, 1);
            }
        }
    }
}

/// Returns whether there is a blast. There is none in a wall or a box, nor where another has only just been.
bool blastFromSpark(State& state, const Spark& spark, Cell cell, int range) {
    const Tile tile = state.tileAt(cell);
    const Flame* flame = tile.hasFlame ? &state.flames[tile.flameIndex] : nullptr;
    if (tile.ground != Ground::Floor ||
        (flame != nullptr && flame->isCore && state.tick - flame->litAt < 2 * sparkTicks)) {
        return false;
    }
    startBlast(state, {.owner = spark.owner, .cell = cell, .cellsLeft = range, .sender = spark.sender});
    return true;
}

bool passSparkOn(State& state, const Spark& spark, Cell cell) {
    if (spark.generation >= maxSparkGeneration || !blastFromSpark(state, spark, cell, 1)) {
        return false;
    }
    Spark& next = state.sparks.emplace_back(spark);
    next.cell = cell;
    next.at = state.tick + sparkTicks;
    ++next.generation;
    return true;
}

void crackle(State& state, const Spark& spark) {
    for (const Direction way : allDirections) {
        if (spark.generation < sureCrackles || state.random.chance(1, spark.generation + 1)) {
            passSparkOn(state, spark, spark.cell.next(way));
        }
    }
}

void wander(State& state, const Spark& spark) {
    constexpr int tries = 5;
    for (int tried = 0; tried < tries; ++tried) {
        const Cell to{spark.cell.x + state.random.between(-1, 1), spark.cell.y + state.random.between(-1, 1)};
        if (state.tileAt(to).isOpen() && passSparkOn(state, spark, to)) {
            return;
        }
    }
}

/// The bomb's one flame stays only if it has somebody to burn.
void buildBox(State& state, Cell cell) {
    const bool isTaken = state.isOccupied(cell) || state.plan->fixtureOn(cell) != nullptr;
    if (!isTaken || state.isForeseen) {
        std::erase_if(state.flames, [cell](const Flame& flame) { return flame.cell == cell; });
        state.tiles[cell].hasFlame = false;
        state.indexFlames();
    }
    if (Tile& tile = state.tiles[cell]; !isTaken && tile.isWalkable()) {
        tile.ground = Ground::Box;
        state.note(Happening::Kind::WallFell, cell);
    }
}

/// The rim and a closed ring are not, nor is a door, a block or a device.
bool isLooseWall(const State& state, Cell cell) {
    return state.tileAt(cell).ground == Ground::Wall && state.plan->fixtureOn(cell) == nullptr &&
           blockOn(state, cell) == nullptr && doorOn(state, cell) == nullptr;
}

void wreck(State& state, Cell centre) {
    for (const Direction way : allDirections) {
        if (isLooseWall(state, centre.next(way))) {
            lowerWall(state, centre.next(way));
        }
    }
}

void shove(State& state, Cell centre) {
    for (const Direction way : allDirections) {
        const Cell to = centre.next(way, 2);
        const Tile there = state.tileAt(to);
        if (isLooseWall(state, centre.next(way)) && there.ground == Ground::Floor && there.surface == Surface::Plain &&
            there.item == Item::None && state.plan->fixtureOn(to) == nullptr) {
            lowerWall(state, centre.next(way));
            raiseWall(state, to);
        }
    }
}

void burnSpark(State& state, const Spark& spark) {
    switch (const KindEffect effect = rowOfKind(spark.kind).effect) {
    case KindEffect::Crackle:
        crackle(state, spark);
        break;
    case KindEffect::Wander:
        wander(state, spark);
        break;
    case KindEffect::Build:
        buildBox(state, spark.cell);
        break;
    case KindEffect::Wreck:
        wreck(state, spark.cell);
        break;
    case KindEffect::Shove:
        shove(state, spark.cell);
        break;
    default:
        forEachBurst(effect, spark.cell, spark.range,
                     [&](Cell cell, int range) { blastFromSpark(state, spark, cell, range); });
    }
}

/// The young are nobody's, so that they use up none of a player's bombs, but the parent's owner is to blame for them.
void addYoung(State& state, const Bomb& parent, Cell cell, BombKind kind) {
    const Tile tile = state.tileAt(cell);
    if (tile.isWalkable() && !tile.hasFlame && std::ssize(state.bombs) < maxBombCrowd) {
        addBomb(state, cell, kegOwner, std::max(parent.range, 1), state.tick + state.fuseTicks);
        state.bombs.back().sender = parent.owner < kegOwner ? parent.owner : parent.sender;
        giveKind(state, state.bombs.back(), kind);
    }
}

void breed(State& state, const Bomb& parent) {
    const KindEffect effect = rowOfKind(parent.kind).effect;
    const int age = state.tick - parent.putAt;
    const Cell cell = parent.cell();
    if (effect == KindEffect::Grow && age == std::max(state.fuseTicks * growthPercent / 100, 1)) {
        for (const Direction way : allDirections) {
            addYoung(state, parent, cell.next(way), parent.kind);
        }
    } else if (effect == KindEffect::Row && age == 1) {
        for (const Direction way : {Direction::West, Direction::East}) {
            addYoung(state, parent, cell.next(way, youngCells), state.rules.bombs.usualKind);
        }
    } else if (effect == KindEffect::Corner && age == 1) {
        for (const Direction way : {Direction::West, Direction::North}) {
            addYoung(state, parent, cell.next(state.random.chance(1, 2) ? way : opposite(way), youngCells),
                     BombKind::Plain);
        }
    }
}

void visitBlast(const State& state, Cell centre, int range, const std::function<void(Cell)>& visit) {
    if (state.tileAt(centre).ground != Ground::Floor) {
        return;
    }
    visit(centre);
    for (const Direction way : allDirections) {
        for (int step = 1; step <= range && state.tiles[centre.next(way, step)].ground == Ground::Floor; ++step) {
            visit(centre.next(way, step));
        }
    }
}

} // namespace

int rangeOfKind(BombKind kind, int range) {
    const KindRow& row = rowOfKind(kind);
    return row.fixedRange.value_or(range / row.rangeDivisor);
}

void giveKind(State& state, Bomb& bomb, BombKind kind) {
    const bool isDrawn = kind == BombKind::Surprise && !state.isForeseen;
    bomb.kind = isDrawn ? surpriseKinds.at(state.random.below(surpriseKinds.size())) : kind;
    bomb.range = rangeOfKind(bomb.kind, bomb.range);
}

bool canOpenWalls(const BombRules& rules) {
    return std::ranges::any_of(std::array{rules.usualKind, rules.kegKind, rules.specialKind}, [](BombKind kind) {
        return rowOfKind(kind).effect == KindEffect::Wreck || rowOfKind(kind).effect == KindEffect::Shove;
    });
}

void breedBombs(State& state) {
    // The list grows meanwhile, so each parent is copied.
    for (std::size_t index = 0, count = state.bombs.size(); index < count; ++index) {
        const Bomb& bomb = state.bombs[index];
        if (bomb.kind != BombKind::Plain && !state.isForeseen && (bomb.owner != kegOwner || bomb.explodesAt != never)) {
            breed(state, Bomb(bomb));
        }
    }
}

void leaveSpark(State& state, const Bomb& bomb) {
    const KindRow& row = rowOfKind(bomb.kind);
    if (row.effect >= KindEffect::Grow || (state.isForeseen && row.effect != KindEffect::Build)) {
        return;
    }
    const bool isWild = row.effect == KindEffect::Crackle && state.random.chance(1, crackersPerWildOne);
    state.sparks.push_back({bomb.kind, bomb.cell(), bomb.owner, bomb.sender, bomb.range, state.tick + row.delayTicks,
                            isWild ? -wildCrackles : 0});
}

void burnSparks(State& state) {
    for (std::size_t index = 0, count = state.sparks.size(); index < count; ++index) {
        if (const Spark spark = state.sparks[index]; spark.at <= state.tick) {
            burnSpark(state, spark);
        }
    }
    std::erase_if(state.sparks, [&](const Spark& spark) { return spark.at <= state.tick; });
}

int afterglowTicksOf(BombKind kind) {
    constexpr int likelyGenerations = 5;
    return (likelyGenerations * rowOfKind(kind).delayTicks) + (maxGrenadeCells * blastTicksPerCell / 2);
}

void forEachCellAtRisk(const State& state, const Bomb& bomb, bool isNew, const std::function<void(Cell)>& visit) {
    // Of the surprises, a firecracker is as dangerous as most.
    const KindEffect effect = bomb.kind == BombKind::Surprise ? KindEffect::Crackle : rowOfKind(bomb.kind).effect;
    const Cell centre = bomb.cell();
    const auto blast = [&](Cell cell, int range) { visitBlast(state, cell, range, visit); };
    forEachBurst(effect, centre, bomb.range, blast);
    if (effect == KindEffect::Crackle) {
        constexpr int likelySteps = 5;
        for (int y = -likelySteps; y <= likelySteps; ++y) {
            for (int x = std::abs(y) - likelySteps; x <= likelySteps - std::abs(y); ++x) {
                blast({centre.x + x, centre.y + y}, 0);
            }
        }
    }
    for (const Direction way : allDirections) {
        const bool isSideways = way == Direction::West || way == Direction::East;
        if (effect == KindEffect::Wander || (isNew && effect == KindEffect::Grow)) {
            blast(centre.next(way), 1);
            blast(centre.next(way, 2), 1);
            blast(centre.next(way).next(clockwise(way)), 1);
        } else if (isNew && (effect == KindEffect::Corner || (effect == KindEffect::Row && isSideways))) {
            blast(centre.next(way, youngCells), std::max(bomb.range, 1));
        } else if (effect == KindEffect::Shove && isLooseWall(state, centre.next(way))) {
            blast(centre.next(way, 2), 0);
        }
    }
}

} // namespace gridfire::arena
