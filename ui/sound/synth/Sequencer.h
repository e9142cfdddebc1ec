#pragma once

#include "ui/sound/synth/Tune.h"

namespace gridfire {

/// Reverberation for a tune: eight delay lines that feed one another.
class Room {
public:
    Room() = default;
    /// An echo takes `seconds` to die away by 60 dB.
    explicit Room(double seconds);

    void addEchoes(const std::array<float, tuneBlockFrames>& sent, TuneBlock& block);

private:
    static constexpr int lineCount = 8;
    using Lines = std::array<float, lineCount>;

    std::vector<Lines> m_history;
    Lines m_feedback{};
    Lines m_dulled{};
    unsigned m_now = 0;
};

/// Plays one tune round and round. Notes and echoes ring on across the seam.
class Sequencer {
public:
    Sequencer() = default;
    explicit Sequencer(std::shared_ptr<const Tune> tune) : m_tune(std::move(tune)), m_room(m_tune->roomSeconds) {}

    const std::shared_ptr<const Tune>& tune() const { return m_tune; }

    /// There must be a tune.
    MixBlock nextBlock();

private:
    struct Voice {
        const Tune::Strike* strike = nullptr;
        /// This counts from the note's start, and is negative if the note starts within the coming block.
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
