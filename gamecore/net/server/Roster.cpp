#include "gamecore/net/server/Roster.h"

#include "gamecore/match/HousePresets.h"
#include "gamecore/model/parts/Missions.h"
#include "gamecore/net/Limits.h"

#include <functional>
#include <ranges>

namespace gridfire::net {
namespace {

bool isHere(const Player& player) {
    return player.presence == Presence::Here;
}

bool isBot(const Player& player) {
    return player.bot.has_value();
}

bool isAwaited(const Player& player) {
    return player.presence == Presence::Awaited;
}

SeatSet seatsWhere(const std::vector<Player>& players, const std::function<bool(const Player&)>& holds) {
    SeatSet seats;
    for (const Player& player : players | std::views::filter(std::cref(holds))) {
        seats.insert(player.seat);
    }
    return seats;
}

SeatPlan planOfSave(const GameInfo& game, const MatchSetup& saved) {
    const PerSeat<int> teams = chosenTeams(game, saved);
    SeatPlan plan;
    for (const Seat seat : firstSeats(maxSeats)) {
        plan.teams.push_back(teams[seat]);
        plan.handicaps.push_back(saved.handicaps[seat]);
    }
    return plan;
}

} // namespace

Roster::Roster(const Game& game, const MatchSetup& setup, const SeatPlan& plan)
    : m_game(&game.info()), m_table(game, setup, plan), m_minPlayers(game.info().seats.min),
      m_minTeams(setup.terms(game.info()).hasRivals ? 2 : 1) {
    if (const std::optional<Mission> first = missionOf(game, setup.levels.front())) {
        m_minPlayers = first->party.min;
    }
    for (const Seat seat : (setup.seats & m_table.usable()).without(setup.people())) {
        const int team = setup.teams[seat];
        const int handicap = setup.handicaps[seat];
        m_table.put(
            {.id = PlayerId{++m_lastId},
             .bot = setup.bots[seat],
             .isReady = true,
             .character = setup.characters[seat],
             .chosenTeam = hasFreeTeams() && team <= teamCountOf(*m_game) ? team : 0,
             .chosenHandicap = findHandicap(*m_game, handicap) != nullptr ? std::optional(handicap) : std::nullopt},
            seat);
    }
}

Roster Roster::resuming(const Game& game, const MatchSetup& saved) {
    Roster roster(game, saved, planOfSave(game.info(), saved));
    roster.m_savedNames = saved.names;
    roster.m_table.players.clear();
    for (const Seat seat : saved.seats) {
        if (saved.bots[seat]) {
            roster.m_table.put({.id = PlayerId{++roster.m_lastId},
                                .bot = saved.bots[seat],
                                .isReady = true,
                                .character = saved.characters[seat]},
                               seat);
        } else {
            (*roster.m_savedNames)[seat] = cleanText(saved.names[seat], maxNameLength);
            roster.await(seat);
        }
    }
    return roster;
}

void Roster::takeOver(const Roster& before, ComputerId host, bool keepsBots) {
    m_lastId = before.m_lastId;
    m_queue = before.m_queue;
    for (Player& player : m_table.players) {
        player.id = PlayerId{++m_lastId};
    }
    std::vector<Player> bots = isResuming() ? std::vector<Player>() : std::exchange(m_table.players, {});
    const bool takesOldBots = keepsBots && bots.empty() && !isResuming();
    std::vector<Player> people;
    for (Player player : before.m_table.players) {
        if (before.hasTeams() || (before.hasFreeTeams() && player.chosenTeam > 0)) {
            m_queue.rememberTeam(player.id, {player.teamName, player.team});
        }
        // A new plan is there to be followed.
        if (m_table.isPlanned()) {
            player.chosenTeam = 0;
        }
        player.teamName.clear();
        player.isReady = player.bot.has_value();
        if (player.computer != ComputerId::None) {
            people.push_back(std::move(player));
        } else if (player.bot && takesOldBots) {
            bots.push_back(std::move(player));
        }
    }
    // A saved seat is for the person whose name it has, even if that one was waiting.
    const auto hasSavedSeat = [this](const Player& person) {
        return std::ranges::any_of(m_table.players,
                                   [&](const Player& each) { return isSameName(each.name, person.name); });
    };
    std::ranges::copy_if(waiting(), std::back_inserter(people), hasSavedSeat);
    m_queue.removeIf(hasSavedSeat);
    std::ranges::sort(people, std::bind_front(&SeatQueue::comesBefore, &m_queue));
    std::ranges::stable_partition(people, [&](const Player& person) { return person.computer == host; });
    std::ranges::stable_partition(people, hasSavedSeat);
    for (const int room = isResuming() ? seatsOf(Presence::Awaited).size() : capacity(); std::ssize(people) > room;
         people.pop_back()) {
        m_queue.add(people.back());
    }
    reseat(std::move(people), before.hasTeams());
    seatWaiting();
    reseat(std::move(bots), before.hasTeams() || !takesOldBots);
    m_queue.forgetAllBut(m_table.players);
}

void Roster::reseat(std::vector<Player> players, bool hadTeams) {
    const auto keepsSeat = [&](const Player& player) {
        if (!m_table.freeSeats().contains(player.seat) ||
            (hasTeams() && (!hadTeams || m_table.teamOf(player.seat) != player.team))) {
            return false;
        }
        Player seated = player;
        seated.teamName = hasFreeTeams() ? m_queue.teamOf(player.id).name : std::string();
        m_table.put(std::move(seated), player.seat);
        m_table.nameTeam(m_table.teamOf(player.seat), m_queue.teamOf(player.id).name);
        return true;
    };
    if (!isResuming()) {
        std::erase_if(players, keepsSeat);
        std::erase_if(players, std::bind_front(&Roster::rejoinTeam, this));
    }
    for (const Player& player : players) {
        std::ignore = isResuming() ? claimSavedSeat(player) : seatAnywhere(player);
    }
}

bool Roster::rejoinTeam(const Player& player) {
    const TeamWish team = m_queue.teamOf(player.id);
    if (!hasTeams() || team.number == 0 || !m_table.place(player, team)) {
        return false;
    }
    m_table.nameTeam(team.number, team.name);
    return true;
}

std::vector<Player> Roster::people() const {
    std::vector<Player> people = m_table.players;
    std::erase_if(people, [](const Player& player) { return player.computer == ComputerId::None; });
    people.insert(people.end(), waiting().begin(), waiting().end());
    return people;
}

const Player* Roster::find(PlayerId id) const {
    const auto found = std::ranges::find(m_table.players, id, &Player::id);
    return found == m_table.players.end() ? nullptr : &*found;
}

SeatSet Roster::seatsAt(ComputerId computer) const {
    return seatsWhere(m_table.players, [&](const Player& player) { return player.computer == computer; });
}

int Roster::capacity() const {
    return isResuming() ? static_cast<int>(m_table.players.size()) : m_table.usable().size();
}

bool Roster::isFull() const {
    return std::ranges::count_if(m_table.players, isHere) >= capacity();
}

bool Roster::canStart() const {
    const SeatSet here = seatsWhere(m_table.players, isHere);
    return (isResuming() && isFull()) || (here.size() >= m_minPlayers && hasRivalTeams(here));
}

bool Roster::hasRivalTeams(SeatSet seats) const {
    const SeatSet usable = m_table.usable();
    if (!hasFreeTeams()) {
        return m_table.teamsOf(seats).size() >= std::min(m_minTeams, m_table.teamsOf(usable).size());
    }
    std::set<int> teams;
    for (const Player& player : m_table.players) {
        if (seats.contains(player.seat)) {
            teams.insert(player.team);
        }
    }
    return (areTeamsMeant() ? std::ssize(teams) : seats.size()) >= std::min(2, usable.size());
}

bool Roster::areTeamsMeant() const {
    return m_table.isPlanned() ||
           std::ranges::any_of(players(), [](const Player& player) { return player.chosenTeam > 0; });
}

std::vector<Player> Roster::playersAsShown() const {
    SeatTable table = m_table;
    if (!areTeamsMeant()) {
        table.disbandOnlyTeam();
    }
    return table.players;
}

Granted<> Roster::addPeople(const std::vector<Person>& people, ComputerId computer) {
    return addEach(people, computer, &Roster::seatInLobby);
}

Granted<> Roster::addLatecomers(const std::vector<Person>& people, ComputerId computer) {
    return addEach(people, computer, &Roster::seatLatecomer);
}

Granted<> Roster::addToQueue(const std::vector<Person>& people, ComputerId computer) {
    return addEach(people, computer, &Roster::enqueue);
}

SeatSet Roster::seatWaiting() {
    return seatFromQueue(&Roster::seatInPlaceOfBot);
}

SeatSet Roster::seatWaitingLatecomers() {
    return seatFromQueue(&Roster::seatLatecomer);
}

void Roster::endWaitAt(ComputerId computer) {
    m_queue.removeIf([&](const Player& person) { return person.computer == computer; });
}

Granted<> Roster::addEach(const std::vector<Person>& people, ComputerId computer, Seater seat) {
    Roster after = *this;
    after.m_queue.forgetAllBut(m_table.players);
    for (const Person& person : people) {
        const Granted<Player> player = after.enrol(person, computer);
        if (Granted<> added = player ? (after.*seat)(*player) : std::unexpected(player.error()); !added) {
            return added;
        }
    }
    *this = std::move(after);
    return {};
}

Granted<Player> Roster::enrol(const Person& person, ComputerId computer) {
    if (person.name.empty()) {
        return std::unexpected(Reason::NoName);
    }
    const auto isNamesake = [&](const Player& other) {
        return !isAwaited(other) && isSameName(other.name, person.name);
    };
    // Somebody who was waiting may have started their program again.
    m_queue.removeIf([&](const Player& other) { return !isHere(other) && isNamesake(other); });
    if (std::ranges::any_of(m_table.players, isNamesake) || std::ranges::any_of(waiting(), isNamesake)) {
        return std::unexpected(Reason::NameTaken);
    }
    if (std::ssize(people()) >= maxPeople) {
        return std::unexpected(Reason::GameFull);
    }
    const PlayerId id{++m_lastId};
    m_queue.rememberTeam(id, {person.team});
    return Player{.id = id,
                  .name = person.name,
                  .computer = computer,
                  .controls = person.controls,
                  .character = person.character};
}

Granted<> Roster::seatInLobby(const Player& person) {
    return isResuming() ? claimSavedSeat(person) : m_table.place(person, m_queue.teamOf(person.id));
}

Granted<> Roster::seatInPlaceOfBot(const Player& person) {
    if (isResuming()) {
        return claimSavedSeat(person);
    }
    if (const auto bot = std::ranges::find_if(m_table.players | std::views::reverse, isBot);
        m_table.freeSeats().empty() && bot != m_table.players.rend()) {
        remove(bot->id);
    }
    return seatAnywhere(person);
}

Granted<> Roster::seatAnywhere(const Player& player) {
    const bool isInOwnTeam = rejoinTeam(player) || m_table.place(player, {m_queue.teamOf(player.id).name});
    return isInOwnTeam ? Granted<>() : m_table.place(player, {});
}

Granted<> Roster::seatLatecomer(const Player& person) {
    if (seatAnywhere(person)) {
        return {};
    }
    for (const Presence presence : {Presence::Gone, Presence::Away}) {
        if (const SeatSet left = seatsOf(presence); !left.empty()) {
            m_table.put(person, left.nth(0));
            return {};
        }
    }
    return std::unexpected(Reason::GameFull);
}

Granted<> Roster::enqueue(const Player& person) {
    m_queue.add(person);
    return {};
}

SeatSet Roster::seatFromQueue(Seater seat) {
    std::set<PlayerId> seated;
    for (const Player& person : waiting() | std::views::filter(isHere)) {
        if (!(this->*seat)(person)) {
            break;
        }
        seated.insert(person.id);
    }
    const auto isSeated = [&](const Player& player) { return seated.contains(player.id); };
    m_queue.removeIf(isSeated);
    return seatsWhere(m_table.players, isSeated);
}

Granted<> Roster::claimSavedSeat(Player player) {
    player.chosenTeam = 0;
    player.chosenHandicap.reset();
    auto free =
        std::ranges::find_if(m_table.players, [](const Player& each) { return isAwaited(each) && each.name.empty(); });
    if (free == m_table.players.end()) {
        free = std::ranges::find_if(m_table.players, isAwaited);
    }
    if (free == m_table.players.end()) {
        return std::unexpected(Reason::GameFull);
    }
    const Seat freeSeat = free->seat;
    const auto own = std::ranges::find_if(
        m_table.players, [&](const Player& each) { return isSameName((*m_savedNames)[each.seat], player.name); });
    const Seat seat = own == m_table.players.end() ? freeSeat : own->seat;
    if (own != m_table.players.end() && !isAwaited(*own)) {
        // A stranger who came first moves over.
        m_table.put(*own, freeSeat);
    }
    m_table.put(std::move(player), seat);
    return {};
}

Granted<> Roster::addBot(Skill skill, const TeamWish& team) {
    if (isResuming()) {
        return std::unexpected(Reason::NotAllowed);
    }
    return m_table.place({.id = PlayerId{++m_lastId}, .bot = skill, .isReady = true}, team);
}

Granted<> Roster::changeTeam(PlayerId id, const TeamWish& team) {
    const Player* player = find(id);
    if (player == nullptr || isResuming() || (!hasTeams() && !hasFreeTeams())) {
        return std::unexpected(Reason::NotAllowed);
    }
    if (hasFreeTeams()) {
        return m_table.moveToTeam(id, team);
    }
    Roster after = *this;
    after.remove(id);
    Granted<> placed = after.m_table.place(*player, team);
    if (placed) {
        *this = std::move(after);
    }
    return placed;
}

Granted<> Roster::setTeams(const PerSeat<int>& teams) {
    if (isResuming() || !hasFreeTeams()) {
        return std::unexpected(Reason::NotAllowed);
    }
    if (std::ranges::any_of(players(), [&](const Player& each) { return teams[each.seat] > teamCountOf(*m_game); })) {
        return std::unexpected(Reason::TooManyTeams);
    }
    std::vector<Player> all = std::exchange(m_table.players, {});
    // Those who are on their own take the colours that are left.
    std::ranges::stable_partition(all, [&](const Player& player) { return teams[player.seat] > 0; });
    for (Player& player : all) {
        player.chosenTeam = teams[player.seat];
        player.teamName.clear();
        m_queue.rememberTeam(player.id, {});
        m_table.put(player, player.seat);
    }
    return {};
}

std::string Roster::teamNameOf(const Player& player) const {
    const auto members = std::ranges::count(players(), player.team, &Player::team);
    return !hasFreeTeams() || (members > 1 && members < std::ssize(players())) ? player.teamName : std::string();
}

Granted<> Roster::setHandicap(PlayerId id, int handicap) {
    const auto player = std::ranges::find(m_table.players, id, &Player::id);
    const bool isKnown = handicap == 0 || (m_minTeams > 1 && findHandicap(*m_game, handicap) != nullptr);
    if (player == m_table.players.end() || isResuming() || !isKnown) {
        return std::unexpected(Reason::NotAllowed);
    }
    player->handicap = handicap;
    player->chosenHandicap = handicap;
    return {};
}

Granted<> Roster::setSkill(Skill skill, std::optional<PlayerId> bot) {
    if (isResuming() || (bot && (find(*bot) == nullptr || !find(*bot)->bot))) {
        return std::unexpected(Reason::NotAllowed);
    }
    for (Player& player : m_table.players) {
        if (player.bot && player.id == bot.value_or(player.id)) {
            player.bot = skill;
        }
    }
    return {};
}

void Roster::setCharacter(PlayerId id, const std::string& character) {
    if (const auto player = std::ranges::find(m_table.players, id, &Player::id); player != m_table.players.end()) {
        player->character = character;
    }
}

void Roster::remove(PlayerId id) {
    if (const Player* player = find(id); player != nullptr && isResuming()) {
        await(player->seat);
    }
    std::erase_if(m_table.players, [&](const Player& player) { return player.id == id; });
    m_queue.removeIf([&](const Player& person) { return person.id == id; });
}

void Roster::setReady(ComputerId computer, bool isReady) {
    for (Player& player : m_table.players) {
        if (player.computer == computer) {
            player.isReady = isReady;
        }
    }
}

void Roster::setPresence(ComputerId computer, Presence presence) {
    m_queue.setPresence(computer, presence);
    for (Player& player : m_table.players) {
        if (player.computer == computer) {
            player.presence = presence;
            player.computer = presence == Presence::Gone ? ComputerId::None : computer;
        }
    }
}

SeatSet Roster::seatsOf(Presence presence) const {
    return seatsWhere(m_table.players,
                      [&](const Player& player) { return !player.bot && player.presence == presence; });
}

SeatSet Roster::absentSeats() const {
    return seatsWhere(m_table.players, &Player::isAbsent);
}

ComputerId Roster::absentComputerOf(const std::vector<Person>& people) const {
    for (const Player& candidate : m_table.players) {
        // A window that is started again knows the name of only one of its people.
        const auto sitsThere = [&](const Person& person) {
            return std::ranges::any_of(m_table.players, [&](const Player& player) {
                return player.computer == candidate.computer && isSameName(person.name, player.name);
            });
        };
        if (candidate.isAbsent() && !isAwaited(candidate) && !people.empty() &&
            std::ranges::all_of(people, sitsThere)) {
            return candidate.computer;
        }
    }
    return ComputerId::None;
}

bool Roster::claimAwaitedSeats(const std::vector<Person>& people, ComputerId computer) {
    std::vector<Player> after = m_table.players;
    for (const Person& person : people) {
        const auto own = std::ranges::find_if(
            after, [&](const Player& player) { return isAwaited(player) && isSameName(player.name, person.name); });
        if (own == after.end() || person.name.empty()) {
            return false;
        }
        own->computer = computer;
        own->controls = person.controls;
        own->presence = Presence::Here;
    }
    m_table.players = std::move(after);
    return true;
}

void Roster::giveUpAwaited() {
    for (Player& player : m_table.players) {
        player.presence = isAwaited(player) ? Presence::Gone : player.presence;
    }
}

void Roster::takeControls(const std::vector<Person>& people) {
    for (Player& player : m_table.players) {
        for (const Person& person : people) {
            player.controls = isSameName(person.name, player.name) ? person.controls : player.controls;
        }
    }
}

void Roster::beginMatch(MatchSetup& setup) {
    setup.venue = MatchSetup::Venue::Network;
    setup.seats = {};
    setup.bots = {};
    setup.names = {};
    setup.controls = {};
    // The state of a saved match follows from its teams and handicaps, so those stay.
    if (!isResuming()) {
        m_table.disbandOnlyTeam();
        setup.teams = {};
        setup.handicaps = {};
        setup.characters = {};
    }
    for (const Player& player : m_table.players) {
        setup.seats.insert(player.seat);
        setup.bots[player.seat] = player.bot;
        setup.names[player.seat] = player.name;
        if (!player.character.empty()) {
            setup.characters[player.seat] = player.character;
        }
        if (!isResuming()) {
            setup.teams[player.seat] = m_table.areTeamsChosen() ? player.team : 0;
            setup.handicaps[player.seat] = player.handicap;
        }
    }
    if (setup.playthrough) {
        setup.playthrough->seats = setup.seats;
        setup.playthrough->bots = setup.bots;
        setup.playthrough->teams = setup.teams;
        setup.playthrough->handicaps = setup.handicaps;
        setup.playthrough->characters = setup.characters;
        setup.playthrough->names = {};
        setup.playthrough->controls = {};
    }
}

void Roster::endMatch() {
    m_savedNames.reset();
    m_queue.noteEndOfMatch();
    std::erase_if(m_table.players,
                  [](const Player& player) { return !isHere(player) && player.presence != Presence::Missing; });
    for (Player& player : m_table.players) {
        player.isReady = player.bot.has_value();
    }
}

void Roster::await(Seat seat) {
    m_table.put({.id = PlayerId{++m_lastId}, .name = (*m_savedNames)[seat], .presence = Presence::Awaited}, seat);
}

} // namespace gridfire::net
