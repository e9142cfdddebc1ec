#include "gamecore/base/Random.h"
#include "tests/net/reach/ReachSupport.h"

#include <gmock/gmock.h>

namespace gridfire::test::reach {
namespace {

using relay::Denial;
using relay::RoomState;
using relay::Stage;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::Pair;

const std::string longestCarried(maxDatagramBytes - relayHeaderBytes, 'x');

TEST(Relay, CarriesAGuestsDatagramsBothWaysAndAddsNoByteForTheGuest) {
    ManualClock clock;
    const TestRelay relay(clock);
    TestHost host(clock, relay.endpoint);
    Peer guest;
    ASSERT_EQ(guest.enter(relay.endpoint), std::nullopt);
    EXPECT_THAT(guest.ask(relay.endpoint, longestCarried), ElementsAre("!"));
    EXPECT_THAT(host.carried, ElementsAre(Pair(guest.endpoint(), longestCarried)));
    host.keeper->carry(guest.endpoint(), longestCarried);
    drain();
    EXPECT_THAT(guest.received, ElementsAre(longestCarried));
}

TEST(Relay, WorksOverIpv6) {
    ManualClock clock;
    if (!Socket({}).bind(QHostAddress::LocalHostIPv6, 0)) {
        GTEST_SKIP() << "this computer has no IPv6";
    }
    const TestRelay relay(clock, {}, at("::1", 0));
    const TestHost host(clock, relay.endpoint, someRoom, "::1");
    Peer guest("::1");
    ASSERT_EQ(guest.enter(relay.endpoint), std::nullopt);
    EXPECT_THAT(guest.ask(relay.endpoint, "hello"), ElementsAre("!"));
}

TEST(Relay, CarriesNothingFromAStrangerOrToAnybodyButTheRoomsOwnGuests) {
    ManualClock clock;
    const TestRelay relay(clock);
    TestHost host(clock, relay.endpoint);
    const TestHost other(clock, relay.endpoint, otherRoom);
    Peer stranger;
    Peer guestOfOther;
    guestOfOther.enter(relay.endpoint, otherRoom);
    EXPECT_THAT(stranger.ask(relay.endpoint, "hello"), IsEmpty());
    host.keeper->carry(stranger.endpoint(), "hello");
    host.keeper->carry(guestOfOther.endpoint(), "hello");
    drain();
    EXPECT_THAT(host.carried, IsEmpty());
    EXPECT_THAT(stranger.received, IsEmpty());
    EXPECT_THAT(guestOfOther.received, IsEmpty());
}

TEST(Relay, ACookieServesOnlyTheAddressThatGotItAndNotForLong) {
    ManualClock clock;
    const TestRelay relay(clock);
    TestHost host(clock, relay.endpoint);
    Peer guest;
    Peer other;
    const std::string seek = encode(relay::Seek{{}, guest.cookieFrom(relay.endpoint), someRoom, Stage::Punch});
    host.peer.received.clear();
    EXPECT_THAT(other.ask(relay.endpoint, seek), IsEmpty());
    EXPECT_THAT(host.peer.received, IsEmpty());

    pass(clock, 1min, 5s);
    EXPECT_EQ(guest.ask(relay.endpoint, seek).size(), 2) << "the relay's answer, and the host's punch";
    pass(clock, 1min, 5s);
    EXPECT_THAT(guest.ask(relay.endpoint, seek), IsEmpty());
}

TEST(Relay, NoAnswerIsLongerThanItsQuestionHoweverThatIsCutOrChanged) {
    ManualClock clock;
    const TestRelay relay(clock);
    const TestHost host(clock, relay.endpoint);
    Peer stranger;
    const relay::Cookie cookie = stranger.cookieFrom(relay.endpoint);
    const std::array questions{encode(relay::Greeting{}),
                               encode(relay::Greeting{.speaks = 2}),
                               encode(relay::HostShare{{}, cookie, CPace(CPace::Role::Initiator, {}).share()}),
                               encode(relay::Seek{{}, cookie, someRoom, Stage::Carry}),
                               encode(relay::Seek{{}, cookie, otherRoom, Stage::Open}),
                               encode(relay::Sealed{}),
                               encode(relay::Forgotten{})};
    int answered = 0;
    Random random(7);
    for (int round = 0; round < 300; ++round) {
        std::string question = questions[round % questions.size()];
        const int place = random.below(static_cast<int>(question.size()));
        if (round % 3 == 1) {
            question.resize(place + 1);
        } else if (round % 3 == 2) {
            question[place] = static_cast<char>(firstRelayKind + random.below(16));
        }
        std::size_t bytes = 0;
        stranger.onReceive = [&](const Path& from, std::string_view answer) {
            bytes += from.peer == relay.endpoint ? answer.size() : 0;
        };
        stranger.ask(relay.endpoint, question);
        EXPECT_LE(bytes, question.size());
        answered += bytes > 0 ? 1 : 0;
    }
    EXPECT_GT(answered, 100);
}

TEST(Relay, TellsAProgramOfAnotherVersionSo) {
    ManualClock clock;
    const TestRelay relay(clock);
    EXPECT_THAT(Peer().ask(relay.endpoint, encode(relay::Greeting{.speaks = relay::version + 1})),
                ElementsAre(encode(relay::Denied{{}, Denial::OtherVersion})));
}

TEST(Relay, SomebodyWhoKnowsARoomCanNeitherTakeNorCloseIt) {
    ManualClock clock;
    const TestRelay relay(clock);
    const TestHost host(clock, relay.endpoint);
    TestHost thief(clock, relay.endpoint);
    EXPECT_EQ(thief.state(), RoomState::Taken);
    thief.keeper.reset();
    Peer guest;
    guest.enter(relay.endpoint);
    EXPECT_THAT(guest.ask(relay.endpoint, "hello"), ElementsAre("!"));
    EXPECT_EQ(host.carried.size(), 1);
}

TEST(Relay, AListenerLearnsNoRoomFromItsHostAndGainsNothingByPlayingBack) {
    ManualClock clock;
    const TestRelay relay(clock);
    Tap tap(relay.endpoint);
    const TestHost host(clock, tap.inside.endpoint());
    Peer guest;
    guest.enter(relay.endpoint);
    guest.ask(relay.endpoint, "hello");
    const std::vector<std::string> fromHost = tap.inside.received;
    const std::vector<std::string> toHost = tap.outside->received;
    for (const std::string& datagram : fromHost) {
        EXPECT_THAT(datagram, Not(HasSubstr(std::string(someRoom.begin(), someRoom.end()))));
        tap.outside->ask(relay.endpoint, datagram);
    }
    for (const std::string& datagram : toHost) {
        tap.inside.ask(tap.host, datagram);
    }
    EXPECT_THAT(guest.received, IsEmpty());
    EXPECT_EQ(host.carried.size(), 1);
    EXPECT_THAT(guest.ask(relay.endpoint, "hello"), ElementsAre("!"));
}

TEST(Relay, ForgedDatagramsFromTheRelaysAddressDoNotFoolTheHost) {
    ManualClock clock;
    const TestRelay relay(clock);
    Tap tap(relay.endpoint);
    const TestHost host(clock, tap.inside.endpoint());
    const Peer bystander;
    for (const std::string& forgery :
         {encode(relay::Forgotten{}), encode(relay::Denied{}), encode(relay::Challenge{}), encode(relay::RelayShare{}),
          encode(relay::Sealed{encodeSealed(relay::Introduction{bystander.endpoint(), {}, Stage::Punch})}),
          encode(relay::Sealed{encodeSealed(relay::Carried{bystander.endpoint(), "hello"})}),
          encode(relay::Sealed{encodeSealed(relay::Unclaimed{})})}) {
        EXPECT_THAT(tap.inside.ask(tap.host, forgery), IsEmpty());
    }
    pass(clock, 1s);
    EXPECT_EQ(tap.inside.received.size(), 1) << "one claim, and no new handshake";
    EXPECT_TRUE(host.hasRoom());
    EXPECT_THAT(host.carried, IsEmpty());
    EXPECT_THAT(bystander.received, IsEmpty());
}

TEST(Relay, AHostKeepsItsRoomAndItsGuestsWhenItsAddressChanges) {
    ManualClock clock;
    const TestRelay relay(clock, {.rooms = 1, .roomsPerAddress = 1});
    Tap tap(relay.endpoint);
    TestHost host(clock, tap.inside.endpoint());
    Peer guest;
    guest.enter(relay.endpoint);
    tap.renumber();
    host.keeper->carry(guest.endpoint(), "lost");
    pass(clock, 1s);
    EXPECT_THAT(guest.ask(relay.endpoint, "hello"), ElementsAre("!"));
    EXPECT_EQ(relay.relay.roomCount(), 1);
}

TEST(Relay, AHostComesBackToARestartedRelayByItself) {
    ManualClock clock;
    std::optional<TestRelay> relay(clock);
    const Endpoint where = relay->endpoint;
    const TestHost host(clock, where);
    relay.emplace(clock, relay::Limits{}, where);
    pass(clock, relay::claimGap + 500ms);
    EXPECT_EQ(relay->relay.roomCount(), 1);

    relay.reset();
    {
        Socket deaf([](const Path& /*from*/, std::string_view /*datagram*/) {});
        ASSERT_TRUE(deaf.bind(where.address(), where.port));
        pass(clock, 10s);
    }
    EXPECT_EQ(host.state(), RoomState::Silent);
    relay.emplace(clock, relay::Limits{}, where);
    pass(clock, 2s);
    EXPECT_TRUE(host.hasRoom());
}

TEST(Relay, AHostGetsItsRoomWhicheverDatagramOfTheHandshakeIsLost) {
    for (int lost = 0; lost < 6; ++lost) {
        ManualClock clock;
        const TestRelay relay(clock);
        Tap tap(relay.endpoint);
        int count = 0;
        for (Peer* side : {&tap.inside, tap.outside.get()}) {
            side->onReceive = [&, forward = side->onReceive](const Path& from, std::string_view datagram) {
                tap.isCut = count++ == lost;
                forward(from, datagram);
            };
        }
        const TestHost host(clock, tap.inside.endpoint());
        EXPECT_EQ(host.state(), RoomState::Asking);
        pass(clock, 500ms);
        EXPECT_TRUE(host.hasRoom()) << lost;
    }
}

TEST(Relay, ARoomClosesWithItsHostAndTheLogSaysSo) {
    ManualClock clock;
    const TestRelay relay(clock);
    TestHost host(clock, relay.endpoint);
    const std::string name = host.peer.endpoint().text();
    Peer guest;
    guest.enter(relay.endpoint);
    guest.ask(relay.endpoint, longestCarried);
    host.keeper.reset();
    EXPECT_EQ(guest.enter(relay.endpoint), Denial::NoSuchRoom);
    EXPECT_EQ(relay.log, name + " has opened a room. Rooms: 1\n" + name +
                             " has closed its room, after 1 KiB carried and 0 KiB dropped. Rooms: 0\n");
}

TEST(Relay, ASilentRoomExpiresAndThenNothingWakesTheRelay) {
    ManualClock clock;
    const TestRelay relay(clock);
    Tap tap(relay.endpoint);
    TestHost host(clock, tap.inside.endpoint());
    pass(clock, 1min, 5s);
    tap.isCut = true;
    host.keeper.reset();
    pass(clock, relay::forgetTime - 10s, 5s);
    EXPECT_EQ(relay.relay.roomCount(), 1);
    pass(clock, 15s, 5s);
    EXPECT_EQ(relay.relay.roomCount(), 0);
    EXPECT_THAT(relay.log, HasSubstr("has fallen silent"));
    EXPECT_EQ(clock.alarmsSet(), 0);
}

TEST(Relay, LimitsTheRoomsInAllAndOfOneAddressAndARefusedHostGetsOneLater) {
    ManualClock clock;
    const TestRelay relay(clock, {.rooms = 2, .roomsPerAddress = 1});
    TestHost first(clock, relay.endpoint, {1});
    EXPECT_EQ(TestHost(clock, relay.endpoint, {2}).state(), RoomState::Full);
    const TestHost second(clock, relay.endpoint, {3}, "127.0.0.2");
    const TestHost third(clock, relay.endpoint, {4}, "127.0.0.3");
    EXPECT_TRUE(second.hasRoom());
    EXPECT_EQ(third.state(), RoomState::Full);
    first.keeper.reset();
    pass(clock, relay::claimGap, 1s);
    EXPECT_TRUE(third.hasRoom());
}

TEST(Relay, AnAddressThatAsksTooOftenIsIgnoredForAMoment) {
    ManualClock clock;
    const TestRelay relay(clock);
    Peer flooder;
    const std::string seek = encode(relay::Seek{{}, flooder.cookieFrom(relay.endpoint), someRoom, Stage::Open});
    for (int count = 0; count < relay::Doorkeeper::questionsPerSecond; ++count) {
        ASSERT_EQ(flooder.ask(relay.endpoint, seek).size(), 1);
    }
    EXPECT_THAT(flooder.ask(relay.endpoint, seek), IsEmpty());
    clock.advance(1s);
    EXPECT_EQ(flooder.ask(relay.endpoint, seek).size(), 1);
}

TEST(RelayMessages, WhateverIsReadIsWrittenAndReadTheSame) {
    const Endpoint guest = at("2001:db8::7", 65'535);
    const std::array samples{encode(relay::Found{{9}, guest, Stage::Carry}),
                             encode(relay::Seek{{1}, {2}, someRoom, Stage::Punch}), encode(relay::Sealed{"ciphertext"}),
                             encodeSealed(relay::Carried{guest, "hello"}), encodeSealed(relay::Claim{someRoom, {3}})};
    Random random(3);
    int read = 0;
    for (int round = 0; round < 5000; ++round) {
        std::string bytes = samples[round % samples.size()];
        bytes[random.below(static_cast<int>(bytes.size()))] = static_cast<char>(random.below(256));
        if (const auto message = relay::decode(bytes)) {
            EXPECT_EQ(encode(relay::decode(encode(*message)).value()), encode(*message));
            ++read;
        }
        if (const auto message = relay::decodeSealed(bytes)) {
            EXPECT_EQ(encodeSealed(relay::decodeSealed(encodeSealed(*message)).value()), encodeSealed(*message));
            ++read;
        }
    }
    EXPECT_GT(read, 2500);
}

TEST(RelayMessages, TheLongestCarriedDatagramFitsAndNoneOfTheRelaysOwnIsCarried) {
    const std::string plain = encodeSealed(relay::Carried{at("2001:db8::7", 65'535), longestCarried});
    EXPECT_LE(encode(relay::Sealed{plain + std::string(Cipher::overheadBytes, 'x')}).size(), maxDatagramBytes);
    EXPECT_FALSE(relay::decodeSealed(encodeSealed(relay::Carried{at("::1"), encode(relay::Greeting{})})));
}

} // namespace
} // namespace gridfire::test::reach
