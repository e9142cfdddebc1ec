#include "gamecore/store/io/Files.h"

#include "gamecore/store/text/Translate.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStandardPaths>

#include <cerrno>
#include <filesystem>

namespace gridfire {

namespace {

Phrase cannotSave(const QString& path, Phrase cause) {
    return inFile(path, phrase("Store", "it cannot be saved: %1").arg(std::move(cause)));
}

} // namespace

Phrase cancelled() {
    return phrase("Store", "cancelled; nothing was changed");
}

Phrase tooLarge(int maxMiB) {
    return phrase("Store", "it is too large: the limit is %1 MiB").arg(maxMiB);
}

QString userDataFolder() {
    // Not the application's own location: every program of the suite shares this one.
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/gridfire";
}

Result<> openForReading(QFile& file) {
    if (QFileInfo(file).isDir()) {
        return failure(inFile(file.fileName(), phrase("Store", "it is a folder, not a file")));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return failure(inFile(file.fileName(), phrase("Store", "it cannot be read: %1").arg(file.errorString())));
    }
    return {};
}

Result<QByteArray> readRest(QFile& file, int maxMiB) {
    // By what comes, not by size(): a pipe has none.
    constexpr qint64 chunkBytes = qint64{64} * 1024;
    QByteArray bytes;
    for (QByteArray chunk = file.read(chunkBytes); !chunk.isEmpty(); chunk = file.read(chunkBytes)) {
        bytes += chunk;
        if (bytes.size() > maxMiB * bytesPerMiB) {
            return failure(inFile(file.fileName(), tooLarge(maxMiB)));
        }
    }
    if (file.error() != QFile::NoError) {
        return failure(inFile(file.fileName(), phrase("Store", "it cannot be read: %1").arg(file.errorString())));
    }
    return bytes;
}

Result<QByteArray> readFile(const QString& path, int maxMiB) {
    QFile file(path);
    const Result<> opened = openForReading(file);
    return opened ? readRest(file, maxMiB) : failure(opened.error());
}

Result<> saveFile(const QString& path, const QByteArray& bytes, const QString& shownAs) {
    const auto write = [&](QIODevice& file) {
        return file.write(bytes) == bytes.size()
                   ? Result<>()
                   : failure(cannotSave(shownAs.isEmpty() ? path : shownAs,
                                        Phrase::literal(file.errorString().toStdString())));
    };
    return saveFile(path, write, shownAs);
}

Result<> saveFile(const QString& path, const std::function<Result<>(QIODevice&)>& write, const QString& shownAs) {
    const auto refusal = [&](Phrase cause) {
        return failure(cannotSave(shownAs.isEmpty() ? path : shownAs, std::move(cause)));
    };
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        return refusal(phrase("Store", "that is a folder or a device, not a file"));
    }
    QSaveFile file(path);
    errno = 0;
    const bool isOpen = file.open(QIODevice::WriteOnly);
    Result<> written = isOpen ? write(file) : Result<>();
    // On a full disk, commit() alone reports success and puts a cut file in place, and a zip's writer may not notice
    // either. Only flush() tells, and errno has the cause.
    const auto isFull = [] { return errno == ENOSPC || errno == EFBIG || errno == EDQUOT; };
    if (isOpen && written && file.flush() && !isFull() && file.commit()) {
        return {};
    }
    if (!written && !isFull()) {
        return written;
    }
    return refusal(
        Phrase::literal(isFull() ? std::generic_category().message(errno) : file.errorString().toStdString()));
}

Result<> makeFolder(const QString& path) {
    std::error_code error; // QDir::mkpath does not say why it failed
    std::filesystem::create_directories(QDir(path).filesystemAbsolutePath(), error);
    if (error) {
        return failure(inFile(path, phrase("Store", "the folder cannot be made: %1").arg(error.message())));
    }
    return {};
}

Result<> trashFile(const QString& path) {
    QFile file(path);
    if (!file.moveToTrash()) {
        return failure(inFile(path, phrase("Store", "it cannot be moved to the trash: %1").arg(file.errorString())));
    }
    return {};
}

QString fileStemFor(const QString& text) {
    static const QRegularExpression accents(R"(\p{Mn})");
    static const QRegularExpression others("[^a-z0-9]+");
    static const QRegularExpression devices("^(con|prn|aux|nul|com[0-9]|lpt[0-9])$");
    constexpr int maxLetters = 40;
    QString stem = text.left(qsizetype{4} * maxLetters).normalized(QString::NormalizationForm_KD).toLower();
    stem = stem.remove(accents).replace(others, " ").left(maxLetters).trimmed().replace(' ', '-');
    if (stem.isEmpty()) {
        return "untitled";
    }
    return devices.match(stem).hasMatch() ? stem + "-1" : stem;
}

bool isPortableName(const QString& name) {
    static const QRegularExpression unportable(
        R"([\p{C}<>:"/\\|?*]|^[. ]|[. ]$|^(con|prn|aux|nul|com[0-9]|lpt[0-9])(\.|$))",
        QRegularExpression::CaseInsensitiveOption);
    constexpr int maxBytes = 100;
    return !name.isEmpty() && name.isValidUtf16() && name.toUtf8().size() <= maxBytes && !name.contains(unportable);
}

QByteArray shortDigestOf(QByteArrayView bytes) {
    constexpr int digits = 16;
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(digits);
}

} // namespace gridfire
