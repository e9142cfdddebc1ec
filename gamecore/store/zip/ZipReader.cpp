#include "gamecore/store/zip/ZipReader.h"

#include "gamecore/store/text/Translate.h"

#include <QHash>
#include <QStringDecoder>
#include <QtEndian>

#include <quazip/quazip.h>
#include <quazip/quazipfileinfo.h>
#include <zlib.h>

namespace gridfire {
namespace {

/// Zips from Windows name their entries in code page 437; others in UTF-8, often without saying so.
QString decodeName(QByteArrayView raw) {
    QStringDecoder utf8(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    QString name = utf8.decode(raw);
    if (utf8.hasError()) {
        constexpr QStringView upperHalf = u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
                                          u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";
        name.clear();
        for (const char byte : raw) {
            const auto code = static_cast<unsigned char>(byte);
            name += code < 0x80 ? QChar(code) : upperHalf[code - 0x80];
        }
    }
    return name.replace('\\', '/');
}

/// Info-ZIP's Unicode Path field has the true name of an entry whose plain name is in some other code page. It holds a
/// version, the checksum of the plain name, and UTF-8; it is void if a tool has since changed the plain name.
QString nameOf(const QByteArray& rawName, const QByteArray& extraFields) {
    constexpr quint16 unicodePathId = 0x7075;
    constexpr qsizetype headBytes = 5;
    const QByteArray field = QuaZipFileInfo64::parseExtraField(extraFields).value(unicodePathId).value(0);
    const auto checksum = crc32_z(0, reinterpret_cast<const Bytef*>(rawName.constData()), rawName.size());
    const bool holds =
        field.size() > headBytes && field.front() == 1 && qFromLittleEndian<quint32>(field.constData() + 1) == checksum;
    return decodeName(holds ? field.mid(headBytes) : rawName);
}

std::optional<Phrase> obstacleOf(const unz_file_info64& info) {
    if ((info.flag & 1U) != 0) {
        return phrase("Store", "it is encrypted: zip it again without a password");
    }
    if (info.compression_method != 0 && info.compression_method != Z_DEFLATED) {
        return phrase("Store", "it is packed by an unusual method, such as LZMA: zip it again with Deflate");
    }
    return std::nullopt;
}

/// QuaZip reads what is missing of the last record as zeros.
bool hasWholeEnd(QIODevice& device) {
    constexpr qint64 recordBytes = 22;
    constexpr qint64 maxCommentBytes = 0xffff;
    const QByteArray tail = device.seek(std::max<qint64>(device.size() - recordBytes - maxCommentBytes, 0))
                                ? device.readAll()
                                : QByteArray();
    return tail.size() - tail.lastIndexOf("PK\5\6") >= recordBytes;
}

Phrase damagedDirectory() {
    return phrase("Store", "the archive is damaged: its directory cannot be read");
}

class ZipTree final : public FileTree {
public:
    ZipTree(QIODevice& device, Allowance& allowance) : m_zip(&device) {
        if (device.isSequential() || !hasWholeEnd(device) || !m_zip.open(QuaZip::mdUnzip)) {
            throw FormatError(phrase("Store", "it is not a zip archive, or it is damaged or cut short"));
        }
        for (const auto& [file, entry] : readDirectory(allowance)) {
            allowance.take(1, file.bytes);
            if (!file.name.endsWith('/') && !isLitter(file.name)) {
                add(file);
                m_entries.push_back(entry);
            }
        }
    }

    QByteArray read(const File& file) override {
        if (const auto kept = m_verified.find(&file); kept != m_verified.end()) {
            return *kept;
        }
        QByteArray bytes;
        // Growing step by step would leave up to twice the room that is needed.
        bytes.reserve(file.bytes);
        unpack(file, &bytes);
        return bytes;
    }

    /// Small files are kept while there is room, since opening an entry again costs more than reading a level.
    void verify(const File& file) override {
        constexpr qint64 maxKeptFileBytes = qint64{16} * 1024;
        constexpr qint64 maxKeptBytes = 16 * bytesPerMiB;
        if (file.bytes > maxKeptFileBytes || m_verifiedBytes > maxKeptBytes) {
            unpack(file, nullptr);
            return;
        }
        m_verified.insert(&file, read(file));
        m_verifiedBytes += file.bytes;
    }

    /// A level in an archive reaches the other entries, and never the disk.
    Result<QByteArray> readUnlisted(const QString& name) override {
        return failure(inFile(name, phrase("Store", "it is missing from the archive")));
    }

private:
    struct Entry {
        QByteArray rawName;
        unz64_file_pos position;
    };

    /// This uses QuaZip's lower layer, since the upper one gives neither raw names nor a quick way back to an entry.
    std::vector<std::pair<File, Entry>> readDirectory(const Allowance& allowance) {
        unzFile zip = m_zip.getUnzFile();
        unz_global_info64 archive{};
        if (unzGetGlobalInfo64(zip, &archive) != UNZ_OK) {
            throw FormatError(damagedDirectory());
        }
        if (std::cmp_greater(archive.number_entry, std::max(allowance.files, maxTreeFiles))) {
            throw FormatError(phrase("Store", "the archive has too many files: the limit is %1").arg(maxTreeFiles));
        }
        constexpr int maxNameBytes = 1024;
        std::array<char, maxNameBytes> name{};
        QByteArray extra(std::numeric_limits<quint16>::max(), Qt::Uninitialized);
        auto bytesLeft = static_cast<quint64>(std::max(allowance.bytes, maxPackMiB * bytesPerMiB));
        std::vector<std::pair<File, Entry>> directory;
        for (quint64 number = 0; number < archive.number_entry; ++number) {
            unz_file_info64 info{};
            unz64_file_pos position{};
            if ((number == 0 ? unzGoToFirstFile(zip) : unzGoToNextFile(zip)) != UNZ_OK ||
                unzGetCurrentFileInfo64(zip, &info, name.data(), maxNameBytes, extra.data(), extra.size(), nullptr,
                                        0) != UNZ_OK ||
                unzGetFilePos64(zip, &position) != UNZ_OK) {
                throw FormatError(damagedDirectory());
            }
            if (info.size_filename > maxNameBytes) {
                throw FormatError(
                    phrase("Store", "a name in the archive is too long: the limit is %1 bytes").arg(maxNameBytes));
            }
            if (info.uncompressed_size > bytesLeft) {
                throw FormatError(phrase("Store", "it is too large: the limit is %1 MiB unpacked").arg(maxPackMiB));
            }
            bytesLeft -= info.uncompressed_size;
            const QByteArray rawName(name.data(), static_cast<qsizetype>(info.size_filename));
            directory.emplace_back(File{nameOf(rawName, extra.left(static_cast<qsizetype>(info.size_file_extra))),
                                        static_cast<qint64>(info.uncompressed_size), obstacleOf(info)},
                                   Entry{rawName, position});
            if (number + 1 == archive.number_entry) {
                // A count that is too low would hide the entries after it.
                constexpr quint64 headerBytes = 46;
                const unz64_file_pos after{position.pos_in_zip_directory + headerBytes + info.size_filename +
                                               info.size_file_extra + info.size_file_comment,
                                           0};
                if (unzGoToFilePos64(zip, &after) == UNZ_OK) {
                    throw FormatError(damagedDirectory());
                }
            }
        }
        return directory;
    }

    /// Whether the open entry has the same name before its data as in the directory. No checksum covers a name, and
    /// damage to one could hide a level.
    bool hasOwnHeader(const Entry& entry) {
        unzFile zip = m_zip.getUnzFile();
        const qint64 nameEnd =
            static_cast<qint64>(unzGetCurrentFileZStreamPos64(zip)) - unzGetLocalExtrafield(zip, nullptr, 0);
        QIODevice& device = *m_zip.getIoDevice();
        return nameEnd >= entry.rawName.size() && device.seek(nameEnd - entry.rawName.size()) &&
               decodeName(device.read(entry.rawName.size())) == decodeName(entry.rawName);
    }

    void unpack(const File& file, QByteArray* into) {
        const Entry& entry = m_entries[&file - files().data()];
        unzFile zip = m_zip.getUnzFile();
        if (unzGoToFilePos64(zip, &entry.position) != UNZ_OK || unzOpenCurrentFile(zip) != UNZ_OK) {
            throw FormatError(phrase("Store", "the archive is damaged at \"%1\"").arg(file.name));
        }
        const bool isNamedAlike = hasOwnHeader(entry);
        constexpr int chunkBytes = 16 * 1024;
        std::array<char, chunkBytes> chunk{};
        qint64 total = 0;
        int got = 0;
        while (total <= file.bytes && (got = unzReadCurrentFile(zip, chunk.data(), chunkBytes)) > 0) {
            total += got;
            if (into != nullptr) {
                into->append(chunk.data(), got);
            }
        }
        // A bad stream shows only while reading, a bad checksum only on closing, and a short entry in neither.
        const bool checksumHolds = unzCloseCurrentFile(zip) == UNZ_OK;
        if (got < 0 || !isNamedAlike || !checksumHolds || total != file.bytes) {
            throw FormatError(phrase("Store", "the archive is damaged at \"%1\"").arg(file.name));
        }
    }

    QuaZip m_zip;
    /// There is one for each of files().
    std::vector<Entry> m_entries;
    QHash<const File*, QByteArray> m_verified;
    qint64 m_verifiedBytes = 0;
};

} // namespace

bool beginsWithFile(QIODevice& device, const QByteArray& name, const QByteArray& content) {
    constexpr qsizetype checksumOffset = 14;
    constexpr qsizetype sizeOffset = 22;
    constexpr qsizetype nameOffset = 30;
    const QByteArray head = device.peek(nameOffset + name.size());
    const auto numberAt = [&](qsizetype offset) { return qFromLittleEndian<quint32>(head.constData() + offset); };
    return head.mid(nameOffset) == name && std::cmp_equal(numberAt(sizeOffset), content.size()) &&
           numberAt(checksumOffset) == crc32_z(0, reinterpret_cast<const Bytef*>(content.constData()), content.size());
}

std::unique_ptr<FileTree> openZip(QIODevice& device, FileTree::Allowance& allowance) {
    return std::make_unique<ZipTree>(device, allowance);
}

} // namespace gridfire
