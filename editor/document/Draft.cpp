#include "editor/document/Draft.h"

#include "gamecore/store/json/JsonText.h"
#include "gamecore/store/packs/PackFolder.h"
#include "gamecore/store/text/Translate.h"
#include "gamecore/store/themes/PackTheme.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace gridfire {
namespace {

constexpr const char* lockSuffix = ".lock";
/// A draft is a level file with this one more key, so that it can also be opened by hand.
constexpr const char* originKey = "draftOf";

QString draftFolder() {
    return userDataFolder() + "/drafts";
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
    QFile::remove(draftPath);
    lock->unlock();
}

std::vector<Draft::Orphan> Draft::orphans(const Catalog& catalog) {
    std::vector<Orphan> found;
    for (const QFileInfo& file : QDir(draftFolder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        auto lock = std::make_shared<QLockFile>(file.filePath() + lockSuffix);
        if (isHeldByRunningProgram(*lock)) {
            continue;
        }
        const Result<QByteArray> bytes = readFile(file.filePath(), maxLevelMiB);
        // A draft that cannot be read is left alone, because a newer Gridfire may have written it.
        if (Result<LoadedLevel> loaded = bytes ? readLevelJson(*bytes, catalog) : failure(bytes.error())) {
            const QJsonObject origin =
                QJsonDocument::fromJson(QByteArray::fromStdString(loaded->level.unknown[originKey])).object();
            loaded->level.unknown.erase(originKey);
            if (const QString path = origin["path"].toString(); !path.isEmpty()) {
                attachTheme(*loaded, findThemeBeside(path, loaded->level.theme), catalog);
            }
            found.push_back({std::move(loaded->level), origin["path"].toString(),
                             origin["digest"].toString().toLatin1(), file.filePath(), std::move(lock)});
        }
    }
    return found;
}

Draft::Draft(const LevelDocument& document, const DocumentFile& file)
    : m_document(document), m_file(file),
      m_path(draftFolder() + '/' + QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json"),
      m_lock(m_path + lockSuffix) {
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::milliseconds(500));
    // A change does not restart the timer, or nothing would be written during steady drawing.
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
    level.unknown[originKey] = json::object({json::member("path", json::quoted(m_file.path().toStdString())),
                                             json::member("digest", json::quoted(m_file.knownDigest().toStdString()))});
    const Result<QByteArray> bytes = writeLevelJson(level, m_file.library().catalog());
    if (const Result<> ready = bytes ? makeFolder(draftFolder()) : failure(bytes.error()); !ready) {
        return ready;
    }
    // The draft is written even without a lock: losing the work is worse than offering it too soon.
    if (!m_lock.isLocked()) {
        m_lock.tryLock();
    }
    return saveFile(m_path, *bytes);
}

void Draft::discard() {
    m_timer.stop();
    QFile::remove(m_path);
    m_lock.unlock();
}

} // namespace gridfire
