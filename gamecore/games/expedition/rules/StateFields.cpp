#include "gamecore/games/expedition/rules/FieldKinds.h"
#include "gamecore/games/expedition/rules/Released.h"
#include "gamecore/games/expedition/rules/State.h"
#include "gamecore/games/expedition/rules/rooms/CourseFields.h"

namespace gridfire::expedition {
namespace {

constexpr int maxTick = 1 << 29;
constexpr int longestWait = FieldKinds::longestWait;

class Fields : public FieldKinds {
public:
    Fields(Archive& archive, State& state) : FieldKinds(archive, state), m_archive(archive), m_state(state) {}

    void each(BarrelChange& change) {
        m_archive.field("barrel.chamber", change.chamber, 0, lastOf(m_state.plan));
        m_archive.field("barrel.cell", change.cell, sizeOf(change.chamber));
    }

    void each(Hero& hero) {
        m_archive.field("hero.calling", hero.calling, allCallings.front(), allCallings.back());
        point("hero.position", hero.position);
        side("hero.side", hero.side);
        m_archive.field("hero.isWalking", hero.isWalking);
        m_archive.field("hero.mostHealth", hero.maxHealth, 1, maxAmount);
        m_archive.field("hero.hasQuit", hero.hasQuit);
        m_archive.field("hero.health", hero.health, 0, hero.hasQuit ? 0 : hero.maxHealth);
        m_archive.field("hero.mana", hero.mana, 0, fullMana);
        m_archive.field("hero.rage", hero.rage, 0, fullRage);
        for (int& skill : hero.skills.values) {
            m_archive.field("hero.skill", skill, 1, maxSkill);
        }
        m_archive.field("hero.level", hero.level, 1, maxAmount);
        amount("hero.experience", hero.experience);
        m_archive.field("hero.gainsOwed", hero.gainsOwed, 0, hero.level);
        optional("hero.cursor", hero.cursor, hero.gainsOwed > 0 ? Hero::gainCount - 1 : -1);
        amount("hero.score", hero.score);
        belongings(hero);
        hero.pet.position = isReleased() ? hero.position : hero.pet.position;
        point("pet.position", hero.pet.position);
        side("pet.side", hero.pet.side);
        m_archive.field("pet.isWalking", hero.pet.isWalking);
        time("pet.actedAt", hero.pet.actedAt);
        time("pet.readyAt", hero.pet.readyAt);
        m_archive.field("hero.mountHits", hero.mountHitsLeft, 1, mountHits);
        conditions(hero.conditions);
        m_archive.field("hero.glide", hero.glide.x, -footing, footing);
        m_archive.field("hero.glide", hero.glide.y, -footing, footing);
        time("hero.dashesUntil", hero.dashesUntil);
        time("hero.abilityAt", hero.abilityAt);
        time("hero.abilityReadyAt", hero.abilityReadyAt);
        m_archive.field("hero.wasHitHere", hero.wasHitHere);
        time("hero.swungAt", hero.swungAt);
        time("hero.spunAt", hero.spunAt);
        time("hero.readyAt", hero.readyAt);
        m_archive.field("hero.owesAttack", hero.owesAttack);
        time("hero.stunnedUntil", hero.stunnedUntil);
        time("hero.safeUntil", hero.safeUntil);
        time("hero.fellAt", hero.fellAt);
        m_archive.field("hero.ticksInDoor", hero.ticksInDoor, 0, longestWait);
        m_archive.field("news.kind", hero.news.kind, News::Kind::None, News::lastKind);
        m_archive.field("news.number", hero.news.number, 0, hero.news.isOfItem() ? lastOf(itemKinds()) : maxAmount);
        time("news.since", hero.news.since);
        hero.news = isReleased() ? News() : hero.news;
    }

    void each(Creature& enemy) {
        id("enemy.id", enemy.id);
        if (isReleased()) {
            if (const SpeciesKind* kind = speciesNamed(releasedId("enemy.species", releasedSpecies))) {
                enemy = {.id = enemy.id, .species = kind};
            }
            m_archive.require("enemy.species", enemy.species != nullptr);
            enemy.species = enemy.species != nullptr ? enemy.species : bestiary().data();
        } else {
            species("enemy.kind", enemy.species);
        }
        point("enemy.position", enemy.position);
        side("enemy.side", enemy.side);
        m_archive.field("enemy.mostHealth", enemy.maxHealth, 1, maxAmount);
        m_archive.field("enemy.health", enemy.health, 0, enemy.maxHealth);
        m_archive.field("enemy.mode", enemy.mode, Creature::Mode::Waking, Creature::Mode::Roaring);
        const bool isInMove = enemy.mode == Creature::Mode::WindingUp || enemy.mode == Creature::Mode::Attacking;
        m_archive.require("enemy.mode", !isInMove || !enemy.kind().moves.empty());
        time("enemy.since", enemy.since);
        time("enemy.until", enemy.until);
        m_archive.field("enemy.move", enemy.move, 0, std::max(lastOf(enemy.kind().moves), 0));
        point("enemy.aim", enemy.aim);
        m_archive.field("enemy.phase", enemy.phase, 0, bossPhases - 1);
        id("enemy.prey", enemy.prey);
        time("enemy.readyAt", enemy.readyAt);
        m_archive.field("enemy.gapRow", enemy.gapRow, 0, maxRoom.height);
        seat("enemy.target", enemy.target);
        m_archive.field("enemy.heading", enemy.heading, allHeadings.front(), allHeadings.back());
        m_archive.field("enemy.isMoving", enemy.isMoving);
        time("enemy.turnsAt", enemy.turnsAt);
        m_archive.field("enemy.wayRound", enemy.wayRound, -1, 1);
        m_archive.field("enemy.isGoingRound", enemy.isGoingRound);
        time("enemy.givesUpAt", enemy.givesUpAt);
        time("enemy.sulksUntil", enemy.sulksUntil);
        conditions(enemy.conditions);
        if (isReleased()) {
            releasedAilments(enemy);
        }
        time("enemy.woundedAt", enemy.woundedAt);
        time("enemy.trickReadyAt", enemy.trickReadyAt);
        time("enemy.steadfastUntil", enemy.steadfastUntil);
        m_archive.field("enemy.hasRisen", enemy.hasRisen);
        amount("enemy.swag", enemy.swag);
        seat("enemy.hurtBy", enemy.hero);
        for (int& volley : std::span(enemy.piercedBy).first(isReleased() ? maxSeats : enemy.piercedBy.size())) {
            id("enemy.piercedBy", volley);
        }
        m_archive.field("enemy.isSmall", enemy.isSmall);
        m_archive.optional("enemy.leaves", enemy.leavesAt, [this](int& tick) { time("enemy.leavesAt", tick); });
        amount("enemy.set", enemy.set);
        amount("enemy.nest", enemy.nest);
        m_archive.field("enemy.isCaged", enemy.isCaged);
        m_archive.field("enemy.isSummoned", enemy.isSummoned);
    }

    void each(Shot& shot) {
        id("shot.id", shot.id);
        id("shot.volley", shot.volley);
        m_archive.field("shot.missile", shot.missile, {}, static_cast<Missile>(lastOf(missileKinds())));
        point("shot.position", shot.position);
        side("shot.side", shot.side);
        m_archive.field("shot.drift", shot.drift, -halfCell, halfCell);
        m_archive.field("shot.rangeLeft", shot.rangeLeft, 0, cells(maxRoom.width));
        amount("shot.damage", shot.damage);
        seat("shot.owner", shot.owner);
        time("shot.since", shot.since);
        m_archive.field("shot.forward", shot.forward, 0, 100);
        m_archive.field("shot.source", shot.source, Shot::Source::Other);
        m_archive.field("shot.pierces", shot.pierces, 0, maxStacked);
        m_archive.field("shot.seeks", shot.seeks);
        m_archive.field("shot.turnsMade", shot.turnsMade, 0, 2);
    }

    void each(Patch& patch) {
        id("patch.id", patch.id);
        m_archive.field("patch.litter", patch.litter, Litter::Bomb);
        point("patch.position", patch.position);
        time("patch.since", patch.since);
        time("patch.until", patch.until);
        amount("patch.amount", patch.amount);
        seat("patch.owner", patch.owner);
    }

    void each(const SpeciesKind*& bane) { species("bane", bane); }

    void each(Turret& turret) {
        id("turret.id", turret.id);
        point("turret.position", turret.position);
        side("turret.side", turret.side);
        seat("turret.owner", turret.owner);
        ware(turret.staff);
        time("turret.firedAt", turret.firedAt);
        time("turret.until", turret.until);
    }

    void each(Thing& thing) {
        id("thing.id", thing.id);
        m_archive.field("thing.kind", thing.kind, Thing::Kind::Item, Thing::Kind::Stairs);
        m_archive.field("thing.chamber", thing.chamber, 0, lastOf(m_state.plan));
        point("thing.position", thing.position, thing.chamber);
        ware(thing.ware);
        m_archive.field("thing.amount", thing.amount, 0,
                        thing.kind == Thing::Kind::Statue ? lastOf(allCallings) : maxAmount);
        point("thing.from", thing.from, thing.chamber);
        time("thing.since", thing.since);
    }

    void each(Happening& happening) {
        m_archive.field("happening.kind", happening.kind, Happening::lastKind);
        point("happening.position", happening.position);
    }

    template <typename T>
    void list(std::string_view name, std::vector<T>& elements, int max) {
        m_archive.list(name, elements, max, [this](T& element) { each(element); });
    }

private:
    void belongings(Hero& hero) {
        for (Ware& weapon : hero.weapons) {
            ware(weapon);
            m_archive.require("ware.item", kindOf(weapon.item).isWeapon());
        }
        if (isReleased()) {
            hero.pocket = findItem(releasedId("hero.pocket", releasedItems));
            for (const char* elixir : {"potion-vigour", "potion-pride", "potion-greed"}) {
                hero.elixirs.add(itemNamed(elixir), releasedCount("hero.trait"));
            }
        } else {
            item("hero.pocketed", hero.pocket);
            stacks("hero.elixirs", hero.elixirs, Sort::Elixir);
        }
        m_archive.require("hero.pocket", !hero.pocket || kindOf(*hero.pocket).isForPocket());
        for (std::size_t slot = 0; slot < hero.worn.size(); ++slot) {
            std::optional<Item>& worn = hero.worn[slot];
            item("hero.worn", worn);
            m_archive.require("hero.worn", !worn || kindOf(*worn).sort == static_cast<Sort>(slot));
        }
        hero.rebuild();
    }

    void releasedAilments(Creature& enemy) {
        Conditions::Spell poison;
        Conditions::Spell chill;
        time("enemy.poisonedUntil", poison.until);
        amount("enemy.poisonDamage", poison.potency);
        time("enemy.chilledUntil", chill.until);
        enemy.conditions.begin(Condition::Poisoned, poison);
        enemy.conditions.begin(Condition::Chilled, chill);
        enemy.conditions.endThoseOverAt(m_state.tick);
    }

    Archive& m_archive;
    State& m_state;
};

} // namespace

void stateFields(State& state, Archive& archive) {
    Fields fields(archive, state);
    archive.field("tick", state.tick, 0, maxTick);
    archive.field("random", state.random);
    state.outcome.fields(archive);
    fields.id("lastId", state.lastId);
    floorFields(state, archive);
    fields.list("barrels", state.barrelChanges, 2 * maxChambers * maxRoom.area());
    fields.list("rocks", state.brokenRocks, maxChambers * maxRoom.area());
    archive.field("isMapped", state.isMapped);
    courseFields(state, archive, fields);
    archive.field("rescueLeft", state.rescueLeft, 0, bossRescueTicks);
    archive.field("setbackLeft", state.setbackLeft, 0, longestWait);
    archive.field("standOff", state.standOffTicks, 0, maxStandOffTicks);
    fields.amount("gold", state.gold);
    fields.amount("keys", state.keys);
    fields.list("banes", state.banes, State::maxBanes);
    itemSetField(archive, "tasted", state.tasted);
    state.record.fields(archive);
    for (Hero& hero : state.heroes) {
        fields.each(hero);
    }
    archive.require("hero.hasQuit", state.outcome.isOver() || !std::ranges::all_of(state.heroes, &Hero::hasQuit));
    fields.list("enemies", state.enemies, State::maxListedEnemies);
    fields.list("allies", state.allies, State::maxAllies);
    const auto isAlly = [](const Creature& creature) { return creature.kind().isAlly(); };
    archive.require("enemy.kind",
                    std::ranges::all_of(state.allies, isAlly) && std::ranges::none_of(state.enemies, isAlly));
    fields.list("patches", state.patches, State::maxPatches);
    fields.list("shots", state.shots, State::maxShots);
    fields.list("turrets", state.turrets, State::maxTurrets);
    fields.list("things", state.things, State::maxThings);
    fields.list("happenings", state.happenings, State::maxHappenings);
    if (archive.isLoading()) {
        state.layRoom();
    }
}

} // namespace gridfire::expedition
