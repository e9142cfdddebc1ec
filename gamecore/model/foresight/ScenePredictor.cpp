#include "gamecore/model/foresight/ScenePredictor.h"

#include "gamecore/codec/Packed.h"
#include "gamecore/model/Level.h"
#include "gamecore/model/parts/Remarks.h"

namespace gridfire {
namespace {

void headFields(Archive& archive, Seat& start, bool& isOver, int seatCount) {
    int head = (2 * indexOf(start)) + (isOver ? 1 : 0);
    archive.field("motion.head", head, 0, (2 * seatCount) - 1);
    start = seatAt(head / 2);
    isOver = head % 2 == 1;
}

bool canBePlayedOn(const Scene& scene, int seatCount) {
    const auto isSound = [&](const SeatState& seat) {
        return indexOf(seat.seat) < maxSeats && isOnTerrain(scene, seat.position);
    };
    return scene.tick == boundedTick(scene.tick) && scene.terrain.width() <= maxLevelSide &&
           scene.terrain.height() <= maxLevelSide && std::ssize(scene.seats) <= seatCount &&
           std::ranges::all_of(scene.seats, isSound);
}

/// Words over a character's head go along with it.
void moveRemarks(Scene& scene, const SeatState& seat, Point to) {
    if (scene.parts.find<part::Remarks>() == nullptr) {
        return;
    }
    for (Remark& remark : scene.parts.edit<part::Remarks>().all) {
        if (remark.seat == seat.seat && remark.position == seat.position) {
            remark.position = to;
        }
    }
}

} // namespace

Motion packMotion(const Simulation& round, Seat start, const FieldList& fields) {
    PackedWriter writer;
    bool isOver = round.outcome().isOver();
    headFields(writer, start, isOver, maxSeats);
    fields(writer);
    return writer.take();
}

void ScenePredictor::reset(const Scene& newest, const Motions& motions) {
    m_cast.clear();
    m_events.clear();
    if (canBePlayedOn(newest, m_seatCount)) {
        castOwnSeats(newest, motions);
    }
    if (!m_cast.empty()) {
        castOthers(newest);
        m_size = newest.terrain.size();
        m_place = placeOf(newest);
        m_tick = newest.tick;
        rebuild(newest);
    }
}

void ScenePredictor::castOwnSeats(const Scene& newest, const Motions& motions) {
    for (const SeatState& seat : newest.seats) {
        PackedReader reader(motions[seat.seat]);
        Seat start{};
        bool isOver = false;
        headFields(reader, start, isOver, m_seatCount);
        if (reader.hasFailed() || std::ranges::count(m_cast, start, &CastMember::seat) > 0) {
            continue;
        }
        readMotion(reader, start);
        if (reader.isDone()) {
            m_cast.push_back({seat, start, true});
            m_isOver = isOver;
        }
    }
}

void ScenePredictor::castOthers(const Scene& newest) {
    SeatSet free = firstSeats(m_seatCount);
    SeatSet own;
    for (const CastMember& member : m_cast) {
        free.erase(member.seat);
        own.insert(member.shown.seat);
    }
    for (const SeatState& seat : newest.seats) {
        if (!own.contains(seat.seat)) {
            m_cast.push_back({seat, free.nth(0)});
            free.erase(m_cast.back().seat);
        }
    }
}

void ScenePredictor::step(const Inputs& inputs) {
    if (m_cast.empty() || m_isOver || m_tick == lastForeseenTick) {
        return;
    }
    Inputs byStart;
    for (const CastMember& member : ownCast()) {
        const Input& input = inputs[member.shown.seat];
        byStart[member.seat] = {input.held, input.pressed};
    }
    ++m_tick;
    const auto earlier = std::ssize(m_events);
    playTickAhead(byStart);
    for (ForeseenEvent& foreseen : m_events | std::views::drop(earlier)) {
        foreseen.event.team = coloursOf(foreseen.event.team);
    }
}

std::optional<Point> ScenePredictor::positionOf(Seat seat) const {
    for (const CastMember& member : ownCast()) {
        if (member.shown.seat == seat) {
            return characterOf(member.seat).position;
        }
    }
    return std::nullopt;
}

void ScenePredictor::layOver(Scene& shown, const PerSeat<std::optional<Point>>& shownAt) const {
    if (m_cast.empty() || shown.terrain.size() != m_size || placeOf(shown) != m_place ||
        shown.tick != std::clamp(shown.tick, 0, m_tick)) {
        return;
    }
    std::vector<Foreseen> things = foresee(shown);
    for (Foreseen& thing : things) {
        thing.entity.team = coloursOf(thing.entity.team);
    }
    for (const CastMember& member : ownCast()) {
        showCharacter(shown, things, member, shownAt[member.shown.seat]);
    }
    m_overlay.lay(shown, m_tick, std::move(things), m_events);
}

void ScenePredictor::showCharacter(Scene& shown, std::vector<Foreseen>& things, const CastMember& member,
                                   std::optional<Point> shownAt) const {
    const Character character = characterOf(member.seat);
    const Point place = shownAt.value_or(character.position);
    const std::vector<EntityId> ids = idsOfCharacter(member.seat);
    const auto isOfCharacter = [&](const Entity& entity) { return std::ranges::count(ids, entity.id) > 0; };
    // The server alone says how a round ends, and in what pose.
    const bool isForeseen = character.isUp && !m_isOver;
    if (isForeseen) {
        std::erase_if(shown.entities, isOfCharacter);
        std::erase_if(shown.marks, isOfCharacter);
    } else {
        std::erase_if(things, [&](const Foreseen& thing) { return isOfCharacter(thing.entity); });
    }
    const auto putInPlace = [&](auto&& entities) {
        for (Entity& entity : entities | std::views::filter(isOfCharacter)) {
            entity.position = place;
        }
    };
    putInPlace(shown.entities);
    putInPlace(shown.marks);
    putInPlace(things | std::views::transform(&Foreseen::entity));

    const auto seat = std::ranges::find(shown.seats, member.shown.seat, &SeatState::seat);
    if (seat == shown.seats.end()) {
        return;
    }
    moveRemarks(shown, *seat, place);
    seat->position = place;
    seat->glides = character.glides;
    if (isForeseen) {
        seat->alive = true;
        seat->character = ids.front();
        seat->fate.clear();
    }
}

const CastMember* ScenePredictor::memberInColours(int team) const {
    const auto found = std::ranges::find(m_cast, team, [](const CastMember& member) { return member.shown.team; });
    return found != m_cast.end() ? &*found : nullptr;
}

int ScenePredictor::coloursOf(int team) const {
    const auto found = std::ranges::find(m_cast, team, [](const CastMember& member) { return numberOf(member.seat); });
    return found != m_cast.end() ? found->shown.team : 0;
}

} // namespace gridfire
