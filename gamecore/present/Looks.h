#pragma once

/// Looks that views ask every theme for, whatever the game's scenes hold.
namespace gridfire::look {
inline constexpr const char* player = "player";
/// A look that goes on with this sign and an id, as `player:owl` does, is that one of the game's part::Characters.
inline constexpr char characterSign = ':';
/// Its poses are the ids of the ways to play a round, such as `crown`. A game that has only one way lacks it.
inline constexpr const char* mode = "mode";
/// Its poses are the looks of Entity::statuses.
inline constexpr const char* status = "status";
/// The same poses, as icons for the HUD.
inline constexpr const char* timer = "statusTimer";
/// Its poses are the ids of GameInfo::stats.
inline constexpr const char* stat = "figure";
/// In a game of teams, it marks whoever plays at this computer.
inline constexpr const char* own = "own";
/// A theme that has it lets no player's character be lost in a crowd. Its poses are the rings `ring1` to `ring4`, from
/// the smallest, and the pins `pin1` to `pin4`.
inline constexpr const char* finder = "finder";
/// Its poses are the StatSpec::kinds of what seats carry.
inline constexpr const char* item = "item";
/// Its poses are the emblems of part::Chart.
inline constexpr const char* chart = "chart";
/// It is worn by an entity that has health. Its poses are `bar`, and for little health pips, such as `2of3`.
inline constexpr const char* health = "health";
} // namespace gridfire::look
