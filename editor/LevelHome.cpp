#include "editor/LevelHome.h"

#include "gamecore/store/LevelFiles.h"
#include "gamecore/store/Translate.h"

#include <QDir>

namespace gridfire {

LevelHome::LevelHome(Library library, const QString& path) : m_library(std::move(library)) {
    if (path.isEmpty() || path.startsWith(":/") || isPackFile(path)) {
        return;
    }
    // Under the name that the library knows it by, however it was reached.
    const QFileInfo file(path);
    m_path =
        file.dir() == QDir(m_library.folder()) ? m_library.folder() + '/' + file.fileName() : file.absoluteFilePath();
    m_knownBytes = bytesOnDisk();
}

QByteArray LevelHome::bytesOnDisk() const {
    return m_path.isEmpty() ? QByteArray() : readFile(m_path, mostLevelMiB).value_or(QByteArray());
}

bool LevelHome::wasChangedElsewhere() const {
    const QByteArray bytes = bytesOnDisk();
    return !bytes.isEmpty() && bytes != m_knownBytes;
}

bool LevelHome::isInLibrary() const {
    return m_path.isEmpty() || QFileInfo(m_path).path() == m_library.folder();
}

Result<> LevelHome::checkName(const Level& level, bool asNewLevel) {
    if (!asNewLevel && !isInLibrary()) {
        return {};
    }
    m_library.refresh();
    return m_library.checkNameIsFree(toQString(level.name), asNewLevel ? QString() : m_path);
}

Result<> LevelHome::save(const Level& level) {
    if (isInLibrary()) {
        return saveToLibrary(level, m_path);
    }
    const Result<QByteArray> bytes = naming(m_path, writeLevelJson(level, m_library.catalog()));
    Result<> saved = bytes ? saveFile(m_path, *bytes) : failure(bytes.error());
    if (saved) {
        m_knownBytes = *bytes;
    }
    return saved;
}

Result<> LevelHome::saveAsNew(const Level& level) {
    return saveToLibrary(level, {});
}

Result<> LevelHome::saveToLibrary(const Level& level, const QString& path) {
    const Result<QString> saved = m_library.save(level, path);
    if (!saved) {
        return failure(saved.error());
    }
    m_path = *saved;
    m_knownBytes = bytesOnDisk();
    return {};
}

} // namespace gridfire
