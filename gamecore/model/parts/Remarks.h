#pragma once

#include "gamecore/model/Scene.h"
#include "gamecore/model/Schema.h"

namespace gridfire {

/// Words over a place: what a thing does, what it costs, or what there is to choose from.
struct Remark {
    struct Line {
        /// One of the game's part::Sayings.
        std::string saying;
        /// Its %1, if it has one.
        int number = 0;
        /// What to press for it.
        std::optional<Action> action;
        /// In a list to choose from, the cursor is here.
        bool isPicked = false;

        bool operator==(const Line&) const = default;
    };

    Point position;
    /// Whom it is for.
    Seat seat{};
    std::vector<Line> lines;

    bool operator==(const Remark&) const = default;
};

namespace part {

/// A part of a scene.
struct Remarks {
    std::vector<Remark> all;

    bool operator==(const Remarks&) const = default;
};

/// The part of a game that has the texts of its remarks.
struct Sayings {
    std::vector<Keyword> all;
};

} // namespace part

} // namespace gridfire
