#include "gamecore/games/tanks/rules/Reach.h"

namespace gridfire::tanks {

Reach::Reach(const Level& level, const Maze& maze, std::span<const Cell> starts, Barriers barriers)
    : m_maze(maze), m_prospects(level), m_ground(maze.terrain.size()), m_field(maze.terrain.size()) {
    for (const Cell cell : m_ground.cells()) {
        const Block block = maze.at(cell);
        if (block == Block::Water) {
            m_ground[cell] = Ground::Wet;
        } else if (block >= Block::Switch && (block != Block::Barrier || barriers == Barriers::AsDesigned)) {
            m_ground[cell] = Ground::Closed;
        }
    }
    for (const Cell cell : starts) {
        m_field.addSource(cell);
    }
    for (bool goesOn = true; goesOn; goesOn = openWays()) {
        m_field.spread([this](Cell cell) { return isOpen(cell); });
    }
}

bool Reach::canHit(Cell cell) const {
    const auto isClosed = [this](Cell each) { return m_ground.valueOr(each, Ground::Closed) == Ground::Closed; };
    return reaches(cell) || std::ranges::any_of(allHeadings, [&](Heading way) {
               for (Cell from = cell;;) {
                   const Cell to = neighbour(from, way);
                   if (isClosed(to) || (isDiagonal(way) && isClosed({from.x, to.y}) && isClosed({to.x, from.y}))) {
                       return false;
                   }
                   if (reaches(to)) {
                       return true;
                   }
                   from = to;
               }
           });
}

bool Reach::canCall(const Properties& nestOrSet) const {
    return m_prospects.canBeCalled(devices::receiverIn(nestOrSet));
}

void Reach::workSources() {
    for (const devices::Plate& plate : m_maze.devices.plates) {
        if (reaches(plate.cell) && m_worked.insert(plate.number).second) {
            m_prospects.work(plate.channel);
        }
    }
    for (const devices::Switch& each : m_maze.devices.switches) {
        if (!m_worked.contains(each.number) && canHit(each.cell)) {
            m_worked.insert(each.number);
            m_prospects.work(each.channel);
        }
    }
}

bool Reach::openWays() {
    workSources();
    bool hasOpened = false;
    EnumSet<goals::KeyColour> keys;
    for (const Prize& prize : m_maze.prizes) {
        if (prize.item == Item::Key && reaches(prize.cell)) {
            keys.insert(prize.colour);
        } else if (prize.item == Item::Pontoons && reaches(prize.cell) && !m_floats) {
            m_floats = hasOpened = true;
        }
    }
    const auto openIf = [&](bool canOpen, Cell cell) {
        if (canOpen && m_maze.isFloor(cell) && std::exchange(m_ground[cell], Ground::Open) != Ground::Open) {
            hasOpened = true;
        }
    };
    for (const Door& door : m_maze.doors) {
        openIf(keys.contains(door.colour), door.cell);
    }
    for (const devices::Gate& gate : m_maze.devices.gates) {
        openIf(m_prospects.canBeOn(gate.receiver), gate.cell);
    }
    return hasOpened;
}

} // namespace gridfire::tanks
