#include "gamecore/net/line/Pieces.h"

#include <ranges>

namespace gridfire::net {
namespace {

/// Datagrams know no congestion control, so no more than this is tried in them at once.
constexpr int maxPiecesInABurst = 6;
/// A datagram that stays so small also takes the piece before its own, so that one more loss needs no round trip.
constexpr std::size_t maxBytesWithSpareCopy = 90;

} // namespace

void OutgoingPieces::add(std::string_view bytes, Time now) {
    for (std::size_t start = 0; start < bytes.size(); start += maxPieceBytes) {
        m_pieces.push_back({m_next++, std::string(bytes.substr(start, maxPieceBytes)), now, m_copies});
    }
    m_bytes += bytes.size();
    const bool isFarAhead = std::ssize(m_pieces) > maxPiecesAhead && m_bytes + m_pieces.size() > maxBytesAfterSilence;
    if (bytes.size() > maxPiecesInABurst * maxPieceBytes || isFarAhead) {
        m_endOfReliable = m_next;
        for (auto piece = m_pieces.rbegin(); piece != m_pieces.rend() && piece->copiesLeft > 0; ++piece) {
            piece->copiesLeft = 0;
        }
    }
}

bool OutgoingPieces::acknowledge(PieceNumber next) {
    const PieceNumber before = first();
    while (!empty() && first() < next) {
        m_bytes -= m_pieces.front().bytes.size();
        m_pieces.pop_front();
    }
    m_nextReliable = std::max(m_nextReliable, first());
    m_endOfReliable = std::max(m_endOfReliable, first());
    return first() != before;
}

std::vector<const OutgoingPieces::Piece*> OutgoingPieces::takeCopies(std::size_t roomForAll) {
    const bool takesAll = first() < m_endOfReliable && m_bytes + m_pieces.size() <= roomForAll;
    std::vector<const Piece*> copies;
    std::size_t bytes = 0;
    auto piece = m_pieces.rbegin();
    for (; piece != m_pieces.rend() && (takesAll || piece->copiesLeft > 0); ++piece) {
        piece->copiesLeft = std::max(piece->copiesLeft - 1, 0);
        bytes += piece->bytes.size();
        copies.push_back(&*piece);
    }
    if (!copies.empty() && piece != m_pieces.rend() && bytes + piece->bytes.size() <= maxBytesWithSpareCopy) {
        copies.push_back(&*piece);
    }
    std::ranges::reverse(copies);
    return copies;
}

void OutgoingPieces::repeatLast() {
    for (Piece& piece : m_pieces | std::views::reverse | std::views::take(maxPiecesInABurst)) {
        piece.copiesLeft = 1;
    }
}

std::optional<Time> OutgoingPieces::oldestTry() const {
    return m_endOfReliable < m_next ? std::optional(at(m_endOfReliable).madeAt) : std::nullopt;
}

void OutgoingPieces::giveUpTries(Time madeBy) {
    while (m_endOfReliable < m_next && at(m_endOfReliable).madeAt <= madeBy) {
        ++m_endOfReliable;
    }
}

const OutgoingPieces::Piece* OutgoingPieces::nextReliable() const {
    return m_nextReliable < m_endOfReliable ? &at(m_nextReliable) : nullptr;
}

void OutgoingPieces::popReliable() {
    ++m_nextReliable;
}

std::string IncomingPieces::add(PieceNumber number, std::string_view bytes) {
    if (number >= m_next && number - m_next < maxPiecesAhead) {
        m_early.emplace(number, bytes);
    }
    std::string completed;
    while (const auto piece = m_early.extract(m_next)) {
        completed += piece.mapped();
        ++m_next;
    }
    return completed;
}

} // namespace gridfire::net
