#pragma once

#include "gamecore/model/Schema.h"

namespace gridfire::part {

/// The part of a game that lists the rules which a match can switch off.
struct OptionalRules {
    std::vector<Keyword> all;
};

} // namespace gridfire::part
