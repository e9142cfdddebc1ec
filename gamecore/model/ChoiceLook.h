#pragma once

namespace gridfire {

/// The look of the marks that show a turn-based game's choices. Its theme has all of these poses.
inline constexpr const char* choiceLook = "choice";

namespace choicePose {
inline constexpr const char* cursor = "cursor";
inline constexpr const char* picked = "picked";
inline constexpr const char* step = "step";
inline constexpr const char* swap = "swap";
inline constexpr const char* hint = "hint";
} // namespace choicePose

} // namespace gridfire
