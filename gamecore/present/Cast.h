#pragma once

#include "gamecore/match/MatchSetup.h"

namespace gridfire {

/// Returns the look that shows a player as one of the game's part::Characters. It has all the poses of look::player,
/// which is what the usual character and an unknown id give.
std::string lookOfCharacter(const GameInfo& game, std::string_view id);

/// Says as which character each seat of a match is shown. Teammates share a colour, so in a match with teams the seats
/// that have chosen none get characters that nobody else has.
class Cast {
public:
    /// Everybody is the usual character.
    Cast() = default;
    /// The scene is one of the round that is shown, since a level may have teams of its own.
    Cast(const GameInfo& game, const MatchSetup& setup, const Scene& scene);

    /// Each of these returns the look to draw in the place of `look`, or of the entity's or the event's own.
    std::string lookOf(Seat seat, const std::string& look) const;
    std::string lookOf(const Entity& entity, const Scene& scene) const;
    /// The scene is the one that has the event.
    std::string lookOf(const Event& event, const Scene& scene) const;

    bool operator==(const Cast&) const = default;

private:
    /// A seat that is shown as usual has none.
    PerSeat<std::string> m_looks;
};

} // namespace gridfire
