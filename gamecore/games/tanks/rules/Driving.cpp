#include "gamecore/games/tanks/rules/Round.h"

namespace gridfire::tanks {
namespace {

/// How far a tank can be off the centre of its cell and still be all within it.
constexpr int slack = halfCell - tankHalfWidth;
/// From this far off centre, a tank that runs into the end of a wall is led round it.
constexpr int roundingOffset = halfCell / 2;

std::optional<Heading> steeringOf(ActionSet keys) {
    Offset sum;
    for (const Direction direction : allDirections) {
        if (keys.contains(actionFor(direction))) {
            sum = {sum.x + deltaX(direction), sum.y + deltaY(direction)};
        }
    }
    return sum == Offset() ? std::nullopt : std::optional(sum.heading());
}

/// The side to which a tank that goes this way is off the centre of its cell.
Direction leaning(Point position, Direction way) {
    return position.pastCentre(clockwise(way)) > 0 ? clockwise(way) : opposite(clockwise(way));
}

Block push(const Maze& maze, Point& position, Direction way, int units) {
    const int room = slack - position.pastCentre(way);
    Block block = Block::None;
    if (units > std::max(room, 0)) {
        const Cell ahead = position.cell().next(way);
        const Direction side = leaning(position, way);
        block = std::max(maze.footingAt(ahead),
                         position.pastCentre(side) > slack ? maze.footingAt(ahead.next(side)) : Block::None);
    }
    position = position.moved(way, isSolid(block) ? std::max(room, 0) : units);
    return isSolid(block) ? block : Block::None;
}

/// A tank that catches a corner slips sideways until it is clear.
Block driveStraight(const Maze& maze, Point& position, Direction way) {
    const Block block = push(maze, position, way, tankPace.straight);
    if (block == Block::None) {
        return block;
    }
    const Cell ahead = position.cell().next(way);
    const Direction side = leaning(position, way);
    const int offset = position.pastCentre(side);
    if (!isSolid(maze.footingAt(ahead))) {
        push(maze, position, opposite(side), std::clamp(offset - slack, 0, tankPace.straight));
        return Block::None;
    }
    if (offset >= roundingOffset && !isSolid(maze.footingAt(ahead.next(side)))) {
        return push(maze, position, side, tankPace.straight);
    }
    return block;
}

/// Along a wall it slides at full speed.
Block driveDiagonally(const Maze& maze, Point& position, Heading heading) {
    const Point before = position;
    const Block block = shove(maze, position, tankPace.along(heading));
    const Offset moved = position - before;
    if ((moved.x == 0) != (moved.y == 0)) {
        push(maze, position, directionOf(moved.heading()), tankPace.straight - tankPace.diagonal);
    }
    return block;
}

void turn(Tank& tank, Heading wanted, int tick) {
    // Two keys never come up in the same tick, and the later one must not spoil a diagonal aim.
    if (isDiagonal(tank.hull) && tank.steering == tank.hull && std::abs(eighthsBetween(tank.hull, wanted)) == 1) {
        tank.turnsAt = std::max(tank.turnsAt, tick + turnTicks);
    }
    if (wanted != tank.hull && tick >= tank.turnsAt) {
        tank.hull = turned(tank.hull, eighthsBetween(tank.hull, wanted) > 0 ? 1 : -1);
        tank.turnsAt = tick + turnTicks;
    }
}

} // namespace

Block shove(const Maze& maze, Point& position, Offset by) {
    const Block across = push(maze, position, by.x > 0 ? Direction::East : Direction::West, std::abs(by.x));
    const Block down = push(maze, position, by.y > 0 ? Direction::South : Direction::North, std::abs(by.y));
    return isOfBase(across) ? across : std::max(across, down);
}

Block drive(const Maze& maze, Tank& tank, ActionSet keys, int tick) {
    const std::optional<Heading> wanted = steeringOf(keys);
    if (wanted && wanted != tank.swingsTo) {
        tank.swingsTo = std::abs(eighthsBetween(tank.hull, *wanted)) > 1 ? wanted : std::nullopt;
    }
    if (const std::optional<Heading> goal = wanted ? wanted : tank.swingsTo) {
        turn(tank, *goal, tick);
    }
    if (tank.swingsTo == tank.hull) {
        tank.swingsTo.reset();
    }
    tank.steering = wanted;
    if (!keys.contains(holdAimAction)) {
        tank.turret = tank.hull;
    }
    // It pivots on the spot until it points nearly the right way.
    if (!wanted || std::abs(eighthsBetween(tank.hull, *wanted)) > 1) {
        return Block::None;
    }
    return isDiagonal(tank.hull) ? driveDiagonally(maze, tank.position, tank.hull)
                                 : driveStraight(maze, tank.position, directionOf(tank.hull));
}

} // namespace gridfire::tanks
