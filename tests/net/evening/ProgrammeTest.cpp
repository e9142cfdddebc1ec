#include "gamecore/net/Search.h"
#include "tests/net/evening/Evenings.h"
#include "tests/net/support/RawClient.h"
#include "tests/support/Corridor.h"

namespace gridfire::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Programme, EverybodyStaysThroughEveryGameAndPlaysIt) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    Guest& bob = party.join("Bob");
    const Guest& eye = party.watch("Eye");
    int changes = 0;
    QObject::connect(&bob.client, &net::Client::programmeChanged, [&] { ++changes; });
    for (const std::string id : {"squads", "lasers", "tanks", "expedition", "arena"}) {
        const int matches = bob.matches;
        changeTo(party, programmeOf(levelOfGame(id)));
        EXPECT_EQ(changes, matches + 1);
        EXPECT_FALSE(bob.client.lobby().isPlaying);
        EXPECT_EQ(bytesOf(eye.client.levels().at(0)), bytesOf(levelOfGame(id)));
        ann.client.start();
        syncAll(party);
        ASSERT_EQ(bob.matches, matches + 1) << id;
        party.runTicks(3);
        EXPECT_EQ(bob.feed->game().info().id, id);
        EXPECT_EQ(bob.look().seats.size(), 2);
    }
    EXPECT_THAT(bob.interruptions, testing::IsEmpty());
    EXPECT_THAT(bob.notices, Contains("Next up: " + levelOfGame("lasers").name));
}

TEST(Programme, OneThatCannotBePlayedIsRefusedAndChangesNothing) {
    Party party(roomyArena());
    party.host("Ann");
    Guest& bob = party.join("Bob");
    party.start();
    EXPECT_THAT(errorOf(party.server->setProgramme(programmeOf(arenaLevel({"..."})))), HasSubstr("cannot be played"));
    EXPECT_THAT(errorOf(party.server->setProgramme({})), HasSubstr("levels"));
    bob.sync();
    EXPECT_TRUE(bob.client.lobby().isPlaying);
}

TEST(Programme, ASearchFindsWhatIsPlayedNow) {
    net::ServerOptions options = optionsFor(roomyArena());
    options.searchPort = 0;
    Party party(std::move(options));
    changeTo(party, programmeOf(levelOfGame("lasers")));
    net::Search search;
    ASSERT_TRUE(search.ask({QHostAddress::LocalHost}, party.server->searchPort().value()));
    waitUntil([&] { return !search.servers().empty(); });
    EXPECT_EQ(search.servers().front().game, "lasers");
    EXPECT_EQ(search.servers().front().level, levelOfGame("lasers").name);
    EXPECT_EQ(search.servers().front().capacity, 2);
}

TEST(Programme, OtherRulesKeepSeatsControlsAndBotsButNobodyIsReady) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    party.join("Gap").client.leave();
    ann.client.addBot(Skill::Hard);
    Guest& bob = party.enter({.people = {{"Bob", "", seat3}}});
    bob.client.setReady(true);
    syncAll(party);
    net::Player expected = bob.player();
    ASSERT_TRUE(std::exchange(expected.isReady, false));
    const std::string seating = seatingIn(bob.client.lobby());

    changeTo(party, programmeOf(roomyArena(), 3));
    EXPECT_EQ(bob.client.terms().winsNeeded, 3);
    EXPECT_EQ(bob.player(), expected);
    EXPECT_EQ(seatingIn(bob.client.lobby()), seating);
}

TEST(Programme, LevelsThatAGuestHasAreNotSentAgain) {
    const Level level = bulkyLevel("Big");
    Party party(level);
    Proxy& proxy = party.newProxy();
    Guest& bob = party.enter({.port = proxy.port(), .people = {{"Bob"}}});
    bob.sync();
    const std::size_t before = bytesFromServer(proxy);
    changeTo(party, programmeOf(level, 3));
    party.cut(proxy);
    mendLine(party, proxy, bob);
    EXPECT_EQ(bob.client.terms().winsNeeded, 3);
    EXPECT_EQ(bob.client.levels().at(0).description, level.description);
    EXPECT_LT(bytesFromServer(proxy), before / 5);
}

TEST(Programme, WhoDoesNotFitWaitsAndGetsASeatBackAheadOfBots) {
    Party party(roomyArena());
    party.join("Bob");
    Guest& cy = party.join("Cy");
    Guest& ann = party.host("Ann");
    ann.client.addBot(Skill::Easy);
    syncAll(party);
    const net::PlayerId id = cy.player().id;

    changeTo(party, programmeOf(levelOfGame("lasers")));
    EXPECT_EQ(seatingIn(cy.client.lobby()), "Bob Ann | Cy");
    EXPECT_THAT(cy.client.lobby().spectators, ElementsAre(net::Spectator{cy.client.computer(), "Cy"}));
    EXPECT_THAT(cy.notices, Contains("Cy watches, and waits for a seat"));

    net::Programme withBots = programmeOf(roomyArena());
    withBots.setup.seat(1, 3);
    changeTo(party, std::move(withBots));
    EXPECT_EQ(seatingIn(cy.client.lobby()), "Bob Ann Cy bot");
    EXPECT_EQ(cy.player().id, id);
    EXPECT_EQ(cy.notices.back(), "Cy has a seat now");
}

TEST(Programme, WhoHasWatchedAMatchIsNotTheOneToWaitNextTime) {
    Party party(roomyArena());
    const Guest& ann = party.host("Ann");
    party.join("Bob");
    party.join("Cy");
    changeTo(party, programmeOf(levelOfGame("lasers")));
    party.start();
    changeTo(party, programmeOf(roomyArena()));
    changeTo(party, programmeOf(levelOfGame("lasers")));
    EXPECT_EQ(seatingIn(ann.client.lobby()), "Ann Cy | Bob");
}

TEST(Programme, TeamsOutlastAGameThatHasNone) {
    Party party(levelOfGame("squads"));
    const Guest& ann = party.host("Ann", "red");
    const Guest& bob = party.join("Bob", "blue");
    const Guest& cy = party.join("Cy", "red");
    syncAll(party);
    const int blue = bob.player().team;
    changeTo(party, programmeOf(roomyArena()));
    EXPECT_EQ(cy.player().team, ann.player().team);
    changeTo(party, programmeOf(levelOfGame("tanks")));
    EXPECT_EQ(cy.player().teamName, "");
    changeTo(party, programmeOf(levelOfGame("squads")));
    EXPECT_EQ(cy.player().team, ann.player().team);
    EXPECT_EQ(cy.player().teamName, "red");
    EXPECT_EQ(bob.player().team, blue);
    EXPECT_EQ(bob.player().teamName, "blue");
}

TEST(Programme, RivalBotsDoNotGoAlongIntoAMission) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    ann.client.addBot(Skill::Easy);
    ann.sync();
    changeTo(party, programmeOf(corridorMission()));
    EXPECT_EQ(seatingIn(ann.client.lobby()), "Ann");
}

TEST(Programme, ASaveGivesItsSeatsToThoseWhoHadThem) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    party.join("Bob");
    party.start();
    party.runTicks(5);
    std::optional<Match> saved = party.server->copyOfMatch();
    changeTo(party, programmeOf(levelOfGame("tanks")));
    EXPECT_EQ(errorOf(verifyReplay(party.server->replay().value(), arenaGame())), "(no error)");
    party.join("Cy");
    changeTo(party, {.saved = std::move(saved)});
    EXPECT_EQ(seatingIn(ann.client.lobby()), "Ann Bob | Cy");
    ann.client.start();
    ann.sync();
    EXPECT_EQ(ann.look().tick, 5);
}

TEST(Programme, AGuestWhoWasAwayComesBackToTheNewGameAndItsMatch) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    party.join("Cy");
    Proxy& proxy = party.newProxy();
    Guest& bob = party.enter({.port = proxy.port(), .people = {{"Bob"}}});
    party.start();
    int changes = 0;
    QObject::connect(&bob.client, &net::Client::programmeChanged, [&] { ++changes; });
    party.cut(proxy);
    mendLine(party, proxy, bob);
    EXPECT_EQ(changes, 0);

    party.cut(proxy);
    changeTo(party, programmeOf(levelOfGame("squads")));
    ann.client.start();
    ann.sync();
    mendLine(party, proxy, bob);
    bob.sync();
    EXPECT_EQ(changes, 1);
    EXPECT_EQ(bob.feed->game().info().id, "squads");
    EXPECT_EQ(bob.feed->ownSeats().size(), 1);
}

TEST(Programme, AStartWaitsForAPlayerWhoIsStillReceivingLevels) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    RawClient bob(party.server->port());
    bob.send(net::Hello{.people = {{"Bob"}}}).await<net::LobbyState>();
    must(party.server->setProgramme(programmeOf(bulkyLevel("Big"))));
    const int number = bob.await<net::ProgrammeBegins>().number;
    ann.sync();
    ann.client.start();
    ann.sync();
    EXPECT_TRUE(ann.client.lobby().isStarting);
    EXPECT_EQ(ann.client.lobby().loading.size(), 1);
    ann.client.backToLobby();
    EXPECT_EQ(ann.sync(), std::nullopt);
    EXPECT_FALSE(ann.client.lobby().isStarting);

    ann.client.start();
    ann.sync();
    EXPECT_EQ(ann.matches, 0);
    bob.send(net::HasProgramme{number}).await<net::MatchBegins>();
    ann.sync();
    EXPECT_EQ(ann.matches, 1);
}

TEST(Programme, OneWhoIsSlowGetsOnlyTheLastOfManyAndHoldsNobodyUpForEver) {
    Party party(bulkyLevel("First"));
    Guest& ann = party.host("Ann");
    RawClient bob(party.server->port());
    const int first = bob.send(net::Hello{.people = {{"Bob"}}}).await<net::ProgrammeBegins>().number;
    for (const char* name : {"Second", "Third", "Last"}) {
        changeTo(party, programmeOf(bulkyLevel(name)));
    }
    ann.client.start();
    ann.sync();
    party.clock.advance(net::loadingTime);
    ann.sync();
    EXPECT_EQ(ann.matches, 1);

    EXPECT_EQ(bob.send(net::HasProgramme{first}).await<net::ProgrammeBegins>().number, first + 3);
    EXPECT_THAT(bob.await<net::LevelFile>().json, HasSubstr("Last"));
    bob.await<net::MatchBegins>();
}

TEST(Waiting, ALatecomerWatchesAndPlaysTheNextMatch) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    Guest& bob = party.join("Bob");
    party.start();
    EXPECT_EQ(party.join("Dan").ending, Reason::TooLate);
    Guest& cy = joinOrWait(party, "Cy");
    EXPECT_EQ(joinOrWait(party, "cy").ending, Reason::NameTaken);
    cy.sync();
    EXPECT_TRUE(cy.feed->ownSeats().empty());
    loseMatch(party, bob);
    ann.client.rematch();
    syncAll(party);
    EXPECT_EQ(cy.feed->ownSeats(), SeatSet{seat3});
}

TEST(Waiting, SeatsGoInOrderOfArrivalToThoseWhoStillWantOne) {
    Party party(levelOfGame("lasers"));
    Guest& ann = party.host("Ann");
    Guest& bob = party.join("Bob");
    Guest& cy = joinOrWait(party, "Cy");
    Guest& dan = joinOrWait(party, "Dan");
    joinOrWait(party, "Eve");
    joinOrWait(party, "Fay");
    cy.client.leave();
    dan.client.removePlayer(dan.client.lobby().waiting.at(1).id);
    waitUntil([&] { return seatingIn(ann.client.lobby()) == "Ann Bob | Eve Fay"; });
    bob.client.removePlayer(bob.player().id);
    bob.client.waitForSeat({"Bob"});
    syncAll(party);
    EXPECT_EQ(seatingIn(ann.client.lobby()), "Ann Eve | Fay Bob");
}

TEST(Waiting, ABotMakesWayForSomebodyWhoComesToAFullLobby) {
    net::ServerOptions options = optionsFor(roomyArena());
    options.setup.seat(1, 3);
    Party party(std::move(options));
    party.host("Ann");
    Guest& bob = joinOrWait(party, "Bob");
    bob.sync();
    EXPECT_EQ(seatingIn(bob.client.lobby()), "Ann bot bot Bob");
    EXPECT_THAT(bob.notices, ElementsAre("Bob has joined"));
}

TEST(Waiting, AServerOfOneMatchStillSaysTooLate) {
    net::ServerOptions options = optionsFor(roomyArena());
    options.lobbyTime = std::chrono::seconds(60);
    Party party(std::move(options));
    party.join("Ann");
    party.join("Bob");
    party.clock.advance(std::chrono::seconds(60));
    EXPECT_EQ(joinOrWait(party, "Cy").ending, Reason::TooLate);
}

TEST(Waiting, ASeatThatWasLeftInAMissionGoesToANewFriend) {
    Party party(corridorMission());
    Guest& ann = party.host("Ann");
    Guest& bob = party.join("Bob");
    const Guest& cy = party.join("Cy");
    party.join("Dan");
    party.start();
    party.runTicks(10);
    Guest& eve = joinOrWait(party, "Eve");
    bob.client.leave();
    waitUntil([&] { return eve.feed != nullptr && eve.feed->ownSeats() == SeatSet{seat2}; });
    Guest& fay = joinOrWait(party, "Fay");
    ann.client.kick(cy.client.computer());
    ann.sync();
    party.runTicks(10);
    ann.client.retry();
    ann.sync();
    party.runTicks(70);
    fay.look();
    EXPECT_EQ(fay.feed->ownSeatsInRound(), SeatSet{seat3});
    EXPECT_EQ(seatingIn(fay.client.lobby()), "Ann Eve Fay Dan");
    EXPECT_EQ(party.server->copyOfMatch().value().setup().names[seat2], "Eve");
    EXPECT_EQ(errorOf(verifyReplay(party.server->replay().value(), arenaGame())), "(no error)");
}

struct LastingParty : Party {
    static constexpr std::chrono::seconds lobbyTime{60};

    static net::ServerOptions lasting(const Level& level) {
        net::ServerOptions options = optionsFor(level);
        options.lobbyTime = lobbyTime;
        options.servesOn = true;
        return options;
    }

    explicit LastingParty(const Level& level) : Party(lasting(level)) {
        QObject::connect(server.get(), &net::Server::matchFinished, [this](Reason reason) { ends.push_back(reason); });
    }

    std::vector<Reason> ends;
};

TEST(ServingOn, TheTimeRunsOnlyWhileThereArePlayersEnough) {
    LastingParty party(roomyArena());
    EXPECT_EQ(party.clock.alarmsSet(), 0);
    Guest& ann = party.join("Ann");
    party.clock.advance(10 * LastingParty::lobbyTime);
    EXPECT_EQ(ann.client.secondsToStart(), std::nullopt);
    EXPECT_EQ(party.server->start().error(), Reason::TooFewTeams);
    party.join("Bob");
    ann.sync();
    EXPECT_EQ(ann.client.secondsToStart(), 60);
    party.clock.advance(LastingParty::lobbyTime);
    ann.sync();
    EXPECT_EQ(ann.matches, 1);
}

TEST(ServingOn, AfterTheResultEvenAFullLobbyHasABreak) {
    LastingParty party(levelOfGame("lasers"));
    Guest& ann = party.join("Ann");
    Guest& bob = party.join("Bob");
    syncAll(party);
    loseMatch(party, bob);
    party.clock.advance(net::resultTime);
    waitUntil([&] { return !party.ends.empty(); });
    changeTo(party, programmeOf(levelOfGame("lasers")));
    EXPECT_EQ(ann.client.secondsToStart(), net::intermissionTime.count());
    party.clock.advance(net::intermissionTime);
    ann.sync();
    EXPECT_EQ(ann.matches, 2);
    EXPECT_THAT(party.ends, ElementsAre(Reason::MatchOver));
    party.server->finish();
    EXPECT_EQ(ann.awaitEnd(), Reason::MatchOver);
}

TEST(ServingOn, AMatchThatAllHaveLeftEndsAndItsBotsGoWithIt) {
    LastingParty party(roomyArena());
    net::Programme withBots = programmeOf(roomyArena(), 9);
    withBots.lateBots = 3;
    changeTo(party, std::move(withBots));
    Guest& ann = party.join("Ann");
    ASSERT_TRUE(party.server->start());
    EXPECT_EQ(seatingIn(party.server->lobby()), "Ann bot bot bot");
    ann.client.leave();
    waitUntil([&] { return !party.ends.empty(); });
    EXPECT_THAT(party.ends, ElementsAre(Reason::Abandoned));
    changeTo(party, programmeOf(roomyArena()));
    EXPECT_EQ(seatingIn(party.server->lobby()), "");
    EXPECT_EQ(party.ending, std::nullopt);
    waitUntil([&] { return party.clock.alarmsSet() == 0; });
}

/// A party to which random things happen.
class RestlessParty {
public:
    explicit RestlessParty(Seed seed) : m_random(seed) {
        for (const char* id : {"squads", "lasers", "tanks", "expedition"}) {
            m_levels.push_back(levelOfGame(id));
        }
    }

    void doSomething() {
        switch (m_random.below(8)) {
        case 0:
        case 1:
            m_level = m_levels[m_random.below(static_cast<int>(m_levels.size()))];
            must(m_party.server->setProgramme(programmeOf(m_level, 1 + m_random.below(3))));
            break;
        case 2:
        case 3:
            join();
            break;
        case 4:
            m_host.client.lobby().isPlaying ? m_host.client.backToLobby() : m_host.client.start();
            break;
        case 5:
            m_host.client.addBot(Skill::Easy);
            break;
        default:
            if (!m_visitors.empty()) {
                comeOrGo(m_visitors.begin() + m_random.below(static_cast<int>(m_visitors.size())));
            }
        }
        m_party.runTicks(3);
        syncAll(m_party);
    }

    void check() {
        const net::Lobby& lobby = m_host.client.lobby();
        EXPECT_EQ(lobby.playersAt(m_host.client.computer()).size(), 1);
        EXPECT_LE(std::ssize(lobby.players), lobby.capacity);
        if (!lobby.isPlaying && !lobby.waiting.empty()) {
            EXPECT_EQ(std::ranges::count(lobby.players, std::optional<Skill>(), &net::Player::bot), lobby.capacity);
        }
        for (const Visitor& visitor : m_visitors) {
            if (!visitor.isCut) {
                check(visitor, lobby);
            }
        }
    }

    void bringAllBack() {
        for (Visitor& visitor : m_visitors) {
            if (std::exchange(visitor.isCut, false)) {
                mendLine(m_party, *visitor.proxy, *visitor.guest);
            }
        }
        syncAll(m_party);
    }

private:
    struct Visitor {
        Guest* guest;
        Proxy* proxy;
        int people;
        bool isCut = false;
    };

    void join() {
        std::vector<net::Person> people(1 + m_random.below(2));
        for (net::Person& person : people) {
            person = {"P" + std::to_string(++m_lastName), m_random.below(2) == 0 ? "" : "red"};
        }
        Proxy& proxy = m_party.newProxy();
        Guest& guest = m_party.enter({.port = proxy.port(), .people = people, .mayWait = true});
        if (guest.ending != Reason::TeamFull) {
            m_visitors.push_back({&guest, &proxy, static_cast<int>(people.size())});
        }
    }

    void comeOrGo(std::vector<Visitor>::iterator visitor) {
        if (visitor->isCut) {
            bringAllBack();
        } else if (m_random.below(2) == 0) {
            visitor->isCut = true;
            m_party.cut(*visitor->proxy);
            awaitAbsence(*visitor);
        } else {
            visitor->guest->client.leave();
            awaitAbsence(*visitor);
            m_visitors.erase(visitor);
        }
    }

    void awaitAbsence(const Visitor& visitor) const {
        waitUntil([&] { return countHere(m_host.client.lobby(), visitor.guest->client.computer()) == 0; });
    }

    static std::ptrdiff_t countHere(const net::Lobby& lobby, net::ComputerId computer) {
        return std::ranges::count(lobby.playersAt(computer), net::Presence::Here, &net::Player::presence) +
               std::ranges::count(lobby.waiting, computer, &net::WaitingPerson::computer);
    }

    void check(const Visitor& visitor, const net::Lobby& lobby) {
        const net::Client& client = visitor.guest->client;
        ASSERT_EQ(client.state(), net::Client::State::Joined);
        EXPECT_EQ(client.lobby(), lobby);
        EXPECT_EQ(client.levels().at(0).name, m_level.name);
        EXPECT_EQ(countHere(lobby, client.computer()), visitor.people);
        if (lobby.isPlaying) {
            EXPECT_EQ(visitor.guest->look().tick, m_host.look().tick);
            EXPECT_EQ(visitor.guest->feed->ownSeats().size(), std::ssize(lobby.playersAt(client.computer())));
        }
    }

    Random m_random;
    Level m_level = roomyArena();
    std::vector<Level> m_levels{m_level, corridorMission(), bulkyLevel("Big", 70'000)};
    Party m_party{m_level};
    Guest& m_host = m_party.host("Ann");
    std::vector<Visitor> m_visitors;
    int m_lastName = 0;
};

TEST(Programme, WhateverHappensNobodyIsLostAndAllAgree) {
    for (Seed seed = 1; seed <= 6; ++seed) {
        RestlessParty party(seed);
        for (int step = 0; step < 25 && !HasFailure(); ++step) {
            SCOPED_TRACE("seed " + std::to_string(seed) + ", step " + std::to_string(step));
            party.doSomething();
            party.check();
        }
        party.bringAllBack();
        party.check();
    }
}

} // namespace
} // namespace gridfire::test
