#pragma once

#include "gamecore/match/Feed.h"
#include "gamecore/model/parts/KeyHints.h"
#include "gamecore/model/parts/Remarks.h"
#include "gamecore/model/parts/Rooms.h"
#include "gamecore/present/BattleModel.h"
#include "gamecore/present/BuildModel.h"
#include "gamecore/present/MissionModel.h"
#include "gamecore/present/Stats.h"

namespace gridfire {

/// Returns the name that the seat's person has given, or else "Player 1" or "Bot 3".
Phrase nameOfSeat(Seat seat, const std::string& givenName, bool isBot);
Phrase nameOfSeat(Seat seat, const MatchSetup& setup);
/// Returns a name such as "Silver", or else "Team 1".
Phrase nameOfTeam(int team, const GameInfo& game);
/// Returns nothing for a saying that the game does not know.
std::optional<Phrase> textOf(const Remark::Line& line, const GameInfo& game);

/// What stands beside the board, in a window or in a terminal. While a move is still being shown, a screen keeps the
/// model that it had, so as not to give the move's effect away (see landingTickOf).
struct HudModel {
    struct Card {
        Seat seat{};
        Phrase name;
        int team = 0;
        std::optional<Skill> bot;
        /// Whose keys and gamepad play the seat, if a person at this computer does.
        std::optional<Seat> controls;
        /// The look that stands for the seat.
        std::string portrait;
        bool isAlive = true;
        /// What the seat died of, or null. The game owns it.
        const Keyword* fate = nullptr;
        /// It is set while the seat waits to return.
        std::optional<int> secondsToComeback;
        int wins = 0;
        std::optional<int> points;
        std::vector<ShownStat> stats;
        /// The look of each timed effect, with the seconds that it has left.
        std::vector<Stat> timers;
        /// Who gets the credit for the seat's fall, while it is not alive.
        std::optional<Phrase> knockedOutBy;
        bool isRiding = false;
        /// What the keys with a changing use do now. Only a seat with `controls` has any.
        std::vector<KeyHint> hints;
        std::optional<SeatBuild> build;
        /// For how long its ability still rests.
        int abilitySeconds = 0;

        /// Says why the seat is not alive, as in "Knocked out by Ann", "Back in 2…" or "On the rim".
        Phrase absence() const;
        bool operator==(const Card&) const = default;
    };

    static HudModel of(const Feed& feed);

    Phrase title;
    /// How far the match has come, as in "Round 2 · first to 3".
    Phrase progress;
    /// The seed, if the players are told it.
    std::optional<Seed> seed;
    int round = 0;
    /// It is 0 in a mission, whose stars are not to be taken for wins.
    int winsNeeded = 1;
    /// Whether any two seats are of one team.
    bool hasTeams = false;
    std::vector<ShownStat> stats;
    /// The seats that play this round.
    std::vector<Card> cards;
    /// The seats that sit it out. Their cards have no stats.
    std::vector<Card> bench;
    /// These lines say who sits out.
    std::vector<Phrase> seating;
    std::vector<ChartRoom> chart;
    std::optional<MissionProgress> mission;
    std::vector<Boss> bosses;
    /// It is empty unless `hasTeams`.
    std::vector<Team> teams;
    std::optional<Scoreboard> scoreboard;
    /// The name of the setting, where that changes during a round.
    std::optional<Phrase> place;
    std::vector<ShownObjective> objectives;

    bool hasBuilds() const {
        return !cards.empty() && std::ranges::all_of(cards, [](const Card& card) { return card.build.has_value(); });
    }
    bool operator==(const HudModel&) const = default;
};

} // namespace gridfire
