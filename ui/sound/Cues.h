#pragma once

#include "ui/theme/Theme.h"

#include <unordered_map>

namespace gridfire {

/// Something to be heard or felt.
struct Cue {
    QString sound;
    /// Clip::Style::shake.
    qreal shake = 0;
    Point position;
};

/// Finds the acts in a run of scenes, by what changes from each to the next, and gives the theme's sounds for them.
/// So no game has to know about sound, and a replay sounds like its match.
class CueSpotter {
public:
    /// For a scene that does not follow from the last: what is in it already makes no sound.
    void cutTo(const Scene& scene, const Theme& theme);
    /// Only of what is within `heard`, which is in cells and may move by a few from one scene to the next.
    std::vector<Cue> advance(const Scene& scene, const Theme& theme, const QRectF& heard);
    /// For the same scene again at a later tick, in which marks and beams may have come.
    std::vector<Cue> linger(const Scene& scene, int tick, const Theme& theme, const QRectF& heard);

private:
    struct Memory {
        /// Its pose, whichever way it faces. It is looked up only when one of these three changes.
        const Clip* clip = nullptr;
        std::string look;
        std::string pose;
        int since = 0;
        Point position;
        bool isMoving = false;
        std::optional<Leap> leap;
        std::vector<Status> statuses;
        bool isCurrent = false;
    };

    static void notice(const Entity& entity, Memory& memory, const Theme& theme, std::vector<Cue>& cues);

    /// By the entity's id, and whether it is a mark.
    std::unordered_map<std::uint64_t, Memory> m_memories;
};

} // namespace gridfire
