#include "gamecore/games/expedition/motion/Notes.h"

#include "gamecore/model/foresight/MotionFields.h"

namespace gridfire::expedition {
namespace {

/// This many fit into a motion. Any more are shown as the server has them.
constexpr int maxShotNotes = 32;

int ticksFlown(const State& state, const Shot& shot) {
    return state.tick - shot.since + 1;
}

/// The bonuses that change how a hero moves, or where a swing or a shot goes.
constexpr std::array foreseenBonuses{Bonus::AttackSpeed, Bonus::Speed,       Bonus::Reach,   Bonus::RageGain,
                                     Bonus::ManaFlow,    Bonus::AbilityPace, Bonus::Spread,  Bonus::Pierce,
                                     Bonus::Mirror,      Bonus::Seek,        Bonus::SureFoot};

void weaponFields(Archive& archive, Ware& weapon, Bonuses& bonuses) {
    constexpr int minBonus = -90;
    constexpr int maxBonus = 9999;
    archive.field("weapon.item", weapon.item, static_cast<Item>(itemKinds().size() - 1));
    archive.require("weapon.item", kindOf(weapon.item).isWeapon());
    bool waits = weapon.roomsToWait > 0;
    archive.field("weapon.waits", waits);
    weapon.roomsToWait = waits ? 1 : 0;
    // Most are 0, and those take no room.
    EnumSet<std::uint8_t> present;
    for (std::size_t index = 0; index < foreseenBonuses.size(); ++index) {
        if (bonuses[foreseenBonuses[index]] != 0) {
            present.insert(static_cast<std::uint8_t>(index));
        }
    }
    archive.field("bonuses", present, foreseenBonuses.size());
    Bonuses visited;
    for (const std::uint8_t index : present) {
        const Bonus bonus = foreseenBonuses[index];
        visited[bonus] = bonuses[bonus];
        archive.field("bonus", visited[bonus], bonus == Bonus::Speed ? minBonus : 0,
                      bonus == Bonus::Spread ? maxSpread : maxBonus);
    }
    bonuses = visited;
}

/// Most shots fly straight, and are plain.
void flightFields(Archive& archive, ShotNote& shot) {
    bool isPlain = shot.forward == 100 && shot.pierces == 0 && shot.turnsMade == 0;
    flagsField(archive, "shot.flags", isPlain, shot.seeks);
    if (isPlain) {
        shot.forward = 100;
        shot.pierces = shot.turnsMade = 0;
    } else {
        archive.field("shot.forward", shot.forward, 0, 100);
        archive.field("shot.pierces", shot.pierces, 0, maxStacked);
        archive.field("shot.turnsMade", shot.turnsMade, 0, 2);
    }
}

/// A value that is near the one before it takes one byte.
void differenceField(Archive& archive, std::string_view name, int& value, int& before) {
    int difference = value - before;
    archive.field(name, difference, -before, lastForeseenTick - before);
    value = before += difference;
}

} // namespace

Notes Notes::of(const State& state, Seat seat) {
    Notes notes{state.heroOf(seat), state.wave > 0};
    // The list of gains does not open in a fight.
    notes.hero.gainsOwed = state.hasFoes() ? 0 : notes.hero.gainsOwed;
    notes.gates = GateNote::of(state);
    // A motion has room for fewer shots beside the gates.
    const int maxShots = notes.gates ? maxShotNotes / 3 : maxShotNotes;
    for (const Shot& shot : state.shots) {
        // The shots of turrets, pets and perks count as their owner's, but wait for no key.
        if (shot.owner == seat && shot.source <= Shot::Source::Feat && std::ssize(notes.shots) < maxShots) {
            const int speed = kindOf(shot.missile).speed;
            const int ticksLeft = (shot.rangeLeft + speed - 1) / speed;
            notes.shots.push_back({shot.id, shot.since, shot.drift, shot.forward, shot.pierces, shot.turnsMade,
                                   shot.seeks, ticksFlown(state, shot) + ticksLeft});
        }
    }
    return notes;
}

void Notes::fields(Archive& archive) {
    flagsField(archive, "flags", hero.owesAttack, isFight);
    archive.field("glide.x", hero.glide.x, -footing, footing);
    archive.field("glide.y", hero.glide.y, -footing, footing);
    tickField(archive, "swungAt", hero.swungAt);
    tickField(archive, "readyAt", hero.readyAt);
    ShotNote last;
    archive.list("shots", shots, maxShotNotes, [&](ShotNote& shot) {
        differenceField(archive, "shot.id", shot.id, last.id);
        differenceField(archive, "shot.since", shot.since, last.since);
        archive.field("shot.drift", shot.drift, -halfCell, halfCell);
        archive.field("shot.lifeTicks", shot.lifeTicks, 0, seconds(20));
        flightFields(archive, shot);
    });
    tickField(archive, "spunAt", hero.spunAt);
    tickField(archive, "abilityAt", hero.abilityAt);
    tickField(archive, "abilityReadyAt", hero.abilityReadyAt);
    tickField(archive, "dashesUntil", hero.dashesUntil);
    for (std::size_t hand = 0; hand < hero.weapons.size(); ++hand) {
        weaponFields(archive, hero.weapons[hand], hero.builds[hand].bonuses);
    }
    archive.field("gainsOwed", hero.gainsOwed, 0, maxAmount);
    archive.optional("cursor", hero.cursor,
                     [&](int& cursor) { archive.field("cursor", cursor, 0, Hero::gainCount - 1); });
    archive.optional("gates", gates, [&](GateNote& note) { note.fields(archive); });
}

} // namespace gridfire::expedition
