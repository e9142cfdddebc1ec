#pragma once

#include "app/desktop/setup/teams/TeamSheet.h"
#include "gamecore/match/MatchSetup.h"
#include "ui/input/Devices.h"

namespace gridfire {

/// Who sits in a seat. Settings store these numbers: append only.
enum class Occupant : std::uint8_t { Nobody, Person, EasyBot, NormalBot, HardBot };

constexpr std::optional<Skill> skillOf(Occupant occupant) {
    return occupant < Occupant::EasyBot
               ? std::nullopt
               : std::optional(allSkills[static_cast<int>(occupant) - static_cast<int>(Occupant::EasyBot)]);
}

constexpr Occupant botOf(Skill skill) {
    return static_cast<Occupant>(static_cast<int>(Occupant::EasyBot) + static_cast<int>(skill));
}

/// Who plays a match at this computer: in which seats and teams, and with whose keys.
class Table {
public:
    /// What goes with whoever moves to another seat.
    struct Sitter {
        Occupant occupant = Occupant::Nobody;
        /// Only a person's count.
        Seat controls{};
        int handicap = 0;
    };

    /// It begins as it was last remembered for this game. The seats have the teams that they have on this level.
    Table(const Game& game, const Level& level, int seatCount, const Devices& devices);

    const Game& game() const { return m_game; }
    const Devices& devices() const { return m_devices; }
    bool isForMissions() const { return m_isForMissions; }
    const Sitter& at(Seat seat) const { return m_sitters[seat]; }
    const TeamSheet& sheet() const { return m_sheet; }

    /// Returns the controls that people have.
    SeatSet controlsInUse() const;
    std::optional<Seat> seatOf(Seat controls) const;
    /// Returns the controls whose first key would take this seat, if any would.
    std::optional<Seat> joinerOf(Seat seat) const;

    /// A person needs keys or a gamepad that nobody has, and a bot a game that has bots.
    bool admits(Seat seat, Occupant occupant) const;
    /// A new person gets the first controls that are free. Whom the seat does not admit leaves it empty.
    void setOccupant(Seat seat, Occupant occupant);
    /// Seats the person with these controls, in the place of a bot if need be.
    void join(Seat controls);
    /// Empties the seats of people whose gamepad has gone.
    void followDevices();
    void setHandicap(Seat seat, int handicap) { m_sitters[seat].handicap = handicap; }
    void setSkillOfBots(Skill skill);

    /// Where a team has its own seats, the player changes places with an empty seat or a bot. Returns the seat then.
    Seat move(Seat seat, int team);
    std::vector<Split> splits() const;
    bool isSplitAs(Split split) const;
    void split(Split split);

    /// Returns the set-up with these seats, bots, controls, teams and handicaps.
    MatchSetup seated(MatchSetup setup) const;
    void remember() const;

private:
    QString settingOf(Seat seat, const char* part = "") const;
    void recall(const Level& level);
    SeatSet freeControls() const;
    bool hasOwnTeams() const;
    void splitSeats(Split split);
    /// Brings the sheet up to date with the sitters.
    void settle();

    const Game& m_game;
    const Devices& m_devices;
    bool m_isForMissions;
    PerSeat<Sitter> m_sitters;
    PerSeat<int> m_levelTeams;
    /// While nobody has chosen teams, each level is played in its own.
    bool m_followsLevel = true;
    TeamSheet m_sheet;
};

} // namespace gridfire
