#include "gamecore/games/expedition/rules/beings/Moves.h"
#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/effects/Effects.h"
#include "gamecore/games/expedition/rules/items/Loot.h"

namespace gridfire::expedition {
namespace {

constexpr int dyingTicks = 30;
constexpr int bossDyingTicks = 80;
constexpr int feigningTicks = seconds(3);
constexpr int roaringTicks = 50;
constexpr int pointsPerWorth = 10;
constexpr int pushback = 24;
constexpr int afar = cells(4);
constexpr int flickerRestTicks = seconds(4);
constexpr int blockedPercent = 20;

/// Half of a boss that has split is none.
bool isTrueBoss(const Creature& enemy) {
    return enemy.kind().isBoss() && !enemy.isSummoned;
}

bool staysDown(const Creature& enemy) {
    return !enemy.kind().is(Nature::Undying) || enemy.hasRisen || enemy.mode == Creature::Mode::Down ||
           enemy.conditions.has(Condition::Burning);
}

void passPhase(State& state, Creature& boss) {
    const int phase = std::min(bossPhases * (boss.maxHealth - boss.health) / boss.maxHealth, bossPhases - 1);
    if (phase > boss.phase) {
        boss.phase = phase;
        boss.conditions.end(ailments.without({Condition::Bombed}));
        boss.begin(Creature::Mode::Roaring, state.tick, roaringTicks);
        state.note(Happening::Kind::Roar, boss.position);
        // It opens the phase with something new.
        const std::vector<Move>& moves = boss.kind().moves;
        const auto fresh = std::ranges::find(moves, phase, &Move::phase);
        boss.move = fresh == moves.end() ? boss.move : static_cast<int>(fresh - moves.begin());
    }
}

void reward(State& state, const Creature& enemy) {
    if (enemy.isSummoned) {
        return;
    }
    // All learn alike, the fallen too, so that a newcomer keeps up with an expert.
    for (Hero& hero : state.heroes) {
        learn(state, hero, hero.hasQuit ? 0 : enemy.kind().worth);
    }
    Hero& victor = state.heroOf(enemy.hero);
    victor.score = std::min(victor.score + (enemy.kind().worth * pointsPerWorth * (1 + state.depth())), maxAmount);
}

void recordDeath(State& state, const Creature& enemy) {
    Record& record = state.record;
    record.slay(enemy.kind());
    record.count(Tally::Kills, enemy.isSummoned ? 0 : 1);
    record.count(Tally::BurntDown, enemy.conditions.has(Condition::Burning) ? 1 : 0);
    if (isTrueBoss(enemy)) {
        record.count(Tally::Bosses);
        record.count(Tally::BossesUnhurt, std::ranges::none_of(state.heroes, &Hero::wasHitHere) ? 1 : 0);
    }
}

/// Returns the percentage of its damage that a hit does to this enemy, and shows why it is more or less.
int percentAgainst(State& state, Creature& enemy, const Hero& hero, const WeaponHit& landed) {
    const bool isFromBehind = landed.from != enemy.side;
    int percent = 100 + (enemy.conditions.hasAny(ailments) ? hero.bonus(Bonus::DamageToAiling) : 0) +
                  (std::abs(enemy.position.x - hero.position.x) >= afar ? hero.bonus(Bonus::DamageFromAfar) : 0);
    if (isFromBehind && landed.blow == Blow::Melee && hero.has(Bonus::DamageFromBehind)) {
        percent += hero.bonus(Bonus::DamageFromBehind);
        state.record.count(Tally::Backstabs);
        state.note(Happening::Kind::Crit, enemy.position);
    }
    if (hero.has(Bonus::Critical) && state.random.chance(hero.bonus(Bonus::Critical), 100)) {
        percent *= 2;
        state.note(Happening::Kind::Crit, enemy.position);
    }
    if (landed.blow == Blow::Melee && enemy.conditions.has(Condition::Frozen)) {
        percent *= 2;
        enemy.conditions.end({Condition::Frozen});
        state.record.count(Tally::Shattered);
        state.note(Happening::Kind::Shatter, enemy.position);
    }
    return percentOf(percent, hero.temper());
}

void buildRage(State& state, Hero& hero, Blow blow) {
    if (hero.rage < fullRage) {
        hero.rage = std::min(
            hero.rage + percentOf(blow == Blow::Melee ? meleeRage : shotRage, 100 + hero.bonus(Bonus::RageGain)),
            fullRage);
        // Once is enough to learn what the aura means.
        if (hero.rage == fullRage && hero.spunAt == longAgo) {
            state.tell(hero, News::Kind::SpecialReady);
        }
    }
}

/// What a hit does to an enemy that has lived through it.
void stagger(State& state, Creature& enemy, const Hero& hero, Blow blow) {
    const SpeciesKind& kind = enemy.kind();
    if (blow == Blow::Melee && !kind.isBoss() && !kind.is(Nature::Armoured) && enemy.mode != Creature::Mode::Down) {
        enemy.begin(Creature::Mode::Stunned, state.tick, stunTicks);
    }
    if (hero.has(Bonus::Force)) {
        shove(state, enemy, hero.position, hero.bonus(Bonus::Force));
    } else if (blow == Blow::Melee && !kind.isBoss() && !kind.isFixed()) {
        enemy.position = state.room.slide(
            enemy.position, along(sideOf(hero.position, enemy.position, hero.side), pushback), gaitOf(enemy));
    }
    if (kind.is(Nature::Flickers) && enemy.canBeHit() && state.tick >= enemy.trickReadyAt &&
        !enemy.conditions.hasAny(paralyses)) {
        enemy.trickReadyAt = state.tick + flickerRestTicks;
        const Cell cell = enemy.position.cell();
        vanish(state, enemy, {cell.x + state.random.between(-3, 3), cell.y + (state.random.chance(1, 2) ? 3 : -3)});
    }
}

} // namespace

void learn(State& state, Hero& hero, int experience) {
    hero.experience += percentOf(experience, 100 + hero.bonus(Bonus::Experience));
    for (; hero.experience >= hero.experienceNeeded(); ++hero.level) {
        hero.experience -= hero.experienceNeeded();
        ++hero.gainsOwed;
        state.note(Happening::Kind::Level, hero.position);
    }
}

void dismiss(State& state, Creature& enemy, Creature::Mode mode, int ticks) {
    reward(state, enemy);
    if (enemy.swag > 0) {
        drop(state, {.kind = Thing::Kind::Gold, .amount = std::exchange(enemy.swag, 0)}, enemy.position);
    }
    enemy.begin(mode, state.tick, ticks);
}

void slay(State& state, Creature& creature) {
    creature.health = 0;
    creature.begin(Creature::Mode::Dying, state.tick, creature.kind().isBoss() ? bossDyingTicks : dyingTicks);
    if (creature.kind().isAlly()) {
        return;
    }
    Hero& slayer = state.heroOf(creature.hero);
    recordDeath(state, creature);
    reward(state, creature);
    dropLootOf(state, creature, slayer);
    // What a boss has raised falls with it, but not the halves that it may split into.
    for (Creature& other : state.enemies) {
        if (isTrueBoss(creature) && other.isSummoned && other.isFighting()) {
            dismiss(state, other, Creature::Mode::Dying, dyingTicks);
        }
    }
    leaveRemains(state, creature);
    trigger(state, slayer, Trigger::OnKill, &creature);
}

void wound(State& state, Creature& creature, int damage, Seat by) {
    const Conditions& conditions = creature.conditions;
    if (!creature.canBeHit() || state.isForesight) {
        return;
    }
    if (conditions.has(Condition::Warded)) {
        state.note(Happening::Kind::Block, creature.position);
        return;
    }
    int percent = (conditions.has(Condition::Marked) ? 150 : 100) / (conditions.has(Condition::Petrified) ? 2 : 1);
    if (!creature.kind().isAlly()) {
        percent *= std::ranges::count(state.banes, creature.species) > 0 ? 2 : 1;
        creature.hero = by;
        state.standOffTicks = 0;
    }
    creature.health -= percentOf(damage, percent);
    creature.woundedAt = state.tick;
    creature.conditions.end({Condition::Asleep});
    if (creature.health > 0) {
        if (creature.kind().isBoss()) {
            passPhase(state, creature);
        }
    } else if (staysDown(creature)) {
        slay(state, creature);
    } else {
        creature.hasRisen = true;
        creature.health = (creature.maxHealth + 1) / 2;
        creature.conditions = {};
        creature.begin(Creature::Mode::Feigning, state.tick, feigningTicks);
    }
}

void hit(State& state, Creature& enemy, Hero& hero, const WeaponHit& landed) {
    if (state.isForesight) {
        buildRage(state, hero, landed.blow);
        return;
    }
    const SpeciesKind& kind = enemy.kind();
    if (enemy.conditions.has(Condition::Warded)) {
        state.note(Happening::Kind::Block, enemy.position);
        return;
    }
    if (kind.is(Nature::Shielded) && landed.from == enemy.side && enemy.isOnGuard(state.tick) &&
        !hero.has(Bonus::Sunder)) {
        state.note(Happening::Kind::Block, enemy.position);
        wound(state, enemy, std::max(percentOf(landed.damage, blockedPercent), 1), hero.seat);
        return;
    }
    state.note(landed.blow == Blow::Melee ? Happening::Kind::Hit : Happening::Kind::Prick, enemy.position);
    const int damage = percentOf(landed.damage, percentAgainst(state, enemy, hero, landed));
    state.record.raise(Tally::HardestHit, damage);
    buildRage(state, hero, landed.blow);
    if (kind.is(Nature::Spiky) && landed.blow == Blow::Melee) {
        sap(state, hero, 2 + state.depth());
    }
    wound(state, enemy, damage, hero.seat);
    if (enemy.canBeHit()) {
        stagger(state, enemy, hero, landed.blow);
    }
    if (hero.conditions.has(Condition::Venomous) && enemy.canBeHit()) {
        afflict(state, enemy, Condition::Poisoned, seconds(4), (landed.damage + 2) / 3);
    }
    trigger(state, hero, Trigger::OnHit, &enemy);
}

void blast(State& state, const Area& area, int damage, Seat by) {
    state.note(Happening::Kind::Blast, area.centre);
    for (Creature& enemy : std::span(state.enemies)) {
        if (area.touches(enemy.position, enemy.kind().radius)) {
            wound(state, enemy, damage, by);
        }
    }
    breakBarrels(state, area);
    breakRocks(state, area);
}

} // namespace gridfire::expedition
