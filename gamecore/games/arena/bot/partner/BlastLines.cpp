#include "gamecore/games/arena/bot/partner/BlastLines.h"

#include "gamecore/games/arena/rules/monsters/Abilities.h"
#include "gamecore/games/arena/rules/monsters/Roaming.h"

namespace gridfire::arena {

BlastLines::BlastLines(const State& state)
    : m_state(state), m_covered(state.tiles.size()), m_toSafety(state.tiles.size()) {}

void BlastLines::addBlast(Cell from, int range) {
    forEachBlastCell(m_state, from, range, [this](Cell cell) { m_covered.addSource(cell); });
}

void BlastLines::addKegs() {
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked
    for (std::size_t index = 0; index < m_covered.reached().size(); ++index) {
        if (const Cell cell = m_covered.reached()[index]; m_state.tiles[cell].hasBomb) {
            addBlast(cell, std::ranges::find(m_state.bombs, cell, &Bomb::cell)->range);
        }
    }
}

void BlastLines::suppose(Cell bomb, int range) {
    m_covered.clear();
    addBlast(bomb, range);
    addKegs();
}

void BlastLines::update(std::optional<Cell> newBomb, int range) {
    m_covered.clear();
    if (newBomb) {
        addBlast(*newBomb, range);
    }
    for (const Bomb& bomb : m_state.bombs) {
        if (bomb.owner != kegOwner) {
            m_covered.addSource(bomb.cell());
        }
    }
    for (const Flame& flame : m_state.flames) {
        m_covered.addSource(flame.cell);
    }
    for (const Monster& monster : m_state.monsters) {
        const bool aims = monster.doing == Monster::Doing::Aiming || monster.doing == Monster::Doing::WindingUp;
        for (int lane = -monster.radius; aims && lane <= monster.radius; ++lane) {
            for (int ahead = spitLength(m_state, monster, monster.facing, lane); ahead > 0; --ahead) {
                m_covered.addSource(cellBefore(monster, monster.facing, ahead, lane));
            }
        }
    }
    addKegs();

    const auto isWalkable = [&](Cell cell) { return m_state.tiles[cell].isWalkable() && cell != newBomb; };
    m_toSafety.clear();
    for (const Cell cell : m_covered.reached()) {
        for (const Direction way : allDirections) {
            if (isWalkable(cell.next(way)) && !covers(cell.next(way))) {
                m_toSafety.addSource(cell.next(way));
            }
        }
    }
    m_toSafety.spread([&](Cell cell) { return covers(cell) && isWalkable(cell); });
}

} // namespace gridfire::arena
