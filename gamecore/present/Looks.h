#pragma once

/// Looks that views ask every theme for, whatever the game's scenes hold.
namespace gridfire::look {
inline constexpr const char* player = "player";
/// Its poses are the looks of Entity::statuses.
inline constexpr const char* status = "status";
/// The same poses, as icons for the HUD.
inline constexpr const char* timer = "timer";
/// Its poses are the ids of GameInfo::stats.
inline constexpr const char* stat = "figure";
/// In a game of teams, it marks whoever plays at this computer.
inline constexpr const char* own = "own";
/// Its poses are the StatSpec::kinds of what seats carry.
inline constexpr const char* item = "item";
/// Its poses are the emblems of part::Chart.
inline constexpr const char* chart = "chart";
} // namespace gridfire::look
