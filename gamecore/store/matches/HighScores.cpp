#include "gamecore/store/matches/HighScores.h"

#include "gamecore/model/parts/ScoreTables.h"
#include "gamecore/store/io/Files.h"
#include "gamecore/store/io/WritersLock.h"
#include "gamecore/store/json/JsonText.h"
#include "gamecore/store/json/JsonValue.h"

#include <QFile>

namespace gridfire {
namespace {

constexpr int scoresFormat = 1;
constexpr int maxScoresMiB = 4;

QString pathOfScores() {
    return userDataFolder() + "/high-scores.json";
}

std::vector<HighScore> readScores(const JsonValue& root) {
    JsonObject file = root.object();
    checkFormat(file, scoresFormat);
    std::vector<HighScore> scores;
    for (const JsonValue& element : file.require("scores").elements()) {
        JsonObject entry = element.object();
        scores.push_back({entry.require("game").text(), entry.require("table").text(),
                          entry.require("points").integer(0, std::numeric_limits<int>::max()), entry.takeText("name"),
                          entry.takeText("level"), QDate::fromString(toQString(entry.takeText("date")), Qt::ISODate)});
    }
    std::ranges::stable_sort(scores, std::greater{}, &HighScore::points);
    return scores;
}

std::string textOf(const HighScore& score) {
    return json::object({json::member("game", json::quoted(score.game)),
                         json::member("table", json::quoted(score.table)), json::member("points", score.points),
                         json::member("name", json::quoted(score.name)),
                         json::member("level", json::quoted(score.level)),
                         json::member("date", json::quoted(score.date.toString(Qt::ISODate).toStdString()))});
}

} // namespace

Result<std::vector<HighScore>> loadHighScores() {
    if (!QFile::exists(pathOfScores())) {
        return std::vector<HighScore>();
    }
    const Result<QByteArray> bytes = readFile(pathOfScores(), maxScoresMiB);
    return bytes ? naming(pathOfScores(), readJson(*bytes, readScores)) : failure(bytes.error());
}

Result<> addHighScores(const std::vector<HighScore>& scores) {
    if (Result<> made = makeFolder(userDataFolder()); !made) {
        return made;
    }
    // After a wait in vain it goes on: these scores would surely be lost, and the other's only might.
    const WritersLock lock(pathOfScores());
    Result<std::vector<HighScore>> all = loadHighScores();
    if (!all) {
        return failure(all.error());
    }
    // A save can be played to the same end again and again.
    std::ranges::copy_if(scores, std::back_inserter(*all), [&](const HighScore& score) {
        return score.points > 0 && std::ranges::count(*all, score) == 0;
    });
    std::ranges::stable_sort(*all, std::greater{}, &HighScore::points);
    std::map<std::pair<std::string, std::string>, int> counts;
    json::Parts lines;
    for (const HighScore& score : *all) {
        if (++counts[{score.game, score.table}] <= highScoresPerTable) {
            lines.push_back(textOf(score));
        }
    }
    const std::string text =
        json::tallObject({json::member("format", scoresFormat), json::member("scores", json::tallList(lines, 1))}, 0);
    return saveFile(pathOfScores(), QByteArray::fromStdString(text + '\n'));
}

std::span<const Keyword> scoreTablesOf(const GameInfo& game) {
    return game.schema.keywordsOf(game.parts.get<part::ScoreTables>().option);
}

const Keyword& scoreTableOf(const GameInfo& game, const Level& level) {
    return *game.schema.keywordOf(level, game.parts.get<part::ScoreTables>().option);
}

} // namespace gridfire
