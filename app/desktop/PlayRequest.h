#pragma once

#include <cstdint>

namespace gridfire {

/// How the user has asked to play some levels. A quick battle is on random levels if the last battle was.
enum class PlayRequest : std::uint8_t { AsLastTime, Run, EachOnce, Host, RaceTheProof, QuickBattle };

} // namespace gridfire
