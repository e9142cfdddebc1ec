#include "gamecore/match/playtest/Playtest.h"
#include "gamecore/match/playtest/RunWatch.h"
#include "gamecore/model/parts/Characters.h"
#include "gamecore/model/parts/Chronicle.h"
#include "gamecore/present/RunReport.h"
#include "tests/app/CommandLineFixture.h"
#include "tests/support/ExpeditionRooms.h"

namespace gridfire::test {
namespace {

using testing::HasSubstr;

constexpr int minuteTicks = 60 * ticksPerSecond;

PlaytestSetup runsBy(std::vector<Skill> skills, int runs, const std::string& mode = "roguelike") {
    return {.skills = std::move(skills),
            .rounds = runs,
            .seed = 5,
            .rules = {mode},
            .otherLevels = {expeditionDeck().begin() + 1, expeditionDeck().end()}};
}

PlaytestResult playRuns(const PlaytestSetup& setup, const Game& game = expeditionGame()) {
    return must(playtest(game, expeditionDeck().front(), setup));
}

/// Expedition with bots that never touch a key. It counts the scenes that are made.
class SleepyExpedition final : public Game, private BotMaker {
public:
    const GameInfo& info() const override { return expeditionGame().info(); }
    Problems validate(const Level& level) const override { return expeditionGame().validate(level); }
    int seatsOn(const Level& level) const override { return expeditionGame().seatsOn(level); }
    Scene preview(const Level& level) const override { return expeditionGame().preview(level); }
    std::unique_ptr<Simulation> start(const RoundSetup& setup) const override {
        return std::make_unique<Counted>(expeditionGame().start(setup), scenes);
    }
    const BotMaker* bots() const override { return this; }

    mutable int scenes = 0;

private:
    struct Counted final : Simulation {
        Counted(std::unique_ptr<Simulation> real, int& count) : round(std::move(real)), scenes(count) {}
        void step(const Inputs& inputs) override { round->step(inputs); }
        Scene scene(Viewer viewer) const override {
            ++scenes;
            return round->scene(viewer);
        }
        Outcome outcome() const override { return round->outcome(); }
        void fields(Archive& archive) override { round->fields(archive); }

        std::unique_ptr<Simulation> round;
        int& scenes;
    };

    struct Sleeper final : Bot {
        Input decide() override { return {}; }
        void fields(Archive& /*archive*/) override {}
    };

    std::unique_ptr<Bot> makeBot(const Simulation& /*round*/, Seat /*seat*/, Skill /*skill*/,
                                 Seed /*seed*/) const override {
        return std::make_unique<Sleeper>();
    }
};

TEST(PlaytestOfRuns, RunsArePlayedToTheirEndsAndTheThreadsDoNotMatter) {
    PlaytestSetup setup = runsBy({Skill::Hard, Skill::Easy}, 4);
    const PlaytestResult result = playRuns(setup);
    const RunTallies& runs = result.runs.value();
    EXPECT_EQ(runs.won + runs.lost, 4);
    EXPECT_EQ(result.draws, 0);
    EXPECT_EQ(result.seats.front().wins, runs.won);
    int losses = 0;
    for (const auto& [floor, count] : runs.lossesByStage) {
        losses += count;
    }
    EXPECT_EQ(losses, runs.lost);
    EXPECT_GT(std::ranges::count_if(runs.rooms, [](const RunTallies::Room& room) { return room.runs > 0; }), 5);
    setup.threads = 3;
    EXPECT_EQ(playRuns(setup), result);
}

TEST(PlaytestOfRuns, ARunIsTheMatchThatItsSeedAndHeroesGive) {
    const PlaytestSetup setup = runsBy({Skill::Easy}, 1);
    Match match =
        must(Match::create(expeditionGame(), must(matchOfRound(expeditionGame(), expeditionDeck().front(), setup, 1))));
    int ticks = 0;
    for (; ticks < 60 * minuteTicks && !match.status().isRoundOver(); ++ticks) {
        match.step({});
    }
    EXPECT_EQ(playRuns(setup).ticks, ticks);
}

TEST(PlaytestOfRuns, AnEndlessRunIsLostAtAWaveAndToAnEnemy) {
    const RunTallies runs = playRuns(runsBy({Skill::Easy}, 2, "endless")).runs.value();
    EXPECT_EQ(runs.lost, 2);
    EXPECT_FALSE(runs.lossesByBane.contains(""));
    EXPECT_THAT(textOf(describeSetbacks(runs, expeditionGame().info()).front()), HasSubstr("Lost at: Wave "));
}

TEST(PlaytestOfRuns, APartyThatGetsNowhereIsEndedAsStuckWithFewScenesMade) {
    const SleepyExpedition game;
    const PlaytestResult result = playRuns(runsBy({Skill::Normal}, 2), game);
    EXPECT_EQ(result.runs.value().stuck, 2);
    EXPECT_EQ(result.unfinished, 2);
    EXPECT_LE(result.ticks, 2 * (RunWatch::maxIdleMinutes + 1) * minuteTicks);
    EXPECT_LT(game.scenes, result.ticks / 50);
    EXPECT_THAT(translateAll(describeSetbacks(result.runs.value(), game.info())).join(' ').toStdString(),
                HasSubstr("Run 1 got stuck at Floor 1, with the seed 5 and the heroes "));
}

TEST(PlaytestOfRuns, ARunThatKeepsGettingOnIsNotCutAtTenMinutesButAtTwoHours) {
    RunWatch watch;
    Scene scene;
    for (int minute = 0; !watch.hasSeenEnough(); ++minute) {
        scene.tick = minute * minuteTicks;
        scene.parts.edit<part::Chronicle>().headway = (minute / 4) % 2;
        watch.look(scene);
    }
    const RunEnding ending = watch.finish(scene, {});
    EXPECT_EQ(ending.kind, RunEnding::Kind::Stopped);
    EXPECT_EQ(ending.seconds, 2 * 60 * 60);
}

TEST(PlaytestOfRuns, AllHeroesPlayEquallyOftenAndNeverTwiceInAParty) {
    const GameInfo& game = expeditionGame().info();
    const auto heroes = static_cast<int>(game.parts.get<part::Characters>().all.size());
    for (int seats = 1; seats <= game.seats.max; ++seats) {
        const PlaytestSetup setup = runsBy(std::vector(seats, Skill::Normal), 0);
        std::map<std::string, int> runs;
        for (int run = 1; run <= 3 * heroes; ++run) {
            std::set<std::string> party;
            for (const Seat seat : firstSeats(seats)) {
                ++runs[*party.insert(charactersInRun(game, setup, run)[seat]).first];
            }
            EXPECT_EQ(party.size(), seats);
        }
        EXPECT_THAT(runs, testing::AllOf(testing::SizeIs(heroes), testing::Each(testing::Pair(testing::_, 3 * seats))));
    }
}

TEST(PlaytestOfRuns, NamedHeroesKeepTheirSeatsAndTheOthersTakeTurns) {
    PlaytestSetup setup = runsBy({Skill::Normal, Skill::Normal}, 0);
    setup.seatPlan.characters = {"bard"};
    std::set<std::string> partners;
    for (int run = 1; run <= 9; ++run) {
        const PerSeat<std::string> party = charactersInRun(expeditionGame().info(), setup, run);
        EXPECT_EQ(party[seat1], "bard");
        partners.insert(party[seat2]);
    }
    EXPECT_EQ(partners.size(), 9);
    EXPECT_FALSE(partners.contains("bard"));
}

TEST(PlaytestOfRuns, ItStopsWithinARunWhenAsked) {
    PlaytestSetup setup = runsBy({Skill::Normal}, 100);
    int questions = 0;
    setup.goesOn = [&questions](int /*done*/) { return ++questions < 3; };
    EXPECT_EQ(playRuns(setup).rounds, 0);
}

TEST_F(CommandLineTest, PlaytestPlaysRunsThroughARoomAndTheBuiltInOnes) {
    home.write("den.json", bytesOf(expeditionRoom({"###########", "#.........#", "#.........#", "#.1....g..#",
                                                   "#.........#", "#.........#", "###########"})));
    const QString command = "playtest den.json --mode party --rounds 2 --seed 1 --bots easy --heroes mage";
    const QJsonObject result = cli(command + " --json").json().object();
    EXPECT_EQ(result["rounds"].toInt(), 2);
    EXPECT_EQ(result["won"].toInt() + result["lost"].toInt(), 2);
    EXPECT_EQ(result["heroes"][0]["hero"].toString(), "mage");
    EXPECT_EQ(result["heroes"][0]["runs"].toInt(), 2);
    EXPECT_EQ(result["rooms"].toArray().size(), std::ssize(expeditionDeck()) + 1);
    EXPECT_THAT(cli(command).out, testing::AllOf(HasSubstr("Runs: 2. Won: "), HasSubstr("Mage"),
                                                 HasSubstr("Runs that came through \"Test\": ")));
    EXPECT_THAT(cli("playtest den.json --mode party --seed 1 --bots easy --heroes cook").err,
                HasSubstr("no hero \"cook\""));
}

} // namespace
} // namespace gridfire::test
