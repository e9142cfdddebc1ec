#include "gamecore/store/matches/HighScores.h"

#include "gamecore/model/parts/ScoreTables.h"
#include "gamecore/present/HudModel.h"
#include "gamecore/store/io/Files.h"
#include "gamecore/store/io/WritersLock.h"
#include "gamecore/store/json/JsonText.h"
#include "gamecore/store/json/JsonValue.h"
#include "gamecore/store/matches/ScoreWords.h"
#include "gamecore/store/packs/LevelText.h"

#include <QFile>

namespace gridfire {
namespace {

constexpr int scoresFormat = 2;
constexpr int maxScoresMiB = 16;

QString pathOfScores() {
    return userDataFolder() + "/high-scores.json";
}

auto identityOf(const ScoreTable& table) {
    return std::tuple(table.game, table.mode, table.digest.empty() ? table.level : std::string(), table.digest,
                      table.conditions, table.rulesVersion);
}

Properties readScoreValues(const std::optional<JsonValue>& values) {
    Properties all;
    if (values) {
        const JsonObject members = values->object();
        for (const auto& [key, value] : members.leftOver()) {
            const bool isText = value.type() == JsonTape::Type::String;
            all[key] = isText ? Value(value.text()) : Value(value.integer(-maxInt, maxInt));
        }
    }
    return all;
}

/// Format 1 had a table for each version of Tanks, and knew players only by their names.
void migrateScore(HighScore& score, JsonObject& entry, const std::vector<Profile>& profiles) {
    score.table.conditions["variant"] = entry.require("table").text();
    if (const auto own = std::ranges::find(profiles, toQString(score.name), &Profile::name); own != profiles.end()) {
        score.profile = own->id;
    }
}

void readRestOfScore(HighScore& score, JsonObject& entry) {
    score.table.mode = entry.takeText("mode");
    score.table.digest = entry.takeText("digest");
    score.table.conditions = readScoreValues(entry.take("conditions"));
    score.table.rulesVersion = entry.require("rulesVersion").integer(1, maxInt);
    if (const std::optional<JsonValue> profile = entry.take("profile")) {
        score.profile = ProfileId{profile->integer(1, maxInt)};
    }
    score.facts = readScoreValues(entry.take("facts"));
}

std::vector<HighScore> readScores(const JsonValue& root) {
    JsonObject file = root.object();
    checkFormat(file, scoresFormat);
    const bool isFormat1 = root.object().require("format").integer(1, scoresFormat) == 1;
    const std::vector<Profile> profiles = isFormat1 ? Profiles().all() : std::vector<Profile>();
    std::vector<HighScore> scores;
    for (const JsonValue& element : file.require("scores").elements()) {
        JsonObject entry = element.object();
        HighScore score{.table = {.game = entry.require("game").text(), .level = entry.takeText("level")},
                        .points = entry.require("points").integer(0, maxInt),
                        .name = entry.takeText("name"),
                        .date = QDate::fromString(toQString(entry.takeText("date")), Qt::ISODate)};
        isFormat1 ? migrateScore(score, entry, profiles) : readRestOfScore(score, entry);
        scores.push_back(std::move(score));
    }
    std::ranges::stable_sort(scores, std::greater{}, &HighScore::points);
    return scores;
}

/// Only numbers and texts are kept.
std::string textOfScoreValues(const Properties& values) {
    json::Parts members;
    for (const auto& [key, value] : values) {
        if (const int* number = std::get_if<int>(&value)) {
            members.push_back(json::member(key, *number));
        } else if (const auto* text = std::get_if<std::string>(&value)) {
            members.push_back(json::member(key, json::quoted(*text)));
        }
    }
    return json::object(members);
}

std::string textOf(const HighScore& score) {
    json::Parts members{json::member("game", json::quoted(score.table.game)),
                        json::member("rulesVersion", score.table.rulesVersion)};
    const auto addText = [&](const char* key, const std::string& text) {
        if (!text.empty()) {
            members.push_back(json::member(key, json::quoted(text)));
        }
    };
    const auto addValues = [&](const char* key, const Properties& values) {
        if (!values.empty()) {
            members.push_back(json::member(key, textOfScoreValues(values)));
        }
    };
    addText("mode", score.table.mode);
    addText("level", score.table.level);
    addText("digest", score.table.digest);
    addValues("conditions", score.table.conditions);
    members.push_back(json::member("points", score.points));
    addText("name", score.name);
    if (score.profile) {
        members.push_back(json::member("profile", std::to_underlying(*score.profile)));
    }
    addText("date", score.date.toString(Qt::ISODate).toStdString());
    addValues("facts", score.facts);
    return json::object(members);
}

Result<> changeHighScores(const std::function<void(std::vector<HighScore>&)>& change) {
    if (Result<> made = makeFolder(userDataFolder()); !made) {
        return made;
    }
    // After a wait in vain it goes on: these scores would surely be lost, and the other's only might.
    const WritersLock lock(pathOfScores());
    Result<std::vector<HighScore>> all = loadHighScores();
    if (!all) {
        return failure(all.error());
    }
    change(*all);
    std::ranges::stable_sort(*all, std::greater{}, &HighScore::points);
    std::map<std::pair<decltype(identityOf({})), std::optional<ProfileId>>, int> counts;
    json::Parts lines;
    for (const HighScore& score : *all) {
        if (++counts[{identityOf(score.table), score.profile}] <= highScoresPerTable) {
            lines.push_back(textOf(score));
        }
    }
    const std::string text =
        json::tallObject({json::member("format", scoresFormat), json::member("scores", json::tallList(lines, 1))}, 0);
    return saveFile(pathOfScores(), QByteArray::fromStdString(text + '\n'));
}

/// Covers what decides play. So a level keeps its table if it gets other words, another look or a proof.
std::string digestOfPlay(const Level& level, const Catalog& catalog) {
    const Level bare{.game = level.game,
                     .name = level.game,
                     .terrain = level.terrain,
                     .objects = level.objects,
                     .monsters = level.monsters,
                     .options = level.options,
                     .species = level.species};
    return digestOf(bare, catalog).toStdString();
}

} // namespace

bool ScoreTable::isSameAs(const ScoreTable& other) const {
    return digest == other.digest && identityOf(*this) == identityOf(other);
}

Result<std::vector<HighScore>> loadHighScores() {
    if (!QFile::exists(pathOfScores())) {
        return std::vector<HighScore>();
    }
    const Result<QByteArray> bytes = readFile(pathOfScores(), maxScoresMiB);
    return bytes ? naming(pathOfScores(), readJson(*bytes, readScores)) : failure(bytes.error());
}

Result<> addHighScores(const std::vector<HighScore>& scores) {
    return changeHighScores([&](std::vector<HighScore>& all) {
        for (const HighScore& score : scores) {
            for (HighScore& other : all) {
                other.table.level = other.table.isSameAs(score.table) ? score.table.level : other.table.level;
            }
            // A save can be played to the same end again and again.
            if (score.points > 0 && std::ranges::count(all, score) == 0) {
                all.push_back(score);
            }
        }
    });
}

Result<> forgetHighScores(ProfileId profile, const std::string& game) {
    return changeHighScores([&](std::vector<HighScore>& all) {
        std::erase_if(all,
                      [&](const HighScore& score) { return score.profile == profile && score.table.game == game; });
    });
}

Result<> disownHighScores(ProfileId profile) {
    if (!QFile::exists(pathOfScores())) {
        return {};
    }
    return changeHighScores([&](std::vector<HighScore>& all) {
        for (HighScore& score : all) {
            score.profile = score.profile == profile ? std::nullopt : score.profile;
        }
    });
}

bool keepsScores(const GameInfo& game) {
    return game.parts.find<part::ScoreTables>() != nullptr;
}

ScoreTable scoreTableOf(const Level& level, const MatchRules& rules, const Catalog& catalog) {
    const GameInfo& game = catalog.gameOf(level).info();
    const MatchTerms terms = termsOf(game, rules);
    ScoreTable table{.game = game.id, .rulesVersion = game.rulesVersion};
    if (terms.dealsFromAllLevels || terms.changesRounds) {
        table.mode = terms.format->id();
    }
    if (!terms.title) {
        constexpr int maxNameLetters = 100;
        table.level = toQString(level.name).left(maxNameLetters).toStdString();
        table.digest = digestOfPlay(level, catalog);
    }
    if (const auto conditionsOf = game.parts.get<part::ScoreTables>().conditionsOf) {
        table.conditions = conditionsOf(level, rules.options);
    }
    return table;
}

std::vector<HighScore> scoresOfRound(const Feed& feed, const Catalog& catalog) {
    const GameInfo& game = feed.game().info();
    const Scene& scene = feed.scene();
    const ScoreTable table = scoreTableOf(feed.level(), feed.setup().rules, catalog);
    const auto factsOf = game.parts.get<part::ScoreTables>().factsOf;
    std::vector<HighScore> scores;
    for (const SeatState& seat : scene.seats) {
        const std::optional<Seat> controls = feed.controlsOf(seat.seat);
        if (!controls) {
            continue;
        }
        Properties facts = factsOf != nullptr ? factsOf(scene, seat) : Properties();
        facts[scoreFact::won] = feed.status().outcome.winners.contains(seat.seat) ? 1 : 0;
        facts[scoreFact::seconds] = scene.tick / ticksPerSecond;
        facts[scoreFact::players] = static_cast<int>(scene.seats.size());
        if (feed.terms().sharesSeed) {
            facts[scoreFact::seed] = std::to_string(seedOfRound(feed.setup().seed, feed.status().round));
        }
        scores.push_back({table, pointsOf(seat.stats, game).value_or(0),
                          translate(nameOfSeat(seat.seat, feed.setup())).toStdString(), Profiles().at(*controls),
                          QDate::currentDate(), std::move(facts)});
    }
    return scores;
}

} // namespace gridfire
