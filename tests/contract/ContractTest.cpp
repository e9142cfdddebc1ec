// What every game must do to be a member of the suite. A new game adds a line to subjects().
#include "gamecore/match/LocalFeed.h"
#include "gamecore/match/replay/ReplayFeed.h"
#include "gamecore/store/matches/MatchStore.h"
#include "tests/support/ExpeditionRooms.h"
#include "tests/support/SquadsLevels.h"
#include "tests/support/TanksLevels.h"
#include "tests/support/ToyGame.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

struct Subject {
    std::string game;
    std::function<Level(Random&)> makeLevel;
    bool hasChance = true;
    /// The bots that think quickly enough to be asked thousands of times.
    int quickSkills = static_cast<int>(allSkills.size());
    bool needsStarts = true;
};

std::vector<Subject> subjects() {
    return {
        {"arena", randomArenaLevel},
        {.game = "lasers", .makeLevel = randomLasersLevel, .hasChance = false, .quickSkills = 1},
        {"squads", randomSquadsLevel},
        {"tanks",
         [](Random& random) { return random.chance(1, 2) ? randomTanksLevel(random) : randomTanksMission(random); }},
        {.game = "expedition", .makeLevel = randomExpeditionRoom, .needsStarts = false},
        {"coins", [](Random&) { return toyLevel(); }}};
}

constexpr int trials = 12;
constexpr int maxSteps = 400;
constexpr auto atOnce = LocalFeed::Bots::MoveAtOnce;

class Contract : public testing::TestWithParam<Subject> {
protected:
    /// One random round, with the inputs that it was played with.
    struct Run {
        Level level;
        SeatSet seats;
        Seed seed = 0;
        std::vector<Inputs> inputs;
        /// Before each step, and after the last.
        std::vector<std::uint64_t> hashes;
    };

    static const Game& game() { return *catalog().find(GetParam().game); }
    static std::unique_ptr<Simulation> start(const Run& run) { return game().start({run.level, run.seats, run.seed}); }

    static Run record(int trial, int steps = maxSteps) {
        Random random(trial);
        Run run{.level = GetParam().makeLevel(random), .seed = random.next()};
        run.seats = firstSeats(game().seatsOn(run.level));
        const auto round = start(run);
        run.hashes.push_back(hashOf(*round));
        for (Inputs inputs; std::ssize(run.inputs) < steps && !round->outcome().isOver();) {
            inputs = randomInputs(random, *round, game(), run.seats, inputs);
            round->step(inputs);
            run.inputs.push_back(inputs);
            run.hashes.push_back(hashOf(*round));
        }
        return run;
    }

    /// Compares only the board and the seats, since a tick counts up whether or not anything is played.
    static bool looksDifferent(const Simulation& one, const Simulation& other, SeatSet viewers) {
        const Scene a = one.scene({viewers});
        const Scene b = other.scene({viewers});
        return a.terrain != b.terrain || a.entities != b.entities || a.seats != b.seats;
    }

    /// Plays two runs of the same length side by side.
    static bool everLookDifferent(const Run& one, const Run& other) {
        const auto a = start(one);
        const auto b = start(other);
        for (std::size_t step = 0; step < one.inputs.size() && !looksDifferent(*a, *b, one.seats); ++step) {
            a->step(one.inputs[step]);
            b->step(other.inputs[step]);
        }
        return looksDifferent(*a, *b, one.seats);
    }

    /// With a bot in every other seat, if the game has bots.
    static Match startMatch(int trial) {
        Random random(trial);
        MatchSetup setup{
            .levels = {GetParam().makeLevel(random)}, .rules = firstTo(2), .seed = random.next(), .countdownTicks = 5};
        setup.seats = firstSeats(game().seatsOn(setup.levels.front()));
        for (const Seat seat : setup.seats) {
            setup.bots[seat] = game().bots() != nullptr && indexOf(seat) % 2 == 1
                                   ? std::optional(allSkills[random.below(GetParam().quickSkills)])
                                   : std::nullopt;
        }
        return must(Match::create(game(), std::move(setup)));
    }

    static void play(LocalFeed& feed, Random& random, int ticks, const std::function<void()>& look = [] {}) {
        for (Inputs inputs; ticks > 0 && feed.status().phase != MatchStatus::Phase::MatchOver; --ticks) {
            feed.proceed();
            look();
            inputs = randomInputs(random, feed.match().simulation(), game(), feed.setup().people(), inputs);
            feed.advance(inputs);
            look();
        }
    }
};

TEST(Catalog, EveryGameIsUnderTheContract) {
    for (const Game* game : catalog().games()) {
        EXPECT_THAT(subjects(), testing::Contains(testing::Field(&Subject::game, game->info().id)));
    }
}

TEST(Catalog, EveryBuiltInLevelIsCleanAndWrittenAsTheEditorWould) {
    Library library(catalog(), ":/no-folder");
    library.refresh();
    ASSERT_FALSE(library.entries().empty());
    for (const LibraryEntry& entry : library.entries()) {
        const LoadedLevel loaded = must(library.load(entry));
        EXPECT_TRUE(loaded.warnings.empty()) << loaded.level.name;
        EXPECT_TRUE(catalog().gameOf(loaded.level).validate(loaded.level).empty()) << loaded.level.name;
        EXPECT_EQ(bytesOf(loaded.level), contentOf(entry.path)) << loaded.level.name;
    }
}

TEST_P(Contract, TheSameSeedAndInputsGiveTheSameHashes) {
    for (int trial = 0; trial < trials; ++trial) {
        const Run run = record(trial);
        const auto round = start(run);
        for (std::size_t step = 0; step < run.inputs.size(); ++step) {
            round->step(run.inputs[step]);
            ASSERT_EQ(hashOf(*round), run.hashes[step + 1]) << "trial " << trial << ", step " << step;
        }
    }
}

TEST_P(Contract, InputsGiveAnotherSceneThanIdling) {
    for (int trial = 0; trial < trials; ++trial) {
        const Run run = record(trial);
        Run idle = run;
        std::ranges::fill(idle.inputs, Inputs());
        EXPECT_TRUE(everLookDifferent(run, idle)) << "trial " << trial;
    }
}

TEST_P(Contract, AGameHasSecretsIfAndOnlyIfViewersSeeDifferentScenes) {
    const Run run = record(1);
    const auto round = start(run);
    bool differs = false;
    for (const Inputs& inputs : run.inputs) {
        round->step(inputs);
        differs = differs || round->scene({}) != round->scene({run.seats});
    }
    EXPECT_EQ(differs, game().info().hasSecrets);
}

TEST_P(Contract, AnotherSeedGivesAnotherVisibleRoundIfAndOnlyIfTheGameHasChance) {
    bool differs = false;
    for (int trial = 0; trial < trials && !differs; ++trial) {
        const Run run = record(trial);
        Run reseeded = run;
        ++reseeded.seed;
        differs = everLookDifferent(run, reseeded);
    }
    EXPECT_EQ(differs, GetParam().hasChance);
}

TEST_P(Contract, AStateSavedAndRestoredOnEveryTickGoesOnIdentically) {
    for (int trial = 0; trial < trials; ++trial) {
        const Run run = record(trial);
        const auto unbroken = start(run);
        auto restored = start(run);
        for (std::size_t step = 0; step < run.inputs.size(); ++step) {
            const Snapshot saved = takeSnapshot(*restored);
            restored = start(run);
            must(restoreSnapshot(*restored, saved));
            ASSERT_EQ(restored->scene({run.seats}), unbroken->scene({run.seats}))
                << "trial " << trial << ", step " << step;
            restored->step(run.inputs[step]);
            unbroken->step(run.inputs[step]);
            ASSERT_EQ(hashOf(*restored), run.hashes[step + 1]) << "trial " << trial << ", step " << step;
        }
    }
}

TEST_P(Contract, ATamperedStateIsRefusedOrCanBePlayedOnWithoutHarm) {
    int refused = 0;
    for (int trial = 0; trial < 300; ++trial) {
        Random random(trial);
        LocalFeed feed(startMatch(trial % trials), atOnce);
        play(feed, random, random.between(10, 200));
        Snapshot saved = takeSnapshot(feed.match());
        std::string& column = std::next(saved.begin(), random.below(static_cast<int>(saved.size())))->second;
        std::vector<std::int64_t> values;
        for (ByteReader bytes(column); !bytes.atEnd();) {
            values.push_back(bytes.number());
        }
        values[random.below(static_cast<int>(values.size()))] =
            random.chance(1, 2) ? random.between(-2, 9) : random.below(1 << random.below(31));
        column.clear();
        std::ranges::for_each(values, [&](std::int64_t value) { writeNumber(column, value); });
        Match match = startMatch(trial % trials);
        if (restoreSnapshot(match, saved)) {
            LocalFeed tampered(std::move(match), atOnce);
            play(tampered, random, 60);
        } else {
            ++refused;
        }
    }
    EXPECT_GT(refused, 50);
    EXPECT_LT(refused, 280) << "too few were played on";
}

TEST_P(Contract, AfterTheEndTheStateStays) {
    const Run run = record(2, 100'000);
    const auto round = start(run);
    for (int pass = 0; pass < 2; ++pass) {
        std::ranges::for_each(run.inputs, [&](const Inputs& inputs) { round->step(inputs); });
        EXPECT_TRUE(round->outcome().isOver());
        EXPECT_EQ(hashOf(*round), run.hashes.back());
    }
    // The old moves of a turn-based game may all be illegal by now, but quitting never is.
    Inputs quitting;
    for (const Seat seat : run.seats) {
        quitting[seat].quits = true;
    }
    round->step(quitting);
    EXPECT_EQ(hashOf(*round), run.hashes.back());
}

TEST_P(Contract, WhoeverQuitsIsOutAtOnceAndTheLastOneLeftWins) {
    for (int trial = 0; trial < trials; ++trial) {
        const Run run = record(trial, 0);
        const Seat stayer = run.seats.nth(trial % run.seats.size());
        const SeatSet quitters = run.seats.without({stayer});
        const auto round = start(run);
        Inputs inputs;
        for (const Seat seat : quitters) {
            inputs[seat].quits = true;
        }
        round->step(inputs);
        ASSERT_EQ(std::ssize(round->scene({}).seats), run.seats.size());
        for (const SeatState& seat : round->scene({}).seats) {
            EXPECT_EQ(seat.alive, seat.seat == stayer) << "trial " << trial;
        }
        const auto restored = start(run);
        must(restoreSnapshot(*restored, takeSnapshot(*round)));
        // Quitting again does nothing.
        for (int step = 0; step < maxSteps && !restored->outcome().isOver(); ++step) {
            restored->step(inputs);
        }
        if (!termsOf(game().info()).hasRivals) {
            // Nobody wins by outlasting friends, and the round is lost with the last of them.
            inputs[stayer].quits = true;
            round->step(inputs);
            EXPECT_EQ(round->outcome(), Outcome{Outcome::State::Lost}) << "trial " << trial;
        } else if (!quitters.empty()) {
            ASSERT_TRUE(restored->outcome().isOver()) << "trial " << trial;
            const bool survives = std::ranges::any_of(restored->scene({}).seats, &SeatState::alive);
            EXPECT_EQ(restored->outcome().winners.contains(stayer), survives) << "trial " << trial;
        }
    }
}

TEST_P(Contract, ScenesHaveUniqueIdsOnTheGridAndSurviveTheStream) {
    for (int trial = 0; trial < trials; ++trial) {
        const Run run = record(trial);
        const auto round = start(run);
        SceneEncoder encoder;
        SceneDecoder decoder;
        for (const Inputs& inputs : run.inputs) {
            round->step(inputs);
            const Scene scene = round->scene({{seat1}});
            std::set<EntityId> ids;
            for (const Entity& entity : scene.entities) {
                ASSERT_TRUE(ids.insert(entity.id).second && scene.terrain.contains(entity.position.cell()));
            }
            std::string bytes;
            encoder.append(scene, bytes);
            ByteReader reader(bytes);
            decoder.read(reader);
            ASSERT_TRUE(reader.atEnd() && !reader.hasFailed());
            ASSERT_EQ(decoder.scene(), scene);
        }
    }
}

TEST_P(Contract, LevelsSurviveTheirFile) {
    for (int trial = 0; trial < trials; ++trial) {
        const Level level = record(trial, 0).level;
        EXPECT_EQ(must(readLevelJson(bytesOf(level), catalog())).level, level);
    }
}

TEST_P(Contract, ABlankLevelCanBePreviewedAndSavedButNotPlayedIfItNeedsStarts) {
    const Level level = blankLevel(game(), "Blank", game().info().schema.usualSize);
    EXPECT_EQ(game().preview(level).terrain, level.terrain);
    EXPECT_EQ(must(readLevelJson(bytesOf(level), catalog())).level, level);
    EXPECT_EQ(checkPlayable(game(), level, firstSeats(game().info().seats.min)).has_value(), !GetParam().needsStarts);
}

TEST_P(Contract, AMatchLoadedFromAFileGoesOnAsTheUnbrokenOneDoes) {
    const Home home;
    for (int trial = 0; trial < trials; ++trial) {
        Random random(trial);
        LocalFeed unbroken(startMatch(trial), atOnce);
        play(unbroken, random, trial * trial * 7);
        must(saveMatch(home.path("save"), unbroken.match(), summaryOf(unbroken.match(), "Save", {}), catalog()));
        LocalFeed loaded(must(loadMatch(home.path("save"), catalog())), atOnce);
        Random sameRandom = random;
        play(unbroken, random, 600);
        play(loaded, sameRandom, 600);
        EXPECT_EQ(loaded.status(), unbroken.status());
        EXPECT_EQ(hashOf(loaded.match()), hashOf(unbroken.match())) << "trial " << trial;
        must(verifyReplay(loaded.replay(), game()));
    }
}

TEST_P(Contract, AReplayShowsWhatASpectatorSawAndVerifies) {
    const Home home;
    Random random(3);
    LocalFeed feed(startMatch(3), atOnce);
    std::map<std::pair<int, int>, Scene> seen;
    const auto note = [&] { seen[{feed.status().round, feed.scene().tick}] = feed.match().simulation().scene({}); };
    play(feed, random, 1500, note);
    must(saveReplay(home.path("replay"), feed.replay(), summaryOf(feed.match(), "Replay", {}), catalog()));
    const Replay replay = must(loadReplay(home.path("replay"), catalog()));
    must(verifyReplay(replay, game()));

    const auto watched = must(ReplayFeed::open(replay, game()));
    for (int jump = 0; jump < 40; ++jump) {
        watched->seek(random.between(0, watched->lastPosition()));
        watched->advance({});
        ASSERT_EQ(watched->scene(), seen.at({watched->status().round, watched->scene().tick}));
    }
    watched->seek(watched->lastPosition());
    EXPECT_EQ(watched->status().wins, feed.status().wins);
}

INSTANTIATE_TEST_SUITE_P(Games, Contract, testing::ValuesIn(subjects()),
                         [](const auto& each) { return each.param.game; });

} // namespace
} // namespace gridfire::test
