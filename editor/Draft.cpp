#include "editor/Draft.h"

#include "gamecore/store/json/JsonText.h"
#include "gamecore/store/text/Translate.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace gridfire {
namespace {

constexpr int delayMilliseconds = 500;
/// A draft is a level file with this one more key, so that it can also be opened by hand.
constexpr const char* originKey = "draftOf";

QString draftFolder() {
    return userDataFolder() + "/drafts";
}

QString lockOf(const QString& file) {
    return file + ".lock";
}

/// Takes the lock if it can. Qt would trust the name in the file, and so wait for ever for a program that ran under
/// another machine id or host name. The system knows better: it lets nobody remove a lock whose holder still runs.
bool isHeldByRunningProgram(QLockFile& lock) {
    lock.setStaleLockTime(0);
    if (!lock.tryLock() && lock.removeStaleLockFile()) {
        lock.tryLock();
    }
    // A lock that cannot be written, as on a full disk, is nobody's.
    return lock.error() == QLockFile::LockFailedError;
}

} // namespace

void Draft::Orphan::discard() const {
    QFile::remove(file);
    lock->unlock();
}

std::vector<Draft::Orphan> Draft::orphans(const Catalog& catalog) {
    std::vector<Orphan> found;
    for (const QFileInfo& file : QDir(draftFolder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        auto lock = std::make_shared<QLockFile>(lockOf(file.filePath()));
        if (isHeldByRunningProgram(*lock)) {
            continue;
        }
        const Result<QByteArray> bytes = readFile(file.filePath(), maxLevelMiB);
        // One that cannot be read, perhaps since a newer Gridfire wrote it, is left for that to find.
        if (Result<LoadedLevel> loaded = bytes ? readLevelJson(*bytes, catalog) : failure(bytes.error())) {
            const QJsonObject origin =
                QJsonDocument::fromJson(QByteArray::fromStdString(loaded->level.unknown[originKey])).object();
            loaded->level.unknown.erase(originKey);
            found.push_back({std::move(loaded->level),
                             {origin["path"].toString(), origin["digest"].toString().toLatin1()},
                             file.filePath(),
                             std::move(lock)});
        }
    }
    return found;
}

Draft::Draft(const LevelDocument& document, const LevelHome& home)
    : m_document(document), m_home(home),
      m_file(draftFolder() + '/' + QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json"),
      m_lock(lockOf(m_file)) {
    m_timer.setSingleShot(true);
    m_timer.setInterval(delayMilliseconds);
    // Not begun again by each change, or steady drawing would never be kept.
    const auto schedule = [this] {
        if (!m_timer.isActive()) {
            m_timer.start();
        }
    };
    connect(&document, &LevelDocument::changed, this, schedule);
    connect(&document.history(), &QUndoStack::cleanChanged, this,
            [this, schedule](bool isClean) { isClean ? discard() : schedule(); });
    connect(&m_timer, &QTimer::timeout, this, &Draft::write);
}

Result<> Draft::write() {
    if (!m_document.isModified()) {
        discard();
        return {};
    }
    Result<> stored = store();
    if (!stored) {
        Q_EMIT failed(stored.error());
    }
    return stored;
}

Result<> Draft::store() {
    Level level = m_document.level();
    // A file needs a name, and the field may be empty while it is being typed.
    if (toQString(level.name).trimmed().isEmpty()) {
        level.name = tr("Untitled").toStdString();
    }
    level.unknown[originKey] = json::object({json::member("path", json::quoted(m_home.path().toStdString())),
                                             json::member("digest", json::quoted(m_home.knownDigest().toStdString()))});
    const Result<QByteArray> bytes = writeLevelJson(level, m_home.library().catalog());
    if (const Result<> ready = bytes ? makeFolder(draftFolder()) : failure(bytes.error()); !ready) {
        return ready;
    }
    // Where no lock can be had, the work is still worth more than the risk of its being offered too soon.
    if (!m_lock.isLocked()) {
        m_lock.tryLock();
    }
    return saveFile(m_file, *bytes);
}

void Draft::discard() {
    m_timer.stop();
    QFile::remove(m_file);
    m_lock.unlock();
}

} // namespace gridfire
