// No start of a built-in battle level is better than another.
#include "gamecore/games/arena/Vocabulary.h"
#include "gamecore/match/BotTeam.h"
#include "gamecore/match/playtest/Fairness.h"
#include "gamecore/model/LevelObjects.h"
#include "tests/support/Support.h"

#include <gmock/gmock.h>

#include <set>

namespace gridfire::test {
namespace {

namespace symbol = arena::symbol;
namespace word = arena::word;

/// The starts that a party of this size takes.
std::vector<Cell> startsOfParty(const Level& level, int size) {
    std::vector<Cell> starts;
    for (const LevelObject& object : level.objects) {
        if (object.kind == word::start && propertyOr(object.properties, word::seat, 0) <= size) {
            starts.push_back(object.at);
        }
    }
    return starts;
}

bool keepsTerrain(Flip flip, const Level& level) {
    const Size size = level.terrain.size();
    const Schema& schema = arenaGame().info().schema;
    return flip.of(size) == size && std::ranges::all_of(level.terrain.cells(), [&](Cell cell) {
               const TerrainKind& here = *schema.findTerrain(level.terrain[cell]);
               const TerrainKind& there = *schema.findTerrain(level.terrain[flip.of(cell, size)]);
               return here.points ? there.points == flip.of(*here.points) : here.symbol == there.symbol;
           });
}

/// The objects of the flipped level, but for the starts. A warp is known by where it leads, and not by its number.
auto flippedObjects(Flip flip, const Level& level) {
    const Size size = level.terrain.size();
    std::set<std::tuple<std::string, Cell, Properties, Cell>> objects;
    for (const LevelObject& object : level.objects) {
        Properties properties = object.properties;
        Cell end = object.at;
        if (object.kind == word::warp) {
            end = std::ranges::find_if(level.objects, [&](const LevelObject& other) {
                      return other.properties == object.properties && other.at != object.at;
                  })->at;
            properties.clear();
        }
        properties.erase(word::facing);
        if (object.kind != word::start) {
            objects.emplace(object.kind, flip.of(object.at, size), properties, flip.of(end, size));
        }
    }
    return objects;
}

/// Whether the level can be turned or mirrored to put any of the party in the first one's place, and nothing changes.
bool isAlikeForParty(const Level& level, int size) {
    const std::vector<Cell> starts = startsOfParty(level, size);
    std::set<Cell> images;
    for (int bits = 0; bits < 8; ++bits) {
        const Flip flip{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
        const auto imageOf = [&](Cell cell) { return flip.of(cell, level.terrain.size()); };
        if (keepsTerrain(flip, level) && flippedObjects(flip, level) == flippedObjects(flip::none, level) &&
            std::ranges::is_permutation(starts, starts | std::views::transform(imageOf))) {
            images.insert(imageOf(starts.front()));
        }
    }
    return images.size() == starts.size();
}

/// What lies before a player, once the boxes are out of the way.
struct Prospects {
    /// The boxes that nobody is nearer to. Ties are shared.
    double boxes = 0;
    int stepsToRival = 0;
    int stepsToFarthestRival = 0;
    /// These are 0 if the level has none.
    int stepsToPickup = 0;
    int stepsToOtherObject = 0;
};

DistanceField walkFrom(Cell start, const Level& level) {
    const std::set barriers{symbol::wall, symbol::outside, symbol::pit, symbol::water};
    return distancesFrom(level, std::array{start}, [&](Cell cell) { return !barriers.contains(level.terrain[cell]); });
}

double boxesNearestTo(const DistanceField& own, const std::vector<DistanceField>& walks, const Level& level) {
    const std::map<char, double> chances{{symbol::box, 1}, {symbol::maybeBox, 0.75}};
    double boxes = 0;
    for (const Cell cell : own.reached()) {
        const auto steps = walks | std::views::transform([&](const auto& walk) { return walk.stepsTo(cell); });
        if (chances.contains(level.terrain[cell]) && own.stepsTo(cell) == std::ranges::min(steps)) {
            boxes +=
                chances.at(level.terrain[cell]) / static_cast<double>(std::ranges::count(steps, own.stepsTo(cell)));
        }
    }
    return boxes;
}

std::vector<Prospects> prospectsOfParty(const Level& level, int size) {
    const std::vector<Cell> starts = startsOfParty(level, size);
    std::vector<DistanceField> walks;
    std::ranges::transform(starts, std::back_inserter(walks), [&](Cell start) { return walkFrom(start, level); });
    std::vector<Prospects> all;
    for (const DistanceField& walk : walks) {
        std::multiset<int> rivals;
        for (const Cell start : starts) {
            rivals.insert(walk.stepsTo(start));
        }
        std::set<int> pickups;
        std::set<int> others;
        for (const LevelObject& object : level.objects) {
            if (object.kind != word::start && walk.reaches(object.at)) {
                (object.kind == word::pickup ? pickups : others).insert(walk.stepsTo(object.at));
            }
        }
        const auto least = [](const std::set<int>& steps) { return steps.empty() ? 0 : *steps.begin(); };
        all.push_back({boxesNearestTo(walk, walks, level), *std::next(rivals.begin()), *rivals.rbegin(), least(pickups),
                       least(others)});
    }
    return all;
}

/// A full house on an oblong level cannot be symmetric, so its starts may differ by about a second's walk.
bool hasEvenProspects(const Level& level, int size) {
    constexpr int maxExtraSteps = 4;
    constexpr double maxBoxRatio = 1.4;
    const std::vector<Prospects> all = prospectsOfParty(level, size);
    const auto extremesOf = [&](auto member) { return std::ranges::minmax(all | std::views::transform(member)); };
    const auto isClose = [&](int Prospects::* steps) {
        return extremesOf(steps).max - extremesOf(steps).min <= maxExtraSteps;
    };
    return extremesOf(&Prospects::boxes).max <= maxBoxRatio * extremesOf(&Prospects::boxes).min &&
           std::ranges::all_of(
               std::array{&Prospects::stepsToRival, &Prospects::stepsToPickup, &Prospects::stepsToOtherObject},
               isClose);
}

bool favoursASeat(const Level& level, int roundsPerSeat, Seed seed) {
    const int seats = arenaGame().seatsOn(level);
    const PlaytestSetup setup{std::vector(seats, Skill::Normal), seats * roundsPerSeat, seed, 2};
    return fairnessOf(must(playtest(arenaGame(), level, setup))) == Fairness::Unfair;
}

TEST(FairStarts, TheMeasuresNoticeAnItemOrBoxesForOnePlayerOnly) {
    Level level = arenaLevel({"1..+.......+..2"});
    EXPECT_TRUE(isAlikeForParty(level, 2) && hasEvenProspects(level, 2));
    level.objects.push_back({word::pickup, {1, 0}, {{word::item, "kick"}}});
    EXPECT_FALSE(isAlikeForParty(level, 2) || hasEvenProspects(level, 2));
    level = arenaLevel({"1..++......+..2"});
    EXPECT_FALSE(isAlikeForParty(level, 2) || hasEvenProspects(level, 2));
    EXPECT_FALSE(isAlikeForParty(arenaLevel({"1..>..>..2"}), 2));
}

TEST(FairStarts, TwoOrFourPlayersHaveExactlyTheSameLevelBeforeThem) {
    for (const Level& level : builtInLevelsOf(arenaGame())) {
        EXPECT_TRUE(isAlikeForParty(level, 2)) << level.name;
        EXPECT_TRUE(arenaGame().seatsOn(level) < 4 || isAlikeForParty(level, 4)) << level.name;
    }
}

TEST(FairStarts, AFullHouseHasEvenProspectsAndCanWalkToEachOther) {
    for (const Level& level : builtInLevelsOf(arenaGame())) {
        const int seats = arenaGame().seatsOn(level);
        ASSERT_NE(prospectsOfParty(level, seats).front().stepsToFarthestRival, DistanceField::unreachable)
            << level.name;
        EXPECT_TRUE(hasEvenProspects(level, seats)) << level.name;
    }
}

TEST(FairStarts, APlayerWhoIsSlowToBeginSurvivesThreeSecondsAmongHardBots) {
    for (const Level& level : builtInLevelsOf(arenaGame())) {
        const SeatSet seats = firstSeats(arenaGame().seatsOn(level));
        for (const Seat idle : seats) {
            PerSeat<std::optional<Skill>> skills;
            for (const Seat seat : seats) {
                skills[seat] = seat == idle ? std::nullopt : std::optional(Skill::Hard);
            }
            const Seed seed = numberOf(idle);
            const auto round = arenaGame().start({level, seats, seed});
            BotTeam bots(arenaGame(), *round, skills, seed);
            Inputs inputs;
            for (int tick = 0; tick < 3 * ticksPerSecond; ++tick) {
                bots.decide(inputs);
                round->step(inputs);
            }
            EXPECT_TRUE(round->scene({}).seats[indexOf(idle)].alive) << level.name << ", seat " << numberOf(idle);
        }
    }
}

TEST(FairStarts, WhereSymmetryDoesNotSettleItBotsWinFromEverySeatAlike) {
    for (const Level& level : builtInLevelsOf(arenaGame())) {
        if (!isAlikeForParty(level, arenaGame().seatsOn(level))) {
            // Chance alone makes a level look unfair now and then, so a longer run has to confirm it.
            EXPECT_FALSE(favoursASeat(level, 16, 1) && favoursASeat(level, 60, 2)) << level.name;
        }
    }
}

} // namespace
} // namespace gridfire::test
