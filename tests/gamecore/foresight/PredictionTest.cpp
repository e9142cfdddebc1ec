// What the predictor of every real-time game must do.
#include "gamecore/match/Motion.h"
#include "tests/gamecore/foresight/Recording.h"
#include "tests/support/ExpeditionRooms.h"
#include "tests/support/MissionLevels.h"
#include "tests/support/PartyLevels.h"
#include "tests/support/SquadsLevels.h"
#include "tests/support/TanksLevels.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

struct Predicted {
    std::string name;
    std::string game;
    std::function<Level(Random&)> makeLevel;
    /// The events that come of chance, of a secret or of an enemy, and may change where a player gets to.
    std::vector<std::string> surprises;
};

std::vector<Predicted> predictedGames() {
    return {{"battles", "arena", randomArenaLevel, {"sparkle/burst"}},
            {"parties", "arena", randomPartyLevel, {"sparkle/burst", "effect/warp", "effect/bounce", "effect/revenge"}},
            {"missions", "arena", randomArenaMission, {"sparkle/burst"}},
            {"squads", "squads", randomSquadsLevel, {"boom/boom", "sparkle/sparkle", "gain/"}},
            {"tanks", "tanks", randomTanksLevel, {"blast/large"}},
            {"tankMissions", "tanks", randomTanksMission, {"blast/large"}},
            {"expedition",
             "expedition",
             randomExpeditionRoom,
             {"burst/hurt", "burst/block", "burst/thud", "burst/slash", "glow/take", "glow/rise", "glow/cleared"}}};
}

class Predicting : public testing::TestWithParam<Predicted> {
protected:
    static const Game& game() { return *catalog().find(GetParam().game); }

    static std::vector<Level> builtInLevels() {
        Library library(catalog(), ":/no-folder");
        library.refresh();
        std::vector<Level> levels;
        for (const LibraryEntry& entry : library.entries()) {
            if (entry.game == GetParam().game) {
                Level level = must(library.load(entry)).level;
                if (level.options.contains("goal") == GetParam().name.ends_with("issions")) {
                    levels.push_back(std::move(level));
                }
            }
        }
        return levels;
    }

    static Level withoutMonsters(Level level) {
        const std::set<std::string> kinds{"walker", "phaser", "hunter", "stalker", "nest"};
        level.monsters.clear();
        std::erase_if(level.objects, [&](const LevelObject& object) {
            return kinds.contains(object.kind) || std::ranges::count(level.species, object.kind, &OwnSpecies::id) > 0;
        });
        return level;
    }

    static SeatSet seatsOf(const Level& level, int most) { return firstSeats(std::min(game().seatsOn(level), most)); }

    /// Seat 1 plays against bots, or with them.
    static Recording crowdedRound(int trial, int ticks = 400) {
        Random random(trial);
        const Level level = GetParam().makeLevel(random);
        return {level, seatsOf(level, 4), {seat1}, random.next(), ticks, randomKeys(game(), {seat1}, trial)};
    }

    static bool hasSurprise(const Recording& recording, int from) {
        for (int tick = from + 1; tick <= from + ticksAhead; ++tick) {
            for (const Event& event : recording.scene(tick).events) {
                const std::string name = event.look + '/' + event.pose;
                if (std::ranges::any_of(GetParam().surprises,
                                        [&](const auto& each) { return name.starts_with(each); })) {
                    return true;
                }
            }
        }
        return false;
    }

    struct Tally {
        int all = 0;
        int exact = 0;

        void add(const Recording& recording, bool countsSurprises) {
            const auto predictor = recording.makePredictor();
            for (int tick = 0; tick + ticksAhead <= recording.lastTick(); ++tick) {
                recording.foresee(*predictor, tick, tick + ticksAhead);
                for (const Seat seat : countsSurprises || !hasSurprise(recording, tick) ? recording.own() : SeatSet()) {
                    ++all;
                    exact += predictor->positionOf(seat) == recording.positionAt(tick + ticksAhead, seat) ? 1 : 0;
                }
            }
        }
    };
};

TEST(Prediction, EveryRealTimeGameOfTheSuiteHasIt) {
    for (const Game* game : catalog().games()) {
        if (!game->info().isTurnBased() && game->info().id != "coins") {
            EXPECT_NE(game->info().parts.find<part::Prediction>(), nullptr) << game->info().id;
            EXPECT_THAT(predictedGames(), testing::Contains(testing::Field(&Predicted::game, game->info().id)));
        }
    }
}

TEST_P(Predicting, TwoAtOneComputerAreExactlyWhereTheServerWillHaveThem) {
    int windows = 0;
    for (const Level& level : builtInLevels()) {
        const SeatSet seats = seatsOf(level, 2);
        for (const auto& keys : {randomKeys(game(), seats, 1), sloppyBotKeys(game(), seats, 1)}) {
            Tally tally;
            tally.add({withoutMonsters(level), seats, seats, 1, 500, keys}, false);
            EXPECT_EQ(tally.exact, tally.all) << level.name;
            windows += tally.all;
        }
    }
    EXPECT_GT(windows, 3000);
}

TEST_P(Predicting, RandomLevelsWithEveryKindOfThingAreForeseenNinetyNineTimesInAHundred) {
    Tally tally;
    for (int trial = 0; trial < 30; ++trial) {
        Random random(trial);
        const Level level = withoutMonsters(GetParam().makeLevel(random));
        const SeatSet seats = seatsOf(level, 2);
        tally.add({level, seats, seats, random.next(), 400, randomKeys(game(), seats, trial)}, false);
    }
    EXPECT_GT(tally.all, 3000);
    EXPECT_GE(100 * tally.exact, 99 * tally.all);
}

TEST_P(Predicting, AmongBotsAndMonstersNineInTenAreStillExact) {
    Tally tally;
    for (const Level& level : builtInLevels()) {
        tally.add({level, seatsOf(level, 4), {seat1}, 1, 400, sloppyBotKeys(game(), {seat1}, 1)}, true);
    }
    EXPECT_GT(tally.all, 1000);
    EXPECT_GE(10 * tally.exact, 9 * tally.all);
}

TEST_P(Predicting, WithoutAStepTheOwnCharacterLooksAsTheServerHasIt) {
    for (int trial = 0; trial < 6; ++trial) {
        const Recording recording = crowdedRound(trial);
        for (int tick = 0; tick <= recording.lastTick(); tick += 3) {
            const Scene& truth = recording.scene(tick);
            const auto predictor = recording.makePredictor();
            recording.foresee(*predictor, tick, tick);
            Scene shown = truth;
            predictor->layOver(shown, {});
            ASSERT_EQ(shown.terrain, truth.terrain) << "trial " << trial << ", tick " << tick;
            ASSERT_EQ(shown.seats, truth.seats) << "trial " << trial << ", tick " << tick;
            ASSERT_EQ(shown.entities.size(), truth.entities.size()) << "trial " << trial << ", tick " << tick;
            ASSERT_EQ(shown.marks.size(), truth.marks.size()) << "trial " << trial << ", tick " << tick;
            for (const Entity& entity : truth.entities) {
                const auto isIt = [&](Entity other) {
                    other.id = entity.id;
                    return other == entity;
                };
                ASSERT_TRUE(std::ranges::any_of(shown.entities, isIt))
                    << entity.look << ", trial " << trial << ", tick " << tick;
            }
        }
    }
}

TEST_P(Predicting, NoIdIsShownTwiceAndAllThatIsForeseenCanBeSeen) {
    for (int trial = 0; trial < 6; ++trial) {
        for (const Scene& frame : framesOf(crowdedRound(trial), [](int tick) { return ticksAhead + (tick / 7 % 2); })) {
            std::set<EntityId> ids;
            for (const Entity& entity : frame.entities) {
                ASSERT_TRUE(ids.insert(entity.id).second) << entity.look;
                ASSERT_TRUE(entity.pose == "down" || entity.since <= frame.tick) << entity.look;
            }
        }
    }
}

TEST_P(Predicting, AClientCanShowTheCharacterSomewhereElse) {
    const Recording recording = crowdedRound(1, ticksAhead);
    const auto predictor = recording.makePredictor();
    recording.foresee(*predictor, 0, ticksAhead);
    PerSeat<std::optional<Point>> shownAt;
    shownAt[seat1] = Point{333, 444};
    Scene shown = recording.scene(0);
    predictor->layOver(shown, shownAt);
    EXPECT_EQ(shown.seats.front().position, shownAt[seat1]);
    EXPECT_EQ(std::ranges::find(shown.entities, shown.seats.front().character, &Entity::id)->position, shownAt[seat1]);
    EXPECT_EQ(predictor->positionOf(seat1), recording.positionAt(ticksAhead, seat1));
    EXPECT_EQ(predictor->positionOf(seat2), std::nullopt);
}

TEST_P(Predicting, AMotionIsSmallAndChangesRarely) {
    int ticks = 0;
    std::ptrdiff_t bytes = 0;
    for (int trial = 0; trial < 10; ++trial) {
        const Recording recording = crowdedRound(trial);
        for (int tick = 1; tick <= recording.lastTick(); ++tick, ++ticks) {
            const Motion& motion = recording.motions(tick)[seat1];
            ASSERT_LE(std::ssize(motion), maxMotionBytes);
            bytes += motion != recording.motions(tick - 1)[seat1] ? std::ssize(motion) : 0;
        }
    }
    EXPECT_LT(bytes * ticksPerSecond / ticks, 300);
}

TEST_P(Predicting, AMotionTellsNothingOfTheSeedOrOfTheOthersKeys) {
    for (const Level& level : builtInLevels() | std::views::take(4)) {
        const SeatSet seats = seatsOf(level, 2);
        const Recording one(level, seats, seats, 1, 20, scriptedKeys({}));
        const Recording other(level, seats, seats, 2, 20, scriptedKeys({{1, {Action::Right}}}));
        const Seat watcher = seats.nth(seats.size() - 1);
        const int tick = watcher == seat1 ? 0 : 20;
        EXPECT_EQ(one.motions(tick)[watcher], other.motions(tick)[watcher]) << level.name;
    }
}

void spoil(int& number, Random& random) {
    constexpr int most = std::numeric_limits<int>::max();
    constexpr std::array extremes{0, -1, 1, unitsPerCell - 1, unitsPerCell, 1 << 29, 1 << 30, most, -most - 1};
    number = random.chance(1, 2) ? random.below(20 * unitsPerCell) : extremes[random.below(extremes.size())];
}

void spoil(Entity& entity, const Scene& scene, Random& random) {
    const Entity& other = scene.entities[random.below(static_cast<int>(scene.entities.size()))];
    const std::array<std::function<void()>, 10> ways{
        [&] { spoil(entity.position.x, random); },
        [&] { spoil(entity.position.y, random); },
        [&] { spoil(entity.since, random); },
        [&] { spoil(entity.team, random); },
        [&] { entity.position = other.position; },
        [&] { entity.id = random.chance(1, 2) ? other.id : static_cast<EntityId>(random.next()); },
        [&] { entity.look = other.look; },
        [&] { entity.pose = random.chance(1, 2) ? other.pose : ""; },
        [&] { spoil(entity.leap.emplace(other.position).since, random); },
        [&] { spoil(entity.statuses.emplace_back(random.chance(1, 2) ? "ghost" : "safe").until, random); }};
    ways[random.below(ways.size())]();
}

void spoil(SeatState& seat, Random& random) {
    const std::array<std::function<void()>, 6> ways{
        [&] { seat.position = {random.below(2 * unitsPerCell), random.below(2 * unitsPerCell)}; },
        [&] { spoil(seat.position.y, random); },
        [&] { spoil(seat.team, random); },
        [&] { spoil(seat.stats[random.below(static_cast<int>(seat.stats.size()))].value, random); },
        [&] { seat.seat = seatAt(random.below(maxSeats + 1)); },
        [&] { seat.character.reset(); }};
    ways[random.below(ways.size())]();
}

Scene spoilt(Scene scene, Random& random) {
    constexpr std::string_view symbols = "..... #+o~^>v<MNESW:_=\xff";
    if (random.chance(1, 8)) {
        scene.terrain = Grid<char>({random.below(12), random.below(12)}, '.');
    }
    for (char& terrain : random.chance(1, 2) ? scene.terrain.values() : std::span<char>()) {
        terrain = random.chance(1, 2) ? symbols[random.below(symbols.size())] : terrain;
    }
    for (auto* entities : {&scene.entities, &scene.marks}) {
        for (Entity& entity : *entities) {
            if (random.chance(1, 3) && !scene.entities.empty()) {
                spoil(entity, scene, random);
            }
        }
    }
    for (SeatState& seat : scene.seats) {
        if (random.chance(1, 6)) {
            spoil(seat, random);
        }
    }
    if (random.chance(1, 20)) {
        spoil(scene.tick, random);
    }
    return scene;
}

Motions spoilt(Motions motions, Random& random) {
    Motion& motion = motions[seat1];
    if (random.chance(1, 4)) {
        motions[seat2] = motion;
        motions[seat2].front() = static_cast<char>(4 * random.below(4));
    }
    if (random.chance(1, 2)) {
        motion[random.below(static_cast<int>(motion.size()))] =
            static_cast<char>(random.below(random.chance(1, 2) ? 8 : 256));
    } else if (random.chance(1, 10)) {
        motion.resize(random.below(maxMotionBytes), '\2');
    }
    return motions;
}

TEST_P(Predicting, RubbishFromTheServerDoesNoHarm) {
    int foreseen = 0;
    for (int trial = 0; trial < 8; ++trial) {
        const Recording recording = crowdedRound(trial, 300);
        const auto predictor = recording.makePredictor();
        Random random(trial);
        for (int tick = 0; tick + ticksAhead <= recording.lastTick(); ++tick) {
            const Scene scene = spoilt(recording.scene(tick), random);
            predictor->reset(scene, spoilt(recording.motions(tick), random));
            for (int step = 0; step < 2 * ticksAhead; ++step) {
                predictor->step(recording.inputsInto(1 + ((tick + step) % recording.lastTick())));
            }
            Scene shown = random.chance(1, 2) ? scene : spoilt(recording.scene(tick), random);
            predictor->layOver(shown, {});
            if (const std::optional<Point> position = predictor->positionOf(seat1)) {
                ++foreseen;
                ASSERT_TRUE(scene.terrain.contains(position->cell()));
            }
        }
    }
    EXPECT_GT(foreseen, 300);
}

TEST_P(Predicting, WithoutAMotionNothingIsForeseen) {
    const Recording recording = crowdedRound(1, ticksAhead);
    const auto predictor = recording.makePredictor();
    recording.foresee(*predictor, 0, ticksAhead);
    predictor->reset(recording.scene(1), {});
    predictor->step(recording.inputsInto(2));
    Scene shown = recording.scene(0);
    predictor->layOver(shown, {});
    EXPECT_EQ(predictor->positionOf(seat1), std::nullopt);
    EXPECT_EQ(shown, recording.scene(0));
}

INSTANTIATE_TEST_SUITE_P(Games, Predicting, testing::ValuesIn(predictedGames()),
                         [](const auto& each) { return each.param.name; });

MatchSetup duelOf(SeatSet seats) {
    MatchSetup setup{.levels = {arenaLevel({"1......", ".......", "2......"})}, .rules = firstTo(1)};
    setup.seats = seats;
    return setup;
}

TEST(Prediction, OnlyTheSeatsThatPlayHaveAMotion) {
    const Match match = must(Match::create(arenaGame(), duelOf(firstSeats(2))));
    EXPECT_NE(motionOf(match, seat2), "");
    EXPECT_EQ(motionOf(match, seat3), "");
}

TEST(Prediction, APlayerOnABorrowedStartKeepsTheirSeatAndColours) {
    Lineup lineup;
    lineup.borrowedStarts[seat3] = seat2;
    lineup.sides[seat1] = 1;
    lineup.sides[seat3] = 3;
    SeatedRound round(arenaGame(), duelOf({seat1, seat3}), 0, 1, lineup);
    const auto& prediction = arenaGame().info().parts.get<part::Prediction>();
    Motions motions;
    motions[seat3] = prediction.motionOf(round.gameRound(), seat2);
    Scene shown = round.scene({{seat3}});
    const auto predictor = prediction.makePredictor();
    predictor->reset(shown, motions);
    Inputs inputs;
    inputs[seat3] = Input::holding({Action::Right, Action::Primary}, {});
    predictor->step(inputs);
    predictor->layOver(shown, {});
    round.step(inputs);

    const Scene truth = round.scene({{seat3}});
    EXPECT_EQ(shown.seats, truth.seats);
    EXPECT_THAT(withLook(shown.entities, "player"),
                testing::UnorderedElementsAreArray(withLook(truth.entities, "player")));
    EXPECT_EQ(withLook(shown.entities, "bomb").at(0).team, withLook(truth.entities, "bomb").at(0).team);
}

} // namespace
} // namespace gridfire::test
