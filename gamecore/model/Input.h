#pragma once

#include "gamecore/base/Geometry.h"
#include "gamecore/model/Seat.h"

#include <optional>

namespace gridfire {

/// The controls that every keyboard seat and gamepad has. Each game names the ones that it uses (GameInfo::actions).
enum class Action : std::uint8_t { Up, Down, Left, Right, Primary, Secondary, Use, Swap, Pocket, Ability };
inline constexpr int actionCount = 10;

using ActionSet = EnumSet<Action>;

constexpr Action actionFor(Direction direction) {
    constexpr std::array actions{Action::Up, Action::Right, Action::Down, Action::Left};
    return actions[static_cast<std::size_t>(direction)];
}

/// One of the legal moves that a turn-based game lists in its scene.
enum class ChoiceId : std::uint16_t {};

/// What one seat does in one step.
struct Input {
    ActionSet held;
    /// Pressed since the last step. A tap shorter than a tick is pressed and no longer held.
    ActionSet pressed;
    std::optional<ChoiceId> choice;
    /// The player resigns or has gone, and is out of the round. It need not be their turn.
    bool quits = false;
    /// In a turn-based game with a clock, this is how long the seat has thought. Whoever runs the match fills it in. If
    /// it comes without a choice, the time is up.
    int ticksTaken = 0;

    /// Whether a turn-based game has something to step for.
    constexpr bool decides() const { return choice || quits || ticksTaken > 0; }

    /// The input of a seat that held `before` and now holds `now`.
    static constexpr Input holding(ActionSet now, ActionSet before) { return {now, now.without(before)}; }
    bool operator==(const Input&) const = default;
};

using Inputs = PerSeat<Input>;

} // namespace gridfire
