#include "gamecore/store/progress/PackProgress.h"

#include "gamecore/match/Playthrough.h"
#include "gamecore/store/io/WritersLock.h"
#include "gamecore/store/json/JsonText.h"
#include "gamecore/store/json/JsonValue.h"
#include "gamecore/store/text/Translate.h"

#include <QFile>

namespace gridfire {
namespace {

constexpr int progressFormat = 1;
constexpr int maxProgressMiB = 16;

QString pathOfProgress() {
    return userDataFolder() + "/progress.json";
}

/// A key goes into saves and to the guests of a match, so a long one is replaced by its digest.
std::string boundedKey(const std::string& key) {
    return std::ssize(key) <= Playthrough::maxKeyBytes ? key : "digest:" + shortDigestOf(key).toStdString();
}

std::string keyWithoutId(const PackEntry& pack) {
    const PackInfo& info = pack.info;
    return boundedKey(info.author.empty() ? "folder:" + pack.fileName().toStdString()
                                          : "name:" + info.name + '\n' + info.author);
}

} // namespace

std::string progressKeyOf(const PackEntry& pack) {
    return pack.info.id.empty() ? keyWithoutId(pack) : boundedKey("id:" + pack.info.id);
}

Result<PackProgress> PackProgress::load() {
    if (!QFile::exists(pathOfProgress())) {
        return PackProgress();
    }
    const Result<QByteArray> bytes = readFile(pathOfProgress(), maxProgressMiB);
    return bytes ? parse(*bytes) : failure(bytes.error());
}

Result<PackProgress> PackProgress::parse(const QByteArray& bytes) {
    const auto read = [](const JsonValue& root) {
        JsonObject file = root.object();
        checkFormat(file, progressFormat);
        PackProgress progress;
        for (const JsonValue& element : file.require("packs").elements()) {
            JsonObject entry = element.object();
            Marks& marks = progress.m_packs[entry.require("pack").text()];
            for (const auto& [key, mark] : {std::pair("played", LevelMark::Played), std::pair("won", LevelMark::Won)}) {
                for (const JsonValue& digest : entry.require(key).elements()) {
                    LevelMark& known = marks[QByteArray::fromStdString(digest.text())];
                    known = std::max(known, mark);
                }
            }
        }
        return progress;
    };
    return naming(pathOfProgress(), readJson(bytes, read));
}

Result<> PackProgress::record(const std::string& packKey, std::span<const QByteArray> digests, LevelMark mark) {
    if (Result<> made = makeFolder(userDataFolder()); !made) {
        return made;
    }
    // After a wait in vain it goes on: these marks would surely be lost, and the other's only might.
    const WritersLock lock(pathOfProgress());
    Result<PackProgress> progress = load();
    if (!progress) {
        return failure(progress.error());
    }
    bool hasChanged = false;
    for (const QByteArray& digest : digests) {
        if (progress->markUnder(packKey, digest) < mark) {
            progress->m_packs[packKey][digest] = mark;
            hasChanged = true;
        }
    }
    return hasChanged ? progress->save() : Result<>();
}

Result<> PackProgress::save() const {
    // A key from a save or a host may be any bytes, so what is not UTF-8 is replaced. A file that could not be read
    // back would end all progress, and is never written.
    const QByteArray bytes = toQString(text()).toUtf8();
    const Result<PackProgress> readBack = parse(bytes);
    return readBack ? saveFile(pathOfProgress(), bytes) : failure(readBack.error());
}

std::string PackProgress::text() const {
    json::Parts lines;
    for (const auto& [key, marks] : m_packs) {
        json::Parts won;
        json::Parts played;
        for (const auto& [digest, mark] : marks) {
            (mark == LevelMark::Won ? won : played).push_back(json::quoted(digest.toStdString()));
        }
        lines.push_back(json::object({json::member("pack", json::quoted(key)), json::member("won", json::list(won)),
                                      json::member("played", json::list(played))}));
    }
    const json::Parts members{json::member("format", progressFormat), json::member("packs", json::tallList(lines, 1))};
    return json::tallObject(members, 0) + '\n';
}

LevelMark PackProgress::markUnder(const std::string& packKey, const QByteArray& digest) const {
    const auto pack = m_packs.find(packKey);
    if (pack == m_packs.end()) {
        return LevelMark::Unplayed;
    }
    const auto level = pack->second.find(digest);
    return level != pack->second.end() ? level->second : LevelMark::Unplayed;
}

LevelMark PackProgress::markOf(const PackEntry& pack, const QByteArray& digest) const {
    // An update may have given the pack its id after these levels were played.
    return std::max(markUnder(progressKeyOf(pack), digest), markUnder(keyWithoutId(pack), digest));
}

PackProgress::Summary PackProgress::summaryOf(const PackEntry& pack) const {
    Summary summary;
    for (const LibraryEntry& level : pack.levels) {
        if (!level.damage) {
            const LevelMark mark = markOf(pack, level.digest);
            ++summary.levels;
            summary.played += mark >= LevelMark::Played ? 1 : 0;
            summary.won += mark == LevelMark::Won ? 1 : 0;
        }
    }
    return summary;
}

} // namespace gridfire
