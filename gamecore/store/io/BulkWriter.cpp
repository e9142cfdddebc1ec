#include "gamecore/store/io/BulkWriter.h"

#include "gamecore/store/io/FormatError.h"
#include "gamecore/store/text/Translate.h"

#include <QFileInfo>

#include <cerrno>
#include <filesystem>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace gridfire {

void BulkWriter::write(const QString& path, const QByteArray& bytes, const QString& shownAs) {
    if (const QString folder = QFileInfo(path).path(); !QFileInfo::exists(folder)) {
        // The message of makeFolder would name a folder that the user never sees.
        std::error_code error;
        std::filesystem::create_directories(QFileInfo(folder).filesystemFilePath(), error);
        requireSaved(shownAs, error);
    }
#ifdef Q_OS_LINUX
    // Syncing the file system also waits for what other programs have written, so it does not pay for a few files.
    constexpr int maxSingleSyncs = 32;
    if (++m_count > maxSingleSyncs) {
        QFile file(path);
        errno = 0;
        if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(bytes) != bytes.size()) {
            requireSaved(shownAs, {errno != 0 ? errno : EIO, std::generic_category()});
        }
        m_unsyncedPath = path;
        m_unsyncedShownAs = shownAs;
        return;
    }
#endif
    orRefuse(saveFile(path, bytes, shownAs));
}

void BulkWriter::finish() {
#ifdef Q_OS_LINUX
    if (QFile file(std::exchange(m_unsyncedPath, {}));
        !file.fileName().isEmpty() && (!file.open(QIODevice::ReadOnly) || syncfs(file.handle()) != 0)) {
        requireSaved(m_unsyncedShownAs, {errno, std::generic_category()});
    }
#endif
}

void renameOver(const QString& from, const QString& to, const QString& shownAs) {
    std::error_code error;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(), error);
    requireSaved(shownAs, error);
}

void requireSaved(const QString& shownAs, std::error_code error) {
    if (error) {
        throw FormatError(inFile(shownAs, phrase("Store", "it cannot be saved: %1").arg(error.message())));
    }
}

} // namespace gridfire
