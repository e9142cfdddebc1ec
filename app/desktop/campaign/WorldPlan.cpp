#include "app/desktop/campaign/WorldPlan.h"

#include "gamecore/base/Random.h"
#include "ui/view/CellScale.h"

#include <cmath>
#include <numbers>

namespace gridfire {
namespace {

constexpr qreal middleRow = 8.7;
constexpr qreal roadSwing = 2.3;
constexpr qreal branchReach = 5.4;
constexpr qreal stopSpacing = 2.6;
constexpr qreal bossRoom = 0.7;
constexpr qreal shoreMargin = 2;
/// The terrain and the monsters of this many levels are enough to tell what a world is like.
constexpr int levelsSampled = 12;

/// Returns the first of the world's levels that has its commonest theme.
int typicalLevelOf(const Playlist& playlist, const Campaign::World& world) {
    std::map<std::pair<std::string, std::string>, int> counts;
    const auto countOf = [&](int index) -> int& {
        return counts[{playlist.levels()[index].game, playlist.levels()[index].theme}];
    };
    const auto indices = std::views::iota(world.begin, world.end);
    std::ranges::for_each(indices, [&](int index) { ++countOf(index); });
    return *std::ranges::max_element(indices, {}, countOf);
}

QPainterPath curveBetween(QPointF from, QPointF leaving, QPointF arriving, QPointF to) {
    QPainterPath road(from);
    road.cubicTo(from + leaving, to - arriving, to);
    return road;
}

void placeSpots(WorldPlan& plan, const Campaign& campaign, qreal phase) {
    std::optional<int> lastRequired;
    QPointF last = plan.entrance;
    std::array<qreal, 2> laneEnds{};
    int number = 0;
    for (int stop = plan.begin; plan.has(stop); ++stop) {
        WorldPlan::Spot& spot = plan.spots[stop - plan.begin];
        const qreal room = spot.boss ? bossRoom : 0;
        if (campaign.stop(stop).isOptional) {
            const bool isAbove = last.y() < middleRow;
            qreal& laneEnd = laneEnds.at(isAbove ? 0 : 1);
            spot.place = {std::max(last.x() + 0.8, laneEnd) + room, middleRow + (isAbove ? -branchReach : branchReach)};
            spot.from = stop > plan.begin && campaign.stop(stop - 1).isOptional ? stop - 1 : lastRequired;
            laneEnd = spot.place.x() + stopSpacing + room;
        } else {
            const bool followsBoss = lastRequired && plan.spot(*lastRequired).boss;
            const qreal ahead = last.x() + stopSpacing + room + (followsBoss ? bossRoom : 0);
            constexpr qreal turnPerStop = 1.45;
            const qreal swing = std::sin(phase + (number * turnPerStop)) * roadSwing * (spot.boss ? 0.4 : 1);
            spot.place = {std::max(ahead, std::ranges::max(laneEnds) - stopSpacing), middleRow + swing};
            spot.from = std::exchange(lastRequired, stop);
            spot.number = ++number;
            last = spot.place;
        }
    }
    plan.exit = {std::ceil(std::max(last.x() + stopSpacing + 0.3, std::ranges::max(laneEnds) - 1)), middleRow};
}

void layRoads(WorldPlan& plan) {
    std::vector<WorldPlan::Spot*> required;
    std::vector<QPointF> points{plan.entrance};
    for (WorldPlan::Spot& spot : plan.spots) {
        const QPointF from = spot.from ? plan.spot(*spot.from).place : plan.entrance;
        const QPointF way = spot.place - from;
        if (spot.number == 0) {
            spot.road = curveBetween(from, {-0.5 * std::abs(way.y()) / branchReach, way.y() / 2},
                                     {way.x() / 2, way.y() / 4}, spot.place);
        } else {
            required.push_back(&spot);
            points.push_back(spot.place);
        }
    }
    points.push_back(plan.exit);
    const auto headingAt = [&](std::size_t index) {
        const bool isEnd = index == 0 || index + 1 == points.size();
        return QPointF(stopSpacing * 0.45, isEnd ? 0 : (points[index + 1].y() - points[index - 1].y()) / 9);
    };
    for (std::size_t index = 0; index + 1 < points.size(); ++index) {
        (index < required.size() ? required[index]->road : plan.roadOut) =
            curveBetween(points[index], headingAt(index), headingAt(index + 1), points[index + 1]);
    }
}

/// Returns how far each cell is from the nearest road or stop, in hundredths of a cell's width.
Grid<int> clearanceOf(const WorldPlan& plan) {
    constexpr int reach = 6;
    Grid<int> clearance({qCeil(plan.exit.x() + shoreMargin), WorldPlan::rows}, reach * 100);
    const auto clearRound = [&](QPointF point, qreal radius) {
        for (int y = qFloor(point.y()) - reach; y <= point.y() + reach; ++y) {
            for (int x = qFloor(point.x()) - reach; x <= point.x() + reach; ++x) {
                if (clearance.contains({x, y})) {
                    const qreal distance =
                        std::hypot(x + 0.5 - point.x(), (y + 0.5 - point.y()) * CellScale::tiltedRow) - radius;
                    clearance[{x, y}] = std::min(clearance[{x, y}], qRound(distance * 100));
                }
            }
        }
    };
    const auto clearAlong = [&](const QPainterPath& road) {
        const int steps = qCeil(road.length() * 2);
        for (int step = 0; step <= steps; ++step) {
            clearRound(road.pointAtPercent(static_cast<qreal>(step) / steps), 0);
        }
    };
    for (const WorldPlan::Spot& spot : plan.spots) {
        clearAlong(spot.road);
        clearRound(spot.place + QPointF(0, spot.boss ? -0.5 : 0.2), spot.boss ? 1 : 0.45);
    }
    clearAlong(plan.roadOut);
    return clearance;
}

/// What the island is furnished with: whatever the world's levels have.
struct Furniture {
    std::vector<char> blocks;
    std::vector<char> pools;
    std::vector<WorldPlan::Native> natives;
};

Furniture furnitureOf(const WorldPlan& plan, const Playlist& playlist) {
    Furniture furniture;
    std::set<char> symbols;
    for (int index = plan.begin; plan.has(index) && index < plan.begin + levelsSampled; ++index) {
        const Level& level = playlist.levels()[index];
        if (level.game != plan.game->info().id) {
            continue;
        }
        symbols.insert(level.terrain.values().begin(), level.terrain.values().end());
        std::set<std::string> kinds;
        std::ranges::transform(level.monsters, std::inserter(kinds, kinds.end()), &MonsterSet::kind);
        std::ranges::transform(level.species, std::inserter(kinds, kinds.end()), &OwnSpecies::id);
        if (plan.game->info().isTurnBased()) {
            std::ranges::transform(level.objects, std::inserter(kinds, kinds.end()), &LevelObject::kind);
        }
        for (const std::string& kind : plan.spot(index).boss ? std::set<std::string>() : kinds) {
            if (std::ranges::count(furniture.natives, kind, &WorldPlan::Native::kind) == 0) {
                furniture.natives.push_back({{}, kind, index});
            }
        }
    }
    for (const char symbol : symbols) {
        const Theme::Terrain& look = plan.theme->terrain(symbol);
        // A deep pit would look like a hole in the island.
        constexpr double maxPoolDepth = 0.3;
        if (look.block != nullptr || (look.bank != nullptr && look.depth < maxPoolDepth)) {
            (look.block != nullptr ? furniture.blocks : furniture.pools).push_back(symbol);
        }
    }
    return furniture;
}

/// Runs smoothly from -1 to 1 over a few cells.
qreal swellAt(Cell cell, qreal phase) {
    return (std::sin((cell.x * 0.83) + (cell.y * 0.31) + phase) +
            std::sin((cell.y * 0.97) - (cell.x * 0.47) + (phase * 3))) /
           2;
}

void raiseIsland(WorldPlan& plan, const Furniture& furniture, qreal phase, Random& random) {
    const Grid<int> clearance = clearanceOf(plan);
    plan.ground = Grid<char>(clearance.size(), 0);
    const auto isLand = [&](Cell cell) {
        const qreal fromEnd = std::min(cell.x + 0.5 - plan.entrance.x(), plan.exit.x() - cell.x - 0.5) + 1;
        const qreal breadth = std::min(340 + (80 * swellAt(cell, phase)), 90 + (fromEnd * 120));
        return fromEnd > 0 && cell.y > 0 && cell.y + 1 < WorldPlan::rows && clearance.valueOr(cell, 999) < breadth;
    };
    for (int x = 0; x < clearance.width(); ++x) {
        for (int y = 0; y < clearance.height(); ++y) {
            const Cell cell{x, y};
            const bool isShore =
                !isLand({x - 1, y}) || !isLand({x + 1, y}) || !isLand({x, y - 1}) || !isLand({x, y + 1});
            char symbol = plan.game->info().schema.floor;
            if (clearance[cell] > 125 && !isShore && !furniture.pools.empty() && swellAt(cell, phase + 2) > 0.15) {
                symbol = furniture.pools[(x / 12) % furniture.pools.size()];
            } else if (clearance[cell] > 150 && !furniture.blocks.empty() && random.below(100) < (isShore ? 30 : 12)) {
                symbol = furniture.blocks[random.below(static_cast<int>(furniture.blocks.size()))];
            }
            plan.ground[cell] = isLand(cell) ? symbol : '\0';
        }
    }
    constexpr int columnsPerNative = 4;
    for (int x = columnsPerNative; !furniture.natives.empty() && x < clearance.width(); x += columnsPerNative) {
        const int first = random.below(WorldPlan::rows);
        for (int step = 0; step < WorldPlan::rows; ++step) {
            if (const Cell cell{x, (first + step) % WorldPlan::rows};
                clearance[cell] > 140 && plan.ground[cell] == plan.game->info().schema.floor &&
                plan.ground.valueOr({x, cell.y + 1}, 0) == plan.ground[cell]) {
                plan.natives.push_back(furniture.natives[plan.natives.size() % furniture.natives.size()]);
                plan.natives.back().cell = cell;
                break;
            }
        }
    }
}

} // namespace

std::optional<Entity> bossOf(const Level& level, const Game& game) {
    if (level.species.empty()) {
        return std::nullopt;
    }
    // A level may carry species that it does not use, and a boss may come only with a wave.
    Level cast{.game = level.game, .terrain = Grid<char>({3, 3}, game.info().schema.floor)};
    cast.species = level.species;
    for (const OwnSpecies& species : level.species) {
        if (std::ranges::count(level.objects, species.id, &LevelObject::kind) > 0 ||
            std::ranges::count(level.monsters, species.id, &MonsterSet::kind) > 0) {
            cast.objects.push_back({species.id, {1, 1}});
        }
    }
    const Scene scene = game.preview(cast);
    const auto sizeOf = [](const Entity& entity) { return entity.styling.value_or(Styling()).percent; };
    const auto largest = std::ranges::max_element(scene.entities, {}, sizeOf);
    constexpr int leastPercent = 200;
    if (largest == scene.entities.end() || sizeOf(*largest) < leastPercent) {
        return std::nullopt;
    }
    Entity boss = *largest;
    boss.styling->maxHealth = 0;
    return boss;
}

WorldPlan::WorldPlan(const Playlist& playlist, const Campaign& campaign, int world)
    : begin(campaign.worlds()[world].begin), entrance(shoreMargin, middleRow) {
    const int typical = typicalLevelOf(playlist, campaign.worlds()[world]);
    game = &playlist.gameAt(typical);
    theme = Theme::ofLevel(*game, playlist.levels()[typical]);
    for (int stop = begin; stop < campaign.worlds()[world].end; ++stop) {
        spots.push_back({.boss = bossOf(playlist.levels()[stop], playlist.gameAt(stop))});
    }
    Random random(static_cast<Seed>(world) + 1);
    const qreal phase = 0.7 + (world * (std::numbers::pi + 0.35));
    placeSpots(*this, campaign, phase);
    layRoads(*this);
    raiseIsland(*this, furnitureOf(*this, playlist), phase, random);
}

QPainterPath WorldPlan::wayBetween(std::optional<int> from, int to) const {
    QPainterPath way(from ? spot(*from).place : entrance);
    std::vector<int> ahead;
    // Every road leads from an earlier stop, so stepping back from the later of the two finds where they meet.
    for (std::optional<int> goal = to; from != goal;) {
        if (from > goal) {
            way.connectPath(spot(*from).road.toReversed());
            from = spot(*from).from;
        } else {
            ahead.push_back(*goal);
            goal = spot(*goal).from;
        }
    }
    for (const int stop : ahead | std::views::reverse) {
        way.connectPath(spot(stop).road);
    }
    return way;
}

} // namespace gridfire
