#include "gamecore/store/io/FileBatch.h"

#include "gamecore/store/text/Translate.h"

#include <QDir>

#include <filesystem>

namespace gridfire {

namespace {

Result<> resultOfSaving(const QString& path, std::error_code error) {
    return error ? failure(inFile(path, phrase("Store", "it cannot be saved: %1").arg(error.message()))) : Result<>();
}

Result<> replaceFile(const QString& from, const QString& to) {
    std::error_code error; // QFile::rename cannot replace a file
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(), error);
    return resultOfSaving(to, error);
}

} // namespace

FileBatch::FileBatch(QString folder) : m_folder(std::move(folder)) {}

// This also sweeps up after a batch that was killed.
FileBatch::~FileBatch() {
    QDir(stagingFolder()).removeRecursively();
}

QString FileBatch::freePath(const QString& stem, const QString& ending) {
    for (;;) {
        const int number = ++m_lastNumbers[stem];
        QString path = m_folder + '/' + stem + (number == 1 ? QString() : '-' + QString::number(number)) + ending;
        if (!m_givenOut.contains(path) && !QFileInfo::exists(path)) {
            m_givenOut.insert(path);
            return path;
        }
    }
}

Result<> FileBatch::add(const QString& path, const QByteArray& bytes) {
    std::error_code error; // not makeFolder, whose message would name a folder that the user never sees
    if (m_moves.empty() && !std::filesystem::create_directory(QDir(stagingFolder()).filesystemPath(), error) && error) {
        return resultOfSaving(path, error);
    }
    m_moves.push_back({stagingFolder() + '/' + QString::number(m_moves.size()), path, QFileInfo::exists(path)});
    if (QFileInfo(path).isSymLink()) {
        m_moves.back().throughLink = bytes;
    }
    return saveFile(m_moves.back().from, bytes, path);
}

Result<> FileBatch::commit() {
    // New files first: only their renames can run out of room, and only they can be taken back.
    std::ranges::stable_sort(m_moves, {}, &Move::replaces);
    for (auto move = m_moves.begin(); move != m_moves.end(); ++move) {
        if (Result<> moved =
                move->throughLink ? saveFile(move->to, *move->throughLink) : replaceFile(move->from, move->to);
            !moved) {
            for (auto done = m_moves.begin(); done != move && !done->replaces; ++done) {
                QFile::remove(done->to);
            }
            return moved;
        }
    }
    return {};
}

} // namespace gridfire
