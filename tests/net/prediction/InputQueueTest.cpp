// How a server plays inputs that name their tick.
#include "gamecore/net/prediction/InputQueue.h"

#include "gamecore/base/Random.h"

#include <gtest/gtest.h>

namespace gridfire::test {
namespace {

using net::InputQueue;
using net::Receipt;
using net::Stamp;

constexpr Action stopKey = Action::Secondary;

Input keyDown(Action action) {
    return {{action}, {action}};
}

Input keyTap(Action action) {
    return {{}, {action}};
}

std::vector<Input> takeTicks(InputQueue& queue, int count) {
    std::vector<Input> inputs(count);
    std::ranges::generate(inputs, [&] { return queue.take(); });
    return inputs;
}

TEST(StampedInputs, EachIsPlayedAtItsTickAndItsReceiptSaysHowEarlyItCame) {
    InputQueue queue;
    queue.add(keyDown(Action::Up), Stamp{3, 1});
    queue.add({}, Stamp{5, 2});
    EXPECT_EQ(takeTicks(queue, 2), std::vector<Input>(2));
    EXPECT_EQ(queue.receipt(), std::nullopt);
    EXPECT_EQ(queue.take(), keyDown(Action::Up));
    EXPECT_EQ(queue.receipt(), (Receipt{1, 2}));
    EXPECT_EQ(takeTicks(queue, 2), (std::vector<Input>{{{Action::Up}}, {}}));
    EXPECT_EQ(queue.receipt(), (Receipt{2, 4}));
}

TEST(StampedInputs, LateOnesArePlayedAtOnceInOrderAndNoTapIsLost) {
    InputQueue queue({}, 10);
    queue.add(keyDown(Action::Primary), Stamp{4, 1});
    queue.add({}, Stamp{6, 2});
    queue.add(keyTap(Action::Primary), Stamp{7, 3});
    queue.add(keyDown(Action::Left), Stamp{9, 4});
    EXPECT_EQ(takeTicks(queue, 3),
              (std::vector{keyTap(Action::Primary), keyTap(Action::Primary), keyDown(Action::Left)}));
    EXPECT_EQ(queue.receipt(), (Receipt{4, -2}));
}

TEST(StampedInputs, OneThatIsTooFarAheadIsPlayedAfterASecond) {
    InputQueue queue;
    queue.add(keyTap(Action::Primary), Stamp{net::maxServerTick, 1});
    EXPECT_EQ(takeTicks(queue, net::maxTicksAhead), std::vector<Input>(net::maxTicksAhead));
    EXPECT_EQ(queue.take(), keyTap(Action::Primary));
}

TEST(StampedInputs, AnEarlierStampBringsForwardThoseThatWouldKeepItWaiting) {
    InputQueue queue;
    queue.add(keyDown(Action::Up), Stamp{50, 1});
    queue.add({}, Stamp{2, 2});
    EXPECT_EQ(takeTicks(queue, 3), (std::vector<Input>{{}, keyTap(Action::Up), {}}));
}

TEST(StampedInputs, PressesFromBeforeAStallAreDroppedButWhatIsHeldCounts) {
    InputQueue queue({}, 100);
    queue.add(keyTap(Action::Primary), Stamp{30, 1});
    queue.add(keyDown(Action::Left), Stamp{100 - net::staleTicks, 2});
    EXPECT_EQ(queue.take(), Input{{Action::Left}});
    EXPECT_EQ(queue.receipt()->number, 2);
}

TEST(StampedInputs, WhereADirectionLastsOnlyTheLastStaleSteeringCounts) {
    InputQueue queue(stopKey, 100);
    for (int number = 0; const Action action : {Action::Left, Action::Up, stopKey, Action::Primary}) {
        queue.add(keyTap(action), Stamp{30, ++number});
    }
    EXPECT_EQ(takeTicks(queue, 2), (std::vector<Input>{keyTap(stopKey), {}}));
}

TEST(StampedInputs, ANewRoundKeepsOnlyWhatIsHeld) {
    InputQueue queue;
    queue.add(keyTap(Action::Primary), Stamp{5, 1});
    queue.add(keyDown(Action::Left), Stamp{9, 2});
    queue.forgetPresses();
    EXPECT_EQ(takeTicks(queue, 10), std::vector(10, Input{{Action::Left}}));
    EXPECT_EQ(queue.receipt()->number, 2);
}

TEST(StampedInputs, NoOrderOfStampsMakesAnInputWaitForLong) {
    for (Seed seed = 1; seed <= 50; ++seed) {
        Random random(seed);
        InputQueue queue({}, 100);
        constexpr int count = 500;
        for (int number = 1; number <= count; ++number) {
            queue.add(keyDown(static_cast<Action>(random.below(actionCount))), Stamp{random.below(400), number});
        }
        takeTicks(queue, net::maxTicksAhead + 10);
        ASSERT_EQ(queue.receipt()->number, count) << seed;
    }
}

TEST(SilentSeat, ItsKeysAreLetGoAndCountAgainWhenItIsHeard) {
    InputQueue queue;
    queue.add(keyDown(Action::Up));
    queue.take();
    queue.setSilent(true);
    EXPECT_EQ(takeTicks(queue, 2), std::vector<Input>(2));
    queue.setSilent(false);
    EXPECT_EQ(queue.take(), Input{{Action::Up}});
}

TEST(SilentSeat, ALastingDirectionStopsAndGoesOnUnlessThePlayerHasStoppedMeanwhile) {
    for (const bool hasStopped : {false, true}) {
        InputQueue queue(stopKey);
        queue.add(keyTap(Action::Up));
        queue.take();
        queue.setSilent(true);
        EXPECT_EQ(takeTicks(queue, 2), (std::vector<Input>{keyTap(stopKey), {}}));
        if (hasStopped) {
            queue.addStale(keyTap(stopKey));
        }
        queue.setSilent(false);
        EXPECT_EQ(takeTicks(queue, 2), (std::vector<Input>{keyTap(hasStopped ? stopKey : Action::Up), {}}));
    }
}

} // namespace
} // namespace gridfire::test
