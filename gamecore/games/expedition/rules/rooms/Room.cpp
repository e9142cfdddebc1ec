#include "gamecore/games/expedition/rules/rooms/Room.h"

#include "gamecore/devices/Vocabulary.h"

namespace gridfire::expedition {
namespace {

/// A hero who would fit through a gap from this much further aside is helped there.
constexpr int maxSlip = 110;

bool lets(char terrain, Gait gait) {
    switch (terrain) {
    case symbol::floor:
    case symbol::brambles:
    case symbol::quicksand:
    case symbol::ice:
    case symbol::spikes:
    case symbol::vent:
        return true;
    case symbol::barrel:
        return gait == Gait::Breaking;
    case symbol::pit:
    case symbol::fence:
        return gait == Gait::Flying;
    default:
        return false;
    }
}

int towardsZero(int value) {
    return value - std::clamp(value, -1, 1);
}

} // namespace

Role roleOf(const Level& level) {
    const auto* name = findProperty<std::string>(level.options, word::role);
    for (int number = 0; name != nullptr && number <= static_cast<int>(lastRole); ++number) {
        if (const auto role = static_cast<Role>(number); role != Role::Camp && *name == nameOf(role)) {
            return role;
        }
    }
    return Role::Fight;
}

gridfire::Area zoneOf(const MonsterSet& set, Size size) {
    const gridfire::Area zone = propertyOr(set.properties, devices::word::zone, gridfire::Area{{}, size});
    const auto within = [](long long value, int max) { return static_cast<int>(std::clamp<long long>(value, 0, max)); };
    const Cell first{within(zone.corner.x, size.width), within(zone.corner.y, size.height)};
    const Size inside{within(static_cast<long long>(zone.corner.x) + zone.size.width, size.width) - first.x,
                      within(static_cast<long long>(zone.corner.y) + zone.size.height, size.height) - first.y};
    return inside.width > 0 && inside.height > 0 ? gridfire::Area{first, inside} : gridfire::Area();
}

Cell doorCell(Size size, Direction wall) {
    const auto place = [](int delta, int length) { return delta == 0 ? length / 2 : (delta < 0 ? 0 : length - 1); };
    return {place(deltaX(wall), size.width), place(deltaY(wall), size.height)};
}

std::optional<Direction> Room::doorAt(Cell cell) const {
    for (const Direction wall : size().hasOnEdge(cell) ? doors : Doors()) {
        if (doorCell(size(), wall) == cell) {
            return wall;
        }
    }
    return std::nullopt;
}

char Room::at(Cell cell) const {
    const char drawn = terrain.valueOr(cell, symbol::wall);
    return drawn == symbol::shutGate || (isShut && doorAt(cell)) ? symbol::wall : drawn;
}

bool Room::admits(Cell cell, Gait gait) const {
    return lets(at(cell), gait);
}

bool Room::hasFooting(Point point, Gait gait) const {
    constexpr auto corners =
        std::to_array<Offset>({{-footing, -footing}, {footing, -footing}, {-footing, footing}, {footing, footing}});
    return std::ranges::all_of(corners, [&](Offset corner) { return lets(at(point + corner), gait); });
}

Point Room::slide(Point from, Offset way, Gait gait) const {
    for (Offset step : {Offset{way.x, 0}, Offset{0, way.y}}) {
        while (step != Offset{} && !hasFooting(from + step, gait)) {
            step = {towardsZero(step.x), towardsZero(step.y)};
        }
        from = from + step;
    }
    return from;
}

Point Room::walk(Point from, Heading heading, Pace pace) const {
    const Offset way = pace.along(heading);
    const Point reached = slide(from, way);
    if (reached != from || isDiagonal(heading)) {
        return reached;
    }
    for (int slip = pace.diagonal; slip <= maxSlip; slip += pace.diagonal) {
        for (const int eighths : {2, -2}) {
            const Heading aside = turned(heading, eighths);
            if (hasFooting(from + Pace{slip, slip}.along(aside) + way)) {
                return slide(from, Pace{pace.diagonal, pace.diagonal}.along(aside));
            }
        }
    }
    return from;
}

int Room::clearance(Point from, Side side, int max) const {
    if (!lets(at(from), Gait::Flying)) {
        return 0;
    }
    const Direction way = side == Side::Left ? Direction::West : Direction::East;
    int length = halfCell - from.pastCentre(way);
    for (Cell cell = from.cell().next(way); length < max && admits(cell, Gait::Flying); cell = cell.next(way)) {
        length += unitsPerCell;
    }
    return std::min(length, max);
}

void Room::explore(Direction wall, DistanceField& ground, DistanceField& air) const {
    ground.clear();
    air.clear();
    if (const Cell inside = doorstep(size(), wall); admits(inside, Gait::Breaking)) {
        ground.addSource(inside);
        ground.spread([&](Cell cell) {
            return admits(cell, Gait::Breaking) || terrain.valueOr(cell, symbol::wall) == symbol::shutGate;
        });
        air.addSource(inside);
        air.spread([&](Cell cell) { return admits(cell, Gait::Flying) || ground.reaches(cell); });
    }
}

} // namespace gridfire::expedition
