#pragma once

#include "gamecore/model/parts/Beams.h"

namespace gridfire {

/// A legal move of a turn-based game.
struct Choice {
    /// How a player asks for it. Stored by number: append only.
    enum class Gesture : std::uint8_t { Move, TurnClockwise, TurnAnticlockwise };

    ChoiceId id{};
    Seat seat{};
    /// As scripts and move lists write it.
    std::string text;
    Cell from;
    /// For a turn, the same as `from`.
    Cell to;
    Gesture gesture = Gesture::Move;
    /// What it would fire, for a player who wants to see that first.
    std::optional<Beam> beam;
    /// The other side's, as things would then stand.
    std::optional<Beam> reply;

    bool operator==(const Choice&) const = default;
};

/// A choice that was made.
struct PastMove {
    ChoiceId id{};
    Seat seat{};
    std::string text;
    /// The look and the team of what it took; the look is empty if it took nothing.
    std::string takenLook;
    int takenTeam = 0;
    /// As Input::ticksTaken.
    int ticksTaken = 0;
    /// The rules made it, in the same step as the move before it. Its seat is that move's.
    bool isReply = false;

    bool operator==(const PastMove&) const = default;
};

/// The look of the marks that show a turn-based game's choices. The game's theme has all of these poses.
inline constexpr const char* choiceLook = "choice";

namespace choicePose {
inline constexpr const char* cursor = "cursor";
inline constexpr const char* picked = "picked";
inline constexpr const char* step = "step";
inline constexpr const char* swap = "swap";
inline constexpr const char* hint = "hint";
} // namespace choicePose

/// No clock ever has more time than this.
inline constexpr int maxClockTicks = 24 * 60 * 60 * ticksPerSecond;

namespace part {

/// The part of a scene that a turn-based game has.
struct Turns {
    static constexpr int maxShowTicks = 60 * ticksPerSecond;

    std::vector<Choice> choices;
    /// Every move of the round so far, if the game lets moves be listed and taken back.
    std::vector<PastMove> moves;
    /// How many ticks it takes to show the last move. Bots and replays wait that long.
    int showTicks = 0;
    /// If there is a clock, this is the time that the seat to move has when its turn begins.
    std::optional<int> ticksLeft;

    bool operator==(const Turns&) const = default;
};

} // namespace part

inline const part::Turns& turnsOf(const Scene& scene) {
    return scene.parts.get<part::Turns>();
}

inline part::Turns turnsOf(Scene&& scene) {
    return std::move(scene.parts).get<part::Turns>();
}

} // namespace gridfire
