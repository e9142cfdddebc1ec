#pragma once

#include "gamecore/match/format/MatchFormat.h"

/// The formats in which seats play against each other.
namespace gridfire {

/// The first to win a number of rounds wins the match.
class FirstTo : public MatchFormat {
public:
    static constexpr const char* winsKey = "wins";

    /// A game that has modes too names what its usual rounds are about.
    explicit FirstTo(int usualWins, Phrase label = phrase("Match", "Wins needed"), Phrase hint = {},
                     std::string id = "first-to")
        : MatchFormat(std::move(id), std::move(label), std::move(hint)), m_usualWins(usualWins) {}

    std::vector<PropertySpec> options(int levelCount) const override {
        std::vector<PropertySpec> specs = MatchFormat::options(levelCount);
        specs.push_back({winsKey, phrase("Match", "Wins needed"), NumberType{1, maxWinsNeeded, m_usualWins}});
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

/// Every round is played in one of the game's modes, whichever its level names.
class BattleMode final : public FirstTo {
public:
    static constexpr const char* eachOnceKey = "eachOnce";

    /// Forms leave out a mode that is not offered, but a command line can name it.
    enum class Offered : std::uint8_t { Always, Never };

    BattleMode(const Keyword& mode, int usualWins, Offered offered = Offered::Always)
        : FirstTo(usualWins, mode.label, mode.hint, mode.id), m_offered(offered) {}

    bool suits(int /*levelCount*/) const override { return m_offered == Offered::Always; }

    std::vector<PropertySpec> options(int levelCount) const override {
        std::vector<PropertySpec> specs = FirstTo::options(levelCount);
        if (const EachOnce eachOnce; eachOnce.suits(levelCount)) {
            specs.push_back(
                {.key = eachOnceKey, .label = eachOnce.label(), .type = FlagType(), .hint = eachOnce.hint()});
        }
        return specs;
    }

    MatchTerms terms(const Properties& values, int levelCount) const override {
        const bool playsEachOnce = propertyOr(values, eachOnceKey, 0) != 0;
        MatchTerms terms = playsEachOnce ? EachOnce().terms(values, levelCount) : FirstTo::terms(values, levelCount);
        terms.changesRounds = true;
        terms.summary = terms.winsNeeded > 1 ? phrase("Match", "%1 · %2").arg(label()).arg(terms.summary) : label();
        return terms;
    }

    std::optional<Phrase> progress(const MatchTerms& terms, int round) const override {
        if (terms.lastRound) {
            return phrase("Match", "Round %1 of %2").arg(round).arg(*terms.lastRound);
        }
        return terms.winsNeeded > 1 ? FirstTo::progress(terms, round) : phrase("Match", "Round %1").arg(round);
    }

private:
    Offered m_offered;
};

inline std::vector<std::shared_ptr<const MatchFormat>> versusFormats(int usualWins = 3) {
    return {std::make_shared<FirstTo>(usualWins), std::make_shared<EachOnce>()};
}

} // namespace gridfire
