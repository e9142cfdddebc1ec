#include "gamecore/games/expedition/motion/Notes.h"

#include "gamecore/model/foresight/MotionFields.h"

namespace gridfire::expedition {
namespace {

/// This many fit into a motion, and no weapon keeps more in the air.
constexpr int maxShotNotes = 40;

int ticksFlown(const State& state, const Shot& shot) {
    return state.tick - shot.since + 1;
}

/// A turret's shots count as its owner's, but wait for no key.
bool isFromTurret(const State& state, const Shot& shot) {
    const Offset pace = along(shot.side, kindOf(shot.missile).speed);
    const Point origin = shot.position + (Offset{pace.x, shot.drift} * -ticksFlown(state, shot));
    return std::ranges::count(state.turrets, origin, &Turret::position) > 0;
}

void weaponFields(Archive& archive, Ware& weapon) {
    archive.field("weapon.item", weapon.item, static_cast<Item>(itemKinds().size() - 1));
    archive.require("weapon.item", kindOf(weapon.item).isWeapon());
    archive.field("weapon.spread", weapon.spread, 0, maxSpread);
    bool waits = weapon.roomsToWait > 0;
    flagsField(archive, "weapon.flags", weapon.mirrors, waits);
    weapon.roomsToWait = waits ? 1 : 0;
}

/// A value that is near the one before it takes one byte.
void differenceField(Archive& archive, std::string_view name, int& value, int& before) {
    int difference = value - before;
    archive.field(name, difference, -before, lastForeseenTick - before);
    value = before += difference;
}

} // namespace

Notes Notes::of(const State& state, Seat seat) {
    Notes notes{state.heroOf(seat)};
    // The list of gains does not open in a fight.
    notes.hero.gainsOwed = state.hasFoes() ? 0 : notes.hero.gainsOwed;
    for (const Shot& shot : state.shots) {
        if (shot.owner == seat && !isFromTurret(state, shot) && std::ssize(notes.shots) < maxShotNotes) {
            const int speed = kindOf(shot.missile).speed;
            const int ticksLeft = (shot.rangeLeft + speed - 1) / speed;
            notes.shots.push_back({shot.id, shot.since, shot.drift, ticksFlown(state, shot) + ticksLeft});
        }
    }
    return notes;
}

void Notes::fields(Archive& archive) {
    archive.field("owesAttack", hero.owesAttack);
    tickField(archive, "swungAt", hero.swungAt);
    tickField(archive, "readyAt", hero.readyAt);
    ShotNote last;
    archive.list("shots", shots, maxShotNotes, [&](ShotNote& shot) {
        differenceField(archive, "shot.id", shot.id, last.id);
        differenceField(archive, "shot.since", shot.since, last.since);
        archive.field("shot.drift", shot.drift, -halfCell, halfCell);
        archive.field("shot.lifeTicks", shot.lifeTicks, 0, seconds(10));
    });
    tickField(archive, "spunAt", hero.spunAt);
    for (Ware& weapon : hero.weapons) {
        weaponFields(archive, weapon);
    }
    archive.field("gainsOwed", hero.gainsOwed, 0, maxAmount);
    archive.optional("cursor", hero.cursor,
                     [&](int& cursor) { archive.field("cursor", cursor, 0, Hero::gainCount - 1); });
}

} // namespace gridfire::expedition
