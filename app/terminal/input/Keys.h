#pragma once

#include "app/terminal/screen/Text.h"
#include "gamecore/model/Game.h"

namespace gridfire::terminal {

/// A character, or one of the keys below.
using Key = char32_t;

namespace key {
inline constexpr Key enter = U'\n';
inline constexpr Key escape = U'\x1b';
inline constexpr Key backspace = U'\x7f';
/// The arrows lie beyond Unicode, in the order of Direction.
inline constexpr Key up = 0x110000;
inline constexpr Key right = up + 1;
inline constexpr Key down = up + 2;
inline constexpr Key left = up + 3;
/// The keypad's 5 while Num Lock is off.
inline constexpr Key centre = up + 4;

inline constexpr Key stop = U's';
inline constexpr Key preview = U'p';
inline constexpr Key turnBoard = U'f';
inline constexpr Key earlier = U'[';
inline constexpr Key later = U']';
inline constexpr Key resign = U'r';
inline constexpr Key retry = U'r';
inline constexpr Key ready = U'r';
inline constexpr Key chat = U't';
inline constexpr Key help = U'?';
inline constexpr Key quit = U'q';
inline constexpr Key yes = U'y';
} // namespace key

std::optional<Direction> directionOf(Key key);

/// What a key stands for outside the chat. A digit does what is printed beside it on the keypad, because many
/// terminals send the digit whatever Num Lock says. A letter's case makes no difference.
Key commandOf(Key key);

/// Returns the game's action that this key is for. Directions and the stop do not count.
std::optional<Action> actionOf(Key key, const GameInfo& game);

/// A key, and what it does.
struct Hint {
    QString key;
    Phrase label;
};
using Hints = std::vector<Hint>;

/// Returns an empty name if the action has no key of its own.
QString keyNameOf(Action action, const GameInfo& game);
Hint hintFor(Key key, Phrase label);
Hint hintForArrows(Phrase label);
Hint hintForSideArrows(Phrase label);
/// Returns what a player of this game presses.
Hints hintsForPlay(const GameInfo& game);
/// Returns the keys with which players and watchers look at a board game.
Hints hintsForLooking();
/// Returns what no list of keys tells a novice.
Phrase adviceOnSteering();
Phrase adviceOnRetrying();
/// Returns the hints for chat, help and quit.
Hints hintsForAnyTime();
/// Puts the hints on as many lines as they need.
Lines linesOf(const Hints& hints, int width);

} // namespace gridfire::terminal
