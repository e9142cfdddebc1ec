#include "editor/document/DocumentFile.h"

#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/io/ReplacedFiles.h"
#include "gamecore/store/library/LevelChanges.h"
#include "gamecore/store/text/Translate.h"

#include <QCryptographicHash>
#include <QDir>

namespace gridfire {
namespace {

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

} // namespace

DocumentFile::DocumentFile(Library& library, const QString& path) : m_library(library) {
    if (path.isEmpty() || path.startsWith(":/") || isPackFile(path)) {
        return;
    }
    // A file in the library is known by the library's path for it, however it was reached.
    const QFileInfo file(path);
    m_path = file.dir() == QDir(m_library.levelsFolder()) ? m_library.levelsFolder() + '/' + file.fileName()
                                                          : file.absoluteFilePath();
    m_knownDigest = digestOnDisk();
}

QByteArray DocumentFile::digestOnDisk() const {
    const Result<QByteArray> bytes = m_path.isEmpty() ? failure({}) : readFile(m_path, maxLevelMiB);
    return bytes ? digestOf(*bytes) : QByteArray();
}

bool DocumentFile::wasChangedElsewhere() const {
    const QByteArray digest = digestOnDisk();
    return !digest.isEmpty() && digest != m_knownDigest;
}

Result<LoadedLevel> DocumentFile::read(const std::string& game) const {
    const Result<QByteArray> bytes = readFile(m_path, maxLevelMiB);
    Result<LoadedLevel> loaded =
        bytes ? naming(m_path, readLevelJson(*bytes, m_library.catalog())) : failure(bytes.error());
    if (loaded && loaded->level.game != game) {
        return failure(inFile(m_path, phrase("Editor", "it is now a level of another game")));
    }
    return loaded;
}

QString DocumentFile::freeNameFor(const Level& level) {
    m_library.refresh();
    return m_library.freeName(toQString(level.name));
}

Result<> DocumentFile::checkName(const Level& level) {
    if (!isInLibrary()) {
        return {};
    }
    m_library.refresh();
    return m_library.checkNameIsFree(toQString(level.name), m_path);
}

Result<> DocumentFile::save(const Level& level) {
    if (isInLibrary()) {
        return saveToLibrary(level, m_path);
    }
    if (const Result<QString> copy = wasChangedElsewhere() ? keepCopyOf(m_path) : QString(); !copy) {
        return failure(copy.error());
    }
    const Result<QByteArray> bytes = naming(m_path, writeLevelJson(level, m_library.catalog()));
    Result<> saved = bytes ? saveFile(m_path, *bytes) : failure(bytes.error());
    if (saved) {
        m_knownDigest = digestOf(*bytes);
    }
    return saved;
}

Result<> DocumentFile::saveToLibrary(const Level& level, const QString& path) {
    const Result<QString> saved = storeLevel(m_library, level, path);
    if (!saved) {
        return failure(saved.error());
    }
    m_path = *saved;
    m_knownDigest = digestOnDisk();
    return {};
}

} // namespace gridfire
