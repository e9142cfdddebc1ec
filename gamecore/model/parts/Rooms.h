#pragma once

#include "gamecore/model/Scene.h"

namespace gridfire {

/// One room on the map of a world that is larger than the scene's terrain.
struct ChartRoom {
    static constexpr int maxSide = 64;
    /// Stored by number: append only.
    enum class State : std::uint8_t { Glimpsed, Visited, Here };

    /// Its column and row on the map.
    Cell at;
    /// A pose of the look `chart`, or empty.
    std::string emblem;
    EnumSet<Direction> doors;
    State state = State::Glimpsed;

    bool operator==(const ChartRoom&) const = default;
};

namespace part {

/// The part of a scene that maps the rooms which the players know.
struct Chart {
    std::vector<ChartRoom> rooms;

    bool operator==(const Chart&) const = default;
};

/// The part of a scene that says which theme it is shown in, where that changes during a round.
struct Place {
    /// As Level::theme. If it is empty, the scene has the theme of the round's level.
    std::string theme;
    /// Unless this is empty, it is the digest of the pack's theme that one of the match's levels carries.
    std::string packTheme;

    bool operator==(const Place&) const = default;
};

/// The part of a game whose levels are rooms, from which one round can be dealt.
struct Deck {
    /// The key of the level option that says what a room is dealt as. A deck needs a room for each of its keywords.
    std::string roleOption;
};

} // namespace part

} // namespace gridfire
