#pragma once

#include "gamecore/games/lasers/rules/Position.h"

#include <functional>
#include <limits>
#include <optional>

namespace gridfire::lasers {

/// Decides whether Silver can force a win in so many moves. It tries every defence and keeps no table, so repetitions
/// count exactly as they do in play. Red answers Silver's last move too, and may have nothing but to hit its own
/// pharaoh.
///
/// A win that it reports is always proved. That there is none is proved only unless it has given up.
class Prover {
public:
    static constexpr int maxMoves = 9;

    struct Limits {
        /// It gives up after so many positions.
        std::int64_t positions = std::numeric_limits<std::int64_t>::max();
        /// If this is set, it is asked now and then, with the positions so far. At false the prover gives up.
        std::function<bool(std::int64_t)> goesOn;
    };

    struct Win {
        Move first;
        int moves = 0;
    };

    /// The game is not over. `recentKeys` are as in Round, and must outlive the prover.
    Prover(const Position& position, std::span<const std::uint64_t> recentKeys, Limits limits);

    /// Silver is to move. Returns the quickest win in at most so many moves.
    std::optional<Win> shortestWin(int moves);
    /// Silver is to move. Returns a reply to this legal move after which Silver has no win in so many moves, this one
    /// included. If the move itself loses or draws, that is the move. Returns nothing if the move wins.
    std::optional<Move> refutationOf(Move move, int moves);
    /// Red is to move. Returns the reply that holds out longest, for up to so many of Silver's moves.
    Move bestDefence(int moves);

    bool hasGivenUp() const { return m_hasGivenUp; }
    std::int64_t positions() const { return m_positions; }

private:
    Turn play(Move move);
    void undo(const Turn& turn);
    bool isRepeated() const;
    std::optional<Move> attack(int moves);
    std::optional<Move> finish();
    /// Returns a reply that keeps Silver from winning in so many more moves.
    std::optional<Move> defend(int moves);
    bool holds(Move reply, int moves);

    Position m_position;
    std::span<const std::uint64_t> m_recentKeys;
    Limits m_limits;
    /// The keys of the positions that the search is in.
    std::array<std::uint64_t, std::size_t{2} * (maxMoves + 1)> m_line{};
    std::size_t m_ply = 0;
    /// What worked last, by the moves that were left. It mostly works again.
    std::array<Move, maxMoves + 1> m_lastAttack{};
    std::array<Move, maxMoves + 1> m_lastDefence{};
    std::int64_t m_positions = 0;
    bool m_hasGivenUp = false;
};

} // namespace gridfire::lasers
