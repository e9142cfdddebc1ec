#include "gamecore/games/arena/solver/PushMaps.h"

namespace gridfire::arena::solver {

const Grid<int>& PushMaps::to(Cell target) {
    constexpr int mostCellsKept = 1 << 22;
    const Size size = m_plan.terrain.size();
    if (const auto known = m_maps.find(target); known != m_maps.end()) {
        return known->second;
    }
    if (std::ssize(m_maps) * size.area() > mostCellsKept) {
        m_maps.clear();
    }
    Grid<int>& pushes = m_maps[target] = Grid<int>(size, never);
    pushes[target] = 0;
    std::vector<Cell> reached{target};
    for (std::size_t index = 0; index < reached.size(); ++index) {
        const Cell cell = reached[index];
        for (const Direction way : allDirections) {
            if (const Cell from = cell.next(opposite(way)); canMove(from, way) && pushes[from] == never) {
                pushes[from] = pushes[cell] + 1;
                reached.push_back(from);
            }
        }
    }
    m_effort.spend(size.area());
    return pushes;
}

bool PushMaps::canMove(Cell from, Direction way) const {
    return isGround(from) && !m_plan.has(from, Fixture::Kind::Exit) && !m_plan.has(from, Fixture::Kind::Warp) &&
           (isGround(from.next(opposite(way))) || beltOn(surfaceOf(m_plan.terrain[from])) == way);
}

bool PushMaps::isGround(Cell cell) const {
    const char terrain = m_plan.terrain.valueOr(cell, symbol::outside);
    return (isPassable(terrain) || terrain == symbol::pit) && !m_plan.has(cell, Fixture::Kind::Switch);
}

} // namespace gridfire::arena::solver
