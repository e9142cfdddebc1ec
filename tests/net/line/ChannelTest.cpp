#include "gamecore/net/line/Channel.h"

#include "gamecore/base/Random.h"
#include "gamecore/net/Limits.h"
#include "gamecore/net/wire/Frames.h"
#include "tests/net/support/ManualClock.h"

#include <QCoreApplication>

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using namespace std::chrono_literals;
using net::Channel;

std::string randomText(Random& random, int length) {
    std::string bytes(length, ' ');
    std::ranges::generate(bytes, [&] { return static_cast<char>(random.below(256)); });
    return bytes;
}

/// Two channels on one thread, with a line between them that the test rules.
class ChannelPair {
public:
    struct Side {
        std::string main;
        std::string aside;
        int datagramsSent = 0;
        int bytesSent = 0;
        std::optional<Channel> channel;
    };

    /// Returns how long each copy of a datagram takes, and so none if it is lost.
    using Fate = std::function<std::vector<net::Duration>(bool isFromServer, std::size_t bytes)>;

    explicit ChannelPair(net::Duration delay) : fate([delay](bool, std::size_t) { return std::vector{delay}; }) {
        open(server, client, Channel::End::Server);
        open(client, server, Channel::End::Client);
        run(2s);
    }

    void run(net::Duration time) {
        for (; time > 0ms; time -= 2ms) {
            clock.advance(2ms);
            QCoreApplication::sendPostedEvents();
            while (!m_flying.empty() && m_flying.begin()->first <= clock.now()) {
                const auto [to, bytes] = m_flying.extract(m_flying.begin()).mapped();
                to->channel->receive(bytes);
            }
        }
    }

    void loseEverything() {
        fate = [](bool, std::size_t) { return std::vector<net::Duration>(); };
    }

    ManualClock clock;
    Fate fate;
    Side server;
    Side client;

private:
    void open(Side& side, Side& other, Channel::End end) {
        const auto send = [this, &side, &other](const std::string& datagram) {
            EXPECT_LE(datagram.size(), Channel::maxBytes);
            ++side.datagramsSent;
            side.bytesSent += static_cast<int>(datagram.size());
            for (const net::Duration delay : fate(&side == &server, datagram.size())) {
                m_flying.emplace(clock.now() + delay, std::pair(&other, datagram));
            }
        };
        const auto deliver = [&side](Channel::Lane lane, std::string_view bytes) {
            (lane == Channel::Lane::Main ? side.main : side.aside) += bytes;
        };
        side.channel.emplace(end, clock, Channel::Handlers{send, deliver, [] {}});
    }

    std::multimap<net::Time, std::pair<Side*, std::string>> m_flying;
};

class AnyLine : public testing::TestWithParam<Seed> {};

TEST_P(AnyLine, BothLanesArriveWholeAndInOrderThroughLossReorderingDuplicatesAndStalls) {
    Random random(GetParam());
    ChannelPair pair(20ms);
    net::Time stallEndsAt;
    pair.fate = [&, loss = random.between(0, 15)](bool, std::size_t) {
        std::vector<net::Duration> copies;
        for (int count = random.chance(1, 10) ? 2 : 1; count > 0; --count) {
            if (pair.clock.now() >= stallEndsAt && !random.chance(loss, 100)) {
                copies.emplace_back(random.between(10, 120) * 1ms);
            }
        }
        return copies;
    };
    std::string down;
    std::string up;
    std::string aside;
    for (int tick = 0; tick < 400; ++tick) {
        const std::string bytes = randomText(random, random.between(0, random.chance(1, 60) ? 20'000 : 60));
        (tick % 3 == 0 ? up : down) += bytes;
        (tick % 3 == 0 ? pair.client : pair.server).channel->write(bytes);
        if (tick % 100 == 0) {
            const auto packet = std::make_shared<const std::string>(randomText(random, random.between(1, 9000)));
            net::writeFrame(aside, *packet);
            pair.server.channel->writeAside(packet);
        }
        stallEndsAt = tick % 200 == 50 ? pair.clock.now() + (random.between(100, 2000) * 1ms) : stallEndsAt;
        pair.run(16ms);
    }
    for (int second = 0;
         second < 120 && (pair.client.aside != aside || pair.client.main != down || pair.server.main != up); ++second) {
        pair.run(1s);
    }
    EXPECT_TRUE(pair.client.main == down);
    EXPECT_TRUE(pair.server.main == up);
    EXPECT_TRUE(pair.client.aside == aside);
    EXPECT_FALSE(pair.server.channel->isOver() || pair.client.channel->isOver());
}

INSTANTIATE_TEST_SUITE_P(Seeds, AnyLine, testing::Range<Seed>(1, 7));

TEST(Channel, TwoLostDatagramsInARowCostNoRoundTrip) {
    ChannelPair pair(100ms);
    pair.fate = [lost = 0](bool isFromServer, std::size_t bytes) mutable {
        return isFromServer && bytes > 20 && ++lost <= 2 ? std::vector<net::Duration>()
                                                         : std::vector<net::Duration>{100ms};
    };
    pair.server.channel->write(std::string(30, 'x'));
    pair.run(220ms);
    EXPECT_EQ(pair.client.main.size(), 30);
}

TEST(Channel, ThreeLostDatagramsInARowCostNoRoundTripWhileTheTicksAreSmall) {
    ChannelPair pair(100ms);
    pair.fate = [lost = 0](bool isFromServer, std::size_t bytes) mutable {
        return isFromServer && bytes > 10 && ++lost <= 3 ? std::vector<net::Duration>()
                                                         : std::vector<net::Duration>{100ms};
    };
    for (int tick = 0; tick < 16; ++tick) {
        pair.server.channel->write(std::string(10, 'x'));
        pair.run(16ms);
    }
    EXPECT_GE(pair.client.main.size(), 70);
}

TEST(Channel, OnASlowLineTwoTicksShareADatagramAndOnAFastOneEachIsSentOnceAndAtOnce) {
    const auto traffic = [](net::Duration delay) {
        ChannelPair pair(delay);
        pair.server.datagramsSent = pair.server.bytesSent = 0;
        for (int tick = 0; tick < 100; ++tick) {
            pair.server.channel->write(std::string(50, 'x'));
            pair.run(16ms);
        }
        return std::tuple(pair.server.datagramsSent, (pair.server.bytesSent + 2500) / 5000,
                          pair.client.main.size() == 5000);
    };
    using testing::AllOf, testing::FieldsAre, testing::Ge, testing::Le;
    EXPECT_THAT(traffic(74ms), FieldsAre(AllOf(Ge(50), Le(52)), 3, false));
    EXPECT_THAT(traffic(2ms), FieldsAre(AllOf(Ge(100), Le(105)), 1, true));
}

TEST(Channel, TheRoundTripLeavesOutTheTimeThatAnEchoWaitedForADatagram) {
    ChannelPair pair(60ms);
    pair.run(3s);
    EXPECT_NEAR(static_cast<double>(*pair.server.channel->roundTrip() / 1ms), 120, 3);
    EXPECT_NEAR(static_cast<double>(*pair.client.channel->roundTrip() / 1ms), 120, 3);
}

TEST(Channel, SilenceShowsWithinASecondAndTheLineIsLostAfterFive) {
    for (const bool isBrisk : {false, true}) {
        ChannelPair pair(10ms);
        pair.server.channel->setBrisk(isBrisk);
        pair.run(10s);
        ASSERT_EQ(pair.client.channel->state(), Channel::State::Open);
        pair.loseEverything();
        pair.run(isBrisk ? 520ms : 1s);
        EXPECT_EQ(pair.client.channel->state(), Channel::State::Silent);
        EXPECT_EQ(pair.server.channel->state(), Channel::State::Silent);
        pair.run(3s);
        EXPECT_FALSE(pair.client.channel->isOver());
        pair.run(2s);
        EXPECT_EQ(pair.client.channel->state(), Channel::State::Lost);
        EXPECT_EQ(pair.clock.alarmsSet(), 0);
    }
}

/// A match on a line with a round trip of 100 ms, which loses everything for a time and has just come back.
struct AfterAStall : ChannelPair {
    static constexpr std::size_t sceneBytes = 25;

    explicit AfterAStall(net::Duration stall) : ChannelPair(50ms) {
        server.channel->setBrisk(true);
        play(1s);
        const Fate sound = fate;
        loseEverything();
        client.channel->write("let go");
        play(stall);
        fate = sound;
    }

    void play(net::Duration time) {
        for (; time > 0ms; time -= 16ms) {
            server.channel->write(std::string(sceneBytes, 'x'));
            written += sceneBytes;
            run(16ms);
        }
    }

    std::size_t written = 0;
};

TEST(Channel, AfterAStallTheClientIsNotHeardBeforeWhatItDidMeanwhile) {
    for (const net::Duration stall : {700ms, 1300ms, 2500ms, 4200ms}) {
        AfterAStall pair(stall);
        while (pair.server.channel->state() == Channel::State::Silent) {
            pair.play(16ms);
        }
        EXPECT_EQ(pair.server.main, "let go") << stall / 1ms;
    }
}

TEST(Channel, AfterAStallTheScenesCatchUpWithinAFewTenthsOfASecond) {
    for (const net::Duration stall : {700ms, 1300ms, 2500ms, 4200ms}) {
        AfterAStall pair(stall);
        pair.play(300ms);
        std::size_t mostBehind = 0;
        for (int tick = 0; tick < 100; ++tick) {
            pair.play(16ms);
            mostBehind = std::max(mostBehind, pair.written - pair.client.main.size());
        }
        EXPECT_LE(mostBehind / AfterAStall::sceneBytes, 6) << stall / 1ms;
    }
}

TEST(Channel, ALineThatHasBecomeLongerForGoodIsNotTakenForAFullOne) {
    ChannelPair pair(4ms);
    pair.fate = [](bool, std::size_t) { return std::vector<net::Duration>{40ms}; };
    pair.run(70s);
    pair.server.channel->writeAside(std::make_shared<const std::string>(2'000'000, 'x'));
    pair.run(6s);
    EXPECT_GT(pair.client.aside.size(), 1'000'000);
}

TEST(Channel, AnIdleLineCarriesOnlyAFewDatagramsASecond) {
    ChannelPair pair(30ms);
    pair.server.datagramsSent = pair.client.datagramsSent = 0;
    pair.run(10s);
    EXPECT_LE(pair.server.datagramsSent, 45);
    EXPECT_LE(pair.client.datagramsSent, 45);
}

TEST(Channel, TimeInWhichThisProgramDidNotRunIsNotHeldAgainstThePeer) {
    ChannelPair pair(10ms);
    pair.clock.advance(1h);
    pair.run(1s);
    EXPECT_EQ(pair.client.channel->state(), Channel::State::Open);
    EXPECT_EQ(pair.server.channel->state(), Channel::State::Open);
}

TEST(Channel, APeerThatIsHeardButTakesNothingHasStalled) {
    ChannelPair pair(10ms);
    pair.fate = [](bool, std::size_t bytes) {
        return bytes > 500 ? std::vector<net::Duration>() : std::vector<net::Duration>{10ms};
    };
    pair.server.channel->write(std::string(600, 'x'));
    pair.run(net::stallTime - 1s);
    EXPECT_EQ(pair.server.channel->state(), Channel::State::Open);
    pair.run(2s);
    EXPECT_EQ(pair.server.channel->state(), Channel::State::Stalled);
}

TEST(Channel, TheLastWordsGoWithTheClosingEvenIfTheirFirstDatagramWasLost) {
    ChannelPair pair(10ms);
    const ChannelPair::Fate sound = pair.fate;
    pair.loseEverything();
    pair.client.channel->write("goodbye");
    pair.fate = sound;
    pair.client.channel->close();
    pair.run(20ms);
    EXPECT_EQ(pair.server.main, "goodbye");
    EXPECT_EQ(pair.server.channel->state(), Channel::State::Lost);
}

TEST(Channel, ALargeTransferKeepsTheQueueOfANarrowLineShortAndStillFillsIt) {
    constexpr int bytesPerSecond = 120'000;
    ChannelPair pair(30ms);
    net::Time freeAt;
    net::Duration longestWait{};
    pair.fate = [&](bool isFromServer, std::size_t bytes) {
        const net::Time now = pair.clock.now();
        freeAt = std::max(freeAt, now) + (net::Duration(1s) * (isFromServer ? bytes : 0) / bytesPerSecond);
        longestWait = std::max(longestWait, freeAt - now);
        return std::vector<net::Duration>{isFromServer ? freeAt - now + 30ms : 30ms};
    };
    pair.server.channel->writeAside(std::make_shared<const std::string>(2'000'000, 'x'));
    pair.run(10s);
    EXPECT_LT(longestWait / 1ms, 90);
    EXPECT_GT(pair.client.aside.size(), 8 * bytesPerSecond);
}

TEST(Channel, CancellingLeavesOnlyThePacketThatHasBegun) {
    ChannelPair pair(10ms);
    for (int count = 0; count < 10; ++count) {
        pair.server.channel->writeAside(std::make_shared<const std::string>(50'000, 'x'));
    }
    pair.server.channel->cancelAside();
    pair.run(3s);
    EXPECT_EQ(pair.client.aside.size() / 1000, 50);
}

TEST(Channel, PiecesFarAheadAreNotKept) {
    net::IncomingPieces pieces;
    EXPECT_EQ(pieces.add(net::maxPiecesAhead, "too far"), "");
    std::string stream;
    for (net::PieceNumber number = net::maxPiecesAhead - 1; number >= 0; --number) {
        stream += pieces.add(number, "x");
    }
    EXPECT_EQ(stream, std::string(net::maxPiecesAhead, 'x'));
}

} // namespace
} // namespace gridfire::test
