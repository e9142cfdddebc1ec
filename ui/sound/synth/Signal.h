#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace gridfire {

/// Sound is mixed in blocks of a fixed size, whose loops the compiler can vectorise.
template <int frames>
struct StereoBlock {
    std::array<float, frames> left{};
    std::array<float, frames> right{};
};

inline constexpr int mixBlockFrames = 128;
using MixBlock = StereoBlock<mixBlockFrames>;

struct StereoGain {
    float left = 0;
    float right = 0;
};

/// Constant power, so that a sound is equally loud wherever it is.
inline StereoGain panned(float pan, float gain = 1) {
    const float angle = (std::clamp(pan, -1.0F, 1.0F) + 1) * std::numbers::pi_v<float> / 4;
    return {gain * std::cos(angle), gain * std::sin(angle)};
}

inline float fromDecibels(double decibels) {
    return static_cast<float>(std::pow(10, decibels / 20));
}

/// White noise from -1 to 1, the same on every run and platform.
class Noise {
public:
    explicit Noise(std::uint32_t seed) : m_state((seed * 2654435761U) | 1U) {}

    float next() {
        m_state ^= m_state << 13U;
        m_state ^= m_state >> 17U;
        m_state ^= m_state << 5U;
        return static_cast<float>(static_cast<std::int32_t>(m_state)) * 0x1p-31F;
    }

private:
    std::uint32_t m_state;
};

} // namespace gridfire
