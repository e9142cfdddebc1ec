#include "gamecore/store/zip/ZipWriter.h"

#include "gamecore/store/io/FormatError.h"

#include <quazip/quazip.h>
#include <quazip/quazipfile.h>

namespace gridfire {
namespace {

void requireOfZip(bool isSound) {
    if (!isSound) {
        throw FormatError(phrase("Store", "the archive could not be built"));
    }
}

} // namespace

ZipWriter::ZipWriter(QIODevice& device) : m_zip(std::make_unique<QuaZip>(&device)) {
    constexpr uint unixOsCode = 3;
    m_zip->setAutoClose(false);
    m_zip->setUtf8Enabled(true);
    m_zip->setOsCode(unixOsCode);
    m_zip->setDataDescriptorWritingEnabled(false);
    requireOfZip(m_zip->open(QuaZip::mdCreate));
}

ZipWriter::~ZipWriter() = default;

void ZipWriter::add(const QString& name, const QByteArray& bytes) {
    constexpr quint32 plainReadableFile = 0100644U << 16U;
    QuaZipNewInfo info(name);
    // Zips store local time without a zone, and noon exists on this day in every zone.
    info.dateTime = QDateTime(QDate(2000, 1, 1), QTime(12, 0));
    info.externalAttr = plainReadableFile;
    QuaZipFile file(m_zip.get());
    requireOfZip(file.open(QIODevice::WriteOnly, info) && file.write(bytes) == bytes.size());
    file.close();
    requireOfZip(file.getZipError() == ZIP_OK);
}

void ZipWriter::finish() {
    m_zip->close();
    requireOfZip(m_zip->getZipError() == ZIP_OK);
}

} // namespace gridfire
