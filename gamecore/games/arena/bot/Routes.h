#pragma once

#include "gamecore/games/arena/bot/Forecast.h"

namespace gridfire::arena {

/// A cell that a search has reached.
struct Visit {
    Spot spot{};
    int steps = 0;
    /// In the points of Appraisal.
    int cost = 0;
    std::optional<Direction> firstStep;
};

/// The search outwards from a bot. It keeps its buffers, and costs only as much as it reaches.
class Routes {
public:
    static constexpr int stepCost = 4;

    Routes(const State& state, const Player& self) : m_state(state), m_self(self), m_searchOf(state.tiles.size()) {
        m_clean.resize(state.tiles.size().area());
        m_cursed.reserve(state.tiles.size().area());
    }

    /// Visits the cells that moves lead to, nearest first, while `see(visit)` says to. `moveFrom(visit, stride)` gives
    /// the move to be made, or one of no cells.
    template <typename MoveFrom, typename See>
    void search(const Forecast& forecast, Random& random, std::optional<Direction> heading, MoveFrom moveFrom,
                See see) {
        // A fixed order would send every bot the same way on a tie, and so favour some starts.
        std::array order = allDirections;
        random.shuffle(std::span<Direction>(order));
        std::array<Stride, 4> strides{};
        std::ranges::transform(order, strides.begin(), [this](Direction way) { return m_searchOf.stride(way); });

        const std::uint64_t search = ++m_searches;
        m_searchOf[m_self.spot] = search;
        m_cursed.clear();
        auto last = m_clean.begin();
        auto next = last;
        std::size_t nextCursed = 0;
        for (Visit from{m_self.spot}; see(from);) {
#pragma GCC unroll 4
            for (std::size_t way = 0; way < order.size(); ++way) {
                const Move move = moveFrom(from, strides[way]);
                const Spot end = from.spot + (move.cells * strides[way]);
                if (move.cells == 0 || m_searchOf[end] == search) {
                    continue;
                }
                m_searchOf[end] = search;
                Visit visit{end, from.steps + move.cells,
                            from.cost + (move.cells * stepCost) + (forecast.isBlasted(end) ? blastCost : 0),
                            from.firstStep};
                if (from.steps == 0) {
                    visit.firstStep = order[way];
                    visit.cost += heading == opposite(order[way]) ? aboutTurnCost : 0;
                }
                if (isCurse(m_state.tiles[end].item)) [[unlikely]] {
                    visit.cost += curseCost;
                    m_cursed.push_back(visit);
                } else {
                    *last++ = visit;
                }
            }
            // A way through a curse comes after every other, so that one round it is found first.
            if (next == last && nextCursed == m_cursed.size()) {
                return;
            }
            from = next != last ? *next++ : m_cursed[nextCursed++];
        }
    }

private:
    /// Not turning on the spot is part of what keeps a bot from dithering.
    static constexpr int aboutTurnCost = 14;
    static constexpr int curseCost = 50;
    static constexpr int blastCost = 6;

    const State& m_state;
    const Player& m_self;
    /// The last search that reached each cell, which saves clearing marks.
    PaddedGrid<std::uint64_t> m_searchOf;
    std::uint64_t m_searches = 0;
    std::vector<Visit> m_clean;
    std::vector<Visit> m_cursed;
};

} // namespace gridfire::arena
