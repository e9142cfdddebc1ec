#include "editor/tools/Clipboard.h"

#include "editor/tools/StampJson.h"
#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "gamecore/store/io/Files.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gridfire {

Result<> copyToClipboard(const Stamp& stamp, const Game& game, const Catalog& catalog) {
    const Result<QByteArray> bytes = writeStampJson(stamp, game, catalog);
    if (!bytes) {
        return failure(bytes.error());
    }
    QGuiApplication::clipboard()->setText(QString::fromUtf8(*bytes));
    return {};
}

Result<Stamp> stampOnClipboard(const Game& game, const Catalog& catalog) {
    const QByteArray bytes = QGuiApplication::clipboard()->text().toUtf8();
    if (!bytes.trimmed().startsWith('{') || bytes.size() > maxLevelMiB * bytesPerMiB) {
        return failure(phrase("Editor", "the clipboard holds no part of a level"));
    }
    const Result<LoadedLevel> loaded = readLevelJson(bytes, catalog);
    if (!loaded) {
        return failure(phrase("Editor", "the clipboard holds no part of a level: %1").arg(loaded.error()));
    }
    if (loaded->level.game != game.info().id) {
        return failure(phrase("Editor", "the clipboard holds part of a level of %1, and this one is of %2")
                           .arg(catalog.gameOf(loaded->level).info().title)
                           .arg(game.info().title));
    }
    return stampOfLevel(loaded->level, game.info().schema);
}

} // namespace gridfire
