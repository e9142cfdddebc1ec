#include "app/desktop/setup/teams/Table.h"

#include "app/desktop/setup/SetupSettings.h"
#include "gamecore/match/HousePresets.h"
#include "gamecore/match/seating/TeamChoice.h"
#include "gamecore/model/parts/Missions.h"
#include "gamecore/model/parts/Teams.h"
#include "gamecore/store/io/Settings.h"

namespace gridfire {
namespace {

/// These defaults let one person alone start at once.
Occupant usualOccupant(Seat seat, const Game& game, const Level& level) {
    constexpr int usualPlayers = 4;
    if (numberOf(seat) == 1 || (game.bots() == nullptr && numberOf(seat) <= game.info().seats.min)) {
        return Occupant::Person;
    }
    if (!termsOn(game, level).hasRivals) {
        return Occupant::Nobody;
    }
    // Where seats share teams, the teams are full.
    return indexOf(seat) < usualPlayers || hasMoreSeatsThanTeams(game.info()) ? Occupant::EasyBot : Occupant::Nobody;
}

} // namespace

Table::Table(const Game& game, const Level& level, int seatCount, const Devices& devices)
    : m_game(game), m_devices(devices), m_isForMissions(missionOf(game, level).has_value()),
      m_sheet{.seats = firstSeats(seatCount), .areFree = hasFreeTeams(game.info()) && !m_isForMissions} {
    for (const Seat seat : m_sheet.seats) {
        const int team = m_sheet.areFree || !teamNamesOf(game.info()).empty() ? game.teamOf(level, seat) : 0;
        m_levelTeams[seat] = team > 0 ? team : numberOf(seat);
    }
    recall(level);
}

/// The rivals of the last battle are not to turn up as partners in a mission.
QString Table::settingOf(Seat seat, const char* part) const {
    return setupSettingOf(m_game,
                          (m_isForMissions ? "missions.seat" : "seat") + QString::number(numberOf(seat)) + part);
}

void Table::recall(const Level& level) {
    const UserSettings settings;
    const auto number = [&](Seat seat, const char* part, int usual, int min, int max) {
        return std::clamp(settings.value(settingOf(seat, part), usual).toInt(), min, max);
    };
    SeatSet standing;
    for (const Seat seat : firstSeats(maxSeats)) {
        const auto occupant = static_cast<Occupant>(number(
            seat, "", static_cast<int>(usualOccupant(seat, m_game, level)), 0, static_cast<int>(Occupant::HardBot)));
        const Seat controls = seatNumbered(number(seat, ".controls", numberOf(seat), 1, maxSeats));
        const bool isPerson = occupant == Occupant::Person;
        if (!m_sheet.seats.contains(seat)) {
            // Somebody who has moved to a seat that this level lacks still plays.
            standing = isPerson && m_sheet.seats.contains(controls) ? standing | SeatSet{controls} : standing;
            continue;
        }
        const int handicap = m_isForMissions ? 0 : number(seat, ".handicap", 0, -maxInt, maxInt);
        const bool canSit = isPerson ? freeControls().contains(controls) : admits(seat, occupant);
        m_sitters[seat] = {canSit ? occupant : Occupant::Nobody, controls,
                           findHandicap(m_game.info(), handicap) != nullptr ? handicap : 0};
        m_sheet.teams[seat] = m_sheet.areFree ? number(seat, ".team", 0, 0, maxSeats) : 0;
        m_followsLevel = m_followsLevel && m_sheet.teams[seat] == 0;
    }
    settle();
    for (const Seat controls : standing) {
        join(controls);
    }
}

void Table::remember() const {
    UserSettings settings;
    for (const Seat seat : firstSeats(maxSeats)) {
        const auto keep = [&](const char* part, int value, int usual) {
            value != usual ? settings.setValue(settingOf(seat, part), value) : settings.remove(settingOf(seat, part));
        };
        if (m_sheet.seats.contains(seat)) {
            settings.setValue(settingOf(seat), static_cast<int>(at(seat).occupant));
            keep(".controls", numberOf(m_sheet.people.contains(seat) ? at(seat).controls : seat), numberOf(seat));
            keep(".handicap", at(seat).handicap, 0);
        }
        if (m_sheet.seats.contains(seat) || m_followsLevel) {
            keep(".team", m_followsLevel ? 0 : m_sheet.teams[seat], 0);
        }
    }
}

void Table::settle() {
    m_sheet.taken = {};
    m_sheet.people = {};
    for (const Seat seat : m_sheet.seats) {
        if (at(seat).occupant == Occupant::Nobody) {
            m_sitters[seat] = {};
        } else {
            m_sheet.taken.insert(seat);
        }
        if (at(seat).occupant == Occupant::Person) {
            m_sheet.people.insert(seat);
        }
    }
    const auto isAsOnLevel = [this](Seat seat) { return m_sheet.teams[seat] == m_levelTeams[seat]; };
    m_followsLevel = m_followsLevel || std::ranges::all_of(m_sheet.taken, isAsOnLevel);
    if (m_followsLevel) {
        m_sheet.teams = m_levelTeams;
    } else {
        m_sheet.tidy();
    }
}

SeatSet Table::controlsInUse() const {
    SeatSet used;
    for (const Seat seat : m_sheet.seats) {
        if (at(seat).occupant == Occupant::Person) {
            used.insert(at(seat).controls);
        }
    }
    return used;
}

SeatSet Table::freeControls() const {
    SeatSet free;
    for (const Seat controls : firstSeats(localSeats).without(controlsInUse())) {
        if (m_devices.canControl(controls)) {
            free.insert(controls);
        }
    }
    return free;
}

std::optional<Seat> Table::seatOf(Seat controls) const {
    const auto found = std::ranges::find(m_sheet.people, controls, [this](Seat seat) { return at(seat).controls; });
    return found != m_sheet.people.end() ? std::optional(*found) : std::nullopt;
}

std::optional<Seat> Table::joinerOf(Seat seat) const {
    const SeatSet open = m_sheet.seats.without(m_sheet.people);
    const SeatSet free = freeControls();
    if (!open.contains(seat) || free.contains(seat)) {
        return open.contains(seat) ? std::optional(seat) : std::nullopt;
    }
    // Those whose own seat is not to be had take the others in turn.
    const SeatSet displaced = free.without(open);
    const int place = (open.without(free) & firstSeats(indexOf(seat))).size();
    return place < displaced.size() ? std::optional(displaced.nth(place)) : std::nullopt;
}

bool Table::admits(Seat seat, Occupant occupant) const {
    if (const SeatRange range = m_game.info().seats; occupant == Occupant::Nobody) {
        // Where every seat is needed, a click passes from the last bot to the person.
        return range.min < range.max || m_game.bots() == nullptr;
    }
    return occupant == Occupant::Person ? m_sheet.people.contains(seat) || !freeControls().empty()
                                        : m_game.bots() != nullptr;
}

void Table::setOccupant(Seat seat, Occupant occupant) {
    if (!admits(seat, occupant)) {
        occupant = Occupant::Nobody;
    } else if (occupant == Occupant::Person && !m_sheet.people.contains(seat)) {
        m_sitters[seat].controls = freeControls().nth(0);
    }
    m_sitters[seat].occupant = occupant;
    settle();
}

void Table::join(Seat controls) {
    const SeatSet open = m_sheet.seats.without(m_sheet.people);
    if (open.empty() || !freeControls().contains(controls)) {
        return;
    }
    const auto offered = std::ranges::find(open, controls, [this](Seat seat) { return joinerOf(seat); });
    m_sitters[offered != open.end() ? *offered : open.nth(0)] = {Occupant::Person, controls};
    settle();
}

void Table::followDevices() {
    for (const Seat seat : m_sheet.people) {
        if (!m_devices.canControl(at(seat).controls)) {
            m_sitters[seat] = {};
        }
    }
    settle();
}

void Table::setSkillOfBots(Skill skill) {
    for (const Seat seat : m_sheet.taken.without(m_sheet.people)) {
        m_sitters[seat].occupant = botOf(skill);
    }
}

Seat Table::move(Seat seat, int team) {
    Seat target = seat;
    if (m_sheet.areFree) {
        m_followsLevel = false;
        m_sheet.teams[seat] = team;
    } else if (m_sheet.teams[seat] != team) {
        const SeatSet members = m_sheet.membersOf(team);
        for (const SeatSet choice : {members.size() == 1 ? members : SeatSet(), members.without(m_sheet.people),
                                     members.without(m_sheet.taken)}) {
            target = choice.empty() ? target : choice.nth(0);
        }
        std::swap(m_sitters[seat], m_sitters[target]);
    }
    settle();
    return target;
}

bool Table::hasOwnTeams() const {
    return TeamSheet{.seats = m_sheet.seats, .taken = m_sheet.seats, .teams = m_levelTeams}.hasTeammates();
}

std::vector<Split> Table::splits() const {
    std::vector<Split> offered = m_sheet.areFree ? m_sheet.splits() : std::vector<Split>();
    if (!m_sheet.areFree && hasOwnTeams() && m_game.bots() != nullptr && !m_sheet.people.empty()) {
        offered = {Split::AgainstBots, Split::TwoTeams};
    }
    if (hasOwnTeams() && !offered.empty()) {
        offered.push_back(Split::OfLevel);
    }
    return offered;
}

bool Table::isSplitAs(Split split) const {
    if (m_sheet.areFree) {
        const bool isLevels = m_followsLevel && hasOwnTeams();
        return split == Split::OfLevel ? isLevels : !isLevels && m_sheet.isGroupedAs(m_sheet.teamsFor(split));
    }
    Table other = *this;
    other.split(split);
    return other.m_sheet == m_sheet;
}

void Table::split(Split split) {
    if (m_sheet.areFree) {
        m_followsLevel = split == Split::OfLevel;
        m_sheet.teams = m_sheet.teamsFor(split);
    } else {
        splitSeats(split);
    }
    settle();
}

/// Where teams have their own seats, the people move, and bots fill the teams that they are to play against.
void Table::splitSeats(Split split) {
    const SeatSet bots = m_sheet.taken.without(m_sheet.people);
    const Occupant bot = bots.empty() ? Occupant::EasyBot : at(bots.nth(0)).occupant;
    const std::map<int, std::vector<Seat>> teams = m_sheet.byTeam();
    const std::array sides{teams.begin()->first, (teams.size() > 1 ? std::next(teams.begin()) : teams.begin())->first};
    for (int place = 0; const Seat controls : split == Split::OfLevel ? SeatSet() : controlsInUse()) {
        move(*seatOf(controls), sides[split == Split::TwoTeams ? place++ % 2 : 0]);
    }
    for (const Seat seat : m_sheet.seats.without(m_sheet.people)) {
        const int team = m_sheet.teams[seat];
        const bool isLeftOut = split == Split::AgainstBots ? !(m_sheet.membersOf(team) & m_sheet.people).empty()
                                                           : split == Split::TwoTeams && team > sides[1];
        if (isLeftOut || at(seat).occupant == Occupant::Nobody) {
            m_sitters[seat].occupant = isLeftOut ? Occupant::Nobody : bot;
        }
    }
}

MatchSetup Table::seated(MatchSetup setup) const {
    setup.seats = m_sheet.taken;
    for (const Seat seat : m_sheet.taken) {
        setup.bots[seat] = skillOf(at(seat).occupant);
        setup.controls[seat] = m_sheet.people.contains(seat) ? std::optional(at(seat).controls) : std::nullopt;
        setup.teams[seat] = m_followsLevel ? 0 : m_sheet.teams[seat];
        setup.handicaps[seat] = at(seat).handicap;
    }
    return setup;
}

} // namespace gridfire
