#pragma once

#include <cstdint>

namespace gridfire {

/// How the user has asked to play some levels.
enum class PlayRequest : std::uint8_t { AsLastTime, Run, EachOnce, Host, RaceTheProof };

} // namespace gridfire
