#include "gamecore/store/packs/FileTree.h"

#include "gamecore/store/formats/Source.h"
#include "gamecore/store/packs/Pack.h"
#include "gamecore/store/text/Translate.h"
#include "gamecore/store/zip/ZipReader.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace gridfire {
namespace {

/// Whether a file or folder belongs to a system or a tool. Other hidden folders count: a library lies in ".local".
bool isLitter(const QString& name) {
    static const QRegularExpression litter(
        R"((^|/)(\._|(__MACOSX|\.(git|svn|hg|vscode|idea|incoming|DS_Store|directory)|Thumbs\.db|desktop\.ini)(/|$)))",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(litter);
}

Phrase tooManyFiles() {
    return phrase("Store", "it has too many files: the limit is %1").arg(maxTreeFiles);
}

Phrase tooLargeUnpacked() {
    return phrase("Store", "it is too large: the limit is %1 MiB unpacked").arg(maxPackMiB);
}

class ZipTree final : public FileTree {
public:
    explicit ZipTree(ZipReader zip) : m_zip(std::move(zip)) {}

    Result<> list(Allowance& allowance) {
        for (const ZipReader::Entry& entry : m_zip.entries()) {
            allowance.bytes -= entry.bytes;
            if (--allowance.files < 0 || allowance.bytes < 0) {
                return failure(allowance.files < 0 ? tooManyFiles() : tooLargeUnpacked());
            }
            if (!entry.name.endsWith('/') && !isLitter(entry.name)) {
                add({entry.name, entry.bytes, entry.obstacle});
                m_entries.push_back(&entry);
            }
        }
        return {};
    }

    Result<QByteArray> read(const File& file) override { return m_zip.read(entryOf(file)); }
    Result<> verify(const File& file) override { return m_zip.verify(entryOf(file)); }

    /// A level in an archive reaches the other entries, and never the disk.
    Result<QByteArray> readUnlisted(const QString& name) override {
        return failure(inFile(name, phrase("Store", "it is missing from the archive")));
    }

private:
    const ZipReader::Entry& entryOf(const File& file) const { return *m_entries[&file - files().data()]; }

    ZipReader m_zip;
    /// One for each of files().
    std::vector<const ZipReader::Entry*> m_entries;
};

class FolderTree final : public FileTree {
public:
    FolderTree(const QString& root, Allowance& allowance) : m_root(root), m_allowance(allowance) {}

    /// `folder` is empty, or ends with a slash.
    Result<> list(const QString& folder) {
        const QDir::Filters everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
        for (QDirIterator entries(m_root.filePath(folder), everything); entries.hasNext();) {
            const QFileInfo entry = entries.nextFileInfo();
            const QString name = folder + entry.fileName();
            if (--m_allowance.files < 0) {
                return failure(tooManyFiles());
            }
            if (isLitter(name)) {
                continue;
            }
            if (const std::optional<Phrase> obstacle = obstacleOf(entry); obstacle || !entry.isDir()) {
                add({name, entry.size(), obstacle});
            } else if (Result<> listed = list(name + '/'); !listed) {
                return listed;
            }
        }
        return {};
    }

    Result<QByteArray> read(const File& file) override {
        // Only what is read counts, so a video beside the levels does no harm.
        m_allowance.bytes -= m_wasRead.insert(&file).second ? file.bytes : 0;
        if (m_allowance.bytes < 0) {
            return failure(tooLargeUnpacked());
        }
        return readFile(m_root.filePath(file.name), maxPackMiB);
    }

    Result<QByteArray> readUnlisted(const QString& name) override { return folderOnDisk(m_root.path()).read(name); }

private:
    static std::optional<Phrase> obstacleOf(const QFileInfo& entry) {
        // A link to a folder could lead in a circle, and a pipe could keep the reader waiting.
        if (!entry.isFile() && (!entry.isDir() || entry.isSymLink())) {
            return phrase("Store", "it is a link or a device, not an ordinary file");
        }
        return entry.isReadable() ? std::nullopt : std::optional(phrase("Store", "you may not read it"));
    }

    QDir m_root;
    Allowance& m_allowance;
    std::set<const File*> m_wasRead;
};

} // namespace

Result<std::unique_ptr<FileTree>> FileTree::ofZip(QIODevice& device, Allowance& allowance) {
    Result<ZipReader> zip = ZipReader::open(device, {maxTreeFiles, maxPackMiB});
    if (!zip) {
        return failure(zip.error());
    }
    auto tree = std::make_unique<ZipTree>(std::move(*zip));
    if (const Result<> listed = tree->list(allowance); !listed) {
        return failure(listed.error());
    }
    return tree;
}

Result<std::unique_ptr<FileTree>> FileTree::ofFolder(const QString& path, Allowance& allowance) {
    if (!QFileInfo(path).isReadable()) {
        return failure(phrase("Store", "you may not read it"));
    }
    auto tree = std::make_unique<FolderTree>(path, allowance);
    if (const Result<> listed = tree->list({}); !listed) {
        return failure(listed.error());
    }
    return tree;
}

} // namespace gridfire
