#pragma once

#include "gamecore/games/lasers/puzzle/Prover.h"
#include "gamecore/match/LocalFeed.h"
#include "tests/gamecore/games/lasers/Table.h"

namespace gridfire::test {

inline const Game& lasersGame() {
    return *catalog().find("lasers");
}

inline Level winIn(int moves, Level level) {
    level.options["winIn"] = moves;
    return level;
}

inline std::vector<Level> shippedPuzzles() {
    Library library(catalog());
    library.refresh();
    std::vector<Level> levels;
    for (const LibraryEntry& entry : library.findPack(":/levels/puzzles")->levels) {
        levels.push_back(must(library.load(entry)).level);
    }
    return levels;
}

/// People take the first seats.
inline Match matchOn(const Level& level, int people, int bots = 0, MatchRules rules = {}) {
    MatchSetup made{.levels = {level}, .rules = std::move(rules)};
    made.seat(people, bots);
    return must(Match::create(lasersGame(), std::move(made)));
}

/// Makes moves that have spaces between them, one in each tick.
inline void makeMoves(Feed& feed, const QString& moves) {
    for (const QString& text : moves.split(' ')) {
        const std::vector<Choice>& choices = turnsOf(feed.scene()).choices;
        const auto choice = std::ranges::find(choices, text.toStdString(), &Choice::text);
        if (choice == choices.end()) {
            throw std::runtime_error(text.toStdString() + " is not offered");
        }
        Inputs inputs;
        inputs[choice->seat].choice = choice->id;
        feed.advance(inputs);
    }
}

inline void letTicksPass(Feed& feed, int ticks) {
    for (; ticks > 0; --ticks) {
        feed.advance({});
    }
}

} // namespace gridfire::test
