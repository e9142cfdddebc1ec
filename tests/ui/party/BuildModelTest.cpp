#include "gamecore/present/BuildModel.h"

#include "gamecore/games/expedition/rules/Round.h"
#include "gamecore/games/expedition/rules/items/Using.h"
#include "gamecore/match/Match.h"
#include "gamecore/model/parts/Remarks.h"
#include "gamecore/present/Heroes.h"
#include "tests/support/ExpeditionRooms.h"
#include "tests/support/Support.h"
#include "ui/theme/Theme.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

Level roomForTwo() {
    return expeditionRoom(
        {"###########", "#.........#", "#.1.......#", "#.2....g..#", "#.........#", "#.........#", "###########"});
}

TEST(BuildModel, AllThatAHeroHasIsListedUnderItsHeadingWithWordsAndAPicture) {
    const Level level = roomForTwo();
    expedition::Round round({level, {seat1}});
    for (const char* id : {"rune-fire", "rune-frost", "rune-frost", "bomb", "crown", "owl", "boar", "potion-stone"}) {
        take(round.state(), round.state().heroes.front(), {expedition::itemNamed(id)});
    }
    const Scene scene = round.scene({});
    std::vector<std::string> listed;
    for (const BuildEntry& entry :
         describeBuild(*findBuild(scene, seat1), std::vector<Stat>{{"burning", 3}}, expeditionGame().info())) {
        listed.push_back(textOf(entry.heading) + ": " + entry.pose);
        EXPECT_NE(textOf(entry.text), "");
        EXPECT_GT(Theme::of(expeditionGame()).clip(entry.look, entry.pose).frameCount(), 0) << entry.pose;
    }
    EXPECT_THAT(listed, testing::ElementsAre("Always: idle", "Ability: ability-knight", "Rage attack: rage",
                                             "In hand: sword", "In hand: rune-fire", "In hand: rune-frost",
                                             "Second weapon: bow", "Pocket: bomb", "Worn: crown", "Companions: owl",
                                             "Companions: boar", "Lasting potions: potion-stone",
                                             "Combinations: combo-steam", "Just now: burning"));
    EXPECT_EQ(belongingsAt(*findBuild(scene, seat1), {Belonging::Place::HandRune}).back().number, 2);
}

TEST(BuildModel, ASeatThatBorrowsAStartKeepsItsHeroAndItsBuild) {
    MatchSetup setup{.levels = {roomForTwo()}, .seats = {seat1, seatAt(3)}};
    setup.characters[seatAt(3)] = "bard";
    const Scene scene = must(Match::create(expeditionGame(), setup)).simulation().scene({});
    ASSERT_NE(findBuild(scene, seatAt(3)), nullptr);
    EXPECT_EQ(findBuild(scene, seatAt(3))->character, "bard");
}

TEST(BuildModel, AnObjectiveSaysHowItStandsAndOneThatTheGameDoesNotKnowIsLeftOut) {
    const GameInfo& game = expeditionGame().info();
    const std::string saying = game.parts.get<part::Sayings>().all.front().id;
    const auto standingOf = [&](const Objective& objective) {
        const Scene scene{.tick = 60, .parts = Parts::of(part::Objectives{{{.saying = "unknown"}, objective}})};
        return textOf(objectivesIn(scene, game).at(0).standing);
    };
    EXPECT_EQ(standingOf({.saying = saying}), "");
    EXPECT_EQ(standingOf({.saying = saying, .done = 2, .total = 5, .until = 661}), "2/5 · 0:11");
    EXPECT_EQ(standingOf({.saying = saying, .until = 0}), "0:00");
    EXPECT_EQ(standingOf({.saying = saying, .total = 5, .state = Objective::State::Failed}), "Failed");
}

TEST(Heroes, SteppingPassesOverThoseThatAreLockedAndStopsAtTheEnds) {
    const GameInfo& game = expeditionGame().info();
    const std::vector<std::string> locked{"rogue", "revenant", "alchemist"};
    EXPECT_EQ(heroBeside(game, "healer", 1, locked)->id, "mason");
    EXPECT_EQ(heroBeside(game, "mason", -1, locked)->id, "healer");
    EXPECT_EQ(heroBeside(game, "bard", 1, locked), nullptr);
    EXPECT_EQ(heroBeside(game, "knight", -1), nullptr);
    EXPECT_EQ(heroInSeat(game, seat2, "owl")->id, "archer");
    EXPECT_EQ(heroInSeat(arenaGame().info(), seat2, "owl"), nullptr);
}

} // namespace
} // namespace gridfire::test
