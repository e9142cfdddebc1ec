// What a player on a slow line sees.
#include "tests/net/prediction/SlowMatch.h"
#include "tests/support/SquadsLevels.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using namespace std::chrono_literals;
using Onward = net::HostedMatch::Onward;
using testing::AllOf;
using testing::Each;
using testing::Ge;
using testing::Le;

constexpr int aSecond = ticksPerSecond;

Level longLanes() {
    const std::string lane(60, '.');
    return arenaLevel({'1' + lane, std::string(lane.size() + 1, '#'), '2' + lane});
}

int bombsIn(const Scene& scene) {
    return static_cast<int>(std::ranges::count(scene.entities, "bomb", &Entity::look));
}

/// Returns how far east the seat is shown to move in each of so many frames.
std::vector<int> stridesOf(SlowMatch& match, int frames, Seat seat = seat1) {
    std::vector<int> strides;
    int last = positionIn(match.shown(), seat).x;
    match.frames(frames, [&] {
        const int x = positionIn(match.shown(), seat).x;
        strides.push_back(x - std::exchange(last, x));
    });
    return strides;
}

/// The first seat walks east and west for some seconds, and then stands.
void paceAbout(SlowMatch& match, int seconds) {
    for (int turn = 0; turn < 4 * seconds; ++turn) {
        match.hold({turn % 2 == 0 ? Action::Right : Action::Left});
        match.frames(aSecond / 4);
    }
    match.hold({});
    match.frames(aSecond);
}

void expectExactForesight(SlowMatch& match) {
    match.corrections.clear();
    match.spareTicks.clear();
    paceAbout(match, 2);
    EXPECT_THAT(match.corrections, AllOf(testing::Not(testing::IsEmpty()), Each(0)));
    EXPECT_THAT(match.spareTicks, Each(AllOf(Ge(0), Le(6))));
    EXPECT_EQ(positionIn(match.shown()), positionIn(match.truth()));
}

TEST(OwnCharacter, MovesInTheFrameAfterItsKeyAndStopsWhereItWasShownToStop) {
    SlowMatch match(longLanes());
    match.frames(aSecond);
    match.hold({Action::Right});
    EXPECT_THAT(stridesOf(match, 30), Each(testing::Gt(0)));
    match.hold({});
    EXPECT_THAT(stridesOf(match, aSecond), Each(0));
    EXPECT_EQ(positionIn(match.shown()), positionIn(match.truth()));
}

TEST(OwnCharacter, IsRightFromTheFirstKeyOfARound) {
    for (const net::Duration roundTrip : {20ms, 80ms, 150ms, 400ms}) {
        SlowMatch match(longLanes(), {.roundTrip = roundTrip, .jitter = roundTrip / 8});
        match.frame();
        paceAbout(match, 1);
        EXPECT_THAT(match.spareTicks, Each(Ge(0))) << roundTrip;
        EXPECT_THAT(match.corrections, Each(0)) << roundTrip;
    }
}

TEST(OwnCharacter, EachOfSeveralPeopleAtOneComputerIsForeseen) {
    SlowMatch match(longLanes(), {.own = {seat1, seat2}});
    match.frames(aSecond);
    match.hold({Action::Right}, seat2);
    EXPECT_THAT(stridesOf(match, 10, seat2), Each(testing::Gt(0)));
    expectExactForesight(match);
}

TEST(OwnCharacter, ACorrectionIsSpreadOverFrames) {
    SlowMatch match(longLanes());
    match.frames(aSecond);
    match.hold({Action::Right});
    const int stride = stridesOf(match, aSecond).back();
    // The server lets it walk on for some ticks after it was shown to stop.
    match.stallUplink(200ms);
    match.hold({});
    const Point stopped = positionIn(match.shown());
    EXPECT_THAT(stridesOf(match, 2 * aSecond), Each(AllOf(Ge(0), Le(stride))));
    EXPECT_GT(positionIn(match.shown()).x, stopped.x + (4 * stride));
    EXPECT_EQ(positionIn(match.shown()), positionIn(match.truth()));
}

TEST(OwnCharacter, ALongCorrectionIsMadeAtOnce) {
    constexpr Size terrain{20, 20};
    const Point place = centreOf({5, 5});
    net::Smoother smoother;
    smoother.correct(centreOf({6, 5}), place);
    EXPECT_GT(smoother.glide(place, terrain).x, place.x + halfCell);
    smoother.correct(centreOf({9, 5}), place);
    EXPECT_EQ(smoother.glide(place, terrain), place);
}

TEST(OwnCharacter, ItsBombIsThereAtOnceAndOnlyOnceEvenIfTheInputComesLate) {
    for (const net::Duration delay : {0ms, 150ms}) {
        SlowMatch match(longLanes());
        match.frames(aSecond);
        match.stallUplink(delay);
        match.send({.pressed = {Action::Primary}});
        std::set<EntityId> ids;
        match.frames(aSecond, [&] {
            ASSERT_EQ(bombsIn(match.shown()), 1);
            ids.insert(std::ranges::find(match.shown().entities, "bomb", &Entity::look)->id);
        });
        EXPECT_EQ(ids.size(), 1U) << delay;
        EXPECT_EQ(bombsIn(match.truth()), 1);
    }
}

TEST(OwnCharacter, ATurnInSquadsIsTakenWhereItWasShown) {
    SlowMatch match(squadsLevel({"1.........", "..........", "..........", "##########", "2........."}),
                    {.jitter = 20ms});
    match.frames(aSecond);
    for (const Action action : {Action::Right, Action::Down, Action::Left, Action::Up, Action::Right}) {
        match.send({.pressed = {action}});
        match.frames(23);
    }
    EXPECT_THAT(match.corrections, AllOf(testing::Not(testing::IsEmpty()), Each(0)));
}

TEST(Lead, CoversJitterAndTwoLostDatagramsAndNoMore) {
    SlowMatch match(longLanes(), {.jitter = 20ms});
    paceAbout(match, 5);
    match.spareTicks.clear();
    paceAbout(match, 20);
    std::ranges::sort(match.spareTicks);
    EXPECT_GE(match.spareTicks.front(), 1);
    EXPECT_THAT(match.spareTicks[match.spareTicks.size() / 2], AllOf(Ge(2), Le(5)));
}

TEST(Lead, FollowsALineThatChangesWhileThePlayerIsIdle) {
    SlowMatch match(longLanes());
    for (const net::Duration roundTrip : {300ms, 60ms, 900ms, 150ms}) {
        match.roundTrip = roundTrip;
        match.frames(12 * aSecond);
        SCOPED_TRACE(roundTrip);
        expectExactForesight(match);
    }
}

TEST(Lead, ChangesWithoutAJumpOrAStop) {
    SlowMatch match(longLanes());
    match.frames(aSecond);
    match.hold({Action::Right});
    const int stride = stridesOf(match, aSecond).back();
    for (const net::Duration roundTrip : {210ms, 120ms}) {
        const double before = match.play().stamper().lead();
        match.roundTrip = roundTrip;
        EXPECT_THAT(stridesOf(match, 7 * aSecond), Each(AllOf(Ge(stride / 2), Le(3 * stride / 2))));
        EXPECT_GT(std::abs(match.play().stamper().lead() - before), 2);
    }
}

TEST(Lead, FollowsAClockThatDrifts) {
    for (const int perMille : {995, 1005}) {
        SlowMatch match(longLanes());
        match.serverTickTime = net::tickTime * perMille / 1000;
        match.frames(60 * aSecond);
        expectExactForesight(match);
        EXPECT_LT(match.play().ticksAhead(), 20);
    }
}

TEST(Lead, IsFoundAgainAfterTheServerHasLostTime) {
    SlowMatch match(longLanes());
    match.frames(aSecond);
    match.isServerFrozen = true;
    match.frames(3 * aSecond);
    match.isServerFrozen = false;
    match.frames(aSecond);
    expectExactForesight(match);
}

TEST(OtherCharacters, MoveInEveryFrameDespiteJitterAndALostDatagram) {
    SlowMatch match(longLanes(), {.jitter = 20ms});
    match.frames(3 * aSecond);
    match.hosted.control({seat2, Input::holding({Action::Right}, {})});
    match.frames(aSecond);
    const int stride = stridesOf(match, 1, seat2).front();
    for (int loss = 0; loss < 10; ++loss) {
        match.stallDownlink(3 * net::tickTime);
        EXPECT_THAT(stridesOf(match, aSecond, seat2), Each(stride));
    }
}

TEST(Stall, OnesOwnCharacterSoonStandsAndAllIsCaughtUpWithinHalfASecond) {
    SlowMatch match(longLanes());
    match.frames(aSecond);
    const int usualDelay = match.truth().tick - match.shown().tick;
    match.hold({Action::Right});
    match.stallDownlink(3s);
    match.frames(aSecond / 2);
    EXPECT_THAT(stridesOf(match, 2 * aSecond, seat1), Each(0));
    match.frames(aSecond + 5);
    EXPECT_LE(match.truth().tick - match.shown().tick, usualDelay + 2);
    expectExactForesight(match);
}

TEST(Stall, ABombThatWasAskedForDuringItIsNotPutAfterIt) {
    SlowMatch match(longLanes());
    match.frames(aSecond);
    match.stallUplink(1s);
    match.send({.pressed = {Action::Primary}});
    match.frames(2 * aSecond, [&] { ASSERT_EQ(bombsIn(match.truth()), 0); });
    EXPECT_EQ(bombsIn(match.shown()), 0);
}

TEST(Stall, NoEventIsLostOrDoubledAndTheResultIsTheServers) {
    SlowMatch match(longLanes());
    match.frames(aSecond);
    match.hosted.control({seat2, {.pressed = {Action::Primary}}});
    match.stallDownlink(8s);
    match.frames(10 * aSecond);
    EXPECT_FALSE(match.eventsPlayed.empty());
    EXPECT_EQ(match.eventsShown, match.eventsPlayed);
    EXPECT_TRUE(match.status().isRoundOver());
    EXPECT_EQ(match.status(), match.hosted.status());
    EXPECT_EQ(match.shown(), match.truth());
    EXPECT_FALSE(match.play().needsFrames(false));
}

TEST(Countdown, EndsWhenOnesOwnKeysBeginToCount) {
    SlowMatch match(longLanes(), {.countdownTicks = aSecond});
    match.frame();
    match.hold({Action::Right});
    const Point start = positionIn(match.shown());
    for (int left = aSecond; match.status().phase == MatchStatus::Phase::Countdown; match.frame()) {
        ASSERT_LE(match.status().countdownTicksLeft, std::exchange(left, match.status().countdownTicksLeft));
        ASSERT_EQ(positionIn(match.shown()), start);
    }
    EXPECT_EQ(match.hosted.status().phase, MatchStatus::Phase::Countdown);
    EXPECT_THAT(stridesOf(match, aSecond), Each(testing::Gt(0)));
    EXPECT_THAT(match.corrections, Each(0));
}

TEST(Pause, NothingMovesBackAndPressesDuringItAreForgotten) {
    SlowMatch match(longLanes());
    match.frames(aSecond);
    match.hold({Action::Right});
    match.frames(aSecond);
    match.setPaused(true);
    EXPECT_THAT(stridesOf(match, aSecond), Each(Ge(0)));
    match.send({{Action::Right}, {Action::Primary}});
    EXPECT_THAT(stridesOf(match, 5 * aSecond), Each(0));
    EXPECT_FALSE(match.play().needsFrames(true));
    match.setPaused(false);
    EXPECT_THAT(stridesOf(match, aSecond), Each(Ge(0)));
    EXPECT_EQ(bombsIn(match.truth()), 0);
    EXPECT_THAT(match.corrections, Each(0));
    expectExactForesight(match);
}

TEST(NewTry, OnesOwnCharacterIsAtItsStartAtOnce) {
    for (const Onward onward : {Onward::Retry, Onward::Next}) {
        SlowMatch match(longLanes(), {.countdownTicks = aSecond});
        const Point start = positionIn(match.shown());
        match.hold({Action::Right});
        match.frames(aSecond + 20);
        match.hold({});
        if (onward == Onward::Next) {
            match.hosted.resign({seat2});
            match.frames(10 * aSecond);
        }
        const MatchStatus before = match.hosted.status();
        match.leaveRound(onward);
        while (match.status().isSameTry(before)) {
            match.frame();
        }
        EXPECT_EQ(positionIn(match.shown()), start);
        EXPECT_EQ(match.status().countdownTicksLeft, aSecond);
        expectExactForesight(match);
    }
}

TEST(StillMatch, AClientThatSleepsThroughItIsRightFromItsFirstKey) {
    SlowMatch match(longLanes(), {.skipsStillScenes = true});
    for (const bool isPausedMeanwhile : {false, true}) {
        match.frames(2 * aSecond);
        ASSERT_FALSE(match.play().needsFrames(false));
        const int messages = match.messagesToClient;
        match.sleep(20 * aSecond);
        EXPECT_EQ(match.messagesToClient, messages);
        if (isPausedMeanwhile) {
            match.setPaused(true);
            match.sleep(5 * aSecond);
            match.setPaused(false);
            match.sleep(aSecond);
        }
        match.hold({Action::Right});
        EXPECT_THAT(stridesOf(match, 30), Each(testing::Gt(0)));
        EXPECT_THAT(match.corrections, Each(0));
        expectExactForesight(match);
    }
}

TEST(SittingOut, OneWhoHasNoStartWatchesTheOthers) {
    SlowMatch match(longLanes(), {.own = {seat3}, .seats = 3, .otherLevel = arenaLevel({"1.#2.#3."})});
    ASSERT_EQ(match.status().lineup.sittingOut, SeatSet{seat3});
    const Scene start = match.shown();
    match.hold({Action::Right, Action::Primary}, seat3);
    match.frames(aSecond);
    EXPECT_GT(match.shown().tick, start.tick);
    EXPECT_EQ(match.shown().entities, start.entities);
}

/// Plays with random keys, stalls, pauses and changes of the line.
void playAtRandom(SlowMatch& match, Random& random) {
    Inputs inputs;
    for (int frame = 0; frame < 10 * aSecond; ++frame) {
        const Match& served = match.hosted.match();
        inputs = randomInputs(random, served.simulation(), served.game(), served.setup().seats, inputs);
        match.send({inputs[seat1].held, inputs[seat1].pressed});
        match.hosted.control({seat2, inputs[seat2]});
        const net::Duration time = random.between(10, 1000) * 1ms;
        switch (random.below(400)) {
        case 0:
            match.stallUplink(time);
            break;
        case 1:
            match.stallDownlink(time);
            break;
        case 2:
            match.roundTrip = 50ms + (time / 4);
            break;
        case 3:
            match.setPaused(true);
            match.frames(random.between(1, aSecond));
            match.setPaused(false);
            break;
        default:
            break;
        }
        const int before = match.shown().tick;
        match.frame();
        ASSERT_GE(match.shown().tick, before);
    }
}

TEST(AnyLine, TheLastFrameIsTheServersScene) {
    for (const char* game : {"arena", "squads", "tanks", "expedition"}) {
        const Level level = builtInLevelsOf(*catalog().find(game)).front();
        for (Seed seed = 1; seed <= 6; ++seed) {
            SCOPED_TRACE(std::string(game) + ' ' + std::to_string(seed));
            Random random(seed);
            SlowMatch match(level, {.jitter = 20ms, .countdownTicks = 30, .seed = seed});
            playAtRandom(match, random);
            match.hosted.resign({seat1, seat2});
            match.frames(8 * aSecond);
            ASSERT_TRUE(match.status().isRoundOver());
            ASSERT_EQ(match.status(), match.hosted.status());
            ASSERT_TRUE(match.shown() == match.truth());
        }
    }
}

TEST(Spectator, SeesTheServersScenesEvenlyAndSendsNothing) {
    SlowMatch match(longLanes(), {.jitter = 20ms, .own = {}});
    match.frames(3 * aSecond);
    int tick = match.shown().tick;
    match.frames(5 * aSecond, [&] { ASSERT_EQ(match.shown().tick, ++tick); });
    EXPECT_THAT(match.spareTicks, testing::IsEmpty());
}

} // namespace
} // namespace gridfire::test
