#include "ui/sound/synth/Limiter.h"

namespace gridfire {
namespace {

/// -1.3 dBFS, which leaves some room for the peaks between samples.
constexpr float ceiling = 0.86F;
/// About 30 dB a second: too slow to follow, and so distort, the waves of a low boom.
constexpr float recoveryPerBlock = 1.01F;

} // namespace

MixBlock Limiter::pass(const MixBlock& next) {
    float nextPeak = 0;
    for (int i = 0; i < mixBlockFrames; ++i) {
        const float louder = std::max(std::abs(next.left[i]), std::abs(next.right[i]));
        nextPeak = std::max(nextPeak, louder);
    }
    // Both ends of the ramp are low enough for the held block, and so is all between them.
    const float endGain = std::min(m_gain * recoveryPerBlock, ceiling / std::max({m_heldPeak, nextPeak, ceiling}));
    const float step = (endGain - m_gain) / mixBlockFrames;
    MixBlock block = m_held;
    for (int i = 0; i < mixBlockFrames; ++i) {
        const float gain = m_gain + step * static_cast<float>(i);
        block.left[i] *= gain;
        block.right[i] *= gain;
    }
    m_held = next;
    // After silence there is nothing to recover from, and the caller may stop rendering before it would have.
    m_gain = m_heldPeak == 0 && nextPeak == 0 ? 1 : endGain;
    m_heldPeak = nextPeak;
    return block;
}

} // namespace gridfire
