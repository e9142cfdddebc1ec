#include "gamecore/store/io/FolderBatch.h"

#include "gamecore/store/io/FormatError.h"
#include "gamecore/store/text/Translate.h"

#include <QDirIterator>

#include <filesystem>

namespace gridfire {
namespace {

namespace fs = std::filesystem;

constexpr QDir::Filters allEntries = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;

fs::path systemPath(const QString& path) {
    return QFileInfo(path).filesystemFilePath();
}

QString outgoingFolderOf(const QString& parent) {
    return parent + "/.outgoing";
}

void makeFolders(const QString& path, const QString& shownAs) {
    std::error_code error;
    fs::create_directories(systemPath(path), error);
    requireSaved(shownAs, error);
}

/// What lies behind a link cannot be swapped together with the rest, and may be anybody's.
void requireNoLink(const QString& folder, const QString& shownAs) {
    if (QFileInfo(folder).isSymbolicLink()) {
        throw FormatError(inFile(
            shownAs, phrase("Store", "it is a link, so it cannot be changed safely: put the folder itself there")));
    }
}

/// A second name for a file costs no room and keeps its date. Where the disk has no such thing, the file is copied.
void linkOrCopy(const QFileInfo& from, const QString& to) {
    std::error_code error;
    if (from.isSymbolicLink()) {
        fs::copy_symlink(from.filesystemFilePath(), systemPath(to), error);
    } else if (from.isDir()) {
        fs::create_directories(systemPath(to), error);
    } else {
        fs::create_hard_link(from.filesystemFilePath(), systemPath(to), error);
        if (error) {
            fs::copy_file(from.filesystemFilePath(), systemPath(to), error);
        }
    }
    requireSaved(from.filePath(), error);
}

} // namespace

FolderBatch::FolderBatch(QString parent) : m_parent(std::move(parent)) {
    recover(m_parent);
    QDir(stagingFolder()).removeRecursively();
}

FolderBatch::~FolderBatch() {
    recover(m_parent);
    QDir(stagingFolder()).removeRecursively();
}

bool FolderBatch::needsRecovery(const QString& parent) {
    return QFileInfo::exists(outgoingFolderOf(parent));
}

void FolderBatch::recover(const QString& parent) {
    const QDir outgoing(outgoingFolderOf(parent));
    // A removal that was killed has left its files here.
    QDir(outgoing.filePath(".incoming")).removeRecursively();
    for (const QString& name : outgoing.entryList(allEntries)) {
        QDir aside(outgoing.filePath(name));
        if (QFileInfo::exists(parent + '/' + name)) {
            // Half of the old folder must never be left here, since it would come back if the new one were deleted.
            std::ignore = catchFormatError([&] { removeAtOnce(aside.path()); });
            continue;
        }
        for (const QString& old : aside.entryList(allEntries)) {
            aside.rename(old, parent + '/' + old);
        }
        outgoing.rmdir(name);
    }
    QDir().rmdir(outgoing.path());
}

void FolderBatch::begin(const QString& path, const QString& old) {
    m_swaps.push_back({stagingFolder() + '/' + QString::number(m_swaps.size()), path, old});
    makeFolders(m_swaps.back().staged, path);
}

void FolderBatch::beginCopy(const QString& path) {
    requireNoLink(path, path);
    begin(path, path);
    for (QDirIterator entries(path, allEntries, QDirIterator::Subdirectories); entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        linkOrCopy(entry, m_swaps.back().staged + entry.filePath().mid(path.size()));
    }
}

void FolderBatch::write(const QString& relativePath, const QByteArray& bytes) {
    const Swap& swap = m_swaps.back();
    const QString path = swap.staged + '/' + relativePath;
    // The file may be a second name of the old one, which must not change.
    if (!swap.old.isEmpty()) {
        for (QString folder = QFileInfo(relativePath).path(); folder != "."; folder = QFileInfo(folder).path()) {
            requireNoLink(swap.staged + '/' + folder, swap.path + '/' + folder);
        }
        QFile::remove(path);
    }
    m_writer.write(path, bytes, swap.path + '/' + relativePath);
}

void FolderBatch::remove(const QString& relativePath) {
    const QDir staged(m_swaps.back().staged);
    QFile::remove(staged.filePath(relativePath));
    // The file's folder goes too if that is now empty.
    if (relativePath.contains('/')) {
        staged.rmdir(QFileInfo(relativePath).path());
    }
}

void FolderBatch::commit() {
    m_writer.finish();
    for (const Swap& swap : m_swaps) {
        swapIn(swap);
    }
}

void FolderBatch::swapIn(const Swap& swap) {
    if (!swap.old.isEmpty()) {
        const QString aside = outgoingFolderOf(m_parent) + '/' + QFileInfo(swap.path).fileName();
        makeFolders(aside, swap.path);
        renameOver(swap.old, aside + '/' + QFileInfo(swap.old).fileName(), swap.path);
    }
    renameOver(swap.staged, swap.path, swap.path);
}

void removeAtOnce(const QString& path) {
    const QString bin = QFileInfo(path).path() + "/.incoming/removed";
    QDir(bin).removeRecursively();
    makeFolders(bin, path);
    renameOver(path, bin + "/it", path);
    QDir(bin).removeRecursively();
    QDir().rmdir(QFileInfo(bin).path());
}

} // namespace gridfire
