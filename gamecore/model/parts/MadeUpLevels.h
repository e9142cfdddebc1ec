#pragma once

#include <string>
#include <vector>

namespace gridfire::part {

/// The part of a game whose rounds can be played on a level that it makes up from the seed, in place of the match's.
struct MadeUpLevels {
    /// The key of the house rule that asks for that.
    std::string option;
    /// The keys of the house rules that mean nothing without it.
    std::vector<std::string> settings;
};

} // namespace gridfire::part
