#pragma once

#include "gamecore/base/Geometry.h"

namespace gridfire::lasers {

enum class Side : std::uint8_t { Silver, Red };

inline constexpr std::array bothSides{Side::Silver, Side::Red};

constexpr Side other(Side side) {
    return side == Side::Silver ? Side::Red : Side::Silver;
}

/// Edge is what lies round the board, so that a step or a beam needs no other test for leaving it.
enum class Kind : std::uint8_t { None, Pharaoh, Sphinx, Scarab, Pyramid, Anubis, Edge };

inline constexpr std::array allKinds{Kind::Pharaoh, Kind::Sphinx, Kind::Scarab, Kind::Pyramid, Kind::Anubis};

constexpr int standardCountOf(Kind kind) {
    return std::array{0, 1, 1, 2, 7, 2, 0}[static_cast<std::size_t>(kind)];
}

/// What stands on a square, in one byte. A mirror faces the corner between facing() and the next way clockwise. A
/// scarab's two sides are alike, so it only ever faces north or east.
class Piece {
public:
    static constexpr int codeCount = 56;

    constexpr Piece() = default;
    constexpr Piece(Kind kind, Side side, Direction facing)
        : m_code(static_cast<std::uint8_t>((static_cast<int>(kind) * 8) + (static_cast<int>(side) * 4) +
                                           (static_cast<int>(facing) % (kind == Kind::Scarab ? 2 : 4)))) {}

    constexpr Kind kind() const { return static_cast<Kind>(m_code / 8); }
    constexpr Side side() const { return static_cast<Side>(m_code / 4 % 2); }
    constexpr Direction facing() const { return static_cast<Direction>(m_code % 4); }
    constexpr std::size_t code() const { return m_code; }
    constexpr bool isNone() const { return m_code == 0; }
    constexpr bool belongsTo(Side owner) const { return !isNone() && kind() != Kind::Edge && side() == owner; }

    constexpr Piece turnedTo(Direction way) const { return {kind(), side(), way}; }
    bool operator==(const Piece&) const = default;

private:
    std::uint8_t m_code = 0;
};

/// What a piece does to a beam. The first four send it on in that Direction.
enum class Reaction : std::uint8_t { North, East, South, West, Absorbs, IsDestroyed, LetsOut };

/// `way` is where the beam is heading.
constexpr Reaction reactionOf(Piece piece, Direction way) {
    const Direction struckSide = opposite(way);
    const auto offMirror = [struckSide](Direction facing, Reaction otherwise) {
        if (struckSide == facing) {
            return static_cast<Reaction>(clockwise(facing));
        }
        return struckSide == clockwise(facing) ? static_cast<Reaction>(facing) : otherwise;
    };
    switch (piece.kind()) {
    case Kind::None:
        return static_cast<Reaction>(way);
    case Kind::Pharaoh:
        return Reaction::IsDestroyed;
    case Kind::Sphinx:
        return Reaction::Absorbs;
    case Kind::Scarab:
        return offMirror(piece.facing(), offMirror(opposite(piece.facing()), Reaction::Absorbs));
    case Kind::Pyramid:
        return offMirror(piece.facing(), Reaction::IsDestroyed);
    case Kind::Anubis:
        return struckSide == piece.facing() ? Reaction::Absorbs : Reaction::IsDestroyed;
    case Kind::Edge:
        break;
    }
    return Reaction::LetsOut;
}

/// One value for every Piece::code().
template <typename T, typename Make>
constexpr std::array<T, Piece::codeCount> tableOfPieces(Make make) {
    std::array<T, Piece::codeCount> table{};
    for (int kind = 0; kind <= static_cast<int>(Kind::Edge); ++kind) {
        for (const Side side : bothSides) {
            for (const Direction facing : allDirections) {
                const Piece piece(static_cast<Kind>(kind), side, facing);
                table[piece.code()] = make(piece);
            }
        }
    }
    return table;
}

} // namespace gridfire::lasers
