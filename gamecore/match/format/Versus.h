#pragma once

#include "gamecore/match/format/MatchFormat.h"

/// The formats in which seats play against each other.
namespace gridfire {

/// The first to win a number of rounds wins the match.
class FirstTo final : public MatchFormat {
public:
    static constexpr const char* winsKey = "wins";

    explicit FirstTo(int usualWins) : MatchFormat("first-to", phrase("Match", "Wins needed")), m_usualWins(usualWins) {}

    std::vector<PropertySpec> options(int levelCount) const override {
        std::vector<PropertySpec> specs = MatchFormat::options(levelCount);
        specs.push_back({winsKey, label(), NumberType{1, maxWinsNeeded, m_usualWins}});
        return specs;
    }

    MatchTerms terms(const Properties& values, int /*levelCount*/) const override {
        const int wins = propertyOr(values, winsKey, m_usualWins);
        return {.winsNeeded = wins, .summary = phrase("Match", "first to %1").arg(wins)};
    }

    std::optional<Phrase> progress(const MatchTerms& terms, int round) const override {
        return phrase("Match", "Round %1 · first to %2").arg(round).arg(terms.winsNeeded);
    }

private:
    int m_usualWins;
};

/// Each level is played once, and those with the most wins then take the match.
class EachOnce final : public MatchFormat {
public:
    EachOnce()
        : MatchFormat("through", phrase("Match", "Each level once"),
                      phrase("Match", "The match ends after the last level, and the most wins take it")) {}

    bool suits(int levelCount) const override { return levelCount > 1; }

    MatchTerms terms(const Properties& /*values*/, int levelCount) const override {
        return {.winsNeeded = std::min(levelCount, maxWinsNeeded), .lastRound = levelCount, .summary = label()};
    }
};

inline std::vector<std::shared_ptr<const MatchFormat>> versusFormats(int usualWins = 3) {
    return {std::make_shared<FirstTo>(usualWins), std::make_shared<EachOnce>()};
}

} // namespace gridfire
