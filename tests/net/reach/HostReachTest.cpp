#include "gamecore/net/reach/router/PortMapper.h"
#include "gamecore/net/wire/LoopThread.h"
#include "gamecore/store/text/Translate.h"
#include "tests/net/reach/ReachSupport.h"

#include <QCoreApplication>

#include <gmock/gmock.h>

#include <condition_variable>

namespace gridfire::test::reach {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// What a made-up router does and has done. The worker's thread shares it.
struct RouterState {
    std::expected<Endpoint, RouterTrouble> outer = at("203.0.113.7", 0);
    std::set<std::uint16_t> taken;
    std::optional<std::chrono::seconds> longestLease;
    /// While one of these is set, that call does not return.
    bool hangsInFind = false;
    bool hangsInMap = false;
    std::set<std::uint16_t> open;
    int finds = 0;
    int maps = 0;
    bool isGone = false;
};

class SharedRouter {
public:
    RouterState state() {
        const std::scoped_lock lock(m_mutex);
        return m_state;
    }
    /// It also wakes the test's thread, which may be waiting for the change.
    void change(const std::function<void(RouterState&)>& how) {
        const std::scoped_lock lock(m_mutex);
        how(m_state);
        m_changed.notify_all();
        post(*qApp, [] {});
    }
    void awaitEndOf(bool RouterState::* hang) {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [&] { return !(m_state.*hang); });
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_changed;
    RouterState m_state;
};

class FakeRouter final : public Router {
public:
    explicit FakeRouter(std::shared_ptr<SharedRouter> shared) : m_shared(std::move(shared)) {}
    ~FakeRouter() override {
        m_shared->change([](RouterState& state) { state.isGone = true; });
    }

    std::expected<Endpoint, RouterTrouble> find() override {
        m_shared->change([](RouterState& state) { ++state.finds; });
        m_shared->awaitEndOf(&RouterState::hangsInFind);
        return m_shared->state().outer;
    }
    std::expected<Mapping, RouterTrouble> map(const Mapping& wish) override {
        m_shared->change([](RouterState& state) { ++state.maps; });
        m_shared->awaitEndOf(&RouterState::hangsInMap);
        if (m_shared->state().taken.contains(wish.outerPort)) {
            return std::unexpected(RouterTrouble::PortTaken);
        }
        m_shared->change([&](RouterState& state) { state.open.insert(wish.outerPort); });
        return Mapping{wish.innerPort, wish.outerPort, m_shared->state().longestLease.value_or(wish.lease)};
    }
    void unmap(const Mapping& mapping) override {
        m_shared->change([&](RouterState& state) { state.open.erase(mapping.outerPort); });
    }

private:
    std::shared_ptr<SharedRouter> m_shared;
};

/// A server's socket on loopback, which is told that it is in a home whose router has two protocols.
class HostAtHome : public testing::Test {
protected:
    HostAtHome() {
        peer.onReceive = [this](const Path& from, std::string_view datagram) { host->receive(from, datagram); };
        open([](const Socket& socket) { return std::vector{at("192.168.1.20", socket.port())}; });
    }

    void open(const decltype(Surroundings::endpoints)& endpoints) {
        const auto routers = [this](const Socket& /*socket*/) {
            Routers all;
            all.push_back(std::make_unique<FakeRouter>(router));
            all.push_back(std::make_unique<FakeRouter>(second));
            return all;
        };
        const auto echo = [this](const Path& from, std::string_view datagram) {
            EXPECT_TRUE(from.isRelayed);
            host->sendRelayed(from, datagram);
        };
        host.emplace(peer.socket, clock, someRoom, HostReach::Handlers{[this] { told = host->reach(); }, echo},
                     Surroundings{endpoints, routers});
    }
    void await(Reach::Verdict verdict) {
        waitUntil([&] { return told && told->verdict == verdict; });
    }
    void invite(Reach::Verdict verdict = Reach::Verdict::Reachable) {
        host->setOptions({.asksRouter = true});
        await(verdict);
    }
    Endpoint lastWay() const { return host->reach().ways.direct.back(); }

    ManualClock clock;
    Peer peer;
    std::shared_ptr<SharedRouter> router = std::make_shared<SharedRouter>();
    std::shared_ptr<SharedRouter> second = std::make_shared<SharedRouter>();
    std::optional<Reach> told;
    std::optional<HostReach> host;
};

TEST_F(HostAtHome, AsksNobodyUntilItInvitesOverTheInternet) {
    host->setOptions({});
    EXPECT_EQ(host->reach().verdict, Reach::Verdict::LocalOnly);
    EXPECT_EQ(clock.alarmsSet(), 0);
    host.reset();
    EXPECT_EQ(router->state().finds, 0);
}

TEST_F(HostAtHome, OnLoopbackNeverAsksARouter) {
    open(Surroundings::real().endpoints);
    invite(Reach::Verdict::Unreachable);
    host.reset();
    EXPECT_EQ(router->state().finds, 0);
}

TEST_F(HostAtHome, HasThePortOpenedAndClosesItAtTheEnd) {
    invite();
    EXPECT_EQ(lastWay(), at("203.0.113.7", peer.socket.port()));
    EXPECT_THAT(router->state().open, ElementsAre(peer.socket.port()));
    host.reset();
    EXPECT_THAT(router->state().open, IsEmpty());
    EXPECT_EQ(second->state().finds, 0);
}

TEST_F(HostAtHome, ClosesThePortWhenItStopsInvitingAndOpensItWhenItBeginsAgain) {
    invite();
    host->setOptions({});
    await(Reach::Verdict::LocalOnly);
    waitUntil([&] { return router->state().open.empty(); });
    EXPECT_EQ(host->reach().ways.direct.size(), 1);
    EXPECT_EQ(clock.alarmsSet(), 0);
    invite();
    EXPECT_EQ(router->state().open.size(), 1);
}

TEST_F(HostAtHome, TriesTheSecondProtocolIfTheFirstIsSilent) {
    router->change([](RouterState& state) { state.outer = std::unexpected(RouterTrouble::Silent); });
    invite();
    EXPECT_EQ(second->state().open.size(), 1);
}

TEST_F(HostAtHome, TakesAnotherPortIfItsOwnIsTakenAndRenewsThatOneWithinTheLease) {
    router->change([&](RouterState& state) {
        state.taken = {peer.socket.port()};
        state.longestLease = 60s;
    });
    invite();
    const std::uint16_t port = lastWay().port;
    EXPECT_NE(port, peer.socket.port());

    router->change([](RouterState& state) {
        state.open.clear();
        state.outer = at("203.0.113.8", 0);
    });
    clock.advance(30s);
    waitUntil([&] { return told->ways.direct.back() == at("203.0.113.8", port); });
    EXPECT_THAT(router->state().open, ElementsAre(port));
}

TEST_F(HostAtHome, BehindACarriersNatSaysSoAndOpensNothing) {
    for (SharedRouter* each : {router.get(), second.get()}) {
        each->change([](RouterState& state) { state.outer = at("100.64.3.4", 0); });
    }
    invite(Reach::Verdict::Unreachable);
    EXPECT_THAT(translate(told->summary).toStdString(), testing::HasSubstr("shares one address"));
    EXPECT_EQ(router->state().maps, 0);
}

TEST_F(HostAtHome, AsksAgainLaterSoThatSwitchingOnUpnpHelps) {
    for (SharedRouter* each : {router.get(), second.get()}) {
        each->change([](RouterState& state) { state.outer = std::unexpected(RouterTrouble::Silent); });
    }
    invite(Reach::Verdict::Unreachable);
    second->change([](RouterState& state) { state = {}; });
    clock.advance(PortMapper::retryGap);
    await(Reach::Verdict::Reachable);
}

TEST_F(HostAtHome, AsksTheRouterOnceTheComputerHasComeOnline) {
    const char* address = "127.0.0.1";
    open([&](const Socket& socket) { return std::vector{at(address, socket.port())}; });
    invite(Reach::Verdict::Unreachable);
    address = "192.168.1.20";
    clock.advance(30s);
    await(Reach::Verdict::Reachable);
}

TEST_F(HostAtHome, KnowsWithinTenSecondsEvenIfRouterAndRelayHangAndTakesALateAnswer) {
    const Peer silentRelay;
    router->change([](RouterState& state) { state.hangsInFind = true; });
    host->setOptions({true, nameOf(silentRelay.endpoint())});
    await(Reach::Verdict::Checking);
    pass(clock, 8s);
    EXPECT_EQ(told->verdict, Reach::Verdict::Unreachable);
    router->change([](RouterState& state) { state.hangsInFind = false; });
    await(Reach::Verdict::Reachable);
}

TEST_F(HostAtHome, EndsWithoutWaitingForASearchWhichThenOpensNothing) {
    router->change([](RouterState& state) { state.hangsInFind = true; });
    invite(Reach::Verdict::Checking);
    waitUntil([&] { return router->state().finds == 1; });
    host.reset();
    router->change([](RouterState& state) { state.hangsInFind = false; });
    waitUntil([&] { return router->state().isGone && second->state().isGone; });
    EXPECT_EQ(router->state().maps, 0);
}

TEST_F(HostAtHome, APortThatOpensAfterItWasGivenUpIsClosed) {
    router->change([](RouterState& state) { state.hangsInMap = true; });
    invite(Reach::Verdict::Checking);
    waitUntil([&] { return router->state().maps == 1; });
    host->setOptions({});
    router->change([](RouterState& state) { state.hangsInMap = false; });
    host.reset();
    EXPECT_THAT(router->state().open, IsEmpty());
}

TEST_F(HostAtHome, KeepsItsRoomWhileOtherOptionsChangeAndLeavesTheRelayWhenToldTo) {
    const TestRelay relay(clock);
    host->setOptions({.relay = nameOf(relay.endpoint)});
    await(Reach::Verdict::Doubtful);
    Peer guest;
    guest.enter(relay.endpoint);
    host->setOptions({true, nameOf(relay.endpoint)});
    EXPECT_THAT(guest.ask(relay.endpoint, "hello"), ElementsAre("hello"));
    host->setOptions({});
    drain();
    EXPECT_EQ(relay.relay.roomCount(), 0);
}

} // namespace
} // namespace gridfire::test::reach
