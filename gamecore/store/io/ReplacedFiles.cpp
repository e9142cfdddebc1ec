#include "gamecore/store/io/ReplacedFiles.h"

#include "gamecore/store/packs/Manifest.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace gridfire {

QString replacedFolder() {
    return userDataFolder() + "/replaced";
}

Result<QString> keepCopyOf(const QString& path) {
    const Result<QByteArray> bytes = readFile(path, maxPackMiB);
    if (const Result<> ready = bytes ? makeFolder(replacedFolder()) : failure(bytes.error()); !ready) {
        return failure(ready.error());
    }
    constexpr int digestDigits = 12;
    const QFileInfo file(path);
    const QByteArray digest = QCryptographicHash::hash(*bytes, QCryptographicHash::Sha256).toHex().left(digestDigits);
    const QString copy =
        replacedFolder() + '/' + fileStemFor(file.completeBaseName()) + '-' + digest + '.' + fileStemFor(file.suffix());
    const Result<> saved = saveFile(copy, *bytes);
    return saved ? Result<QString>(copy) : failure(saved.error());
}

} // namespace gridfire
