#pragma once

#include "gamecore/net/Clock.h"

#include <deque>
#include <map>
#include <string>

/// A stream of bytes as numbered pieces. A piece is first tried in a few datagrams in a row, as GGPO repeats its
/// inputs, so that a lost datagram costs no round trip. What is large, or stays unacknowledged, is left to SCTP.
namespace gridfire::net {

using PieceNumber = std::int64_t;

inline constexpr std::size_t maxPieceBytes = 1024;
/// A receiver keeps no piece that is further ahead than this.
inline constexpr int maxPiecesAhead = 128;
/// When a silence ends, so much is sent again at once, since SCTP may not try for another second.
inline constexpr std::size_t maxBytesAfterSilence = 16 << 10;

class OutgoingPieces {
public:
    struct Piece {
        PieceNumber number = 0;
        std::string bytes;
        Time madeAt;
        int copiesLeft = 0;
    };

    /// Each piece goes into so many datagrams, unless it is acknowledged first.
    explicit OutgoingPieces(int copies) : m_copies(copies) {}

    void add(std::string_view bytes, Time now);
    /// All pieces before this one have arrived. Returns whether that is news.
    bool acknowledge(PieceNumber next);

    bool empty() const { return m_pieces.empty(); }
    std::size_t bytes() const { return m_bytes; }

    bool hasCopies() const { return !empty() && m_pieces.back().copiesLeft > 0; }
    /// Returns the pieces for the next datagram, whose numbers are in a row. They are valid until the next change.
    /// If some are left to SCTP, and all that are unacknowledged fit into `roomForAll` bytes, it returns them all.
    std::vector<const Piece*> takeCopies(std::size_t roomForAll);
    /// Has the last few pieces go into one more datagram.
    void repeatLast();

    /// Returns when the oldest piece was made that is not yet left to SCTP.
    std::optional<Time> oldestTry() const;
    /// Leaves the pieces that were made by this time to SCTP.
    void giveUpTries(Time madeBy);
    /// Returns the next piece that is left to SCTP and that it has yet to take, or null.
    const Piece* nextReliable() const;
    void popReliable();

private:
    PieceNumber first() const { return m_next - std::ssize(m_pieces); }
    const Piece& at(PieceNumber number) const { return m_pieces[number - first()]; }

    int m_copies;
    std::deque<Piece> m_pieces;
    std::size_t m_bytes = 0;
    PieceNumber m_next = 0;
    /// SCTP gets the pieces in order, so each that it delivers is one that the receiver can use at once.
    PieceNumber m_nextReliable = 0;
    PieceNumber m_endOfReliable = 0;
};

class IncomingPieces {
public:
    /// Returns the bytes of the stream that this piece has completed.
    std::string add(PieceNumber number, std::string_view bytes);
    PieceNumber next() const { return m_next; }

private:
    PieceNumber m_next = 0;
    std::map<PieceNumber, std::string> m_early;
};

} // namespace gridfire::net
