#include "editor/document/DocumentFile.h"

#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/io/ReplacedFiles.h"
#include "gamecore/store/library/LevelChanges.h"
#include "gamecore/store/library/Lookup.h"
#include "gamecore/store/packs/PackFolder.h"
#include "gamecore/store/text/Translate.h"
#include "gamecore/store/themes/PackTheme.h"

#include <QCryptographicHash>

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
    m_path = libraryPathOf(path, m_library);
    m_knownDigest = digestOnDisk();
}

QString DocumentFile::packPath() const {
    const PackEntry* pack = m_library.packOf(m_path);
    return pack != nullptr && !pack->damage ? pack->path : QString();
}

QString DocumentFile::placeInLibrary() const {
    const bool hasLostPack = m_path.startsWith(m_library.packsFolder() + '/') && m_library.packOf(m_path) == nullptr;
    return hasLostPack ? QString() : m_path;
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
    if (loaded) {
        attachTheme(*loaded, findThemeBeside(m_path, loaded->level.theme), m_library.catalog());
    }
    return loaded;
}

QString DocumentFile::freeNameFor(const Level& level) {
    m_library.refresh();
    return m_library.freeName(toQString(level.name), packPath());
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
        return adopt(storeLevel(m_library, level, placeInLibrary()));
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

Result<> DocumentFile::saveAsNew(const Level& level) {
    const QString pack = packPath();
    return adopt(pack.isEmpty() ? storeLevel(m_library, level) : addToPack(m_library, pack, level, m_path));
}

Result<> DocumentFile::adopt(const Result<QString>& saved) {
    if (!saved) {
        return failure(saved.error());
    }
    m_path = *saved;
    m_knownDigest = digestOnDisk();
    return {};
}

} // namespace gridfire
