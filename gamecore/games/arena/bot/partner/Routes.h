#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// The cheapest ways from one player to the cells around, over ice, through warps, and through whatever a bomb, a key
/// or a device could clear away. It keeps its buffers, so searching again allocates nothing.
class Routes {
public:
    /// A shut gate costs this much, so that all that needs none comes first.
    static constexpr int gateCost = 1000;

    /// What a route may use up or change for good.
    enum class Licence : std::uint8_t { Anything, OnlyBoxes };

    explicit Routes(const State& state);

    void search(const Player& player, Licence licence);

    bool reaches(Cell cell) const { return m_seen.reaches(cell); }
    int costTo(Cell cell) const { return reaches(cell) ? m_nodes[cell].cost : never; }
    /// Cheapest first.
    std::span<const Cell> cells() const { return m_settled; }
    /// The first box, keg or shut gate on the way to this cell, which may be the cell itself.
    std::optional<Cell> obstacleBefore(Cell cell) const { return m_nodes[cell].obstacle; }
    /// The first gate on the way, open or shut.
    std::optional<Cell> gateBefore(Cell cell) const { return m_nodes[cell].gate; }
    bool isClearTo(Cell cell) const { return reaches(cell) && !obstacleBefore(cell); }
    /// There is none to the player's own cell.
    std::optional<Direction> firstStepTo(Cell cell) const { return m_nodes[cell].firstStep; }

private:
    struct Node {
        int cost = 0;
        std::optional<Direction> firstStep;
        std::optional<Cell> obstacle;
        std::optional<Cell> gate;
    };

    int tollOf(Cell cell, Direction way) const;
    int tollOfWall(Cell cell, Direction way) const;
    void follow(Cell from, Direction way);
    void offer(Cell cell, const Node& node);

    const State& m_state;
    const Player* m_player = nullptr;
    Licence m_licence = Licence::Anything;
    Grid<Node> m_nodes;
    DistanceField m_seen;
    std::vector<std::pair<int, Cell>> m_open;
    std::vector<Cell> m_settled;
};

} // namespace gridfire::arena
