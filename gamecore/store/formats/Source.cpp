#include "gamecore/store/formats/Source.h"

#include "gamecore/store/formats/XmlElement.h"
#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "gamecore/store/io/Files.h"

#include <QDir>
#include <QRegularExpression>

namespace gridfire {

Folder folderOnDisk(const QString& path) {
    const auto read = [path](QString name) -> Result<QByteArray> {
        const QString file = QDir(path).filePath(name.replace('\\', '/'));
        if (!QFileInfo(file).isFile()) {
            return failure(inFile(toQString(excerptOf(name)), phrase("Store", "there is no such file")));
        }
        return readFile(file, maxLevelMiB);
    };
    return {read, [path](const QString& ending) { return QDir(path).entryList({'*' + ending}, QDir::Files); }};
}

Source::Source(QString fileName, QByteArray content, Folder location)
    : name(std::move(fileName)), bytes(std::move(content)), folder(std::move(location)), text(decodeLeniently(bytes)),
      xmlRoot(rootNameOf(text).toLower()),
      tape(catchFormatError([this] { return JsonTape::parse(orRefuse(decodeText(bytes))); })) {
    // Rows of source code begin with a bracket too, but go on with a number.
    static const QRegularExpression startOfJson(R"(^($|\{\s*(["}/A-Za-z']|$)|\[\s*(["\[{\]]|$)))");
    if (head().contains(startOfJson)) {
        syntax = Syntax::Json;
    } else if (!xmlRoot.isEmpty()) {
        syntax = Syntax::Xml;
    } else if (text.contains(QChar::Null)) {
        syntax = Syntax::Binary;
    }
}

std::string Source::stem() const {
    const QString stem = QFileInfo(name).completeBaseName().trimmed();
    return (stem.isEmpty() ? name : stem).toStdString();
}

QString decodeLeniently(const QByteArray& bytes) {
    const Result<std::string> text = decodeText(bytes);
    return text ? toQString(*text) : QString::fromLatin1(bytes).replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace gridfire
