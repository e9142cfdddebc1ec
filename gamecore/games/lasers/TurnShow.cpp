#include "gamecore/games/lasers/TurnShow.h"

#include "gamecore/games/lasers/rules/Notation.h"

namespace gridfire::lasers {
namespace {

constexpr int slideTicks = 14;
constexpr int fireTicks = slideTicks + 4;
constexpr int shatterTicks = 40;

/// The ids of marks, after those that are a piece's.
enum class MarkId : std::uint16_t { TrailFrom = squareCount, TrailTo, Shards, Count };

bool isPiece(const Entity& thing) {
    return static_cast<int>(thing.id) < squareCount;
}

} // namespace

int TurnShow::ticksToLand(const Position& after, const Turn& turn) {
    int ticks = fireTicks;
    beforeBlow(after, turn).traceBeamOf(turn.moved.side(), [&](Square, Direction) { ticks += beamTicksPerCell; });
    return ticks;
}

TurnShow TurnShow::before(const Turn& earlier, int earlierSince) const {
    TurnShow show{earlier, after, ids, earlierSince, since};
    show.after.undo(turn);
    std::swap(show.ids[turn.move.from()], show.ids[turn.move.to()]);
    return show;
}

/// What was taken is no longer an entity, but stands as a mark until the beam gets there.
void TurnShow::addTo(Scene& scene) const {
    const Side mover = turn.moved.side();
    Beam& beam = scene.parts.edit<part::Beams>().all.emplace_back(beamOf(beforeBlow(after, turn), mover, look::beam));
    beam.since = since + fireTicks;
    beam.until = until;

    const Point from = centreOf(cellOf(turn.move.from()));
    const Point to = centreOf(cellOf(turn.move.to()));
    const auto addMark = [&](MarkId id, const char* look, const char* pose, Point position, Side side) -> Entity& {
        return scene.marks.emplace_back(static_cast<EntityId>(id), look, pose, position, std::nullopt, teamOf(side));
    };
    if (!turn.move.isTurn()) {
        addMark(MarkId::TrailFrom, "trail", "from", from, mover);
    }
    addMark(MarkId::TrailTo, "trail", "to", to, mover);
    if (!turn.taken.isNone()) {
        const Cell cell = cellOf(turn.beamEnd);
        scene.marks.push_back(entityOf(turn.taken, cell, ids[turn.beamEnd]));
        scene.marks.back().until = beam.arrival() + beamTicksPerCell;
        Entity& shards = addMark(MarkId::Shards, "shards", "burst", centreOf(cell), turn.taken.side());
        shards.since = beam.arrival() + beamTicksPerCell;
        shards.until = shards.since + shatterTicks;
    }
    for (std::vector<Entity>* things : {&scene.entities, &scene.marks}) {
        for (Entity& thing : *things) {
            if (isPiece(thing) && (thing.position == from || thing.position == to)) {
                thing.leap = {thing.position == to ? from : to, since, since + slideTicks, Leap::Kind::Hop};
            }
        }
    }
}

/// This turn is first shown in a scene of its own. A piece that the reply moves then stands as a mark until that does.
void TurnShow::addBefore(const TurnShow& reply, Scene& scene) const {
    const auto isMovedByReply = [&](const Entity& thing) {
        const Square square = squareOf(thing.position.cell());
        return square == reply.turn.move.from() || square == reply.turn.move.to();
    };
    Scene own{.entities = piecesOf(after, ids)};
    addTo(own);
    for (std::vector<Entity>* things : {&scene.entities, &scene.marks}) {
        for (Entity& thing : *things) {
            const auto earlier = std::ranges::find(own.entities, thing.id, &Entity::id);
            if (isPiece(thing) && !isMovedByReply(thing) && earlier != own.entities.end()) {
                thing.leap = earlier->leap;
            } else if (thing.look == "trail" || isPiece(thing)) {
                thing.since = reply.since;
            }
        }
    }
    std::ranges::copy_if(own.entities, std::back_inserter(own.marks), isMovedByReply);
    for (Entity& mark : own.marks) {
        mark.id = static_cast<EntityId>(static_cast<int>(mark.id) + static_cast<int>(MarkId::Count));
        mark.until = mark.until.value_or(until);
        scene.marks.push_back(std::move(mark));
    }
    std::vector<Beam>& beams = scene.parts.edit<part::Beams>().all;
    beams.insert(beams.begin(), own.parts.get<part::Beams>().all.front());
}

} // namespace gridfire::lasers
