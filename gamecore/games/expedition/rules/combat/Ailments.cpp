#include "gamecore/games/expedition/rules/beings/Moves.h"
#include "gamecore/games/expedition/rules/combat/Combat.h"

namespace gridfire::expedition {
namespace {

constexpr ConditionSet tooMuchForBosses{Condition::Frozen, Condition::Confused, Condition::Petrified,
                                        Condition::Scared, Condition::Rooted,   Condition::Asleep};
constexpr Offset stuckBombReach{280, 280};
constexpr int regrowthDelayTicks = seconds(2);
constexpr int regrowthPercent = 3;
constexpr int shoveStep = 40;

void spreadFire(State& state, const Creature& burning) {
    const Conditions::Spell fire = burning.conditions[Condition::Burning];
    for (Creature& other : state.enemies) {
        if (other.canBeHit() && !other.conditions.has(Condition::Burning) &&
            (other.position - burning.position).length() <=
                burning.kind().radius + other.kind().radius + (halfCell / 2)) {
            // It burns no longer than its source, or a crowd would burn for ever.
            other.hero = burning.hero;
            afflict(state, other, Condition::Burning, fire.until - state.tick, fire.potency);
        }
    }
}

void pulse(State& state, Creature& creature) {
    const Conditions& conditions = creature.conditions;
    if (conditions.has(Condition::Burning) && !creature.kind().isAlly()) {
        spreadFire(state, creature);
    }
    if (const int damage = conditions[Condition::Poisoned].potency + conditions[Condition::Burning].potency;
        damage > 0) {
        wound(state, creature, damage, creature.hero);
    } else if (creature.kind().is(Nature::Regrows) && state.tick >= creature.woundedAt + regrowthDelayTicks &&
               creature.health < creature.maxHealth) {
        const int percent = creature.kind().isBoss() ? 1 : regrowthPercent;
        creature.health =
            std::min(creature.health + std::max(percentOf(creature.maxHealth, percent), 1), creature.maxHealth);
        state.note(Happening::Kind::Heal, creature.position);
    }
}

} // namespace

bool afflict(State& state, Creature& creature, Condition condition, int ticks, int potency) {
    Conditions& conditions = creature.conditions;
    if (creature.kind().isBoss() && tooMuchForBosses.contains(condition)) {
        condition = Condition::Chilled;
    }
    if (condition == Condition::Bombed && conditions.has(condition)) {
        // A second bomb joins the first, and does not put off its blast.
        potency = std::min(potency + conditions[condition].potency, maxAmount);
        ticks = 0;
    } else if (condition == Condition::Burning || condition == Condition::Frozen) {
        conditions.end({condition == Condition::Burning ? Condition::Frozen : Condition::Burning});
    }
    const bool interrupts =
        paralyses.contains(condition) || condition == Condition::Scared || condition == Condition::Confused;
    if (interrupts && !conditions.has(condition) && creature.mode <= Creature::Mode::Attacking) {
        creature.begin(Creature::Mode::Walking, state.tick, 0);
    }
    conditions.begin(condition, {state.tick + ticks, potency});
    return true;
}

bool knockDown(State& state, Creature& enemy, Point from) {
    const bool isBoss = enemy.kind().isBoss();
    if (isBoss && state.tick < enemy.steadfastUntil) {
        return false;
    }
    if (enemy.conditions.has(Condition::Petrified)) {
        state.note(Happening::Kind::Rubble, enemy.position);
        state.record.count(Tally::Shattered);
        slay(state, enemy);
        return true;
    }
    // It faces the blow, and so is thrown backwards.
    enemy.side = sideOf(enemy.position, from, enemy.side);
    enemy.steadfastUntil = state.tick + bossStunTicks + steadfastTicks;
    enemy.begin(isBoss ? Creature::Mode::Stunned : Creature::Mode::Down, state.tick,
                isBoss ? bossStunTicks : knockdownTicks);
    return true;
}

void shove(State& state, Creature& enemy, Point from, int distance) {
    if (enemy.kind().isBoss() || enemy.kind().isFixed()) {
        return;
    }
    const Side away = sideOf(from, enemy.position, opposite(enemy.side));
    if (distance < 0) {
        const Point beside = from + along(away, unitsPerCell);
        for (int left = -distance; left > 0 && (beside - enemy.position).length() > shoveStep; left -= shoveStep) {
            enemy.position =
                state.room.slide(enemy.position, (beside - enemy.position).withLength(shoveStep), gaitOf(enemy));
        }
    }
    for (int left = distance; left > 0 && enemy.canBeHit(); left -= shoveStep) {
        tumble(state, enemy, away, std::min(left, shoveStep));
    }
}

void suffer(State& state, Creature& creature) {
    Conditions& conditions = creature.conditions;
    if (state.tick % pulseTicks == 0 && creature.canBeHit()) {
        pulse(state, creature);
    }
    const Conditions::Spell bomb = conditions[Condition::Bombed];
    if (bomb.potency > 0 && (state.tick >= bomb.until || !creature.isFighting())) {
        conditions.end({Condition::Bombed});
        blast(state, {creature.position, stuckBombReach}, bomb.potency, creature.hero);
    }
    conditions.endThoseOverAt(state.tick);
}

} // namespace gridfire::expedition
