#pragma once

#include "gamecore/match/MatchStatus.h"
#include "gamecore/model/Game.h"

namespace gridfire {

/// What a format makes of its options and the number of levels. Screens and servers follow these terms, and never ask
/// which format a match has.
struct MatchTerms {
    /// What becomes of the seat of a person who leaves a match on a server.
    enum class Absence : std::uint8_t { Forfeits, BotStandsIn };

    const MatchFormat* format = nullptr;
    int winsNeeded = 1;
    /// The match ends with this round at the latest.
    std::optional<int> lastRound;
    /// Whether seats play against each other. If they do not, they win, lose and give up together.
    bool hasRivals = true;
    Absence absence = Absence::Forfeits;
    /// Whether a round is dealt from all the match's levels, and not played on one of them.
    bool dealsFromAllLevels = false;
    /// Whether the game plays its rounds in another way, and so gets the format's id as RoundSetup::mode.
    bool changesRounds = false;
    /// Whether the players are told the seed, so that they can share it. Any other seed would give secrets away.
    bool sharesSeed = false;
    /// Whether a round that is not won is tried again, and so ends nothing.
    bool retriesLosses = false;
    /// Whether people may join between rounds, and the absent then sit out.
    bool hasOpenParty = false;
    /// The match is called this, and not by the name of its level.
    std::optional<Phrase> title;
    /// A few words for a lobby, such as "first to 3".
    Phrase summary;
    /// The label of the button that goes on after a round.
    Phrase proceedLabel = phrase("Match", "Next round");
};

/// A way to make a match of rounds. It says which level comes next, what a round's outcome does to the standings, who
/// has won, and which options it has. A game lists its formats in GameInfo::formats.
///
/// A format has no state of its own. Unless it overrides these functions, the levels are played in turn, each winner of
/// a round gets one win, and the match ends when somebody has the wins needed or the last round is over.
class MatchFormat {
public:
    /// With this flag on, each round draws one of the levels, and none comes again until all have been played.
    static constexpr const char* shuffleKey = "shuffle";

    /// Saves, settings and the option --mode store the id, so it never changes.
    MatchFormat(std::string id, Phrase label, Phrase hint = {})
        : m_id(std::move(id)), m_label(std::move(label)), m_hint(std::move(hint)) {}
    virtual ~MatchFormat() = default;

    const std::string& id() const { return m_id; }
    const Phrase& label() const { return m_label; }
    const Phrase& hint() const { return m_hint; }

    /// Whether the format is offered to somebody who has chosen this many levels.
    virtual bool suits(int /*levelCount*/) const { return true; }
    /// The options are numbers, flags or keywords. By default, several levels can be shuffled.
    virtual std::vector<PropertySpec> options(int levelCount) const;
    /// Each of the values fits its option. One that is left out has its default.
    virtual MatchTerms terms(const Properties& values, int levelCount) const = 0;

    /// Returns an index into the levels. Rounds are counted from 1.
    virtual int levelOfRound(const Properties& values, int levelCount, Seed matchSeed, int round) const;
    /// Returns the standings after a round. `status` has that round's outcome, and the standings before it.
    virtual PerSeat<int> score(const MatchStatus& status) const;
    /// It is asked when a round is over and has been scored.
    virtual bool isOver(const MatchTerms& terms, const MatchStatus& status) const;
    /// Returns those who have won the match. There are none while it goes on, or if no round was won.
    virtual SeatSet champions(const MatchTerms& terms, const MatchStatus& status) const;

    /// Says how far the match has come, as in "Round 2 of 5". Returns nothing if there is nothing to say.
    virtual std::optional<Phrase> progress(const MatchTerms& terms, int round) const;
    /// Returns words that announce a round's outcome in place of the winners' names, if the format has such words.
    virtual std::optional<Phrase> headline(const Outcome& /*outcome*/) const { return std::nullopt; }

private:
    std::string m_id;
    Phrase m_label;
    Phrase m_hint;
};

/// Round 1 has the match's own seed, so that `gridfire-cli simulate` can repeat it.
Seed seedOfRound(Seed matchSeed, int round);

} // namespace gridfire
