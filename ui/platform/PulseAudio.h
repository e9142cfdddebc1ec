#pragma once

namespace gridfire {

/// Whether a PulseAudio server is running that has nothing to play on, as when its only sound card was unplugged.
bool isPulseAudioWithoutOutput();

} // namespace gridfire
