#include "gamecore/store/matches/MatchShelf.h"

#include "gamecore/store/io/Files.h"

#include <QCoreApplication>
#include <QDir>

namespace gridfire {
namespace {

constexpr const char* automaticPrefix = "auto-";
constexpr const char* keptPrefix = "kept-";
constexpr const char* unplayedSuffix = "-unplayed";
constexpr int numberDigits = 8;

} // namespace

MatchShelf::MatchShelf(MatchFileKind kind)
    : m_kind(kind), m_folder(userDataFolder() + (kind == MatchFileKind::Save ? "/saves" : "/replays")) {}

QStringList MatchShelf::pathsLike(const QString& prefix) const {
    QStringList paths;
    for (const QString& name :
         QDir(m_folder).entryList({prefix + '*' + endingOf(m_kind)}, QDir::Files, QDir::Name | QDir::Reversed)) {
        paths.push_back(m_folder + '/' + name);
    }
    return paths;
}

std::vector<MatchShelf::Entry> MatchShelf::entries() const {
    std::vector<Entry> entries;
    for (const QString& path : pathsLike({})) {
        Result<MatchFile> file = readMatchFile(path, m_kind);
        entries.push_back({path, file ? Result<MatchSummary>(std::move(file->summary)) : failure(file.error())});
    }
    std::ranges::stable_sort(entries, std::greater{}, [](const Entry& entry) {
        return entry.summary ? entry.summary->date.toMSecsSinceEpoch() : std::numeric_limits<qint64>::min();
    });
    return entries;
}

/// Numbered, not dated, so that the order holds when the clock is set back; the process id keeps two programs apart.
Result<QString> MatchShelf::numberedPath(const QString& prefix, const QString& suffix) const {
    if (const Result<> made = makeFolder(m_folder); !made) {
        return failure(made.error());
    }
    int last = 0;
    for (const QString& path : pathsLike(prefix)) {
        last = std::max(last, QFileInfo(path).fileName().mid(prefix.size(), numberDigits).toInt());
    }
    return m_folder + '/' + prefix + QString::number(last + 1).rightJustified(numberDigits, '0') + '-' +
           QString::number(QCoreApplication::applicationPid()) + suffix + endingOf(m_kind);
}

Result<QString> MatchShelf::newPath() const {
    return numberedPath(keptPrefix);
}

Result<QString> MatchShelf::newAutomaticPath() const {
    return numberedPath(automaticPrefix);
}

Result<QString> MatchShelf::newUnplayedPath() const {
    return numberedPath(automaticPrefix, unplayedSuffix);
}

QStringList MatchShelf::unplayedPaths() const {
    return pathsLike(QString(automaticPrefix) + '*' + unplayedSuffix);
}

QStringList MatchShelf::automaticPaths() const {
    return pathsLike(automaticPrefix);
}

void MatchShelf::prune(int count) const {
    for (const QString& path : automaticPaths().mid(count)) {
        QFile::remove(path);
    }
}

Result<QString> MatchShelf::rename(const QString& path, const QString& name) const {
    Result<MatchFile> file = readMatchFile(path, m_kind);
    if (!file) {
        return failure(file.error());
    }
    const bool isAutomatic = automaticPaths().contains(path);
    Result<QString> target = isAutomatic ? newPath() : path;
    file->summary.name = name;
    if (const Result<> written = target ? writeMatchFile(*target, *file) : failure(target.error()); !written) {
        return failure(written.error());
    }
    if (isAutomatic) {
        QFile::remove(path);
    }
    return target;
}

} // namespace gridfire
