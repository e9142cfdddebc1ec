#include "gamecore/net/client/PackFetcher.h"

namespace gridfire::net {

FetchPack PackFetcher::request(int number) {
    m_number = number;
    m_isAnswered = false;
    return {number, m_digest, m_hash, piecesHeld()};
}

bool PackFetcher::take(const PackBegins& begins) {
    if (!isAnsweredBy(begins.number)) {
        return true;
    }
    m_isAnswered = true;
    if (begins.firstPiece > 0) {
        return begins.firstPiece == piecesHeld() && begins.size == m_size && begins.hash == m_hash;
    }
    m_size = begins.size;
    m_hash = begins.hash;
    m_bytes.clear();
    m_hashing.reset();
    return true;
}

bool PackFetcher::take(const PackPiece& piece) {
    if (!m_isAnswered) {
        return true;
    }
    if (std::ssize(piece.bytes) != std::min<std::int64_t>(bytesOfPackPiece, m_size - m_bytes.size())) {
        return false;
    }
    m_bytes.append(QByteArrayView(piece.bytes));
    m_hashing.addData(QByteArrayView(piece.bytes));
    return true;
}

} // namespace gridfire::net
