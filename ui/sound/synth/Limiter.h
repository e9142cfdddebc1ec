#pragma once

#include "ui/sound/synth/Signal.h"

namespace gridfire {

/// Keeps the mix under -1 dBFS. It looks one block ahead, so that it can turn down before a peak and need not clip it.
class Limiter {
public:
    /// Returns the block before `next`: unchanged, unless it or one near it is too loud.
    MixBlock pass(const MixBlock& next);
    bool isEmpty() const { return m_heldPeak == 0; }

private:
    MixBlock m_held;
    float m_heldPeak = 0;
    float m_gain = 1;
};

} // namespace gridfire
