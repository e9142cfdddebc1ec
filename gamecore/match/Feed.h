#pragma once

#include "gamecore/match/Match.h"
#include "gamecore/model/parts/Turns.h"

namespace gridfire {

/// What a turn-based match offers its players beyond their moves.
class TurnAids {
public:
    virtual ~TurnAids() = default;

    /// Whoever is waiting for the last move to be seen need wait no longer.
    virtual void skipShow() = 0;

    virtual bool isBotThinking() const = 0;
    /// The bot moves with what it has found so far.
    virtual void hurryBot() = 0;

    /// Back to before the last move of a person, even from the round's end. The scene then jumps.
    virtual bool canTakeBack() const = 0;
    virtual void takeBack() = 0;

    /// Has a hard bot think for the person who is to move. Its answer holds until the scene changes.
    virtual bool canHint() const = 0;
    virtual void askForHint() = 0;
    virtual bool isHintComing() const = 0;
    virtual std::optional<ChoiceId> hint() const = 0;
};

/// What the play screen shows and sends its input to, wherever the match really runs.
class Feed {
public:
    virtual ~Feed() = default;

    virtual const Game& game() const = 0;
    virtual const MatchSetup& setup() const = 0;
    virtual const Level& level() const = 0;
    virtual const MatchStatus& status() const = 0;
    virtual const Scene& scene() const = 0;

    MatchTerms terms() const { return setup().terms(game().info()); }
    /// Whose keys and gamepad play this seat; none unless a person at this computer does.
    virtual std::optional<Seat> controlsOf(Seat seat) const = 0;

    /// The seats that people at this computer play.
    SeatSet ownSeats() const {
        SeatSet own;
        for (const Seat seat : setup().seats) {
            if (controlsOf(seat)) {
                own.insert(seat);
            }
        }
        return own;
    }

    /// Those of them that play the current round.
    SeatSet ownSeatsInRound() const { return ownSeats().without(status().lineup.sittingOut); }

    /// Null unless the match is turn-based and runs here.
    virtual TurnAids* aids() { return nullptr; }

    /// One tick passes, with inputs by controlsOf(). Returns whether that brought a new scene.
    virtual bool advance(const Inputs& inputs) = 0;

    /// Goes on from a round's result to the next round, or to another try where losses are retried.
    virtual void proceed() = 0;

    /// Whether the people at this computer may begin the current round again now. That shows as a status with another
    /// `attempt`.
    virtual bool canRetry() const { return false; }
    virtual void retry() {}
    /// Whether they may go on to the next round after a loss that would be retried.
    virtual bool canSkip() const { return false; }
    virtual void skip() {}
};

} // namespace gridfire
