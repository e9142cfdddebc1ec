#include "gamecore/store/io/FileBatch.h"

#include "gamecore/store/io/FormatError.h"

#include <QDir>

namespace gridfire {

// This also sweeps up after a batch that was killed.
FileBatch::~FileBatch() {
    QDir(stagingFolder()).removeRecursively();
}

void FileBatch::add(const QString& path, const QByteArray& bytes) {
    const QFileInfo target(path);
    m_moves.push_back({stagingFolder() + '/' + QString::number(m_moves.size()), path, target.exists()});
    if (target.isSymLink()) {
        m_moves.back().throughLink = bytes;
    }
    m_writer.write(m_moves.back().from, bytes, path);
}

void FileBatch::commit() {
    m_writer.finish();
    // New files come first: only their renames can run out of room, and only they can be taken back.
    std::ranges::stable_sort(m_moves, {}, &Move::replaces);
    for (auto move = m_moves.begin(); move != m_moves.end(); ++move) {
        try {
            move->throughLink ? orRefuse(saveFile(move->to, *move->throughLink))
                              : renameOver(move->from, move->to, move->to);
        } catch (const FormatError&) {
            for (auto done = m_moves.begin(); done != move && !done->replaces; ++done) {
                QFile::remove(done->to);
            }
            throw;
        }
    }
}

} // namespace gridfire
