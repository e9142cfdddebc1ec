#pragma once

#include <set>
#include <string>

namespace gridfire::part {

/// The part of a game that has themes without a tune of their own, which a designer is therefore not offered as tunes.
struct BorrowedTunes {
    std::set<std::string> themes;
};

} // namespace gridfire::part
