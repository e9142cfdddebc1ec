#include "gamecore/net/server/Admission.h"

#include "tests/net/support/Party.h"
#include "tests/net/support/RawClient.h"

#include <QNetworkInterface>

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using namespace std::chrono_literals;
using net::Hello;
using State = net::Client::State;
using Verdict = net::Admission::Verdict;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

/// Ann hosts, and all others are at other computers.
struct Hosted : Party {
    explicit Hosted(const std::string& password = {}, const Level& level = roomyArena())
        : Party(amongStrangers(level, password)) {}

    const std::vector<net::Applicant>& applicants() {
        ann.sync();
        return ann.client.applicants();
    }
    /// The guest is the oldest applicant.
    Guest& answer(Guest& guest, bool isLetIn) {
        ann.client.answer(applicants().at(0).id, isLetIn);
        waitUntil([&] { return guest.ending || guest.client.state() == State::Joined; });
        return guest;
    }

    Guest& ann = host("Ann");
};

net::ServerOptions withoutHost(net::ServerOptions options) {
    options.lobbyTime = 10min;
    return options;
}

TEST(Admission, AStrangerWaitsForTheHostsYes) {
    Hosted party;
    Guest& bob = party.join("Bob");
    EXPECT_EQ(bob.client.state(), State::AwaitingHost);
    EXPECT_THAT(party.applicants(), ElementsAre(net::Applicant{party.applicants().at(0).id, {"Bob"}, "127.0.0.1"}));
    EXPECT_EQ(party.ann.client.lobby().players.size(), 1);
    party.clock.advance(net::answerTime - 1s);
    EXPECT_EQ(party.answer(bob, true).player().seat, seat2);
    EXPECT_THAT(party.applicants(), IsEmpty());
}

TEST(Admission, WhoeverWaitsLearnsNothingNotEvenWhichNamesAreTaken) {
    Hosted party;
    RawClient eve(party.server->port());
    eve.send(Hello{.people = {{"Ann"}}}).await<net::AskingHost>();
    party.ann.client.say("a secret");
    party.ann.client.addBot(Skill::Easy);
    party.ann.client.start();
    party.ann.sync();
    party.runTicks(5);
    party.ann.client.answer(party.applicants().at(0).id, false);
    EXPECT_EQ(eve.awaitBye(), Reason::Declined);
    EXPECT_EQ(eve.heard.size(), 2);
}

TEST(Admission, OnlyTheHostHearsOfApplicantsAndAnswersThem) {
    Hosted party("sesame");
    Guest& bob = party.enter({.password = "sesame", .people = {{"Bob"}}});
    const Guest& eve = party.join("Eve");
    bob.client.answer(party.applicants().at(0).id, true);
    EXPECT_EQ(bob.sync(), Reason::NotAllowed);
    EXPECT_THAT(bob.client.applicants(), IsEmpty());
    EXPECT_EQ(eve.client.state(), State::AwaitingHost);
    EXPECT_EQ(RawClient(party.server->port()).send(Hello()).send(net::Say{"hi"}).awaitBye(), Reason::Rubbish);
}

TEST(Admission, OneWhoIsLetInTooLateMayWatchWithoutAskingTwice) {
    Hosted party;
    party.ann.client.addBot(Skill::Easy);
    party.start();
    EXPECT_EQ(party.answer(party.join("Bob"), true).ending, Reason::TooLate);
    EXPECT_EQ(party.watch("Bob").client.state(), State::Joined);
    EXPECT_EQ(party.watch("Bob").client.state(), State::AwaitingHost);
    EXPECT_THAT(party.applicants(), ElementsAre(Field(&net::Applicant::names, ElementsAre("Bob"))));
}

TEST(Admission, AfterANoTheHostIsLeftInPeaceForAWhile) {
    Hosted party;
    party.answer(party.join("Eve"), false);
    EXPECT_EQ(party.join("Evelyn").ending, Reason::Declined);
    party.clock.advance(net::answerMemory);
    EXPECT_EQ(party.join("Eve").client.state(), State::AwaitingHost);
}

TEST(Admission, ARequestEndsWhenItIsWithdrawnOrLeftUnanswered) {
    Hosted party;
    Guest& bob = party.join("Bob");
    const Guest& cy = party.join("Cy");
    const net::ApplicantId bobs = party.applicants().at(0).id;
    bob.client.leave();
    waitUntil([&] { return party.ann.client.applicants().size() == 1; });
    party.ann.client.answer(bobs, true);
    party.ann.sync();
    party.clock.advance(net::answerTime);
    EXPECT_EQ(cy.awaitEnd(), Reason::Unanswered);
    EXPECT_THAT(party.applicants(), IsEmpty());
}

TEST(Admission, RequestsAreBoundedAndKeepNobodyWithThePasswordOut) {
    Hosted party("sesame");
    for (int count = 0; count < net::maxApplicantsPerAddress; ++count) {
        party.watch();
    }
    EXPECT_EQ(party.watch().ending, Reason::TooManyApplicants);
    if (QUdpSocket().bind(QHostAddress("127.0.0.2"))) { // not every system has it
        std::list<RawClient> others;
        const auto knock = [&](int number) -> RawClient& {
            return others.emplace_back(party.server->port(), QHostAddress(QString("127.0.0.%1").arg(number)))
                .send(Hello());
        };
        for (int count = net::maxApplicantsPerAddress; count < net::maxApplicants; ++count) {
            knock(count).await<net::AskingHost>();
        }
        EXPECT_EQ(knock(net::maxApplicants).awaitBye(), Reason::TooManyApplicants);
    }
    EXPECT_EQ(party.enter({.password = "sesame", .people = {{"Bob"}}}).client.state(), State::Joined);
}

TEST(Admission, WithoutAHostOnlyThePasswordLetsAStrangerIn) {
    Party party(withoutHost(amongStrangers(roomyArena(), "sesame")));
    EXPECT_EQ(party.join("Bob").ending, Reason::NeedsPassword);
    EXPECT_EQ(party.watch().ending, Reason::NeedsPassword);
    EXPECT_EQ(party.enter({.password = "Sesame", .people = {{"Bob"}}}).ending, Reason::WrongPassword);
    EXPECT_EQ(party.enter({.password = "sesame", .people = {{"Bob"}}}).client.state(), State::Joined);
}

TEST(Admission, NoPasswordMatchesTheLackOfOne) {
    Party party(withoutHost(amongStrangers(roomyArena())));
    EXPECT_EQ(party.enter({.password = "anything", .people = {{"Bob"}}}).ending, Reason::NeedsPassword);
}

TEST(Admission, APasswordsAccentsCountHoweverTheyAreComposed) {
    Party party(withoutHost(amongStrangers(roomyArena(), "K\u00e4se")));
    EXPECT_EQ(party.enter({.password = "Ka\u0308se", .people = {{"Bob"}}}).ending, std::nullopt);
    EXPECT_EQ(party.enter({.password = "Kase", .people = {{"Eve"}}}).ending, Reason::WrongPassword);
}

TEST(Admission, WhoeverIsKeptWaitingByWrongGuessesIsToldSo) {
    Party party(withoutHost(amongStrangers(roomyArena(), "sesame")));
    for (int count = 0; count < net::freeGuesses; ++count) {
        ASSERT_EQ(party.enter({.password = "barley"}).ending, Reason::WrongPassword);
    }
    ManualClock guestsClock;
    Guest bob(guestsClock);
    bob.client.join({.address = "127.0.0.1", .port = party.server->port(), .password = "sesame"});
    guestsClock.settleWith(party.lineClock);
    guestsClock.run(net::handshakeTime, 1s);
    EXPECT_EQ(bob.awaitEnd(), Reason::GuessesSlowed);
}

TEST(Admission, AnOpenServerLetsAnybodyIn) {
    net::ServerOptions options = withoutHost(amongStrangers(roomyArena()));
    options.isOpen = true;
    EXPECT_EQ(Party(std::move(options)).join("Bob").client.state(), State::Joined);
}

TEST(Admission, TheServersOwnComputerNeedsNoPasswordButIsToldOfAWrongOne) {
    net::ServerOptions options = withoutHost(optionsFor(roomyArena()));
    options.password = "sesame";
    Party party(std::move(options));
    EXPECT_EQ(party.join("Ann").client.state(), State::Joined);
    EXPECT_EQ(party.enter({.password = "barley", .people = {{"Bob"}}}).ending, Reason::WrongPassword);
}

TEST(Admission, TheOwnComputerIsLoopbackInEveryFormAndItsInterfaces) {
    for (const char* own : {"127.0.0.1", "127.8.9.10", "::1", "::ffff:127.0.0.1"}) {
        EXPECT_TRUE(net::isOfThisComputer(QHostAddress(own))) << own;
    }
    for (const QHostAddress& own : QNetworkInterface::allAddresses()) {
        EXPECT_TRUE(net::isOfThisComputer(QHostAddress(own.toString()))) << own.toString().toStdString();
    }
    for (const char* other : {"203.0.113.77", "::ffff:203.0.113.77", "2001:db8::7f00:1", "::", "0.0.0.0", ""}) {
        EXPECT_FALSE(net::isOfThisComputer(QHostAddress(other))) << other;
    }
}

TEST(Admission, ANameTakesNoDroppedSeatWithoutAdmissionButItsTokenDoes) {
    Hosted party({}, levelFor(*catalog().find("tanks")));
    Proxy& proxy = party.newProxy();
    const Guest& bob = party.answer(party.enter({.port = proxy.port(), .people = {{"Bob"}}}), true);
    party.start();
    party.cut(proxy);
    waitUntil([&] { return !party.ann.client.lobby().missing().empty() && !bob.interruptions.empty(); });
    EXPECT_EQ(party.join("Bob").client.state(), State::AwaitingHost);
    proxy.mend();
    party.awaitReturn(bob);
    EXPECT_EQ(bob.returns, 1);
}

TEST(Admission, ANameTakesNoSavedSeatWithoutAdmission) {
    net::ServerOptions options = amongStrangers(levelFor(*catalog().find("tanks")));
    options.setup.seat(2, 0);
    options.setup.names[seat1] = "Ann";
    options.setup.names[seat2] = "Bob";
    options.saved = must(Match::create(*catalog().find("tanks"), options.setup));
    Party party(std::move(options));
    Guest& ann = party.host("Ann");
    EXPECT_EQ(party.join("Bob").client.state(), State::AwaitingHost);
    ann.client.start();
    ann.sync();
    EXPECT_EQ(party.join("Bob").client.state(), State::AwaitingHost);
}

TEST(Admission, AKickedPlayerStaysOutAndAnotherNameNeedsTheHostsYes) {
    Hosted party("sesame");
    const Guest& eve = party.enter({.password = "sesame", .people = {{"Eve"}}});
    party.ann.client.kick(eve.client.computer());
    EXPECT_EQ(eve.awaitEnd(), Reason::Kicked);
    EXPECT_EQ(party.enter({.password = "sesame", .people = {{"EVE"}}}).ending, Reason::Kicked);
    EXPECT_EQ(party.enter({.password = "sesame", .spectatorName = "Eve"}).ending, Reason::Kicked);
    Guest& again = party.enter({.password = "sesame", .people = {{"Evelyn"}}});
    EXPECT_THAT(party.applicants(), ElementsAre(Field(&net::Applicant::wasKicked, true)));
    EXPECT_EQ(party.answer(again, true).ending, std::nullopt);
}

TEST(Admission, KickingASpectatorWhoGaveAPlayersNameDoesNotKeepThatPlayerOut) {
    Hosted party("sesame");
    Guest& bob = party.enter({.password = "sesame", .people = {{"Bob"}}});
    const Guest& eve = party.enter({.password = "sesame", .spectatorName = "Bob"});
    party.ann.client.kick(eve.client.computer());
    EXPECT_EQ(eve.awaitEnd(), Reason::Kicked);
    bob.client.leave();
    waitUntil([&] { return party.ann.client.lobby().players.size() == 1; });
    // All of them have one address, so the host is asked.
    EXPECT_EQ(party.enter({.password = "sesame", .people = {{"Bob"}}}).client.state(), State::AwaitingHost);
}

TEST(Admission, AKickAlsoKeepsOutASecondConnectionThatWaitsForThePlayersSeat) {
    Hosted party("sesame");
    Proxy& proxy = party.newProxy();
    const Guest& eve = party.enter({.port = proxy.port(), .password = "sesame", .people = {{"Eve"}}});
    proxy.cut();
    Guest& again = party.guests.emplace_back(party.clock, party.lineClock, catalog());
    again.client.join(
        {.address = "127.0.0.1", .port = party.server->port(), .password = "sesame", .people = {{"Eve"}}});
    party.lineClock.settle();
    party.ann.client.kick(eve.client.computer());
    waitUntil([&] { return again.client.state() != State::Joining; });
    EXPECT_EQ(again.ending, Reason::Kicked);
}

TEST(Admission, AKickedPlayerCannotBeSeatedThroughAConnectionThatIsStillThere) {
    Hosted party("sesame");
    const Guest& eve = party.enter({.password = "sesame", .people = {{"Eve"}}});
    Guest& spare = party.enter({.password = "sesame"});
    party.ann.client.kick(eve.client.computer());
    party.ann.sync();
    spare.client.addPerson({"eve"});
    EXPECT_EQ(spare.sync(), Reason::Kicked);
    spare.client.waitForSeat({"Eve"});
    EXPECT_EQ(spare.sync(), Reason::Kicked);
}

TEST(Admission, ANoHoldsForAllOfAnIPv6Network) {
    const net::ServerOptions options = amongStrangers(roomyArena());
    net::Admission admission(options);
    admission.rememberAnswer({QHostAddress("2001:db8::1")}, false);
    EXPECT_EQ(admission.judge({QHostAddress("2001:db8::2")}), std::unexpected(Reason::Declined));
    EXPECT_EQ(admission.judge({QHostAddress("2001:db8:0:1::1")}), Verdict::AskHost);
}

TEST(Admission, AnInvitationLetsAStrangerInWithoutThePasswordOrTheHost) {
    Party party(withoutHost(amongStrangers(roomyArena(), "sesame")));
    const Result<net::Invitation> pasted = net::Invitation::parse(toQString(party.server->invitation().text()));
    EXPECT_EQ(party.enter({.invitation = must(pasted), .people = {{"Bob"}}}).client.state(), State::Joined);
}

TEST(Admission, AnAddressTakesThePlaceOfAnInvitationsWays) {
    Party party(withoutHost(amongStrangers(roomyArena())));
    const net::Invitation withoutWays{party.server->invitation().secret};
    EXPECT_EQ(party.enter({.address = "localhost", .invitation = withoutWays}).client.state(), State::Joined);
}

TEST(Admission, AnotherServersInvitationIsRefusedAtOnceEvenByAnOpenServer) {
    net::ServerOptions options = optionsFor(roomyArena());
    options.isOpen = true;
    Party party(std::move(options));
    const net::Invitation old{net::Invitation::newSecret(), party.server->invitation().ways};
    EXPECT_EQ(party.enter({.invitation = old}).ending, Reason::WrongInvitation);
}

TEST(Admission, AnotherServerOnOneOfTheWaysDoesNotKeepAGuestFromTheRightOne) {
    const Party neighbour(roomyArena());
    Hosted party;
    net::Invitation invitation = party.server->invitation();
    invitation.ways.direct.insert(invitation.ways.direct.begin(), neighbour.server->invitation().ways.direct.at(0));
    EXPECT_EQ(party.enter({.invitation = invitation, .people = {{"Bob"}}}).client.lobby().players.size(), 2);
}

TEST(Admission, AKickedPlayerIsKnownAtAnotherAddressByNameOrByComputer) {
    const net::ServerOptions options = amongStrangers(roomyArena());
    net::Admission admission(options);
    const auto invited = [](const char* address, const char* mark, const char* name) {
        return net::Visitor{QHostAddress(address), false, net::Credential::Invitation, mark, {name}};
    };
    admission.noteKick(invited("2001:db8::1", "hers", "Eve"));
    EXPECT_EQ(admission.judge(invited("192.0.2.1", "new", "eve")), std::unexpected(Reason::Kicked));
    EXPECT_EQ(admission.judge(invited("192.0.2.1", "hers", "Evelyn")), Verdict::AskHost);
    EXPECT_EQ(admission.judge(invited("2001:db8::2", "new", "Evelyn")), Verdict::AskHost);
    EXPECT_EQ(admission.judge(invited("192.0.2.1", "", "Bob")), Verdict::LetIn);
}

TEST(Admission, WithoutAHostAKickedComputerStaysOutUnderAnyName) {
    const net::ServerOptions options = withoutHost(amongStrangers(roomyArena()));
    net::Admission admission(options);
    admission.noteKick({QHostAddress("192.0.2.1"), false, net::Credential::Password, "hers", {"Eve"}});
    EXPECT_EQ(admission.judge({QHostAddress("192.0.2.2"), false, net::Credential::Password, "hers", {"Evelyn"}}),
              std::unexpected(Reason::Kicked));
}

TEST(Admission, NoRelayCanVouchForTheServersOwnComputer) {
    const net::ServerOptions options = withoutHost(optionsFor(roomyArena()));
    net::Admission admission(options);
    EXPECT_EQ(admission.judge({QHostAddress::LocalHost, false}), Verdict::LetIn);
    EXPECT_EQ(admission.judge({QHostAddress::LocalHost, true}), std::unexpected(Reason::NeedsPassword));
}

} // namespace
} // namespace gridfire::test
