#pragma once

#include "gamecore/base/Grid.h"
#include "gamecore/base/Heading.h"

#include <cstdlib>
#include <functional>
#include <limits>
#include <utility>

namespace gridfire {

/// The cheapest way between cells, by A*. It keeps its buffers, so searching again allocates nothing.
class PathFinder {
public:
    static constexpr int straightCost = 10;
    static constexpr int diagonalCost = 14;
    /// The toll of a cell that cannot be entered.
    static constexpr int closed = std::numeric_limits<int>::max();

    enum class Steps : std::uint8_t { Straight, AlsoDiagonal };

    explicit PathFinder(Size size, Steps steps = Steps::AlsoDiagonal) : m_steps(steps), m_nodes(size) {
        m_open.reserve(static_cast<std::size_t>(size.area()) * headingCount);
        m_path.reserve(size.area());
    }

    /// Whether there is a way from a cell on the grid to any of the goals. `tollOf` gives what a cell adds to the cost
    /// of entering it, and is asked only about cells on the grid. A diagonal step pays the highest toll of the three
    /// cells that it touches, so it never cuts a closed corner.
    template <typename TollOf>
    bool search(Cell from, std::span<const Cell> goals, TollOf tollOf) {
        ++m_search;
        m_open.clear();
        m_path.clear();
        if (!goals.empty()) {
            offer(from, 0, Heading::North, goals);
        }
        while (!m_open.empty()) {
            std::ranges::pop_heap(m_open, std::greater());
            const auto index = static_cast<int>(m_open.back() & ((1U << indexBits) - 1));
            m_open.pop_back();
            const Cell cell{index % m_nodes.width(), index / m_nodes.width()};
            if (std::ranges::find(goals, cell) != goals.end()) {
                traceBack(from, cell);
                return true;
            }
            if (!std::exchange(m_nodes[cell].isSettled, true)) {
                expand(cell, goals, tollOf);
            }
        }
        return false;
    }

    /// What the last search found, with both ends.
    std::span<const Cell> path() const { return m_path; }

    /// Of its steps, without tolls.
    int cost() const {
        int sum = 0;
        for (std::size_t index = 1; index < m_path.size(); ++index) {
            sum += minCost(m_path[index - 1], m_path[index]);
        }
        return sum;
    }

private:
    static constexpr unsigned indexBits = 18;
    static constexpr unsigned estimateBits = 14;

    struct Node {
        /// The rest is left over from an earlier search unless this is the present one.
        std::uint32_t search = 0;
        int cost = 0;
        Heading enteredBy{};
        bool isSettled = false;
    };

    int minCost(Cell from, Cell to) const {
        const int diagonals =
            m_steps == Steps::Straight ? 0 : std::min(std::abs(from.x - to.x), std::abs(from.y - to.y));
        return (straightCost * (manhattanDistance(from, to) - (2 * diagonals))) + (diagonalCost * diagonals);
    }

    template <typename TollOf>
    void expand(Cell cell, std::span<const Cell> goals, TollOf tollOf) {
        std::array<int, headingCount> tolls{};
        for (const Heading way : allHeadings) {
            const Cell next = neighbour(cell, way);
            const bool isOffered = m_nodes.contains(next) && (m_steps != Steps::Straight || !isDiagonal(way));
            tolls[static_cast<std::size_t>(way)] = isOffered ? tollOf(next) : closed;
        }
        const auto tollAt = [&](Heading way) { return tolls[static_cast<std::size_t>(way)]; };
        for (const Heading way : allHeadings) {
            const int toll = isDiagonal(way) ? std::max({tollAt(turned(way, -1)), tollAt(way), tollAt(turned(way, 1))})
                                             : tollAt(way);
            if (toll != closed) {
                offer(neighbour(cell, way), m_nodes[cell].cost + toll + (isDiagonal(way) ? diagonalCost : straightCost),
                      way, goals);
            }
        }
    }

    void offer(Cell cell, int cost, Heading way, std::span<const Cell> goals) {
        Node& node = m_nodes[cell];
        if (node.search == m_search && node.cost <= cost) {
            return;
        }
        node = {m_search, cost, way};
        int estimate = closed;
        for (const Cell goal : goals) {
            estimate = std::min(estimate, minCost(cell, goal));
        }
        // Ties go to the cell nearer a goal, and then by its place, so that every library's heap gives the same path.
        const auto rank =
            (static_cast<std::uint64_t>(cost + estimate) << estimateBits) | static_cast<unsigned>(estimate);
        m_open.push_back((rank << indexBits) | static_cast<unsigned>(m_nodes.indexOf(cell)));
        std::ranges::push_heap(m_open, std::greater());
    }

    void traceBack(Cell from, Cell goal) {
        for (Cell cell = goal; cell != from; cell = neighbour(cell, m_nodes[cell].enteredBy, -1)) {
            m_path.push_back(cell);
        }
        m_path.push_back(from);
        std::ranges::reverse(m_path);
    }

    Steps m_steps;
    Grid<Node> m_nodes;
    std::uint32_t m_search = 0;
    std::vector<std::uint64_t> m_open;
    std::vector<Cell> m_path;
};

} // namespace gridfire
