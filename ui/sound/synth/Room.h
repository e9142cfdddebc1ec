#pragma once

#include "ui/sound/synth/Tune.h"

namespace gridfire {

/// Reverberation for a tune: eight delay lines that feed one another.
class Room {
public:
    /// Falls silent, and from now on takes `seconds` to die away by 60 dB.
    void reset(double seconds);
    void addEchoes(const std::array<float, tuneBlockFrames>& sent, TuneBlock& block);

private:
    static constexpr int lineCount = 8;
    using Lines = std::array<float, lineCount>;

    std::vector<Lines> m_history;
    Lines m_feedback{};
    Lines m_dulled{};
    unsigned m_now = 0;
};

} // namespace gridfire
