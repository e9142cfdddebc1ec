#include "gamecore/store/progress/SparedFile.h"

#include "gamecore/store/io/ReplacedFiles.h"
#include "gamecore/store/json/JsonValue.h"

#include <QFile>
#include <QFileInfo>

namespace gridfire {

bool SparedFile::exists() const {
    return QFile::exists(path);
}

bool SparedFile::isNewer() const {
    const auto formatOf = [](const JsonValue& root) {
        return root.object().require("format").integer(1, std::numeric_limits<int>::max());
    };
    return readJson(readFile(path, maxMiB).value_or(QByteArray()), formatOf).value_or(0) > newestFormat;
}

Result<> SparedFile::write(const QByteArray& bytes, bool keepsOld) const {
    if (bytes.size() > maxMiB * bytesPerMiB) {
        return failure(inFile(path, tooLarge(maxMiB)));
    }
    if (const Result<QString> kept = keepsOld ? keepCopyOf(path) : path; !kept) {
        return failure(kept.error());
    }
    const Result<> ready = makeFolder(QFileInfo(sparePath).path());
    Result<> saved = ready ? saveFile(path, bytes) : ready;
    if (saved) {
        // An older spare is better than none.
        std::ignore = saveFile(sparePath, bytes);
    }
    return saved;
}

} // namespace gridfire
