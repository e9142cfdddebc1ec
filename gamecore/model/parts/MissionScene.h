#pragma once

#include "gamecore/model/Scene.h"

namespace gridfire {

/// What a sign says to the player who stands on it. The text is the designer's own.
struct SignText {
    Point position;
    Seat seat{};
    std::string text;

    bool operator==(const SignText&) const = default;
};

/// A fallen player who has a life left.
struct Comeback {
    /// Where the player will appear, or as near to that as there is room.
    Point position;
    Seat seat{};
    int tick = 0;

    bool operator==(const Comeback&) const = default;
};

namespace part {

/// The part of a scene that has the players who wait to return.
struct Comebacks {
    std::vector<Comeback> all;

    bool operator==(const Comebacks&) const = default;
};

/// The part of a mission's scene that says that its goal is met, and that only the way to an exit is left.
struct WayOut {
    bool isOpen = false;

    bool operator==(const WayOut&) const = default;
};

/// The part of a scene that has the signs which are being read.
struct Signs {
    std::vector<SignText> all;

    bool operator==(const Signs&) const = default;
};

/// The part of a mission's last scene that says how it ended. The scene's tick is the time that it took.
struct MissionEnd {
    /// Stored by number: append only.
    enum class Ending : std::uint8_t { None, Cleared, OutOfTime, NobodyLeft, OutOfMoves };

    Ending ending = Ending::None;
    bool isWithinPar = false;
    bool hasEveryGem = false;
    int bombsPut = 0;

    int stars() const { return ending == Ending::Cleared ? 1 + (isWithinPar ? 1 : 0) + (hasEveryGem ? 1 : 0) : 0; }
    bool operator==(const MissionEnd&) const = default;
};

} // namespace part

} // namespace gridfire
