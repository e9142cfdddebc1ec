#pragma once

#include "gamecore/store/io/Files.h"

#include <memory>

class QIODevice;

namespace gridfire {

/// The files of a zip, or those below a folder, without the litter of systems and tools. A pack is read from either in
/// the same way.
class FileTree {
public:
    struct File {
        /// The path below the root, with "/" between folders. It is only a label: never make a path on disk of it.
        QString name;
        qint64 bytes = 0;
        /// Why the file cannot be read although nothing is damaged. It may be encrypted, for example.
        std::optional<Phrase> obstacle;
    };

    /// What is left of the limits. A zip within a zip draws on the same allowance as the one around it.
    struct Allowance {
        int files = 0;
        qint64 bytes = 0;
    };

    /// Reads the zip's directory alone. `device` must outlive the tree.
    static Result<std::unique_ptr<FileTree>> ofZip(QIODevice& device, Allowance& allowance);
    static Result<std::unique_ptr<FileTree>> ofFolder(const QString& path, Allowance& allowance);

    virtual ~FileTree() = default;

    const std::vector<File>& files() const { return m_files; }

    /// Both take one of files(). Errors give the cause alone.
    virtual Result<QByteArray> read(const File& file) = 0;
    /// Checks the file for damage, and keeps none of it.
    virtual Result<> verify(const File& /*file*/) { return {}; }

    /// Reads a file that a level refers to, and that is not among files(). Errors name it.
    virtual Result<QByteArray> readUnlisted(const QString& name) = 0;

protected:
    void add(File file) { m_files.push_back(std::move(file)); }

private:
    std::vector<File> m_files;
};

/// The limit of a tree's files: room for the folders, and for the shadow file of each level that macOS adds.
inline constexpr int maxTreeFiles = 25'000;

} // namespace gridfire
