#include "gamecore/store/zip/ZipWriter.h"

#include <QBuffer>

#include <quazip/quazip.h>
#include <quazip/quazipfile.h>

namespace gridfire {

Result<QByteArray> buildZip(const std::vector<ZipItem>& items) {
    constexpr uint unixOsCode = 3;
    constexpr quint32 plainReadableFile = 0100644U << 16U;
    // Zips store local time without a zone, and noon exists on this day in every zone.
    const QDateTime fixedDate(QDate(2000, 1, 1), QTime(12, 0));

    QBuffer buffer;
    QuaZip zip(&buffer);
    zip.setUtf8Enabled(true);
    zip.setOsCode(unixOsCode);
    zip.setDataDescriptorWritingEnabled(false);
    bool isSound = zip.open(QuaZip::mdCreate);
    for (const ZipItem& item : items) {
        QuaZipNewInfo info(item.name);
        info.dateTime = fixedDate;
        info.externalAttr = plainReadableFile;
        QuaZipFile file(&zip);
        isSound = isSound && file.open(QIODevice::WriteOnly, info) && file.write(item.bytes) == item.bytes.size();
        file.close();
        isSound = isSound && file.getZipError() == ZIP_OK;
    }
    zip.close();
    if (!isSound || zip.getZipError() != ZIP_OK) {
        return failure(phrase("Store", "the archive could not be built"));
    }
    return buffer.data();
}

} // namespace gridfire
