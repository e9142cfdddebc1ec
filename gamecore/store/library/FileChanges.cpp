#include "gamecore/store/library/FileChanges.h"

#include "gamecore/store/library/Scanner.h"
#include "gamecore/store/packs/StoredPack.h"
#include "gamecore/store/themes/PackTheme.h"

namespace gridfire {
namespace {

FileContent fixedContent(QByteArray bytes) {
    return [bytes = std::move(bytes)] { return bytes; };
}

FileContent renamedLevelAt(const QString& path, const QString& name, const Catalog& catalog) {
    return [path, name, &catalog] {
        Level level = orRefuse(readOwnLevel(path, catalog)).level;
        level.name = name.toStdString();
        return orRefuse(writeLevelJson(level, catalog));
    };
}

} // namespace

FileContent contentOf(LevelText level) {
    return [level = std::move(level)] {
        QByteArray json = level.json();
        // A level at the very limit can be pushed over it by a number after its name.
        if (json.size() > maxLevelMiB * bytesPerMiB) {
            throw FormatError(
                phrase("Store", "\"%1\" cannot be written: %2").arg(excerptOf(level.name)).arg(tooLarge(maxLevelMiB)));
        }
        return json;
    };
}

void FileChanges::setManifest(const Manifest& manifest) {
    const QByteArray bytes = writeManifest(manifest);
    if (manifest.levels.size() > maxPackLevels || bytes.size() > maxLevelMiB * bytesPerMiB) {
        throw FormatError(inFile(toQString(excerptOf(manifest.info.name)), manifest.levels.size() > maxPackLevels
                                                                               ? tooManyLevels(manifest.levels.size())
                                                                               : tooLarge(maxLevelMiB)));
    }
    setFile(m_pack != nullptr ? m_pack->manifestPath : manifestName, fixedContent(bytes));
}

void FileChanges::setLevel(const QString& listedPath, FileContent content) {
    setFile(innerFolder() + listedPath, std::move(content));
}

void FileChanges::setTheme(const SharedTheme& theme) {
    if (m_pack != nullptr) {
        // A theme with a slip of the pen in it is still somebody's work, so it is not written over.
        const StoredPack stored(m_pack->path);
        if (const FileTree::File* file = stored.folder().findThemeFile(theme->name)) {
            orRefuse(naming(m_pack->path + '/' + file->name, stored.folder().readTheme(*file)));
        }
    }
    removeTheme(theme->name);
    for (const auto& [path, bytes] : filesOf(*theme)) {
        setFile(innerFolder() + "themes/" + toQString(theme->name) + '/' + path, fixedContent(bytes));
    }
}

void FileChanges::removeTheme(const std::string& name) {
    if (m_pack == nullptr) {
        return;
    }
    const StoredPack stored(m_pack->path);
    // Any other file there is the designer's, such as the drawing that a picture was made from.
    for (const FileTree::File* file : stored.folder().filesOfTheme(name)) {
        setFile(file->name, {});
    }
}

void FileChanges::setPack(const Pack& before, const Pack& after, const Catalog& catalog) {
    QHash<QString, QString> namesBefore;
    for (const PackLevel& level : before.levels) {
        namesBefore.insert(level.path, level.text.name);
    }
    for (const PackLevel& level : after.levels) {
        const QString nameBefore = namesBefore.take(level.path);
        if (!level.text.isOutline()) {
            setLevel(level.path, contentOf(level.text));
        } else if (level.text.name != nameBefore && !level.text.digest.isEmpty()) {
            setLevel(level.path,
                     renamedLevelAt(m_pack->path + '/' + innerFolder() + level.path, level.text.name, catalog));
        }
    }
    for (const QString& path : namesBefore.keys()) {
        setLevel(path, {});
    }
    for (const SharedTheme& theme : before.themes) {
        if (!findTheme(after.themes, theme->name)) {
            removeTheme(theme->name);
        }
    }
    for (const SharedTheme& theme : after.themes) {
        if (findTheme(before.themes, theme->name) != theme) {
            setTheme(theme);
        }
    }
    setManifest(after.manifest());
}

} // namespace gridfire
