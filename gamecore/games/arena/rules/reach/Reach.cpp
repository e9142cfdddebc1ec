#include "gamecore/games/arena/rules/reach/Reach.h"

#include "gamecore/devices/Devices.h"
#include "gamecore/model/LevelObjects.h"

#include <set>

namespace gridfire::arena {
namespace {

int fireRangeOf(const Species& species) {
    if (species.abilities.contains(Ability::Spits)) {
        return spitCells;
    }
    return species.abilities.contains(Ability::PutsBombs) ? monsterBombRange : 0;
}

} // namespace

Reach::Reach(const Level& level, const Plan& plan, std::span<const Cell> starts)
    : m_level(level), m_plan(plan), m_explorer(level, plan, starts) {
    listBroods();
    for (bool hasNews = true; hasNews;) {
        m_explorer.explore();
        m_ways.clear();
        hasNews = collectDrops() || letMonstersRoam();
    }
}

void Reach::listBroods() {
    const Bestiary& bestiary = m_plan.bestiary;
    for (const auto& [number, object] : numberedObjects(m_level)) {
        const Properties& values = object.properties;
        if (object.kind == devices::word::nest) {
            m_broods.push_back({.species = bestiary.madeBy(object),
                                .count = propertyOr(values, devices::word::count, devices::usualNestCount),
                                .receiver = devices::receiverIn(values),
                                .cell = object.at});
        } else {
            m_broods.push_back({.species = bestiary.find(object.kind), .cell = object.at});
        }
    }
    for (const MonsterSet& set : m_level.monsters) {
        m_broods.push_back({bestiary.find(set.kind), set.count, devices::receiverIn(set.properties), &set});
    }
    std::erase_if(m_broods, [](const Brood& brood) { return brood.species == nullptr || brood.count == 0; });
}

/// A drop is of use only if the monster can die where a player can go.
bool Reach::collectDrops() {
    bool hasNews = false;
    for (Brood& brood : m_broods) {
        if (brood.species->drops != Item::None && !brood.hasDropped &&
            m_explorer.prospects().canBeCalled(brood.receiver) &&
            (brood.set != nullptr ? hasPlaceFor(*brood.set, Target::Player)
                                  : comesTo(Target::Player, *brood.species, brood.cell))) {
            m_explorer.gain(brood.species->drops, brood.count);
            brood.hasDropped = true;
            hasNews = true;
        }
    }
    return hasNews;
}

/// Monsters press plates, and their fire strikes switches, kegs and boxes, even where no player can go.
bool Reach::letMonstersRoam() {
    if (m_plan.fixtures.empty() && m_level.species.empty()) {
        return false;
    }
    using Manner = std::pair<Gait, int>;
    std::map<Manner, DistanceField> haunts;
    std::set<Manner> mannersOfSets;
    for (const Brood& brood : m_broods) {
        if (!m_explorer.prospects().canBeCalled(brood.receiver)) {
            continue;
        }
        const Manner manner{Gait::of(*brood.species), fireRangeOf(*brood.species)};
        DistanceField& field = haunts.try_emplace(manner, m_level.terrain.size()).first->second;
        if (brood.set == nullptr) {
            field.addSource(brood.cell);
        } else if (mannersOfSets.insert(manner).second) {
            for (const Cell cell : waysTo(Target::PlayerOrBlast, manner.first).reached()) {
                field.addSource(cell);
            }
        }
    }
    bool hasNews = false;
    for (auto& [manner, field] : haunts) {
        trace(field, m_explorer.land(), m_plan, manner.first, Tracing::WhereTo);
        hasNews = workFrom(field, manner.first, manner.second) || hasNews;
    }
    return hasNews;
}

bool Reach::workFrom(const DistanceField& haunts, const Gait& gait, int fireRange) {
    const auto isHaunted = [&](Cell cell) {
        return gait.touches(cell, [&](Cell each) { return haunts.reaches(each); });
    };
    const auto isInLineOfFire = [&](Cell cell) {
        return std::ranges::any_of(allDirections, [&](Direction way) {
            for (int steps = 1; steps <= fireRange && at(cell.next(way, steps)).cover <= Cover::Box; ++steps) {
                if (isHaunted(cell.next(way, steps))) {
                    return true;
                }
            }
            return false;
        });
    };
    bool hasNews = false;
    for (const LevelObject& object : m_level.objects) {
        if (object.kind == devices::word::plate ? isHaunted(object.at)
                                                : m_level.terrain.contains(object.at) && isInLineOfFire(object.at)) {
            hasNews = m_explorer.work(object.at) || m_explorer.lightKeg(object.at) || hasNews;
        }
    }
    for (const Cell cell : cellsOf(fireRange > 0 ? m_level.terrain.size() : Size())) {
        if (at(cell).cover == Cover::Box && isInLineOfFire(cell)) {
            hasNews = m_explorer.burnBox(cell) || hasNews;
        }
    }
    return hasNews;
}

bool Reach::canCall(const Properties& properties) const {
    return m_explorer.prospects().canBeCalled(devices::receiverIn(properties));
}

bool Reach::isTarget(Target target, Cell cell) const {
    return at(cell).isStoodOn() || (target == Target::PlayerOrBlast && (at(cell).isBurnt || at(cell).isCrushed));
}

const DistanceField& Reach::waysTo(Target target, const Gait& gait) const {
    const Land& land = m_explorer.land();
    const auto [known, isNew] = m_ways.try_emplace({target, gait}, land.size());
    DistanceField& field = known->second;
    if (isNew) {
        for (const Cell cell : land.cells()) {
            if (gait.touches(cell, [&](Cell each) { return isTarget(target, each); }) && gait.fitsOn(land, cell)) {
                field.addSource(cell);
            }
        }
        trace(field, land, m_plan, gait, Tracing::WhereFrom);
    }
    return field;
}

bool Reach::comesTo(Target target, const Species& species, Cell cell) const {
    const Gait gait = Gait::of(species);
    // A boss without room is in no field, but fire may still touch it.
    return waysTo(target, gait).reaches(cell) || gait.touches(cell, [&](Cell each) { return isTarget(target, each); });
}

bool Reach::hasRoomFor(const Species& species, Cell cell) const {
    return !Gait::of(species).touches(cell, [&](Cell each) {
        const Patch& patch = at(each);
        return !species.canStartOn(m_level.terrain.valueOr(each, symbol::outside)) || patch.has(word::door) ||
               patch.has(word::block) || patch.has(devices::word::gate) || patch.has(devices::word::blastSwitch);
    });
}

bool Reach::canPlace(const Species& species, Cell cell) const {
    return at(cell).object == nullptr && dropsInReach(species, cell) && holdsObjects(m_level.terrain[cell]) &&
           hasRoomFor(species, cell);
}

bool Reach::hasPlaceFor(const MonsterSet& set, Target target) const {
    const Species& species = *m_plan.bestiary.find(set.kind);
    const Area zone = zoneOf(m_level, set);
    const DistanceField& ways = waysTo(target, Gait::of(species));
    return std::ranges::any_of(ways.reached(),
                               [&](Cell cell) { return zone.contains(cell) && canPlace(species, cell); });
}

Area zoneOf(const Level& level, const MonsterSet& set) {
    const Size size = level.terrain.size();
    const Area zone = propertyOr(set.properties, devices::word::zone, Area{{}, size});
    const Cell first{std::clamp(zone.corner.x, 0, size.width), std::clamp(zone.corner.y, 0, size.height)};
    const Cell end{std::clamp(zone.corner.x + zone.size.width, first.x, size.width),
                   std::clamp(zone.corner.y + zone.size.height, first.y, size.height)};
    return {first, {end.x - first.x, end.y - first.y}};
}

} // namespace gridfire::arena
