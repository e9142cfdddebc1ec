#include "gamecore/games/arena/bot/RingWatch.h"

#include "gamecore/games/arena/rules/Ring.h"
#include "gamecore/games/arena/rules/battle/WallChanges.h"

namespace gridfire::arena {

RingWatch::RingWatch(const State& state)
    : m_state(state), m_dueAt(std::numeric_limits<std::uint8_t>::max() + 1, never), m_bottlenecks(state.tiles.size()) {
    timeWholeRings();
    timeSingleCells();
}

void RingWatch::timeWholeRings() {
    const Ring& ring = m_state.ring;
    std::ranges::fill(std::span(m_dueAt).subspan(1, ring.closed), 0);
    int tick = ring.closesAt;
    int countdown = ring.countdownTicks;
    for (int number = ring.closed + 1; number <= ring.wholeCount && tick < never; ++number) {
        m_dueAt[number] = m_endsAt = tick;
        countdown = countdownAfter(countdown);
        tick += countdown;
    }
}

/// The times of the falls are the same in every round, whichever cell comes when.
void RingWatch::timeSingleCells() {
    std::vector<int> times;
    std::vector<int> cellsIn(m_dueAt.size());
    bool isSpiral = false;
    for (const WallChange& change : m_state.plan->wallChanges) {
        if (change.kind == WallChange::Kind::RingFalls && m_state.plan->terrain[change.cell] != symbol::pit) {
            times.push_back(change.at);
            ++cellsIn[m_state.tiles[change.cell].ring];
            isSpiral = isSpiral || change.at - change.warnsAt > lastCellWarningTicks;
        }
    }
    if (times.empty()) {
        return;
    }
    const int firstLast = std::max(static_cast<int>(times.size()) - lastCellCount, 0);
    m_firstFallAt = times.front();
    m_lastCellsAt = times[firstLast] - (2 * lastCellWarningTicks);
    m_endsAt = times.back();
    for (int ring = 1, first = 0; isSpiral && ring < m_state.ring.count && first + cellsIn[ring] <= firstLast; ++ring) {
        m_dueAt[ring] = times[first];
        first += cellsIn[ring];
    }
}

/// The cells that go last, without those that will be cut off in a small group. There one has no choice of where to go.
std::vector<Cell> RingWatch::findHavens() const {
    const auto goesLast = [this](Cell cell) {
        const std::uint8_t ring = m_state.tiles[cell].ring;
        return ring > 0 && m_dueAt[ring] == never && isPassable(m_state.plan->terrain[cell]);
    };
    DistanceField group(m_state.tiles.size());
    Grid<int> sizes(m_state.tiles.size(), 0);
    int largest = 0;
    for (const Cell cell : m_state.tiles.cells()) {
        if (sizes[cell] == 0 && goesLast(cell)) {
            group.clear();
            group.addSource(cell);
            group.spread(goesLast);
            for (const Cell member : group.reached()) {
                sizes[member] = static_cast<int>(group.reached().size());
            }
            largest = std::max(largest, sizes[cell]);
        }
    }
    std::vector<Cell> havens;
    std::ranges::copy_if(m_state.tiles.cells(), std::back_inserter(havens),
                         [&](Cell cell) { return 2 * sizes[cell] > largest; });
    return havens;
}

/// Floods outwards from the havens. A cell is taken from the deepest ring first, so each is reached by the
/// way that stays open longest. Boxes do not count, since they can be bombed.
void RingWatch::findBottlenecks() {
    if (m_state.ring.count == 0) {
        return;
    }
    std::vector<std::vector<Cell>> waiting(m_state.ring.count + 1);
    const auto reach = [&](Cell cell, std::uint8_t ring) {
        if (ring > 0 && m_bottlenecks[cell] == 0 && isPassable(m_state.plan->terrain.valueOr(cell, symbol::wall))) {
            m_bottlenecks[cell] = ring;
            waiting[ring].push_back(cell);
        }
    };
    for (const Cell cell : findHavens()) {
        reach(cell, m_state.tiles[cell].ring);
    }
    for (std::vector<Cell>& cells : waiting | std::views::reverse) {
        while (!cells.empty()) {
            const Cell cell = cells.back();
            cells.pop_back();
            for (const Direction way : allDirections) {
                reach(cell.next(way), std::min(m_bottlenecks[cell], m_state.tiles[cell.next(way)].ring));
            }
        }
    }
}

int RingWatch::worryOf(Spot spot) const {
    const auto soonness = [this](int ring) {
        return std::clamp(m_state.tick + worryTicks - m_dueAt[ring], 0, worryTicks);
    };
    const int ring = m_state.tiles[spot].ring;
    const int bottleneck = m_bottlenecks[spot];
    return 50 * (soonness(ring) + soonness(bottleneck > 0 ? bottleneck : ring)) / worryTicks;
}

void RingWatch::warnOfWholeRings(Forecast& forecast, Cell near, int steps) const {
    const Ring& ring = m_state.ring;
    // Only a tampered save has the closing in the past.
    const int firstIn = std::max(ring.closesAt - m_state.tick, 0);
    const int secondIn = ring.closed + 2 <= ring.wholeCount ? firstIn + countdownAfter(ring.countdownTicks) : never;
    // The last ring leaves nowhere to go, and is no reason to give up.
    const int innermost = std::min(ring.closed + (secondIn <= horizonTicks ? 2 : 1), ring.count - 1);
    const int right = std::min(near.x + steps, m_state.tiles.size().width - 1);
    const int bottom = std::min(near.y + steps, m_state.tiles.size().height - 1);
    for (int y = std::max(near.y - steps, 0); y <= bottom; ++y) {
        for (Cell cell{std::max(near.x - steps, 0), y}; cell.x <= right; ++cell.x) {
            const Tile& tile = m_state.tiles[cell];
            if (tile.ground < Ground::Wall && std::cmp_less_equal(tile.ring, innermost) &&
                tile.surface != Surface::Pit) {
                forecast.addClosing(cell, std::cmp_greater(tile.ring, ring.closed + 1) ? secondIn : firstIn);
            }
        }
    }
}

void RingWatch::warn(Forecast& forecast, Cell near, int steps) const {
    if (m_state.ring.closesAt - m_state.tick <= horizonTicks) {
        warnOfWholeRings(forecast, near, steps);
    }
    for (const WallChange& change : wallChangesToCome(m_state)) {
        if (change.at > m_state.tick + ringWarningTicks) {
            return;
        }
        if (m_state.tick < change.warnsAt || !hasEffect(m_state, change)) {
            continue;
        }
        if (change.kind == WallChange::Kind::Goes) {
            forecast.addGap(change.cell);
        } else {
            forecast.addClosing(change.cell, change.at - m_state.tick);
        }
    }
}

} // namespace gridfire::arena
