#include "gamecore/games/lasers/rules/Position.h"

#include "gamecore/base/Grid.h"
#include "gamecore/base/Random.h"

namespace gridfire::lasers {
namespace {

constexpr std::uint64_t redToMoveKey = Random(1).next();

constexpr auto pieceKeys = [] {
    std::array<std::array<std::uint64_t, Piece::codeCount>, squareCount> keys{};
    Random random(2);
    for (auto& ofSquare : keys) {
        std::generate(ofSquare.begin() + 1, ofSquare.end(), [&random] { return random.next(); });
    }
    return keys;
}();

constexpr auto admitted = [] {
    std::array<std::array<bool, squareCount>, 2> table{};
    for (const Side side : bothSides) {
        for (const Cell cell : cellsOf(boardSize)) {
            table[static_cast<std::size_t>(side)][squareOf(cell)] = ownerOf(cell) != other(side);
        }
    }
    return table;
}();

bool admits(Square square, Piece piece) {
    return admitted[static_cast<std::size_t>(piece.side())][square];
}

std::uint64_t countLeaves(Position& position, int depth) {
    MoveBuffer buffer;
    const std::span<const Move> moves = position.moves(buffer);
    if (depth == 1) {
        return moves.size();
    }
    std::uint64_t leaves = 0;
    for (const Move move : moves) {
        const Turn turn = position.play(move);
        leaves += countLeaves(position, depth - 1);
        position.undo(turn);
    }
    return leaves;
}

} // namespace

Position::Position() {
    m_squares.fill({Kind::Edge, {}, {}});
    for (const Cell cell : cellsOf(boardSize)) {
        m_squares[squareOf(cell)] = {};
    }
}

void Position::put(Square square, Piece piece) {
    m_key ^= pieceKeys[square][at(square).code()] ^ pieceKeys[square][piece.code()];
    for (const Piece each : {at(square), piece}) {
        m_occupied[static_cast<std::size_t>(each.side())][square / wordBits] ^=
            static_cast<std::uint64_t>(!each.isNone()) << (square % wordBits);
    }
    m_squares[square] = piece;
    if (piece.kind() == Kind::Pharaoh) {
        m_pharaohs[static_cast<std::size_t>(piece.side())] = square;
    }
}

void Position::swap(Square one, Square another) {
    const Piece piece = at(one);
    put(one, at(another));
    put(another, piece);
}

void Position::passTurn() {
    m_mover = other(m_mover);
    m_key ^= redToMoveKey;
}

bool Position::canStep(Piece piece, Square from, Square to) const {
    const Piece there = at(to);
    return admits(to, piece) &&
           (there.isNone() || (piece.kind() == Kind::Scarab &&
                               (there.kind() == Kind::Pyramid || there.kind() == Kind::Anubis) && admits(from, there)));
}

bool Position::isLegal(Move move) const {
    const Piece piece = at(move.from());
    if (!piece.belongsTo(m_mover) || isOver()) {
        return false;
    }
    if (piece.kind() == Kind::Sphinx) {
        return move.isTurn() && pointsIntoBoard(m_mover, move.turn(piece.facing()));
    }
    return move.isTurn() || canStep(piece, move.from(), move.to());
}

std::span<Move> Position::moves(MoveBuffer& buffer) const {
    if (isOver()) {
        return {};
    }
    std::size_t count = 0;
    forEachSquareOf(m_mover, [&](Square from) {
        const Piece piece = at(from);
        if (piece.kind() == Kind::Sphinx) {
            const Move turn(from, Move::turnClockwise);
            buffer[count++] = isLegal(turn) ? turn : Move(from, Move::turnAnticlockwise);
            return;
        }
        for (int act = 0; act < Move::stepCount; ++act) {
            buffer[count] = {from, act};
            count += canStep(piece, from, buffer[count].to()) ? 1 : 0;
        }
        buffer[count++] = {from, Move::turnClockwise};
        if (piece.kind() != Kind::Scarab) {
            buffer[count++] = {from, Move::turnAnticlockwise};
        }
    });
    return std::span(buffer).first(count);
}

Turn Position::play(Move move) {
    Turn turn{move, at(move.from())};
    if (move.isTurn()) {
        put(move.from(), turn.moved.turnedTo(move.turn(turn.moved.facing())));
    } else {
        swap(move.from(), move.to());
    }
    const Shot shot = traceBeamOf(m_mover, [](Square, Direction) {});
    turn.beamEnd = shot.end;
    if (shot.reaction == Reaction::IsDestroyed) {
        turn.taken = at(shot.end);
        put(shot.end, {});
    }
    passTurn();
    return turn;
}

void Position::undo(const Turn& turn) {
    passTurn();
    if (!turn.taken.isNone()) {
        put(turn.beamEnd, turn.taken);
    }
    if (turn.move.isTurn()) {
        put(turn.move.from(), turn.moved);
    } else {
        swap(turn.move.from(), turn.move.to());
    }
}

std::uint64_t perft(Position position, int depth) {
    return depth == 0 ? 1 : countLeaves(position, depth);
}

} // namespace gridfire::lasers
