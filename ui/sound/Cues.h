#pragma once

#include "gamecore/match/Match.h"
#include "ui/theme/Theme.h"

#include <unordered_map>

namespace gridfire {

/// Something to be heard or felt.
struct Cue {
    QString sound;
    /// The screen shakes this hard, in cells.
    qreal shake = 0;
    Point position;
};

/// Finds the acts in a run of scenes, by what changes from each to the next, and gives the theme's sounds for them.
/// So no game has to know about sound, and a replay sounds like its match.
class CueSpotter {
public:
    /// Takes a scene that does not follow from the last. What is in it already makes no sound.
    void cutTo(const Scene& scene, const Theme& theme);
    /// Returns the cues within `heard`, which is in cells and may move by a few from one scene to the next.
    std::vector<Cue> advance(const Scene& scene, const Theme& theme, const QRectF& heard);
    /// Takes the same scene again at a later tick, in which marks and beams may have come.
    std::vector<Cue> linger(const Scene& scene, int tick, const Theme& theme, const QRectF& heard);

private:
    struct Memory {
        /// The sounds of its pose, which are looked up only when one of the next three changes.
        std::optional<Clip::Sounds> sounds;
        std::string look;
        std::string pose;
        int since = 0;
        Point position;
        bool isMoving = false;
        std::optional<Leap> leap;
        std::vector<Status> statuses;
        std::vector<Decoration> decorations;
    };

    void notice(const Entity& entity, Memory& memory, const Theme& theme, std::vector<Cue>& cues) const;
    Cue cueOf(const Event& event, const Theme& theme) const;

    /// The key is made of the entity's id and whether it is a mark.
    std::unordered_map<std::uint64_t, Memory> m_memories;
    /// That of the scene before.
    int m_lastTick = 0;
};

/// Returns the sound for a match that goes from one status to the next: the 3-2-1, the start, a result, or null.
const char* announcementOf(const MatchStatus& before, const MatchStatus& now, SeatSet people);

} // namespace gridfire
