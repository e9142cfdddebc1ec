#include "gamecore/games/arena/bot/partner/Routes.h"

#include "gamecore/games/arena/rules/Things.h"

namespace gridfire::arena {
namespace {

constexpr int closed = -1;
constexpr int boxCost = 12;
constexpr int blockCost = 30;
constexpr int detourCost = 20;
/// On a huge level a partner looks no further than this many cells.
constexpr std::size_t maxSettled = 4000;

} // namespace

Routes::Routes(const State& state) : m_state(state), m_nodes(state.tiles.size()), m_seen(state.tiles.size()) {
    const std::size_t cells = std::min<std::size_t>(state.tiles.size().area(), maxSettled);
    m_open.reserve((cells * allDirections.size()) + 1);
    m_settled.reserve(cells);
}

int Routes::tollOfWall(Cell cell, Direction way) const {
    if (m_state.plan->has(cell, Fixture::Kind::Gate) && blockOn(m_state, cell) == nullptr) {
        return gateCost;
    }
    if (const Door* door = doorOn(m_state, cell)) {
        // With a key for every door of the colour, opening one takes no choice from anybody.
        const auto needed =
            m_licence == Licence::Anything ? 1 : std::ranges::count(m_state.doors, door->colour, &Door::colour);
        return m_state.partyOf(*m_player).keysOf(door->colour) >= needed ? 1 : closed;
    }
    return m_licence == Licence::Anything && blockOn(m_state, cell) != nullptr &&
                   hasRoomForBlock(m_state, cell.next(way))
               ? blockCost
               : closed;
}

int Routes::tollOf(Cell cell, Direction way) const {
    const Tile& tile = m_state.tiles[cell];
    const bool isFree = m_licence == Licence::Anything;
    const bool mayBomb =
        m_player->bombCount > 0 && (isFree ? m_state.hasBombsLeft(*m_player) : m_state.terms().bombLimit == 0);
    if (tile.ground == Ground::Wall) {
        return tollOfWall(cell, way);
    }
    if (tile.ground > Ground::Wall || !givesFooting(tile.surface)) {
        return closed;
    }
    if (tile.ground == Ground::Box) {
        return mayBomb || tile.hasFlame ? boxCost : closed;
    }
    if (tile.hasBomb && std::ranges::find(m_state.bombs, cell, &Bomb::cell)->owner == kegOwner) {
        return mayBomb && isFree ? boxCost : closed;
    }
    if (tile.item == Item::Poison) {
        return closed;
    }
    if (tile.surface == Surface::Cracked) {
        return isFree ? 4 : closed;
    }
    const bool isOthersItem = !isFree && tile.item != Item::None && !isTreasure(tile.item);
    return 1 + (isCurse(tile.item) || isOthersItem || tile.hasBomb ? detourCost : 0) +
           (beltOn(tile.surface) == opposite(way) ? 1 : 0);
}

void Routes::offer(Cell cell, const Node& node) {
    if (!reaches(cell) || node.cost < m_nodes[cell].cost) {
        m_seen.addSource(cell);
        m_nodes[cell] = node;
        m_open.emplace_back(node.cost, cell);
        std::ranges::push_heap(m_open, std::greater());
    }
}

void Routes::follow(Cell from, Direction way) {
    Node node = m_nodes[from];
    node.firstStep = node.firstStep.value_or(way);
    Cell cell = from;
    for (bool slides = true; slides;) {
        cell = cell.next(way);
        const int toll = tollOf(cell, way);
        if (toll == closed) {
            return;
        }
        node.cost += toll;
        const Tile& tile = m_state.tiles[cell];
        if (!node.obstacle && (toll == boxCost || toll == gateCost)) {
            node.obstacle = cell;
        }
        const Fixture* fixture = m_state.plan->fixtureOn(cell);
        if (!node.gate && fixture != nullptr && fixture->kind == Fixture::Kind::Gate) {
            node.gate = cell;
        }
        slides = tile.surface == Surface::Ice && !m_state.isIceSteerable && m_state.tiles[cell.next(way)].isOpen();
        if (fixture != nullptr && fixture->partner) {
            cell = *fixture->partner;
            slides = false;
        }
    }
    offer(cell, node);
}

void Routes::search(const Player& player, Licence licence) {
    m_player = &player;
    m_licence = licence;
    m_seen.clear();
    m_open.clear();
    m_settled.clear();
    offer(player.cell(), {});
    while (!m_open.empty() && m_settled.size() < maxSettled) {
        std::ranges::pop_heap(m_open, std::greater());
        const auto [cost, cell] = m_open.back();
        m_open.pop_back();
        if (cost != m_nodes[cell].cost) {
            continue;
        }
        m_settled.push_back(cell);
        // Walking over the exit would end the mission, which is for the people to do.
        if (licence == Licence::Anything || cost == 0 || !m_state.plan->has(cell, Fixture::Kind::Exit)) {
            for (const Direction way : allDirections) {
                follow(cell, way);
            }
        }
    }
}

} // namespace gridfire::arena
