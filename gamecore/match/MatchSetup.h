#pragma once

#include "gamecore/match/Playthrough.h"

namespace gridfire {

inline constexpr int usualCountdownTicks = 3 * ticksPerSecond;
/// No game has a handicap that is further from 0.
inline constexpr int maxHandicap = 9;
/// This is far more than anybody can type in.
inline constexpr int maxSeatNameBytes = 400;

/// All that a match follows from, apart from what the players do.
struct MatchSetup {
    /// Saves store these numbers: append only.
    enum class Venue : std::uint8_t { OneComputer, Network };

    std::vector<Level> levels;
    SeatSet seats;
    /// The seats that bots play. People play the others.
    PerSeat<std::optional<Skill>> bots;
    MatchRules rules;
    Seed seed = 0;
    /// The length of the 3-2-1 before each round of a real-time game.
    int countdownTicks = usualCountdownTicks;
    /// The names that people have given themselves. A seat without a name is called by its number.
    PerSeat<std::string> names;
    /// A saved match goes on where it was played.
    Venue venue = Venue::OneComputer;
    /// A replay leaves out the levels that were not played. This says how many those were.
    int omittedLevels = 0;
    /// It is set if the match is part of a pack.
    std::optional<Playthrough> playthrough;
    /// Seats with one number are a team, and a seat with 0 is on its own. If all are 0, the levels decide.
    PerSeat<int> teams;
    /// Each is 0, or one of the game's part::HouseRules::handicaps.
    PerSeat<int> handicaps;
    /// The characters that people have chosen. An empty or unknown one is the game's usual.
    PerSeat<std::string> characters;
    /// At one computer, this says whose keys and gamepad play a seat. A seat without any has those of its own number.
    PerSeat<std::optional<Seat>> controls;
    /// The ids of what the players had yet to unlock when the match began.
    std::vector<std::string> locked;

    int levelCount() const { return static_cast<int>(levels.size()) + omittedLevels; }
    MatchTerms terms(const GameInfo& game) const { return termsOf(game, rules, levelCount()); }
    SeatSet people() const;
    /// The result refers to this set-up.
    RoundSetup roundOn(const GameInfo& game, int levelIndex, Seed roundSeed) const;

    /// Sets the seed to `chosen`, or else to `random`. A random seed that the players are told is cut short, since they
    /// read it out to each other.
    void setSeed(const GameInfo& game, Seed random, std::optional<Seed> chosen = {});
    /// Puts people in the first seats, and normal bots after them.
    void seat(int peopleCount, int botCount);

    /// Visits all but the levels, which files and the network carry as JSON.
    void fields(Archive& archive);
};

/// Visits the id of a character. One that has anything but ASCII letters, digits and hyphens is read as none.
void characterField(Archive& archive, std::string_view name, std::string& id);

/// Names the level's first error, if it has any.
Result<> checkFinished(const Game& game, const Level& level);
/// Fails if some of the levels are missions and some are not. There is at least one level.
Result<> checkOneKind(const Game& game, std::span<const Level> levels);
/// Says why these seats cannot all play this level, which has no errors, if they cannot.
Result<> checkSeats(const Game& game, const Level& level, SeatSet seats);
/// Makes both of those checks.
Result<> checkPlayable(const Game& game, const Level& level, SeatSet seats);

} // namespace gridfire
