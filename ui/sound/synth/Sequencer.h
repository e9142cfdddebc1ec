#pragma once

#include "ui/sound/synth/Room.h"

namespace gridfire {

/// Plays one tune round and round. Notes and echoes ring on across the seam.
class Sequencer {
public:
    /// From the beginning. Null lets go of the tune.
    void load(std::shared_ptr<const Tune> tune);
    const std::shared_ptr<const Tune>& tune() const { return m_tune; }

    /// There must be a tune.
    MixBlock nextBlock();

private:
    struct Voice {
        const Tune::Strike* strike = nullptr;
        /// Into the note; negative if it starts within the coming block.
        int frame = 0;
    };

    static constexpr int maxVoices = 48;
    static constexpr int interpolationTaps = 24;
    /// A block, after the end of the one before it.
    using Recent = std::array<float, interpolationTaps + tuneBlockFrames>;

    void strikeDueNotes();
    TuneBlock mixVoices();
    static std::array<float, mixBlockFrames> doubleRate(const std::array<float, tuneBlockFrames>& block,
                                                        Recent& recent);

    std::shared_ptr<const Tune> m_tune;
    int m_frame = 0;
    std::size_t m_nextStrike = 0;
    std::array<Voice, maxVoices> m_voices{};
    int m_voiceCount = 0;
    Room m_room;
    Recent m_recentLeft{};
    Recent m_recentRight{};
};

} // namespace gridfire
