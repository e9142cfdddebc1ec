#pragma once

#include "gamecore/match/format/MatchFormat.h"

/// The formats in which all seats win or lose together.
namespace gridfire {

/// Each level is played once, and the first that is not won ends the match.
class Coop : public MatchFormat {
public:
    /// A game that has other formats too gives this one a label, and may offer it for only a few levels.
    explicit Coop(Phrase label = {}, Phrase hint = {}, int maxLevels = maxInt, std::string id = "coop")
        : MatchFormat(std::move(id), std::move(label), std::move(hint)), m_maxLevels(maxLevels) {}

    bool suits(int levelCount) const override { return levelCount <= m_maxLevels; }

    MatchTerms terms(const Properties& /*values*/, int levelCount) const override {
        const int rounds = std::min(levelCount, maxWinsNeeded);
        return {.winsNeeded = rounds,
                .lastRound = rounds,
                .hasRivals = false,
                .absence = MatchTerms::Absence::BotStandsIn,
                .summary = phrase("Match", "together"),
                .proceedLabel = phrase("Match", "Next level")};
    }

    bool isOver(const MatchTerms& terms, const MatchStatus& status) const override {
        return status.outcome.state != Outcome::State::Won || MatchFormat::isOver(terms, status);
    }

    std::optional<Phrase> progress(const MatchTerms& terms, int round) const override {
        const Phrase text = phrase("Match", "Level %1 of %2").arg(round).arg(*terms.lastRound);
        return terms.lastRound > 1 ? std::optional(text) : std::nullopt;
    }

    std::optional<Phrase> headline(const Outcome& outcome) const override {
        return outcome.state == Outcome::State::Won ? phrase("Match", "Cleared!") : phrase("Match", "Game over");
    }

private:
    int m_maxLevels;
};

/// The format of missions, which no game lists, since the levels choose it. They are played in order, and each is tried
/// until it is cleared.
class MissionRow final : public Coop {
public:
    static constexpr const char* formatId = "missions";

    MissionRow() : Coop({}, {}, maxInt, formatId) {}

    std::vector<PropertySpec> options(int /*levelCount*/) const override { return {}; }

    MatchTerms terms(const Properties& values, int levelCount) const override {
        MatchTerms terms = Coop::terms(values, levelCount);
        terms.lastRound = levelCount;
        terms.retriesLosses = true;
        terms.hasOpenParty = true;
        return terms;
    }

    int levelOfRound(const Properties& /*values*/, int levelCount, Seed /*matchSeed*/, int round) const override {
        return (round - 1) % levelCount;
    }

    bool isOver(const MatchTerms& terms, const MatchStatus& status) const override {
        return status.outcome.state == Outcome::State::Won && status.round >= terms.lastRound;
    }

    SeatSet champions(const MatchTerms& terms, const MatchStatus& status) const override {
        return isOver(terms, status) ? status.outcome.winners : SeatSet();
    }

    std::optional<Phrase> headline(const Outcome& outcome) const override {
        return outcome.state == Outcome::State::Won ? Coop::headline(outcome) : phrase("Match", "Not this time");
    }
};

/// The match is one long round, which the game deals from all the levels. A game has one of these for each kind of
/// run, and gets its id as RoundSetup::mode.
class Run final : public Coop {
public:
    Run(std::string id, Phrase label, Phrase hint) : Coop(std::move(label), std::move(hint), maxInt, std::move(id)) {}

    std::vector<PropertySpec> options(int /*levelCount*/) const override { return {}; }

    MatchTerms terms(const Properties& values, int /*levelCount*/) const override {
        MatchTerms terms = Coop::terms(values, 1);
        terms.dealsFromAllLevels = true;
        terms.sharesSeed = true;
        terms.title = label();
        return terms;
    }
};

} // namespace gridfire
