#include "editor/tools/StampShelf.h"

#include "editor/tools/StampJson.h"
#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "gamecore/store/io/Files.h"
#include "gamecore/store/text/Translate.h"

#include <QDir>

namespace gridfire {

QString StampShelf::folder() const {
    return userDataFolder() + "/stamps/" + toQString(m_game.info().id);
}

QStringList StampShelf::paths() const {
    QStringList paths;
    for (const QFileInfo& file : QDir(folder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        paths.push_back(folder() + '/' + file.fileName());
    }
    return paths;
}

Result<Stamp> StampShelf::read(const QString& path) const {
    const Result<QByteArray> bytes = readFile(path, maxLevelMiB);
    if (!bytes) {
        return failure(bytes.error());
    }
    const Result<LoadedLevel> loaded = readLevelJson(*bytes, m_catalog);
    if (!loaded) {
        return failure(inFile(path, loaded.error()));
    }
    if (loaded->level.game != m_game.info().id) {
        return failure(
            inFile(path, phrase("Editor", "this stamp is for %1").arg(m_catalog.gameOf(loaded->level).info().title)));
    }
    return stampOfLevel(loaded->level, m_game.info().schema);
}

Result<QString> StampShelf::keep(const Stamp& stamp) const {
    const Result<QByteArray> bytes = writeStampJson(stamp, m_game, m_catalog);
    if (!bytes) {
        return failure(bytes.error());
    }
    QString path = folder() + '/' + shortDigestOf(*bytes) + ".json";
    Result<> saved = makeFolder(folder());
    if (saved) {
        saved = saveFile(path, *bytes);
    }
    if (!saved) {
        return failure(saved.error());
    }
    return path;
}

} // namespace gridfire
