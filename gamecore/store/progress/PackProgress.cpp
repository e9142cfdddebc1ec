#include "gamecore/store/progress/PackProgress.h"

#include "gamecore/match/Playthrough.h"
#include "gamecore/store/packs/Pack.h"
#include "gamecore/store/progress/Profiles.h"

#include <QMultiHash>

namespace gridfire {
namespace {

/// A key goes into saves and to the guests of a match, so a long one is replaced by its digest.
std::string boundedKey(const std::string& key) {
    return std::ssize(key) <= Playthrough::maxKeyBytes ? key : "digest:" + shortDigestOf(key).toStdString();
}

std::string keyWithoutId(const PackEntry& pack) {
    const PackInfo& info = pack.info;
    return boundedKey(info.author.empty() ? "folder:" + pack.fileName().toStdString()
                                          : "name:" + info.name + '\n' + info.author);
}

/// Of two times, of which 0 is none.
int betterTime(int one, int other) {
    return one == 0 || other == 0 ? one + other : std::min(one, other);
}

void countIn(LevelStanding& standing, const LevelRecord& record, const QByteArray& digest) {
    standing.stars.add(record.stars);
    standing.isSkipped = standing.isSkipped || record.isSkipped;
    if (record.digest == digest) {
        standing.ticks = betterTime(standing.ticks, record.ticks);
    } else if (record.ticks > 0) {
        standing.earlierTicks = betterTime(standing.earlierTicks, record.ticks);
        standing.earlierDigests.push_back(record.digest);
    }
}

/// Finds the records of a pack's levels: by path and by content, and by name where a record has no path of the pack.
class RecordFinder {
public:
    RecordFinder(const std::vector<LevelRecord>& records, const PackEntry& pack) : m_pack(pack) {
        const std::array keys{progressKeyOf(pack), keyWithoutId(pack)};
        const auto isOwn = [&](const LevelRecord& record) { return std::ranges::count(keys, record.pack) > 0; };
        QSet<QByteArray> digests;
        for (const LibraryEntry& level :
             std::ranges::any_of(records, isOwn) ? std::span(pack.levels) : std::span<const LibraryEntry>()) {
            m_paths.insert(pathOf(level));
            digests.insert(level.digest);
        }
        for (std::size_t index = 0; index < records.size(); ++index) {
            const LevelRecord& record = records[index];
            if (record.pack.empty() || isOwn(record)) {
                m_byDigest.insert(record.digest, index);
            }
            if (isOwn(record) && m_paths.contains(record.path)) {
                m_byPath.insert(record.path, index);
            } else if (isOwn(record) && !digests.contains(record.digest)) {
                m_byName.insert(record.name, index);
            }
        }
    }

    QString pathOf(const LibraryEntry& level) const { return levelKeyOf(m_pack.listedPathOf(level)); }
    bool hasPath(const QString& path) const { return m_paths.contains(path); }

    std::set<std::size_t> recordsOf(const LibraryEntry& level) const {
        const QList<std::size_t> found = m_byDigest.values(level.digest) + m_byName.values(level.name) +
                                         (m_byPath.isEmpty() ? QList<std::size_t>() : m_byPath.values(pathOf(level)));
        return {found.begin(), found.end()};
    }

private:
    const PackEntry& m_pack;
    QSet<QString> m_paths;
    QMultiHash<QByteArray, std::size_t> m_byDigest;
    QMultiHash<QString, std::size_t> m_byPath;
    QMultiHash<QString, std::size_t> m_byName;
};

QByteArray digestOfStory(const PackEntry& pack, const std::string& story) {
    return shortDigestOf(progressKeyOf(pack) + '\n' + story);
}

} // namespace

std::string progressKeyOf(const PackEntry& pack) {
    return pack.info.id.empty() ? keyWithoutId(pack) : boundedKey("id:" + pack.info.id);
}

void EarnedStars::add(EarnedStars other) {
    isCleared = isCleared || other.isCleared;
    isWithinPar = isWithinPar || other.isWithinPar;
    hasEveryGem = hasEveryGem || other.hasEveryGem;
}

Result<PackProgress> PackProgress::load() {
    const Profiles profiles;
    return profiles.load(profiles.current());
}

Result<> PackProgress::record(const std::string& packKey, std::span<const QByteArray> digests, LevelMark mark) {
    const Profiles profiles;
    return profiles.change(profiles.current(),
                           [packKey, all = std::vector(digests.begin(), digests.end()), mark](PackProgress& progress) {
                               for (const QByteArray& digest : all) {
                                   progress.raise(packKey, digest, mark);
                               }
                           });
}

void PackProgress::raise(const std::string& packKey, const QByteArray& digest, LevelMark mark) {
    LevelMark& known = marks[packKey][digest];
    known = std::max(known, mark);
}

void PackProgress::add(const LevelRecord& record) {
    const auto known = std::ranges::find_if(
        records, [&](const LevelRecord& each) { return each.digest == record.digest && each.pack == record.pack; });
    if (known == records.end()) {
        records.push_back(record);
        return;
    }
    known->name = record.name;
    known->path = record.path.isEmpty() ? known->path : record.path;
    known->stars.add(record.stars);
    known->ticks = betterTime(known->ticks, record.ticks);
    known->isSkipped = known->isSkipped || record.isSkipped;
}

void PackProgress::anchor(const PackEntry& pack) {
    const RecordFinder finder(records, pack);
    std::vector<LevelRecord> adopted;
    for (const LibraryEntry& level : pack.levels) {
        const std::set<std::size_t> found = level.damage ? std::set<std::size_t>() : finder.recordsOf(level);
        for (const std::size_t index : found) {
            LevelRecord record = records[index];
            const QString path = finder.pathOf(level);
            if (finder.hasPath(record.path) && record.path != path) {
                continue;
            }
            record.name = level.name;
            record.path = path;
            record.pack = record.pack.empty() ? progressKeyOf(pack) : record.pack;
            record.pack == records[index].pack ? void(records[index] = record) : adopted.push_back(record);
        }
        // A win from before there were records, or from before the pack was a campaign.
        if (found.empty() && pack.info.play == PlayStyle::Campaign && markOf(pack, level.digest) == LevelMark::Won) {
            adopted.push_back({progressKeyOf(pack), level.digest, level.name, finder.pathOf(level), {true}});
        }
    }
    for (const LevelRecord& record : adopted) {
        add(record);
    }
}

void PackProgress::noteSeen(const PackEntry& pack, const std::string& story) {
    seen.insert(digestOfStory(pack, story));
}

bool PackProgress::hasSeen(const PackEntry& pack, const std::string& story) const {
    return seen.contains(digestOfStory(pack, story));
}

LevelMark PackProgress::markOf(const PackEntry& pack, const QByteArray& digest) const {
    LevelMark mark = LevelMark::Unplayed;
    // An update may have given the pack its id after these levels were played.
    for (const std::string& key : {progressKeyOf(pack), keyWithoutId(pack)}) {
        if (const auto levels = marks.find(key); levels != marks.end() && levels->second.contains(digest)) {
            mark = std::max(mark, levels->second.at(digest));
        }
    }
    return mark;
}

std::vector<LevelStanding> PackProgress::standingsIn(const PackEntry& pack) const {
    const RecordFinder finder(records, pack);
    std::vector<LevelStanding> standings;
    for (const LibraryEntry& level : pack.levels) {
        LevelStanding& standing = standings.emplace_back();
        standing.stars.isCleared =
            pack.info.play == PlayStyle::Campaign && markOf(pack, level.digest) == LevelMark::Won;
        for (const std::size_t index : finder.recordsOf(level)) {
            countIn(standing, records[index], level.digest);
        }
        if (!level.isMission) {
            standing.stars = {standing.stars.isCleared};
        }
    }
    return standings;
}

std::vector<LevelMark> PackProgress::marksIn(const PackEntry& pack) const {
    const std::vector<LevelStanding> standings = standingsIn(pack);
    std::vector<LevelMark> all;
    all.reserve(standings.size());
    for (std::size_t index = 0; index < standings.size(); ++index) {
        all.push_back(standings[index].stars.isCleared ? LevelMark::Won : markOf(pack, pack.levels[index].digest));
    }
    return all;
}

LevelStanding PackProgress::standingOf(const std::string& packKey, const QString& levelName,
                                       const QByteArray& digest) const {
    LevelStanding standing;
    for (const LevelRecord& record : records) {
        const bool isOwn = record.pack == packKey;
        if ((isOwn && record.name == levelName) ||
            (record.digest == digest && (isOwn || packKey.empty() || record.pack.empty()))) {
            countIn(standing, record, digest);
        }
    }
    return standing;
}

PackProgress::Summary PackProgress::summaryOf(const PackEntry& pack) const {
    const std::vector<LevelStanding> standings = standingsIn(pack);
    Summary summary;
    for (std::size_t index = 0; index < standings.size(); ++index) {
        if (const LibraryEntry& level = pack.levels[index]; !level.damage) {
            const LevelMark mark = standings[index].stars.isCleared ? LevelMark::Won : markOf(pack, level.digest);
            ++summary.levels;
            summary.played += mark >= LevelMark::Played ? 1 : 0;
            summary.won += mark == LevelMark::Won ? 1 : 0;
            summary.stars += standings[index].stars.count();
            summary.maxStars += maxStarsOf(level);
        }
    }
    return summary;
}

} // namespace gridfire
