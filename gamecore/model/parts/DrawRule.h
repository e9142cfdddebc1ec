#pragma once

#include "gamecore/base/Phrase.h"

namespace gridfire::part {

/// The part of a game that can end in a draw for a reason which its scene does not show.
struct DrawRule {
    Phrase cause;
};

} // namespace gridfire::part
