#include "gamecore/store/progress/ProgressJson.h"

#include "gamecore/store/formats/LevelParts.h"

namespace gridfire {
namespace {

constexpr int bestRunFormat = 1;
constexpr int maxStoredNumber = std::numeric_limits<int>::max();

constexpr std::array starWords{std::pair{"clear", &EarnedStars::isCleared}, std::pair{"par", &EarnedStars::isWithinPar},
                               std::pair{"gems", &EarnedStars::hasEveryGem}};

std::vector<JsonValue> elementsUnder(JsonObject& object, std::string_view key) {
    const std::optional<JsonValue> list = object.take(key);
    return list ? list->elements() : std::vector<JsonValue>();
}

void readMarks(const JsonValue& value, PackProgress& progress) {
    JsonObject entry = value.object();
    const std::string pack = entry.require("pack").text();
    for (const auto& [key, mark] : {std::pair("played", LevelMark::Played), std::pair("won", LevelMark::Won)}) {
        for (const JsonValue& digest : entry.require(key).elements()) {
            progress.raise(pack, QByteArray::fromStdString(digest.text()), mark);
        }
    }
}

std::string marksJson(const std::string& pack, const std::map<QByteArray, LevelMark>& marks) {
    json::Parts won;
    json::Parts played;
    for (const auto& [digest, mark] : marks) {
        (mark == LevelMark::Won ? won : played).push_back(json::quoted(digest.toStdString()));
    }
    return json::object({json::member("pack", json::quoted(pack)), json::member("won", json::list(won)),
                         json::member("played", json::list(played))});
}

LevelRecord readRecord(const JsonValue& value) {
    JsonObject entry = value.object();
    LevelRecord record{.pack = entry.takeText("pack"),
                       .digest = QByteArray::fromStdString(entry.require("digest").text()),
                       .name = toQString(entry.takeText("name")),
                       .path = toQString(entry.takeText("path"))};
    for (const JsonValue& star : elementsUnder(entry, "stars")) {
        record.stars.*star.keyword(starWords, [](const auto& word) { return std::string(word.first); }).second = true;
    }
    if (const std::optional<JsonValue> ticks = entry.take("ticks")) {
        record.ticks = ticks->integer(0, maxStoredNumber);
    }
    const std::optional<JsonValue> skipped = entry.take("skipped");
    record.isSkipped = skipped && skipped->source() == "true";
    return record;
}

std::string recordJson(const LevelRecord& record) {
    json::Parts stars;
    for (const auto& [word, isEarned] : starWords) {
        if (record.stars.*isEarned) {
            stars.push_back(json::quoted(word));
        }
    }
    json::Parts members{json::member("pack", json::quoted(record.pack)),
                        json::member("path", json::quoted(record.path.toStdString())),
                        json::member("name", json::quoted(record.name.toStdString())),
                        json::member("digest", json::quoted(record.digest.toStdString())),
                        json::member("stars", json::list(stars)),
                        json::member("ticks", record.ticks)};
    if (record.isSkipped) {
        members.push_back(json::member("skipped", "true"));
    }
    return json::object(members);
}

} // namespace

Result<PackProgress> readProgressJson(const QByteArray& bytes) {
    return readJson(bytes, [](const JsonValue& root) {
        JsonObject file = root.object();
        checkFormat(file, progressFormat);
        PackProgress progress{.name = toQString(file.takeText("name")), .character = file.takeText("character")};
        for (const JsonValue& element : file.require("packs").elements()) {
            readMarks(element, progress);
        }
        std::ranges::transform(elementsUnder(file, "levels"), std::back_inserter(progress.records), readRecord);
        for (const JsonValue& element : elementsUnder(file, "seen")) {
            progress.seen.insert(QByteArray::fromStdString(element.text()));
        }
        return progress;
    });
}

Result<QByteArray> writeProgressJson(const PackProgress& progress) {
    json::Parts packs;
    for (const auto& [pack, marks] : progress.marks) {
        packs.push_back(marksJson(pack, marks));
    }
    json::Parts levels;
    std::ranges::transform(progress.records, std::back_inserter(levels), recordJson);
    json::Parts seen;
    for (const QByteArray& digest : progress.seen) {
        seen.push_back(json::quoted(digest.toStdString()));
    }
    json::Parts members{json::member("format", progressFormat),
                        json::member("name", json::quoted(progress.name.toStdString())),
                        json::member("packs", json::tallList(packs, 1)),
                        json::member("levels", json::tallList(levels, 1)), json::member("seen", json::list(seen))};
    if (!progress.character.empty()) {
        members.push_back(json::member("character", json::quoted(progress.character)));
    }
    // A key from a save or a host may be any bytes, so what is not UTF-8 is replaced.
    const QByteArray bytes = toQString(json::tallObject(members, 0) + '\n').toUtf8();
    const Result<PackProgress> readBack = readProgressJson(bytes);
    return readBack ? Result<QByteArray>(bytes) : failure(readBack.error());
}

Result<BestRun> readBestRunJson(const QByteArray& bytes) {
    return readJson(bytes, [](const JsonValue& root) {
        JsonObject file = root.object();
        checkFormat(file, bestRunFormat);
        return BestRun{file.require("ticks").integer(0, maxStoredNumber), readProof(file.require("clear"))};
    });
}

QByteArray writeBestRunJson(const BestRun& run) {
    const json::Parts members{json::member("format", bestRunFormat), json::member("ticks", run.ticks),
                              json::member("clear", proofJson(run.proof))};
    return QByteArray::fromStdString(json::tallObject(members, 0) + '\n');
}

} // namespace gridfire
