#pragma once

#include <vector>

namespace gridfire {

/// The loudest 400 ms of every effect, before its trim.
inline constexpr double effectLufs = -20;

/// An effect, ready to play.
struct Sound {
    /// Mono, at `sampleRate`.
    std::vector<float> samples;
    /// How far up or down each playing may be from the pitch as made.
    float varySemitones = 0;
};

} // namespace gridfire
