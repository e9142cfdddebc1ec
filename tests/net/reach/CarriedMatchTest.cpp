#include "gamecore/net/crypto/Secrets.h"
#include "tests/net/reach/ReachSupport.h"
#include "tests/net/support/Party.h"

#include <gmock/gmock.h>

namespace gridfire::test::reach {
namespace {

/// A real server whose host is at home, and a guest who can get there only by being carried.
class CarriedMatch : public testing::Test {
protected:
    void open(ServerOptions options) {
        party.emplace(std::move(options), Party::Timing::Simulated);
        relay.emplace(party->clock);
        hostsRouter.emplace(relay->endpoint);
        guestsRouter.emplace(relay->endpoint);
        party->server->setReachOptions({.relay = nameOf(hostsRouter->inside.endpoint())});
        waitUntil([&] { return party->server->reach().verdict == Reach::Verdict::Doubtful; });
        party->host("Ann");
        guest = &party->guests.emplace_back(party->clock);
        const Invitation invitation{party->server->invitation().secret,
                                    {.relay = nameOf(guestsRouter->inside.endpoint())}};
        guest->client.join({.invitation = invitation, .people = {{"Bob"}}});
        ASSERT_TRUE(runUntil([&] { return guest->client.state() != Client::State::Joining; }, 2s));
        ASSERT_EQ(guest->ending, std::nullopt);
    }
    bool runUntil(const std::function<bool()>& holds, Duration limit, Duration step = 50ms) {
        for (party->clock.settle(); !holds() && limit > Duration(); limit -= step) {
            party->clock.run(step, step);
        }
        return holds();
    }

    std::optional<Party> party;
    std::optional<TestRelay> relay;
    std::optional<Tap> hostsRouter;
    std::optional<Tap> guestsRouter;
    Guest* guest = nullptr;
};

TEST_F(CarriedMatch, TheGuestSeesWhatTheHostSeesAndTheRelaySeesNoWord) {
    open(optionsFor(roomyArena()));
    party->start();
    guest->client.say("meet me at the pillar");
    party->clock.run(1s, tickTime);
    EXPECT_GT(guest->look().tick, 50);
    EXPECT_EQ(guest->look().entities, party->guests.front().look().entities);
    EXPECT_THAT(party->guests.front().notices, testing::Contains(testing::HasSubstr("pillar")));
    EXPECT_GT(guestsRouter->inside.received.size(), 10);
    for (const Peer* side : {&guestsRouter->inside, guestsRouter->outside.get()}) {
        EXPECT_THAT(side->received, testing::Each(testing::Not(testing::HasSubstr("pillar"))));
    }
}

TEST_F(CarriedMatch, GoesOnAfterTheRelayHasRestarted) {
    open(optionsFor(roomyArena()));
    party->start();
    relay.emplace(party->clock, relay::Limits{}, Endpoint(relay->endpoint));
    EXPECT_TRUE(runUntil([&] { return guest->returns == 1 || guest->ending; }, 20s));
    EXPECT_EQ(guest->ending, std::nullopt);
}

TEST_F(CarriedMatch, APackArrivesAtHalfOfTheGuestsRateOrMoreWithoutAStall) {
    constexpr qsizetype megabytes = 2;
    QByteArray zip(megabytes * 1'000'000, '\0');
    fillRandomly({reinterpret_cast<std::uint8_t*>(zip.data()), static_cast<std::size_t>(zip.size())});
    ServerOptions options = optionsFor(roomyArena());
    options.pack =
        HostedPack{.offer = {.name = "Quest"}, .makeZip = [zip](const Progress& /*progress*/) { return zip; }};
    open(std::move(options));
    party->start();
    QByteArray arrived;
    QObject::connect(&guest->client, &Client::packArrived, [&](const QByteArray& bytes) { arrived = bytes; });
    guest->client.fetchPack();
    waitUntil([&] { return guest->client.packTransfer().value_or(PackTransfer{}).total > 0; });
    runUntil([&] { return !arrived.isEmpty() || guest->client.isStalled(); }, megabytes * 2s, 10ms);
    EXPECT_TRUE(arrived == zip);
}

} // namespace
} // namespace gridfire::test::reach
