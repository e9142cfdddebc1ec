#pragma once

#include <string>

namespace gridfire::part {

/// The part of a game that keeps high scores. A seat's score is its stat in the style Score.
struct ScoreTables {
    /// The key of a level option. Each of its keywords has a table of its own.
    std::string option;
};

} // namespace gridfire::part
