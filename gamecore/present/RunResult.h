#pragma once

#include "gamecore/match/Feed.h"
#include "gamecore/model/parts/Journal.h"

namespace gridfire {

/// What is shown after a run, in a game that has a part::Journal. The game owns all that it points to.
struct RunResult {
    struct Member {
        Phrase name;
        int team = 0;
        const Keyword* hero = nullptr;
    };

    struct Figure {
        const Keyword* words = nullptr;
        int value = 0;
    };

    /// Returns nothing unless the match is such a run.
    static std::optional<RunResult> of(const Feed& feed);

    bool isWon = false;
    /// Says how the run has ended.
    Phrase ending;
    int seconds = 0;
    /// The sum of the party's scores.
    int points = 0;
    std::vector<Member> party;
    /// The places that it has come through, in their order.
    std::vector<const Keyword*> places;
    std::vector<Figure> figures;
    /// All else that it has come across.
    std::vector<const Keyword*> finds;
};

} // namespace gridfire
