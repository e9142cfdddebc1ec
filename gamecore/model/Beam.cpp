#include "gamecore/model/Beam.h"

namespace gridfire {
namespace {

/// `side` is where it came in.
std::pair<const char*, Direction> passage(Direction side, Direction wayOut) {
    if (wayOut == opposite(side)) {
        return {beamPose::through, wayOut};
    }
    return {beamPose::bend, clockwise(side) == wayOut ? side : wayOut};
}

void addMarks(std::vector<Entity>& marks, const Beam& beam, Size size) {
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

} // namespace

int arrivalOf(const Beam& beam) {
    return beam.since + (static_cast<int>(beam.ways.size()) * beamTicksPerCell);
}

std::vector<Entity> marksOfBeams(const Scene& scene) {
    std::vector<Entity> marks;
    for (const Beam& beam : scene.beams) {
        addMarks(marks, beam, scene.terrain.size());
    }
    return marks;
}

} // namespace gridfire
