// In Squads a direction lasts until the player stops, so the server must not lose a stop or leave anybody running.
#include "gamecore/model/parts/Steering.h"

#include "tests/net/support/Party.h"
#include "tests/support/SquadsLevels.h"

#include <gtest/gtest.h>

namespace gridfire::test {
namespace {

Level lanes() {
    const std::string lane(30, '.');
    return squadsLevel({'1' + lane, std::string(lane.size() + 1, '#'), '2' + lane});
}

/// Bob has set off to the east.
struct Race : Party {
    Race() : Party(lanes()) {
        start();
        bob.look();
        press(Action::Right);
        runTicks(ticksPerSecond / 2);
    }

    void press(Action action) {
        bob.send({.pressed = {action}});
        bob.sync();
    }

    Guest& ann = host("Ann", "owls");
    Guest& bob = join("Bob", "foxes");
};

/// How many cells to the east Bob gets in a second.
int progressOfBob(Party& party, Guest& observer) {
    const int before = observer.look().seats[1].cell().x;
    party.runTicks(ticksPerSecond);
    return observer.look().seats[1].cell().x - before;
}

TEST(LastingDirections, TheLastSteeringDuringAPauseCountsAfterIt) {
    Race race;
    const Action stop = *race.ann.client.game().info().parts.get<part::Steering>().stopAction;
    for (const auto& [last, moves] : {std::pair(stop, false), std::pair(Action::Right, true)}) {
        race.ann.client.setPaused(true);
        race.ann.sync();
        race.press(Action::Left);
        race.press(last);
        race.ann.client.setPaused(false);
        race.ann.sync();
        const int progress = progressOfBob(race, race.ann);
        EXPECT_TRUE(moves ? progress > 2 : progress == 0) << progress;
    }
}

TEST(LastingDirections, APlayerWhoseLineBreaksStandsStill) {
    Party party(lanes());
    Guest& ann = party.host("Ann", "owls");
    Proxy& proxy = party.newProxy();
    Guest& bob = party.enter({.port = proxy.port(), .people = {{"Bob", "foxes"}}});
    party.start();
    bob.look();
    bob.send({.pressed = {Action::Right}});
    bob.sync();
    ASSERT_GT(progressOfBob(party, ann), 2);
    party.cut(proxy);
    waitUntil([&] { return !ann.client.lobby().missing().empty(); });
    EXPECT_EQ(progressOfBob(party, ann), 0);
}

TEST(LastingDirections, NobodyRunsOffWhenASavedMatchGoesOn) {
    net::ServerOptions options = optionsFor(lanes());
    options.saved = Race().server->copyOfMatch();
    Party party(std::move(options));
    Guest& ann = party.host("Ann");
    party.join("Bob");
    party.start();
    EXPECT_EQ(progressOfBob(party, ann), 0);
}

} // namespace
} // namespace gridfire::test
