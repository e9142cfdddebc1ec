#include "gamecore/store/progress/RunScores.h"

#include "gamecore/model/parts/Chronicle.h"
#include "gamecore/present/RunResult.h"
#include "gamecore/store/matches/HighScores.h"
#include "gamecore/store/matches/ScoreWords.h"
#include "gamecore/store/text/Translate.h"

#include <QStringList>

namespace gridfire {
namespace {

constexpr const char* partyFact = "heroes";
constexpr const char* stageStatFact = "stageStat";
constexpr const char* stageFact = "stage";

Properties factsOfRun(const Feed& feed, const RunResult& result) {
    const auto& chronicle = feed.scene().parts.get<part::Chronicle>();
    QStringList party;
    for (const RunResult::Member& member : result.party) {
        party.push_back(toQString(member.hero->id));
    }
    const bool isKnown = feed.game().info().findStat(chronicle.stage.id) != nullptr;
    return {{partyFact, party.join(',').toStdString()}, {stageStatFact, isKnown ? chronicle.stage.id : std::string()},
            {stageFact, chronicle.stage.value},         {scoreFact::seed, std::to_string(feed.setup().seed)},
            {scoreFact::seconds, result.seconds},       {scoreFact::won, result.isWon ? 1 : 0}};
}

RunScore runOf(const HighScore& score) {
    const auto textOf = [&](const char* key) { return propertyOr(score.facts, key, std::string()); };
    RunScore run{.points = score.points,
                 .date = score.date,
                 .stage = {textOf(stageStatFact), propertyOr(score.facts, stageFact, 0)},
                 .seed = toQString(textOf(scoreFact::seed)).toULongLong(),
                 .seconds = std::max(propertyOr(score.facts, scoreFact::seconds, 0), 0),
                 .isWon = propertyOr(score.facts, scoreFact::won, 0) != 0};
    for (const QString& hero : toQString(textOf(partyFact)).split(',', Qt::SkipEmptyParts).mid(0, maxSeats)) {
        run.party.push_back(hero.toStdString());
    }
    return run;
}

auto findRun(std::vector<RunScore>& runs, const RunScore& run) {
    const auto identityOf = [](const RunScore& each) {
        return std::tie(each.points, each.party, each.seed, each.seconds);
    };
    return std::ranges::find_if(runs, [&](const RunScore& other) { return identityOf(other) == identityOf(run); });
}

} // namespace

Result<std::vector<RunScore>> bestRuns(const GameInfo& game, const std::string& mode) {
    const Result<std::vector<HighScore>> all = loadHighScores();
    if (!all) {
        return failure(all.error());
    }
    std::vector<RunScore> runs;
    for (const HighScore& score : *all) {
        if (score.table.game != game.id || score.table.mode != mode) {
            continue;
        }
        RunScore run = runOf(score);
        auto same = findRun(runs, run);
        if (same == runs.end() && std::ssize(runs) < highScoresPerTable) {
            same = runs.insert(same, std::move(run));
        }
        if (same != runs.end() && std::ranges::count(same->names, score.name) == 0) {
            same->names.push_back(score.name);
        }
    }
    return runs;
}

Result<std::optional<int>> keepRunScore(const Feed& feed, const std::vector<ProfileId>& players) {
    const GameInfo& game = feed.game().info();
    const std::optional<RunResult> result = RunResult::of(feed);
    if (!result || result->points == 0 || players.empty()) {
        return std::nullopt;
    }
    const ScoreTable table{.game = game.id, .mode = feed.terms().format->id(), .rulesVersion = game.rulesVersion};
    std::vector<HighScore> scores;
    scores.reserve(players.size());
    for (const ProfileId player : players) {
        scores.push_back({table, result->points, Profiles().describe(player).name.toStdString(), player,
                          QDate::currentDate(), factsOfRun(feed, *result)});
    }
    const Result<> added = addHighScores(scores);
    Result<std::vector<RunScore>> best = added ? bestRuns(game, table.mode) : failure(added.error());
    if (!best) {
        return failure(best.error());
    }
    const auto found = findRun(*best, runOf(scores.front()));
    return found == best->end() ? std::nullopt : std::optional(static_cast<int>(found - best->begin()) + 1);
}

} // namespace gridfire
