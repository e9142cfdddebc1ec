#include "tests/gamecore/games/expeditionrun/Scenery.h"

namespace gridfire::expedition {
namespace {

using Stage = Task::Stage;

Level challengeRoom(const std::string& id, std::vector<LevelObject> objects = {}) {
    Level level = roomHolding(std::move(objects), "challenge");
    level.options["challenge"] = id;
    return level;
}

Keep struck(const std::string& id, std::vector<LevelObject> objects = {}, int heroes = 1) {
    Keep keep = runInto(challengeRoom(id, std::move(objects)), heroes);
    useThe(keep, Fixture::Kind::Gong);
    return keep;
}

int runToEnd(Keep& keep) {
    return keep.runUntil([&] { return !keep.state().bout.isRunning(); });
}

void expectOver(Keep& keep, Stage verdict) {
    EXPECT_EQ(keep.state().bout.stage, verdict);
    EXPECT_EQ(keep.count(Thing::Kind::Chest) + keep.count(Thing::Kind::OpenChest), verdict == Stage::Won ? 1 : 0);
    EXPECT_EQ(keep.state().record.challenges.size(), verdict == Stage::Won ? 1 : 0);
    EXPECT_EQ(objectivesIn(keep).at(0).state, verdict == Stage::Won ? Objective::State::Met : Objective::State::Failed);
    EXPECT_FALSE(keep.state().room.isShut || keep.state().hasFoes());
    EXPECT_EQ(keep.outcome(), Outcome::State::Running);
    EXPECT_FALSE(useThe(keep, Fixture::Kind::Gong).state().bout.isRunning()) << "there is one try";
}

void takeHit(Keep& keep, Seat seat = seat1) {
    keep.hero(seat).safeUntil = 0;
    keep.state().shots.push_back(
        {.missile = Missile::Stone, .position = keep.hero(seat).position, .rangeLeft = cells(1), .damage = 1});
    keep.run(1);
}

TEST(ExpeditionChallenges, EachIsAnnouncedWaitsForItsGongAndDoesNotEndTheRunWhenThePartyFalls) {
    for (const Challenge challenge : allChallenges) {
        const std::string id = kindOf(challenge).id;
        SCOPED_TRACE(id);
        Keep keep = runInto(challengeRoom(id, {{"goblin", {15, 3}}}));
        EXPECT_FALSE(keep.state().room.isShut || keep.state().hasFoes());
        EXPECT_THAT(standAt(keep, Fixture::Kind::Gong).sayings(), Contains(id + ".rule"));
        EXPECT_TRUE(keep.tap(Action::Use).state().room.isShut);
        EXPECT_EQ(objectivesIn(keep).at(0).saying, id + ".goal");
        EXPECT_TRUE(keep.fell(seat1).hero().isUp());
        expectOver(keep, Stage::Lost);
    }
}

TEST(ExpeditionChallenges, ThreeWavesGrowAndEndWithAChest) {
    Keep keep = struck("waves", {{"goblin", {15, 3}}});
    std::vector<std::ptrdiff_t> sizes;
    for (int wave = 0; wave < 3; ++wave) {
        keep.runUntil([&] { return keep.state().hasFoes(); });
        EXPECT_EQ(objectivesIn(keep).at(0).done, wave);
        sizes.push_back(std::ranges::count_if(keep.state().enemies, &Creature::isFighting));
        keep.slayAll();
    }
    EXPECT_LT(sizes.front(), sizes.back());
    expectOver(keep, Stage::Won);
}

TEST(ExpeditionChallenges, FlawlessIsLostAtAsManyHitsAsThereAreHeroes) {
    Keep pair = struck("flawless", {}, 2);
    takeHit(pair.withDummies());
    EXPECT_EQ(objectivesIn(pair).at(0).number, 0);
    expectOver(pair.slayAll(), Stage::Won);
    Keep alone = struck("flawless");
    takeHit(alone.withDummies());
    expectOver(alone, Stage::Lost);
}

TEST(ExpeditionChallenges, ARacesBeaconsCountOnlyInTheirOrder) {
    const std::vector<LevelObject> spots{{"spot", {3, 2}}, {"spot", {17, 2}}, {"spot", {17, 10}}, {"spot", {3, 10}}};
    Keep keep = struck("race", spots);
    EXPECT_EQ(standAt(keep.withHeroesSafe(), Fixture::Kind::Beacon, 1).run(1).state().bout.done, 0);
    for (const LevelObject& spot : spots) {
        EXPECT_EQ(countShown(keep.run(1), "beacon", "on"), 1);
        keep.hero().position = centreOf(spot.at);
        keep.run(1);
    }
    expectOver(keep, Stage::Won);
    EXPECT_THAT(fixturesIn(keep, Fixture::Kind::Beacon), IsEmpty());
    Keep slow = struck("race", spots);
    EXPECT_EQ(runToEnd(slow.withHeroesSafe()), seconds(3) + ((11 + 14 + 8 + 14) * 18));
    expectOver(slow, Stage::Lost);
}

TEST(ExpeditionChallenges, TheRingFillsOnlyWithAHeroAndNoEnemyInItAndMovesOn) {
    Keep keep = struck("hold", {{"spot", {4, 3}}, {"spot", {16, 9}}});
    keep.state().bout.nextAt = seconds(500);
    EXPECT_EQ(keep.run(30).state().bout.done, 0);
    keep.withDummies().enemy().position = centreOf({4, 3});
    EXPECT_EQ(standAt(keep, Fixture::Kind::Ring).run(30).state().bout.done, 0);
    EXPECT_EQ(keep.slayAll().run(seconds(10)).state().bout.done, seconds(15) / 2);
    runToEnd(standAt(keep, Fixture::Kind::Ring, 1));
    expectOver(keep, Stage::Won);
}

TEST(ExpeditionChallenges, TheGuardsOfTotemsCannotBeHurtAndGoWithTheLastTotem) {
    Keep keep = struck("totems");
    EXPECT_EQ(countShown(keep.withHeroesSafe().run(1), "totem", "idle"), 4);
    wound(keep.state(), keep.enemy(4), 5, seat1);
    EXPECT_EQ(keep.damageTo(4), 0);
    for (int totem = 0; totem < 4; ++totem) {
        EXPECT_EQ(keep.state().bout.done, totem);
        wound(keep.state(), keep.enemy(totem), maxAmount, seat1);
        keep.run(1);
    }
    expectOver(keep, Stage::Won);
}

TEST(ExpeditionChallenges, TheStormMarksTheGroundHitsWhoeverStandsStillAndPassesAfterTwentySeconds) {
    Keep idle = struck("storm");
    idle.runUntil([&] { return countShown(idle, "warning", "idle") > 0; });
    wound(idle.state(), idle.enemy(), maxAmount, seat1);
    EXPECT_LT(runToEnd(idle), seconds(10));
    expectOver(idle, Stage::Lost);
    Keep nimble = struck("storm");
    EXPECT_EQ(runToEnd(nimble.withHeroesSafe()), seconds(20));
    expectOver(nimble, Stage::Won);
}

TEST(ExpeditionChallenges, TheRunnerNeverAttacksAndGetsAwayAfterTwentyFiveSeconds) {
    Keep idle = struck("runner");
    EXPECT_EQ(runToEnd(idle), seconds(25));
    EXPECT_EQ(idle.healthLost(), 0);
    expectOver(idle, Stage::Lost);
    Keep quick = struck("runner");
    expectOver(quick.slayAll(), Stage::Won);
}

TEST(ExpeditionChallenges, LeavingByAScrollLosesIt) {
    Keep keep = struck("race");
    flee(keep.state());
    EXPECT_EQ(keep.state().bout.stage, Stage::Lost);
    EXPECT_EQ(std::ranges::count(keep.state().fixtures, Fixture::Kind::Beacon, &Fixture::kind), 0);
}

TEST(ExpeditionChallenges, AHeroWhoStandsInADoorAsItShutsStepsInside) {
    Keep keep = runInto(challengeRoom("runner"), 2);
    keep.hero(seat2).position = centreOf(doorCell(keep.state().room.size(), keep.state().room.doors.nth(0)));
    EXPECT_TRUE(useThe(keep, Fixture::Kind::Gong).state().room.hasFooting(keep.hero(seat2).position));
}

TEST(ExpeditionChallenges, AloneItBeginsAtOnceAndDecidesTheRound) {
    EXPECT_EQ(Keep(challengeRoom("runner")).slayAll().outcome(), Outcome::State::Won);
    EXPECT_EQ(Keep(challengeRoom("runner")).run(seconds(25)).outcome(), Outcome::State::Lost);
}

} // namespace
} // namespace gridfire::expedition
