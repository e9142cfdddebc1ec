#include "gamecore/store/packs/FileTree.h"

#include "gamecore/store/formats/Source.h"
#include "gamecore/store/text/Translate.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace gridfire {
namespace {

class FolderTree final : public FileTree {
public:
    FolderTree(const QString& root, Allowance& allowance) : m_root(root), m_allowance(allowance) {
        if (!QFileInfo(root).isReadable()) {
            throw FormatError(phrase("Store", "you may not read it"));
        }
        list({});
    }

    QByteArray read(const File& file) override {
        // Only what is read counts, so a video beside the levels does no harm.
        m_allowance.take(0, m_wasRead.insert(&file).second ? file.bytes : 0);
        return orRefuse(readFile(m_root.filePath(file.name), maxPackMiB));
    }

    Result<QByteArray> readUnlisted(const QString& name) override { return folderOnDisk(m_root.path()).read(name); }

private:
    /// `folder` is empty, or ends with a slash.
    void list(const QString& folder) {
        const QDir::Filters everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
        for (QDirIterator entries(m_root.filePath(folder), everything); entries.hasNext();) {
            const QFileInfo entry = entries.nextFileInfo();
            const QString name = folder + entry.fileName();
            m_allowance.take(1, 0);
            if (isLitter(name)) {
                continue;
            }
            if (const std::optional<Phrase> obstacle = obstacleOf(entry); obstacle || !entry.isDir()) {
                add({name, entry.size(), obstacle, entry.fileTime(QFile::FileModificationTime).toMSecsSinceEpoch(),
                     entry.isSymLink()});
            } else {
                list(name + '/');
            }
        }
    }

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

void FileTree::Allowance::take(int fileCount, qint64 byteCount) {
    files -= fileCount;
    bytes -= byteCount;
    if (files < 0 || bytes < 0) {
        throw FormatError(files < 0 ? phrase("Store", "it has too many files: the limit is %1").arg(maxTreeFiles)
                                    : phrase("Store", "it is too large: the limit is %1 MiB unpacked").arg(maxPackMiB));
    }
}

Result<QByteArray> FileTree::readUpTo(int maxMiB, const File& file) {
    if (file.obstacle || file.bytes > maxMiB * bytesPerMiB) {
        return failure(file.obstacle.value_or(tooLarge(maxMiB)));
    }
    return catchFormatError([&] { return read(file); });
}

bool FileTree::isLitter(const QString& name) {
    static const QRegularExpression litter(
        R"((^|/)(\._|(__MACOSX|\.(git|svn|hg|vscode|idea|incoming|outgoing|history|own-packs|DS_Store|directory)|Thumbs\.db|desktop\.ini)(/|$)))",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(litter);
}

std::unique_ptr<FileTree> openFolder(const QString& path, FileTree::Allowance& allowance) {
    return std::make_unique<FolderTree>(path, allowance);
}

} // namespace gridfire
