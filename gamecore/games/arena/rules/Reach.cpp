#include "gamecore/games/arena/rules/Reach.h"

#include "gamecore/games/arena/rules/Deal.h"

namespace gridfire::arena {
namespace {

bool crossesWalls(std::string_view item) {
    return item == nameOf(Item::Ghost) || item == nameOf(Item::Throw);
}

std::string itemOf(const LevelObject& object) {
    return propertyOr<std::string>(object.properties, word::item, {});
}

} // namespace

Reach::Reach(const Level& level, std::span<const Cell> starts)
    : m_level(level), m_players(level.terrain.size()), m_walkers(level.terrain.size()),
      m_phasers(level.terrain.size()) {
    for (const Cell start : starts) {
        m_players.addSource(start);
        m_walkers.addSource(start);
    }
    spreadWalkers(m_players);
    m_reachesAll = canGetOverWalls() || std::ranges::count(level.objects, word::warp, &LevelObject::kind) > 0;
    addFireBeyondPits();
    spreadWalkers(m_walkers);
    spreadPhasers();
}

bool Reach::canKill(const Species& species, Cell cell) const {
    return m_reachesAll || (species.habit == Habit::Phaser ? m_phasers : m_walkers).reaches(cell);
}

void Reach::spreadWalkers(DistanceField& field) const {
    field.spread([this](Cell cell) { return isPassable(m_level.terrain[cell]); });
}

bool Reach::canGetOverWalls() const {
    const auto helpsOrNeverComes = [](const auto& drop) { return drop.second == 0 || crossesWalls(drop.first); };
    const Weights drops = propertyOr(m_level.options, word::drops, usualDrops());
    const bool doBoxesHelp = propertyOr(m_level.options, word::dropChance, usualDropPercent) == 100 &&
                             std::ranges::all_of(drops, helpsOrNeverComes) &&
                             std::ranges::any_of(drops, [](const auto& drop) { return drop.second > 0; });
    const auto helps = [&](Cell cell) {
        return m_level.terrain[cell] == symbol::mortar || (doBoxesHelp && isBox(m_level.terrain[cell]));
    };
    return std::ranges::any_of(m_players.reached(), helps) ||
           std::ranges::any_of(m_level.objects, [this](const LevelObject& object) {
               return m_players.reaches(object.at) && crossesWalls(itemOf(object));
           });
}

int Reach::longestBlast() const {
    const auto boxes =
        std::ranges::count_if(m_players.reached(), [this](Cell cell) { return isBox(m_level.terrain[cell]); });
    const auto pickups = std::ranges::count_if(m_level.objects, [this](const LevelObject& object) {
        return m_players.reaches(object.at) && itemOf(object) == nameOf(Item::Range);
    });
    return static_cast<int>(firstRangeCells + boxes + pickups);
}

void Reach::addFireBeyondPits() {
    const int range = longestBlast();
    for (const Cell bomb : m_players.reached()) {
        for (const Direction way : allDirections) {
            for (int steps = 1; steps <= range; ++steps) {
                const Cell cell = bomb.next(way, steps);
                const char terrain = m_level.terrain.valueOr(cell, symbol::outside);
                // A bomb on the players' own ground gets further than this blast would from there.
                if (terrain == symbol::wall || terrain == symbol::outside || m_players.reaches(cell)) {
                    break;
                }
                if (isPassable(terrain)) {
                    m_walkers.addSource(cell);
                }
            }
        }
    }
}

void Reach::spreadPhasers() {
    for (const Cell cell : m_walkers.reached()) {
        m_phasers.addSource(cell);
    }
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked
    for (std::size_t index = 0; index < m_phasers.reached().size(); ++index) {
        for (const Direction way : allDirections) {
            Cell cell = m_phasers.reached()[index].next(way);
            while (m_level.terrain.valueOr(cell, symbol::outside) == symbol::wall) {
                cell = cell.next(way);
            }
            if (isPassable(m_level.terrain.valueOr(cell, symbol::outside))) {
                m_phasers.addSource(cell);
            }
        }
    }
}

} // namespace gridfire::arena
