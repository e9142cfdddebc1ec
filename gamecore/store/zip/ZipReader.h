#pragma once

#include "gamecore/base/Phrase.h"

#include <QByteArray>
#include <QString>

#include <memory>
#include <optional>

class QIODevice;
class QuaZip;

namespace gridfire {

/// Reads a zip into memory, never onto the disk, and believes nothing that it declares without checking.
class ZipReader {
public:
    struct Entry {
        /// With "/" between folders. It is only a label: never make a path of it.
        QString name;
        QByteArray rawName;
        qint64 bytes = 0;
        /// Why it cannot be read, even if the archive is sound.
        std::optional<Phrase> obstacle;
        quint64 directoryOffset = 0;
        quint64 number = 0;
    };

    struct Limits {
        int entries = 0;
        int unpackedMiB = 0;
    };

    /// Reads the directory alone. `device` must outlive the reader.
    static Result<ZipReader> open(QIODevice& device, Limits limits);

    ZipReader(ZipReader&& other) noexcept;
    ZipReader& operator=(ZipReader&& other) noexcept;
    ~ZipReader();

    const std::vector<Entry>& entries() const { return m_entries; }

    Result<QByteArray> read(const Entry& entry);
    /// Checks an entry for damage, and keeps none of it.
    Result<> verify(const Entry& entry);

private:
    explicit ZipReader(QIODevice& device);

    Result<> readDirectory(Limits limits);
    bool hasOwnHeader(const Entry& entry);
    Result<> unpack(const Entry& entry, QByteArray* into);

    std::unique_ptr<QuaZip> m_zip;
    std::vector<Entry> m_entries;
};

} // namespace gridfire
