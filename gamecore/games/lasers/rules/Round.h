#pragma once

#include "gamecore/games/lasers/rules/Position.h"
#include "gamecore/model/Simulation.h"

namespace gridfire::lasers {

/// What a game is played by, apart from the rules of the pieces.
struct Conditions {
    /// In a puzzle, Silver must win in so many moves, and the rules reply for Red. Any other game has 0.
    int puzzleMoves = 0;
    /// The time of each side. At 0 there is no clock.
    int clockTicks = 0;
    /// What each move adds to its side's time.
    int incrementTicks = 0;
};

/// One game. Its state is the list of its moves, and a load plays them again, so no file can hold a position that the
/// rules do not lead to.
class Round final : public Simulation {
public:
    explicit Round(const Position& setup, Conditions conditions = {});

    void step(const Inputs& inputs) override;
    Scene scene(Viewer viewer) const override;
    Outcome outcome() const override;
    void fields(Archive& archive) override;

    const Position& position() const { return m_position; }
    /// Of every position since a piece was last taken, this one included. No earlier one can come again.
    std::span<const std::uint64_t> recentKeys() const { return m_keys; }

    bool isPuzzle() const { return m_conditions.puzzleMoves > 0; }
    /// Returns how many more moves Silver may make in a puzzle.
    int movesLeft() const { return m_conditions.puzzleMoves - ((static_cast<int>(m_turns.size()) + 1) / 2); }

private:
    struct TimedTurn {
        Turn turn;
        int ticksTaken = 0;
    };

    bool hasClock() const { return m_conditions.clockTicks > 0; }
    int ticksLeftOf(Side side) const { return m_ticksLeft[static_cast<std::size_t>(side)]; }
    bool isReply(const Turn& turn) const { return isPuzzle() && turn.moved.side() == Side::Red; }
    void begin();
    void play(Move move, int ticksTaken);
    void reply();
    void resign(SeatSet seats, int ticksTaken);
    void dropFlag();
    SeatState seatStateOf(Side side) const;
    void showLastStep(Scene& scene) const;

    Position m_setup;
    Conditions m_conditions;
    Position m_position;
    std::vector<TimedTurn> m_turns;
    SeatSet m_resigned;
    /// How long the side to move had thought when somebody resigned.
    int m_ticksToResign = 0;
    /// The side to move has run out of time.
    bool m_hasFlagFallen = false;

    std::vector<std::uint64_t> m_keys;
    bool m_isRepeated = false;
    std::array<int, bothSides.size()> m_ticksLeft{};
    /// By square. A piece keeps the number of the square on which it began.
    std::array<Square, squareCount> m_origins{};
    int m_tick = 0;
    int m_showTicks = 0;
};

} // namespace gridfire::lasers
