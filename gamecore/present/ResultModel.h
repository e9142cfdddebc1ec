#pragma once

#include "gamecore/present/HudModel.h"

namespace gridfire {

/// Who has won. The window, the terminal and the server's log each put this into their own words.
struct Verdict {
    enum class Kind : std::uint8_t { Unfinished, Draw, Lost, RoundWon, MatchWon };

    static Verdict of(const MatchTerms& terms, const MatchStatus& status);

    Kind kind = Kind::Unfinished;
    /// The winners of the match if it has any, and else those of the round.
    SeatSet winners;
    /// If the format has words of its own for the outcome, they take the place of any others.
    std::optional<Phrase> headline;
};

/// What is shown after a round.
struct ResultModel {
    /// A team, or a seat that is not in one.
    struct Side {
        Phrase name;
        /// The card of its first seat.
        HudModel::Card card;
        bool hasWonRound = false;
        /// The cards of all its seats.
        std::vector<HudModel::Card> members;
        /// A team of several has these, as in "Ann, Bob".
        std::optional<Phrase> memberNames;
        /// Its score in the round, if the highest won that.
        std::optional<int> score;
    };

    static ResultModel of(const Feed& feed);

    Verdict verdict;
    int winsNeeded = 1;
    /// The leader comes first.
    std::vector<Side> sides;
    /// The sides of the verdict's winners, in the order of their seats.
    std::vector<Side> winners;
    /// How the round ended or, if the seed is shared, how far the players came and how to play it again.
    std::vector<Phrase> notes;
};

} // namespace gridfire
