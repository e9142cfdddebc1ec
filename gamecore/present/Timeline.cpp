#include "gamecore/present/Timeline.h"

#include "gamecore/model/parts/Rooms.h"

#include <cmath>
#include <numbers>

namespace gridfire {
namespace {

constexpr double hopHeight = 0.16;
constexpr double bounceHeight = 0.9;
constexpr double arcHeight = 2.25;

/// Returns the pose and the facing of a beam that comes into a cell at `side`.
std::pair<const char*, Direction> passage(Direction side, Direction wayOut) {
    if (wayOut == opposite(side)) {
        return {beamPose::through, wayOut};
    }
    return {beamPose::bend, clockwise(side) == wayOut ? side : wayOut};
}

void addBeamMarks(std::vector<Entity>& marks, const Beam& beam, Size size) {
    Cell cell = beam.from;
    for (std::size_t index = 0; index <= beam.ways.size() && !beam.ways.empty() && size.contains(cell); ++index) {
        std::pair piece{beamPose::muzzle, beam.ways.front()};
        if (index == beam.ways.size()) {
            piece = {beam.end == Beam::End::Destroys ? beamPose::hit : beamPose::stop, opposite(beam.ways.back())};
        } else if (index > 0) {
            piece = passage(opposite(beam.ways[index - 1]), beam.ways[index]);
        }
        marks.push_back({.id = static_cast<EntityId>(firstMarkId::ofBeams + marks.size()),
                         .look = beam.look,
                         .pose = piece.first,
                         .position = centreOf(cell),
                         .facing = piece.second,
                         .team = beam.team,
                         .since = beam.since + (beam.until ? static_cast<int>(index) * beamTicksPerCell : 0),
                         .until = beam.until});
        cell = index < beam.ways.size() ? cell.next(beam.ways[index]) : cell;
    }
}

Cell roomOf(const Scene& scene) {
    const std::vector<ChartRoom>& rooms = scene.parts.get<part::Chart>().rooms;
    const auto here = std::ranges::find(rooms, ChartRoom::State::Here, &ChartRoom::state);
    return here == rooms.end() ? Cell() : here->at;
}

} // namespace

bool isThere(const Entity& entity, int tick) {
    return tick >= entity.since && (!entity.until || tick < *entity.until);
}

double progressOf(int ticks, int duration) {
    return std::clamp(static_cast<double>(ticks) / std::max(duration, 1), 0.0, 1.0);
}

std::optional<Flight> flightOf(const Entity& entity, int tick) {
    using std::numbers::pi;
    if (!entity.leap || tick >= entity.leap->until) {
        return std::nullopt;
    }
    const Leap& leap = *entity.leap;
    const auto inCells = [](int units) { return static_cast<double>(units) / unitsPerCell; };
    const double across = inCells(entity.position.x - leap.from.x);
    const double down = inCells(entity.position.y - leap.from.y);
    const auto at = [&](double share, double height) {
        return Flight{inCells(leap.from.x) + (across * share), inCells(leap.from.y) + (down * share), height};
    };
    const double progress = progressOf(tick - leap.since + 1, leap.until - leap.since);
    switch (leap.kind) {
    case Leap::Kind::Hop:
        return at((1 - std::cos(pi * progress)) / 2, hopHeight * std::sin(pi * progress));
    case Leap::Kind::Arc:
        return at(progress, arcHeight * std::sin(pi * progress));
    case Leap::Kind::Slide:
        return at(progress, 0);
    case Leap::Kind::Bounce:
        break;
    }
    const double cells = progress * (std::abs(across) + std::abs(down));
    return at(progress, bounceHeight * (cells <= 2 ? std::sin(pi * cells / 2) : 0.4 * std::abs(std::sin(pi * cells))));
}

int landingTickOf(const Scene& scene) {
    int last = scene.tick;
    for (const Beam& beam : scene.parts.get<part::Beams>().all) {
        last = beam.until ? std::max(last, beam.arrival()) : last;
    }
    return last;
}

int restTickOf(const Scene& scene) {
    return scene.tick + turnsOf(scene).showTicks;
}

bool isShowingMove(const Scene& scene, int tick) {
    return !turnsOf(scene).moves.empty() && tick < restTickOf(scene);
}

std::vector<PastMove> movesShown(const Scene& scene, bool hasLanded) {
    std::vector<PastMove> moves = turnsOf(scene).moves;
    if (!hasLanded && !moves.empty() && moves.back().isReply) {
        moves.pop_back();
    }
    if (!hasLanded && !moves.empty()) {
        moves.back().takenLook.clear();
    }
    return moves;
}

std::vector<Entity> marksOfBeams(const Scene& scene) {
    std::vector<Entity> marks;
    for (const Beam& beam : scene.parts.get<part::Beams>().all) {
        addBeamMarks(marks, beam, scene.terrain.size());
    }
    return marks;
}

bool isElsewhere(const Scene& one, const Scene& other) {
    return one.terrain.size() != other.terrain.size() || roomOf(one) != roomOf(other) ||
           one.parts.get<part::Place>() != other.parts.get<part::Place>();
}

} // namespace gridfire
