#pragma once

#include "gamecore/store/io/FormatError.h"
#include "gamecore/store/packs/Manifest.h"

#include <memory>

namespace gridfire {

/// The limit of a tree's files: room for the folders, and for the shadow file of each level that macOS adds.
inline constexpr int maxTreeFiles = 25'000;

/// The files of a zip, or those below a folder, without the litter of systems and tools. A pack is read from either in
/// the same way. What cannot be read throws a FormatError.
class FileTree {
public:
    struct File {
        /// The path below the root, with "/" between folders. It is only a label: never make a path on disk of it.
        QString name;
        qint64 bytes = 0;
        /// Why the file cannot be read although nothing is damaged. It may be encrypted, for example.
        std::optional<Phrase> obstacle;
        /// Only a folder's files have these two. The time is in milliseconds since 1970.
        qint64 modified = 0;
        bool isLink = false;
    };

    /// What is left of the limits. A zip within a zip draws on the same allowance as the one around it.
    struct Allowance {
        int files = maxTreeFiles;
        qint64 bytes = maxPackMiB * bytesPerMiB;

        static Allowance unlimited() { return {std::numeric_limits<int>::max(), std::numeric_limits<qint64>::max()}; }

        /// Throws a FormatError if that is more than is left.
        void take(int fileCount, qint64 byteCount);
    };

    virtual ~FileTree() = default;

    const std::vector<File>& files() const { return m_files; }

    /// Both take one of files() that has no obstacle. Errors give the cause alone.
    virtual QByteArray read(const File& file) = 0;
    /// Checks the file for damage, without needing room for all of it.
    virtual void verify(const File& /*file*/) {}

    /// Reads any of files(), or says why it cannot.
    Result<QByteArray> readUpTo(int maxMiB, const File& file);
    /// Reads a file that a level refers to, and that is not among files(). Errors name it.
    virtual Result<QByteArray> readUnlisted(const QString& name) = 0;

protected:
    /// Whether a file or folder belongs to a system or a tool. Other hidden folders count: a library lies in ".local".
    static bool isLitter(const QString& name);

    void add(File file) { m_files.push_back(std::move(file)); }

private:
    std::vector<File> m_files;
};

std::unique_ptr<FileTree> openFolder(const QString& path, FileTree::Allowance& allowance);

} // namespace gridfire
