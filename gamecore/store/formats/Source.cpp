#include "gamecore/store/formats/Source.h"

#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "gamecore/store/io/Files.h"
#include "gamecore/store/io/TextDecoding.h"
#include "gamecore/store/text/Translate.h"

#include <QDir>

namespace gridfire {

Folder folderOnDisk(const QString& path) {
    const auto read = [path](QString name) -> Result<QByteArray> {
        const QString file = QDir(path).filePath(name.replace('\\', '/'));
        if (!QFileInfo(file).isFile()) {
            return failure(inFile(toQString(excerptOf(name.toStdString())), phrase("Store", "there is no such file")));
        }
        return readFile(file, maxLevelMiB);
    };
    return {read, [path](const QString& ending) { return QDir(path).entryList({'*' + ending}, QDir::Files); }};
}

std::string Source::stem() const {
    const QString stem = QFileInfo(name).completeBaseName().trimmed();
    return (stem.isEmpty() ? name : stem).toStdString();
}

QString decodeLeniently(const QByteArray& bytes) {
    const Result<std::string> text = decodeText(bytes);
    return text ? toQString(*text) : QString::fromLatin1(bytes).replace("\r\n", "\n").replace('\r', '\n');
}

void checkSize(long long columns, long long rows) {
    if (columns > maxLevelSide || rows > maxLevelSide) {
        const Phrase what =
            columns > maxLevelSide ? phrase("Store", "%1 columns").arg(columns) : phrase("Store", "%1 rows").arg(rows);
        throw ForeignError(phrase("Store", "the level is too large: it has %1, and the limit is %2×%2 cells")
                               .arg(what)
                               .arg(maxLevelSide));
    }
}

} // namespace gridfire
