#include "gamecore/devices/WireChecks.h"
#include "gamecore/games/arena/design/checks/Inspection.h"
#include "gamecore/games/arena/rules/Deal.h"

namespace gridfire::arena {
namespace {

/// Sets that wait for a channel may come one after another, so each of them counts by itself.
void checkMonsterCount(Inspection& inspection) {
    long long atOnce = 0;
    long long largestWave = 0;
    for (const MonsterSet& set : inspection.level.monsters) {
        if (devices::receiverIn(set.properties).isWired()) {
            largestWave = std::max<long long>(largestWave, set.count);
        } else {
            atOnce += set.count;
        }
    }
    const long long wanted = std::max(atOnce, largestWave);
    if (const auto free = wanted > 0 ? std::ssize(freeFloorOf(inspection.level)) : 0; wanted > free) {
        inspection.error(phrase("Arena", "the monster sets have more monsters (%1) than there are free cells (%2)")
                             .arg(wanted)
                             .arg(free));
    }
}

void checkZone(Inspection& inspection, const Reach& reach, int number) {
    const MonsterSet& set = inspection.level.monsters[number - 1];
    if (set.count == 0 || reach.hasPlaceFor(set)) {
        return;
    }
    const Phrase name = devices::describeSet(inspection.level, number);
    const Area zone = zoneOf(inspection.level, set);
    if (zone.size.area() == 0) {
        inspection.warn(phrase("Arena", "the zone of %1 is outside the grid").arg(name));
        return;
    }
    const Phrase message =
        inspection.plan.bestiary.find(set.kind)->isBoss
            ? phrase("Arena", "%1 has no room: a boss needs 3 by 3 cells of floor that a player or a blast can reach")
            : phrase("Arena", "%1 has no room: it needs free floor that a player or a blast can reach");
    inspection.warn(message.arg(name),
                    set.properties.contains(devices::word::zone) ? std::vector{zone.corner} : std::vector<Cell>());
}

} // namespace

void checkMonsterKinds(Inspection& inspection) {
    const Bestiary& bestiary = inspection.plan.bestiary;
    for (const LevelObject& object : inspection.level.objects) {
        if (object.kind == devices::word::nest && bestiary.madeBy(object) == nullptr) {
            inspection.error(phrase("Arena", "the nest at %1 makes an unknown species, \"%2\"")
                                 .arg(object.at)
                                 .arg(propertyOr<std::string>(object.properties, devices::word::monster, {})),
                             {object.at});
        }
    }
    for (const OwnSpecies& species : inspection.level.species) {
        const auto* minion = findProperty<std::string>(species.properties, word::minion);
        if (minion != nullptr && bestiary.find(*minion) == nullptr) {
            inspection.error(
                phrase("Arena", "the species \"%1\" summons an unknown species, \"%2\"").arg(species.id).arg(*minion));
        }
    }
    checkMonsterCount(inspection);
}

void checkMonsterPlaces(Inspection& inspection) {
    const Level& level = inspection.level;
    const Reach* reach = inspection.hasMonsters() ? inspection.reach() : nullptr;
    if (reach == nullptr) {
        return;
    }
    for (const LevelObject& object : level.objects) {
        const Species* species = inspection.speciesOf(object);
        if (species != nullptr && species->isBoss && inspection.isWellPlaced(object) &&
            !reach->hasRoomFor(*species, object.at)) {
            inspection.warn(phrase("Arena", "the %1 at %2 is a boss, and has no room: it needs 3 by 3 cells of floor")
                                .arg(object.kind)
                                .arg(object.at),
                            {object.at});
        }
    }
    for (int number = 1; number <= std::ssize(level.monsters); ++number) {
        checkZone(inspection, *reach, number);
    }
}

} // namespace gridfire::arena
