#include "tests/gamecore/games/squads/Yard.h"

namespace gridfire::test {
namespace {

/// Shows `check` each scene of rounds of random play, with the one before it.
void forEachRandomStep(const std::function<void(const Scene&, const Scene&)>& check) {
    for (int trial = 0; trial < 30 && !testing::Test::HasFailure(); ++trial) {
        Random random(trial);
        const Level level = randomSquadsLevel(random);
        const SeatSet seats = firstSeats(squadsGame().seatsOn(level));
        must(checkPlayable(squadsGame(), level, seats));
        const auto round = squadsGame().start({level, seats, random.next()});
        Scene before = round->scene({});
        for (Inputs inputs; before.tick < 1200 && !round->outcome().isOver() && !testing::Test::HasFailure();) {
            inputs = randomInputs(random, *round, squadsGame(), seats, inputs);
            round->step(inputs);
            Scene now = round->scene({seats});
            SCOPED_TRACE(testing::Message() << "trial " << trial << ", tick " << now.tick);
            check(before, now);
            before = std::move(now);
        }
    }
}

TEST(SquadsInvariants, PlayersKeepToFreeFloorTheirPaceAndTheirLimits) {
    PerSeat<int> restedAt;
    int steps = 0;
    forEachRandomStep([&](const Scene& before, const Scene& now) {
        restedAt = now.tick == 1 ? PerSeat<int>() : restedAt;
        std::set<Cell> taken;
        for (const SeatState& seat : now.seats) {
            const SeatState& was = before.seats[indexOf(seat.seat)];
            EXPECT_TRUE(now.terrain[seat.cell()] == '.' && (!seat.alive || taken.insert(seat.cell()).second));
            EXPECT_TRUE(was.alive || !seat.alive) << "nobody respawns";
            EXPECT_TRUE(seat.stats[1].value >= 0 && seat.stats[3].value <= seat.stats[0].value);
            if (seat.cell() != was.cell()) {
                EXPECT_EQ(manhattanDistance(seat.cell(), was.cell()), 1);
                EXPECT_GE(now.tick, std::exchange(restedAt[seat.seat], now.tick + stepTicks));
                ++steps;
            }
        }
    });
    EXPECT_GT(steps, 1000);
}

TEST(SquadsInvariants, ACellHoldsOneThingAtMostAndFlamesLeaveNone) {
    int flames = 0;
    forEachRandomStep([&](const Scene& /*before*/, const Scene& now) {
        std::set<Cell> taken;
        for (const Entity& entity : now.entities) {
            EXPECT_TRUE(entity.look == "player" || taken.insert(entity.position.cell()).second);
            EXPECT_TRUE(now.terrain[entity.position.cell()] == '.' && entity.traits.empty());
            flames += entity.look == "flame" ? 1 : 0;
        }
    });
    EXPECT_GT(flames, 1000);
}

TEST(SquadsInvariants, EntitiesKeepTheirOrderAndTheirTimesSoThatLittleHasToBeSent) {
    int kept = 0;
    forEachRandomStep([&](const Scene& before, const Scene& now) {
        auto next = before.entities.begin();
        for (const Entity& entity : now.entities) {
            EXPECT_TRUE(entity.since <= now.tick && now.tick < entity.until.value_or(now.tick + 1));
            const auto was = std::ranges::find(before.entities, entity.id, &Entity::id);
            // A bomb that is defused and lit again in one step begins anew.
            if (was != before.entities.end() && entity.since != now.tick) {
                EXPECT_TRUE(was >= next && was->since == entity.since && was->until == entity.until);
                next = was;
                ++kept;
            }
        }
    });
    EXPECT_GT(kept, 1000);
}

} // namespace
} // namespace gridfire::test
