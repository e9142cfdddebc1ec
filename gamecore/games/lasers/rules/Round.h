#pragma once

#include "gamecore/games/lasers/rules/Position.h"
#include "gamecore/model/Simulation.h"

namespace gridfire::lasers {

/// One game. Its state is the list of its moves, and a load plays them again, so no file can hold a position that the
/// rules do not lead to.
class Round final : public Simulation {
public:
    explicit Round(const Position& setup);

    void step(const Inputs& inputs) override;
    Scene scene(Viewer viewer) const override;
    Outcome outcome() const override;
    void fields(Archive& archive) override;

    const Position& position() const { return m_position; }
    /// Of every position since a piece was last taken, this one included. No earlier one can come again.
    std::span<const std::uint64_t> recentKeys() const { return m_keys; }

private:
    void begin();
    void play(Move move);
    void resign(SeatSet seats);
    SeatState seatStateOf(Side side) const;
    void showLastTurn(Scene& scene) const;

    Position m_setup;
    Position m_position;
    std::vector<Turn> m_turns;
    SeatSet m_resigned;

    std::vector<std::uint64_t> m_keys;
    bool m_isRepeated = false;
    /// By square. A piece keeps the number of the square on which it began.
    std::array<Square, squareCount> m_origins{};
    int m_tick = 0;
    int m_showTicks = 0;
};

} // namespace gridfire::lasers
