#pragma once

#include "app/terminal/input/Keys.h"
#include "app/terminal/pages/Panels.h"

namespace gridfire::terminal {

struct Waiting {
    /// "localhost:7777".
    QString address;
    QString level;
    /// None if the host decides.
    std::optional<int> secondsToStart;
};

/// Who is there, when it starts and how to play, in the rows above `bottom`.
void drawLobby(Canvas& canvas, int bottom, const Setting& setting, const Waiting& waiting);

Hints hintsForLobby(const Setting& setting);

} // namespace gridfire::terminal
