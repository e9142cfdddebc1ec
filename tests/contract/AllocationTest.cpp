#include "gamecore/match/BotTeam.h"
#include "tests/support/MissionLevels.h"
#include "tests/support/Support.h"

#include <gmock/gmock.h>

// AddressSanitizer brings an operator new of its own.
#ifndef __SANITIZE_ADDRESS__

namespace {
thread_local long long allocations = 0;
} // namespace

[[gnu::noinline]] void* operator new(std::size_t bytes) {
    ++allocations;
    if (void* memory = std::malloc(std::max<std::size_t>(bytes, 1))) {
        return memory;
    }
    throw std::bad_alloc();
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    std::free(memory);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

namespace gridfire::test {
namespace {

TEST(Allocation, NeitherAStepNorABotsDecisionAllocatesOnAnyBuiltInLevel) {
    Library library(catalog(), ":/no-folder");
    library.refresh();
    ASSERT_GT(allocations, 0);
    for (const LibraryEntry& entry : library.entries() | std::views::filter(&LibraryEntry::isStock)) {
        Level level = must(library.load(entry)).level;
        // A campaign allocates when it makes its next maze, so it ends here with its first.
        level.options.erase("mazes");
        const Game& game = catalog().gameOf(level);
        PerSeat<std::optional<Skill>> skills;
        for (const Seat seat : firstSeats(entry.seats)) {
            skills[seat] = allSkills[indexOf(seat) % allSkills.size()];
        }
        const auto round =
            game.start({.level = level, .seats = firstSeats(entry.seats), .bots = firstSeats(entry.seats)});
        BotTeam bots(game, *round, skills, 1);
        const long long before = allocations;
        for (Inputs inputs; !round->outcome().isOver();) {
            bots.decide(inputs);
            round->step(inputs);
        }
        EXPECT_EQ(allocations, before) << level.name;
    }
}

TEST(Allocation, NoStepOfARandomMissionAllocates) {
    for (int seed = 0; seed < 100; ++seed) {
        Random random(seed);
        const Level level = randomArenaMission(random);
        const auto round = arenaGame().start({level, firstSeats(4)});
        Inputs inputs;
        const long long before = allocations;
        for (int tick = 0; tick < 20 * ticksPerSecond; ++tick) {
            inputs = randomInputs(random, *round, arenaGame(), firstSeats(4), inputs);
            round->step(inputs);
        }
        EXPECT_EQ(allocations, before) << seed;
    }
}

} // namespace
} // namespace gridfire::test

#endif
