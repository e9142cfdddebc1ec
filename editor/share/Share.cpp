#include "editor/share/Share.h"

#include "editor/share/LevelPicture.h"
#include "gamecore/store/formats/line/LevelLine.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Toast.h"

#include <QBuffer>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace gridfire {
namespace {

/// Several popular chats take no longer message than this.
constexpr int usualChatLimit = 2000;

struct Share {
    Q_DECLARE_TR_FUNCTIONS(Share)
};

} // namespace

void copyAsLine(QWidget* parent, const Level& level, const Catalog& catalog) {
    Result<QString> line = writeLevelLine(level, catalog);
    if (!line) {
        showError(parent, Share::tr("Nothing was copied"), line.error());
        return;
    }
    QStringList news{Share::tr("Copied as one line. A friend imports it by pasting it into Gridfire's launcher.")};
    if (level.proof && line->size() > usualChatLimit) {
        Level bare = level;
        bare.proof.reset();
        if (const Result<QString> shorter = writeLevelLine(bare, catalog);
            shorter && shorter->size() <= usualChatLimit) {
            line = shorter;
            news +=
                Share::tr("The proof is left out, so that the line fits a chat. Export the level to send that too.");
        }
    }
    QGuiApplication::clipboard()->setText(*line);
    if (level.packTheme) {
        news += Share::tr("The pack's own theme does not travel in the line. Export the pack to send that too.");
    }
    if (line->size() > usualChatLimit) {
        news += Share::tr("It has %n character(s), which is too long for some chats.", nullptr,
                          static_cast<int>(line->size()));
    }
    sayOver(*parent, news.join('\n'));
}

void askExportPicture(QWidget* parent, const Level& level, const Game& game) {
    const QString title = Share::tr("Export as a picture");
    const auto write = [=, &game](const QString& path) {
        QBuffer png;
        levelPicture(level, game).save(&png, "PNG");
        if (const Result<> saved = saveFile(path, png.data()); !saved) {
            showError(parent, title, saved.error());
        } else {
            sayOver(*parent, Share::tr("Exported to %1").arg(QDir::toNativeSeparators(path)));
        }
    };
    askFileToSave(parent, title, Share::tr("Picture (*.png)"), fileStemFor(toQString(level.name)), write);
}

} // namespace gridfire
