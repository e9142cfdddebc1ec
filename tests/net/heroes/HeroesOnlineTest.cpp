#include "gamecore/model/parts/Builds.h"
#include "gamecore/model/parts/Objectives.h"
#include "tests/net/support/Party.h"
#include "tests/support/ExpeditionRooms.h"

#include <gtest/gtest.h>

namespace gridfire::test {
namespace {

TEST(HeroesOnline, AServersHeroesAreForThoseWhoChooseNoneAndBuildsAndTheLastActionTravel) {
    net::ServerOptions options = optionsFor(expeditionRoom(
        {"#################", "#...............#", "#.1.............#", "#.2.............#", "#.3..........O..#",
         "#.4.............#", "#...............#", "#...............#", "#################"},
        "boss"));
    options.seatPlan.characters = {"rogue", "bard"};
    Party party(std::move(options));
    Guest& ann = party.host("Ann");
    Guest& bob = party.join("Bob");
    bob.client.setCharacter(bob.player().id, "mason");
    EXPECT_EQ(bob.sync(), std::nullopt);
    party.start();
    bob.send({.pressed = {Action::Ability}});
    bob.sync();
    party.runTicks(10);
    const Scene& scene = ann.look();
    const std::vector<SeatBuild>& builds = scene.parts.get<part::Builds>().all;
    ASSERT_EQ(builds.size(), 2);
    EXPECT_EQ(builds[0].character, "rogue");
    EXPECT_EQ(builds[1].character, "mason");
    EXPECT_LE(builds[0].abilityReadyAt, scene.tick);
    EXPECT_GT(builds[1].abilityReadyAt, scene.tick);
    EXPECT_EQ(scene.parts.get<part::Bosses>().all.at(0).name, "ogre");
}

} // namespace
} // namespace gridfire::test
