#pragma once

#include "app/terminal/input/Keys.h"
#include "app/terminal/pages/Panels.h"

namespace gridfire::terminal {

struct Waiting {
    /// The server's address, as in "localhost:7777".
    QString address;
    QString level;
    /// There is no time if the host decides.
    std::optional<int> secondsToStart;
    /// A line for each level, if there are several to be played one by one.
    QStringList levels;
    /// As in "First to 3 · Revenge".
    QString rules;
    /// What the match's mode asks for. If it is empty, the game's own goal holds.
    QString goal;
};

/// Draws who is there, when it starts and how to play, in the rows above `bottom`.
void drawLobby(Canvas& canvas, int bottom, const PageContext& context, const Waiting& waiting);

Hints hintsForLobby(const PageContext& context);

} // namespace gridfire::terminal
