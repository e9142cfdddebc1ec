#include "gamecore/store/progress/JournalFile.h"

#include "gamecore/store/io/ReplacedFiles.h"
#include "gamecore/store/io/WritersLock.h"
#include "gamecore/store/json/JsonText.h"
#include "gamecore/store/json/JsonValue.h"

#include <QFile>
#include <QFileInfo>

namespace gridfire {
namespace {

constexpr int journalFormat = 1;
constexpr int maxJournalMiB = 1;

constexpr std::array journalFlags{std::pair{"hasSeenOpening", &JournalRecord::hasSeenOpening},
                                  std::pair{"hasSeenEnding", &JournalRecord::hasSeenEnding},
                                  std::pair{"unlocksAll", &JournalRecord::unlocksAll}};

JournalRecord::Ids readIds(const JsonValue& list) {
    JournalRecord::Ids ids;
    for (const JsonValue& element : list.elements()) {
        ids.insert(element.text());
    }
    return ids;
}

std::string idsJson(const JournalRecord::Ids& ids) {
    json::Parts quoted;
    std::ranges::transform(ids, std::back_inserter(quoted), json::quoted);
    return json::list(quoted);
}

bool readFlag(const JsonValue& value) {
    if (value.source() != "true" && value.source() != "false") {
        value.fail(phrase("Store", "it must be true or false"));
    }
    return value.source() == "true";
}

/// It may be empty.
QDate readDayEarned(const JsonValue& value) {
    const QDate day = QDate::fromString(toQString(value.text()), Qt::ISODate);
    if (!day.isValid() && !value.text().empty()) {
        value.fail(phrase("Store", "a day is written as YYYY-MM-DD"));
    }
    return day;
}

JournalRecord readJournal(const JsonValue& root) {
    JsonObject file = root.object();
    checkFormat(file, journalFormat);
    JournalRecord record{.found = readIds(file.require("found"))};
    const JsonObject bests = file.require("bests").object();
    for (const auto& [id, best] : bests.leftOver()) {
        record.bests[id] = best.integer(0, std::numeric_limits<int>::max());
    }
    const JsonObject earned = file.require("earned").object();
    for (const auto& [id, day] : earned.leftOver()) {
        record.earned[id] = readDayEarned(day);
    }
    if (const std::optional<JsonValue> value = file.take("latest")) {
        JsonObject latest = value->object();
        record.latestSeed = toQString(latest.require("seed").scalar()).toULongLong();
        record.latest = readIds(latest.require("new"));
    }
    for (const auto& [key, flag] : journalFlags) {
        const std::optional<JsonValue> value = file.take(key);
        record.*flag = value && readFlag(*value);
    }
    return record;
}

SparedFile journalFileOf(ProfileId profile, const GameInfo& game) {
    const QString stem = Profiles().journalsFolderOf(profile) + '/' + toQString(game.id);
    return {stem + ".json", stem + ".spare.json", journalFormat, maxJournalMiB};
}

} // namespace

Result<JournalRecord> readJournalJson(const QByteArray& bytes) {
    return readJson(bytes, readJournal);
}

QByteArray writeJournalJson(const JournalRecord& record) {
    json::Parts bests;
    for (const auto& [id, best] : record.bests) {
        bests.push_back(json::member(id, best));
    }
    json::Parts earned;
    for (const auto& [id, day] : record.earned) {
        earned.push_back(json::member(id, json::quoted(day.toString(Qt::ISODate).toStdString())));
    }
    // The seed is a text, since other programs would round a number of 64 bits.
    const json::Parts latest{json::member("seed", json::quoted(std::to_string(record.latestSeed))),
                             json::member("new", idsJson(record.latest))};
    json::Parts members{json::member("format", journalFormat), json::member("found", idsJson(record.found)),
                        json::member("bests", json::object(bests)), json::member("earned", json::object(earned)),
                        json::member("latest", json::object(latest))};
    for (const auto& [key, flag] : journalFlags) {
        members.push_back(json::member(key, record.*flag ? "true" : "false"));
    }
    return QByteArray::fromStdString(json::tallObject(members, 0) + '\n');
}

JournalFile::JournalFile(ProfileId profile, const GameInfo& game) : m_file(journalFileOf(profile, game)) {}

Result<> JournalFile::makeOwnFolder() const {
    return makeFolder(QFileInfo(path()).path());
}

Result<JournalRecord> JournalFile::change(const std::function<void(JournalRecord&)>& change) const {
    if (const Result<> made = makeOwnFolder(); !made) {
        return failure(made.error());
    }
    // After a wait in vain it goes on: this change would surely be lost, and the other's only might.
    const WritersLock lock(path());
    Result<JournalRecord> stored = load();
    if (!stored) {
        return stored;
    }
    JournalRecord record = *stored;
    change(record);
    const Result<> saved = record != *stored ? m_file.save(writeJournalJson(record), readJournalJson) : Result<>();
    return saved ? Result<JournalRecord>(std::move(record)) : failure(saved.error());
}

Result<> JournalFile::reset() const {
    if (!QFile::exists(path())) {
        return {};
    }
    const WritersLock lock(path());
    const Result<QString> kept = keepCopyOf(path());
    return kept ? m_file.save(writeJournalJson({}), readJournalJson) : failure(kept.error());
}

} // namespace gridfire
