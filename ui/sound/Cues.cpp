#include "ui/sound/Cues.h"

#include "gamecore/present/Timeline.h"
#include "ui/sound/Speaker.h"
#include "ui/view/Sprites.h"

namespace gridfire {
namespace {

/// Things are watched for this much further than they are heard, so that none is taken for new as it comes near.
constexpr qreal watchedCells = 8;
/// What is first seen within so many ticks of its beginning is still heard to begin.
constexpr int recentTicks = 5;

void add(std::vector<Cue>& cues, const QString& sound, Point position, qreal shake = 0) {
    if (!sound.isEmpty() || shake > 0) {
        cues.push_back({sound, shake, position});
    }
}

void addBeginning(std::vector<Cue>& cues, const Clip& clip, Point position) {
    add(cues, clip.style().sounds.begins, position, clip.style().shake);
}

/// Adds the beginnings of what the entity wears now and is not among `worn`, and brings that up to date.
void noticeDecorations(std::vector<Cue>& cues, const Entity& entity, std::vector<Decoration>& worn,
                       const Theme& theme) {
    if (!entity.styling) {
        worn.clear();
        return;
    }
    if (entity.styling->decorations == worn) {
        return;
    }
    for (const Decoration& decoration : entity.styling->decorations) {
        if (std::ranges::count(worn, decoration) == 0) {
            addBeginning(cues, theme.clip(decoration.look, decoration.pose), entity.position);
        }
    }
    worn = entity.styling->decorations;
}

} // namespace

void CueSpotter::cutTo(const Scene& scene, const Theme& theme) {
    m_memories.clear();
    advance(scene, theme, {0, 0, maxLevelSide, maxLevelSide});
}

void CueSpotter::notice(const Entity& entity, Memory& memory, const Theme& theme, std::vector<Cue>& cues) const {
    // A ghost makes no sound.
    if (entity.styling && entity.styling->isFaint) {
        return;
    }
    const bool isNew = !memory.sounds;
    if (isNew || entity.pose != memory.pose || entity.since != memory.since || entity.look != memory.look) {
        const Clip& clip = theme.clip(entity.look, entity.pose, {}, entity.team);
        // What a client has foreseen gets the server's id at the end of a round, and has not begun again for that.
        const bool isOld = isNew && entity.since > 0 && entity.since + recentTicks < m_lastTick;
        // Poses that share a sound are one act: a bomb that gets a detonator has not been put again.
        if (isNew ? !isOld : entity.since != memory.since || memory.sounds->begins != clip.style().sounds.begins) {
            addBeginning(cues, clip, entity.position);
        }
        memory.sounds = clip.style().sounds;
        memory.look = entity.look;
        memory.pose = entity.pose;
        memory.since = entity.since;
    }
    const Clip::Sounds& sounds = *memory.sounds;
    const bool isMoving = !isNew && !entity.leap && entity.position != memory.position;
    if (entity.leap != memory.leap) {
        add(cues, entity.leap ? sounds.leaps : sounds.lands, entity.position);
    }
    if (isMoving && !memory.isMoving) {
        add(cues, sounds.moves, entity.position);
    }
    if (isMoving && entity.position.cell() != memory.position.cell()) {
        add(cues, sounds.steps, entity.position);
    }
    for (const Status& status : entity.statuses) {
        if (std::ranges::find(memory.statuses, status) == memory.statuses.end()) {
            addBeginning(cues, theme.clip(look::status, status.look), entity.position);
        }
    }
    noticeDecorations(cues, entity, memory.decorations, theme);
    memory.position = entity.position;
    memory.isMoving = isMoving;
    memory.leap = entity.leap;
    memory.statuses = entity.statuses;
}

Cue CueSpotter::cueOf(const Event& event, const Theme& theme) const {
    const Clip::Style& style = theme.clip(event.look, event.pose, {}, event.team).style();
    const auto isTaken = [&](const Memory& memory) {
        return memory.sounds && !memory.sounds->taken.isEmpty() && memory.position.cell() == event.position.cell();
    };
    const auto memories = m_memories | std::views::values;
    const auto taken = style.takes ? std::ranges::find_if(memories, isTaken) : memories.end();
    return {taken != memories.end() ? (*taken).sounds->taken : style.sounds.begins, style.shake, event.position};
}

std::vector<Cue> CueSpotter::advance(const Scene& scene, const Theme& theme, const QRectF& heard) {
    // The events are looked at first, while what they have taken away is still remembered.
    std::vector<Cue> ofEvents;
    for (const Event& event : scene.events) {
        if (heard.contains(inCells(event.position))) {
            const Cue cue = cueOf(event, theme);
            add(ofEvents, cue.sound, cue.position, cue.shake);
        }
    }
    std::vector<Cue> cues = linger(scene, scene.tick, theme, heard);
    std::ranges::move(ofEvents, std::back_inserter(cues));
    return cues;
}

std::vector<Cue> CueSpotter::linger(const Scene& scene, int tick, const Theme& theme, const QRectF& heard) {
    const QRect watched = QRectF(heard.topLeft() * unitsPerCell, heard.size() * unitsPerCell)
                              .marginsAdded(QMarginsF() + (watchedCells * unitsPerCell))
                              .toRect();
    std::vector<Cue> cues;
    // Whatever is not seen again is forgotten.
    auto unseen = std::exchange(m_memories, {});
    const std::vector<Entity> beams = marksOfBeams(scene);
    for (const auto& [kind, entities] :
         {std::pair{0U, &scene.entities}, std::pair{1U, &scene.marks}, std::pair{1U, &beams}}) {
        for (const Entity& entity : *entities) {
            if (watched.contains(entity.position.x, entity.position.y) && (kind == 0 || isThere(entity, tick))) {
                const std::uint64_t key = (static_cast<std::uint64_t>(entity.id) << 1U) | kind;
                m_memories.insert(unseen.extract(key));
                notice(entity, m_memories[key], theme, cues);
            }
        }
    }
    m_lastTick = scene.tick;
    std::erase_if(cues, [&](const Cue& cue) { return !heard.contains(inCells(cue.position)); });
    return cues;
}

const char* announcementOf(const MatchStatus& before, const MatchStatus& now, SeatSet people) {
    using enum MatchStatus::Phase;
    if (now.phase == Countdown) {
        // The first tick of each second. On a slow line, a frame may pass several ticks or none.
        const bool isNewSecond = secondsBegun(before.countdownTicksLeft + 1) > secondsBegun(now.countdownTicksLeft + 1);
        return isNewSecond ? sound::countdown : nullptr;
    }
    if (now.phase == before.phase) {
        return nullptr;
    }
    if (now.phase == Playing) {
        return sound::go;
    }
    if (now.outcome.state == Outcome::State::Draw) {
        return sound::roundDraw;
    }
    const SeatSet winners = now.outcome.winners;
    if (winners.empty() || (!people.empty() && winners.without(people) == winners)) {
        return sound::roundLost;
    }
    return now.phase == MatchOver ? sound::matchWon : sound::roundWon;
}

} // namespace gridfire
