#pragma once

#include "app/terminal/screen/Canvas.h"

namespace gridfire::terminal {

inline constexpr Size usualScreen{80, 24};
inline constexpr Size minScreen{60, 18};

/// Where the parts of a match go. It keeps to the top left and is no larger than it needs to be, so that a larger
/// terminal gets the very same output, unless more of the level fits.
struct Layout {
    /// `footerRows` are for chat and keys.
    static Layout of(Size screen, Size level, bool hasCoordinates, int footerRows);

    Size size;
    Area board;
    Area side;
    /// What a small board leaves free beneath it; perhaps nothing.
    Area notes;
    Area status;
};

} // namespace gridfire::terminal
