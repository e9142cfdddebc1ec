#pragma once

#include "gamecore/model/parts/Missions.h"

namespace gridfire {

/// A clear that takes longer than an hour is neither recorded nor played again.
inline constexpr int maxClearTicks = 60 * 60 * ticksPerSecond;

/// Writes down the keys of one round of a mission, as a script would have them.
///
/// A script says only which keys are held, and a key counts as pressed when it begins to be held. Keyboards and bots
/// can do more than that, so their inputs pass through `scriptable` before the rules see them.
class ClearRecorder {
public:
    explicit ClearRecorder(SeatSet playing) : m_playing(playing) {}

    /// Returns the nearest inputs that a script can give, and leaves those of a script as they are. A tap is held for
    /// one tick. A button that is pressed while it is held is let go now, and pressed in the next tick.
    Inputs scriptable(Inputs inputs);

    /// Call this for every step. Inputs that no script can give, such as quitting, spoil the recording.
    void add(const Inputs& inputs);

    /// Returns nothing if the recording is spoilt or too long. The changes are by the match's seats.
    std::optional<KeyChanges> script() const { return m_isWhole ? std::optional(m_changes) : std::nullopt; }
    int steps() const { return m_steps; }

    void fields(Archive& archive);

private:
    void spoil();

    SeatSet m_playing;
    PerSeat<ActionSet> m_held;
    /// The presses that wait for the next tick.
    PerSeat<ActionSet> m_owed;
    KeyChanges m_changes;
    int m_steps = 0;
    bool m_isWhole = true;
};

} // namespace gridfire
