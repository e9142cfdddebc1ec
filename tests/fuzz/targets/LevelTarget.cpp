// An input is a level's JSON. The parts "script" and "scores" may follow: one to simulate it, and the high scores.
#include "gamecore/match/LocalFeed.h"
#include "gamecore/match/replay/ReplayFeed.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/matches/HighScores.h"
#include "gamecore/store/matches/Script.h"
#include "gamecore/store/progress/PackProgress.h"
#include "tests/fuzz/targets/Target.h"
#include "tests/fuzz/targets/Uses.h"

namespace gridfire::fuzz {
namespace {

using test::catalog;
using test::must;

constexpr int ticksToPlay = 12;

void playAndWatch(const MatchSetup& setup, const Game& game) {
    LocalFeed feed(must(Match::create(game, setup)));
    play(feed, ticksToPlay);
    require(hashOf(*feed.match().copyOfRound()) == feed.match().hash(), "a round can be saved");
    if (Replay replay = feed.replay(); !replay.rounds.empty()) {
        must(ReplayFeed::open(std::move(replay), game));
    }
}

bool simulate(const QByteArray& bytes, MatchSetup setup, const Game& game) {
    setup.bots = {};
    Match match = must(Match::create(game, setup));
    Result<Script> script = Script::read(bytes, game.info(), setup.seats);
    for (int tick = 0; script && tick < ticksToPlay; ++tick) {
        const Result<Inputs> inputs = script->inputsAt(tick, match);
        if (!isAccepted(inputs)) {
            return false;
        }
        match.step(*inputs);
    }
    require(stateReport(ticksToPlay, match).ends_with('}'), "the state is reported");
    return isAccepted(script);
}

void exportAndReadBack(const Level& level, const QString& name) {
    const QString path = scratchFile(name);
    if (isAccepted(saveLevel(path, level, catalog()))) {
        const Level again = must(readLevel(path, catalog())).level;
        // A text map has no place for a level's texts.
        require(name.endsWith(".map") ? again.terrain == level.terrain : test::bytesOf(again) == test::bytesOf(level),
                "an exported level reads back the same");
    }
}

bool keepScores(const QByteArray& bytes) {
    scratchFile("data/gridfire/high-scores.json", bytes);
    if (!isAccepted(loadHighScores())) {
        return false;
    }
    const HighScore score{.table = {.game = "a game", .level = "a level"}, .points = 1, .date = QDate(2000, 1, 1)};
    must(addHighScores({score}));
    require(std::ranges::count(must(loadHighScores()), score) == 1, "a score is kept");
    return true;
}

bool keepProgress(const QByteArray& bytes) {
    scratchFile("data/gridfire/progress.json", bytes);
    if (!isAccepted(PackProgress::load())) {
        return false;
    }
    must(PackProgress::record("id:a pack", std::array{QByteArray("a level")}, LevelMark::Won));
    require(must(PackProgress::load()).markOf({.info = {.id = "a pack"}}, "a level") == LevelMark::Won,
            "a win is kept");
    return true;
}

bool runLevel(const QByteArray& input) {
    std::optional<MatchSetup> setup;
    bool isWhole = true;
    for (const auto& [name, bytes] : partsOf(input)) {
        if (name == "scores") {
            isWhole = keepScores(bytes) && isWhole;
        } else if (name == "progress") {
            isWhole = keepProgress(bytes) && isWhole;
        } else if (name == "script" && setup) {
            isWhole = simulate(bytes, *setup, catalog().gameOf(setup->levels.front())) && isWhole;
        } else if (const Result<LoadedLevel> loaded = readLevelJson(bytes, catalog()); isAccepted(loaded)) {
            useLevel(*loaded);
            if (name == "out.tmx" || name == "out.tmj" || name == "out.map") {
                exportAndReadBack(loaded->level, name);
            } else if (const Result<MatchSetup> playable = setupFor(loaded->level)) {
                setup = *playable;
                playAndWatch(*setup, catalog().gameOf(loaded->level));
            }
        } else {
            isWhole = false;
        }
    }
    return isWhole;
}

QByteArray scriptFor(const Level& level) {
    const Game& game = catalog().gameOf(level);
    QByteArray script = "# A comment\n0 1";
    if (game.info().pacing == Pacing::OnInput) {
        const Match match = must(Match::create(game, must(setupFor(level))));
        return script + ' ' + turnsOf(match.simulation().scene({match.setup().seats})).choices.at(0).text.c_str() +
               '\n';
    }
    for (const NamedAction& action : game.info().actions) {
        script += ' ' + QByteArray::fromStdString(action.name);
    }
    return script + "\n5 1\n";
}

QByteArrayList levelSeeds() {
    QByteArrayList all{filesIn("fixtures", "level-1.json").at(0).bytes,
                       asPart("scores", filesIn("fixtures", "high-scores-1.json").at(0).bytes),
                       asPart("scores", filesIn("fixtures", "high-scores-2.json").at(0).bytes),
                       asPart("progress", filesIn("fixtures", "progress-1.json").at(0).bytes)};
    const QByteArray mission = filesIn("fixtures", "level-1-mission.json").at(0).bytes;
    all << mission << asPart("out.tmx", mission) << asPart("out.tmj", mission);
    for (const Game* game : catalog().games()) {
        std::ranges::transform(test::builtInLevelsOf(*game), std::back_inserter(all), test::bytesOf);
    }
    for (const Level& level : sampleLevels()) {
        all.push_back(test::bytesOf(level) + asPart("script", scriptFor(level)));
        for (const char* name : {"out.tmx", "out.tmj", "out.map"}) {
            all.push_back(asPart(name, test::bytesOf(level)));
        }
    }
    return all;
}

} // namespace

Target levelTarget() {
    return {"level", runLevel, levelSeeds, mutateText};
}

} // namespace gridfire::fuzz
