#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/effects/Effects.h"

namespace gridfire::expedition {
namespace {

constexpr int ailmentTicks = seconds(2);
constexpr int rootedTicks = seconds(1);
constexpr int maxDodgePercent = 60;
constexpr int dodgeSafeTicks = 20;
constexpr int blockRage = 20;
constexpr int theftPerDepth = 6;

bool isProofAgainst(const Hero& hero, Condition condition) {
    return (condition == Condition::Burning && hero.has(Bonus::FireProof)) ||
           (condition == Condition::Chilled && hero.has(Bonus::ColdProof)) ||
           (condition == Condition::Poisoned && hero.has(Bonus::PoisonProof)) ||
           (condition == Condition::Rooted && hero.has(Bonus::SureFoot));
}

void parry(State& state, Hero& hero, Creature* dealer) {
    state.note(Happening::Kind::Block, hero.position);
    state.record.count(Tally::Blocks);
    hero.rage = std::min(hero.rage + blockRage, fullRage);
    hero.safeUntil = state.tick + dodgeSafeTicks;
    if (dealer != nullptr && dealer->canBeHit()) {
        dealer->hero = hero.seat;
        knockDown(state, *dealer, hero.position);
    }
}

/// Returns whether a shield or a mount has taken the hit.
bool absorb(State& state, Hero& hero) {
    if (hero.conditions.has(Condition::Shielded)) {
        hero.conditions.end({Condition::Shielded});
    } else if (!hero.wearing(Sort::Mount)) {
        return false;
    } else if (--hero.mountHitsLeft <= 0) {
        hero.mountHitsLeft = mountHits;
        hero.wearing(Sort::Mount).reset();
        hero.rebuild();
        state.note(Happening::Kind::Mount, hero.position);
    }
    state.note(Happening::Kind::Block, hero.position);
    hero.safeUntil = state.tick + graceTicks;
    return true;
}

/// What an enemy gets out of a blow that has landed.
void profit(State& state, Creature& dealer, Hero& hero, int damage) {
    if (dealer.kind().is(Nature::Drains)) {
        dealer.health = std::min(dealer.health + (2 * damage), dealer.maxHealth);
        state.note(Happening::Kind::Heal, dealer.position);
    }
    if (const int taken = std::min(theftPerDepth * (1 + state.depth()), state.gold);
        taken > 0 && dealer.kind().is(Nature::Steals)) {
        state.gold -= taken;
        dealer.swag = std::min(dealer.swag + taken, maxAmount);
        state.note(Happening::Kind::Steal, hero.position);
        state.tell(hero, News::Kind::Robbed, taken);
        if (!dealer.kind().isBoss()) {
            afflict(state, dealer, Condition::Scared, seconds(3));
        }
    }
}

/// A shot does not know who loosed it, so it is put down to an enemy that has such shots.
const SpeciesKind* culpritOf(const State& state, const Harm& harm) {
    const auto isSuchAShot = [&](const Move& move) { return move.shoots() && move.missile == harm.missile; };
    const auto found = std::ranges::find_if(state.enemies, [&](const Creature& enemy) {
        return harm.dealer != nullptr ? &enemy == harm.dealer : std::ranges::any_of(enemy.kind().moves, isSuchAShot);
    });
    return found == state.enemies.end() ? nullptr : found->species;
}

} // namespace

bool hit(State& state, Hero& hero, const Harm& harm) {
    if (!hero.isUp() || state.tick < hero.safeUntil) {
        return false;
    }
    if (hero.conditions.has(Condition::Guarding)) {
        parry(state, hero, harm.blow == Blow::Melee ? harm.dealer : nullptr);
        return true;
    }
    if (hero.has(Bonus::Dodge) && state.random.chance(std::min(hero.bonus(Bonus::Dodge), maxDodgePercent), 100)) {
        state.note(Happening::Kind::Dodge, hero.position);
        hero.safeUntil = state.tick + dodgeSafeTicks;
        return false;
    }
    if (absorb(state, hero)) {
        return true;
    }
    const int damage = std::max(harm.damage * 100 / (100 + hero.bonus(Bonus::Armour)), 1);
    hero.health = std::max(hero.health - damage, 0);
    hero.wasHitHere = true;
    hero.stunnedUntil = harm.blow == Blow::Melee && !hero.has(Bonus::StunProof) ? state.tick + stunTicks : 0;
    hero.safeUntil = std::max(state.tick, hero.stunnedUntil) + graceTicks;
    state.note(Happening::Kind::Hurt, hero.position);
    if (harm.dealer != nullptr && harm.blow == Blow::Melee) {
        profit(state, *harm.dealer, hero, damage);
    }
    if (hero.isUp()) {
        if (harm.ailment) {
            afflict(state, hero, *harm.ailment,
                    harm.ailment == Condition::Rooted
                        ? rootedTicks
                        : ailmentTicks + hero.stunnedUntil - std::min(state.tick, hero.stunnedUntil),
                    1 + state.depth());
        }
        trigger(state, hero, Trigger::OnHurt, harm.dealer);
        return true;
    }
    hero.fellAt = state.tick;
    hero.conditions = {};
    hero.glide = {};
    state.record.count(Tally::Falls);
    state.record.blame(culpritOf(state, harm));
    trigger(state, hero, Trigger::OnFall, harm.dealer);
    return true;
}

void sap(State& state, Hero& hero, int damage) {
    if (hero.health > 1) {
        hero.health = std::max(hero.health - damage, 1);
        state.note(Happening::Kind::Prick, hero.position);
    }
}

bool afflict(State& state, Hero& hero, Condition condition, int ticks, int potency) {
    if (isProofAgainst(hero, condition)) {
        return false;
    }
    hero.conditions.begin(condition, {state.tick + std::min(ticks, seconds(120)), potency});
    return true;
}

void suffer(State& state, Hero& hero) {
    Conditions& conditions = hero.conditions;
    if (state.tick % pulseTicks == 0 && !state.isForesight) {
        if (const int damage = conditions[Condition::Poisoned].potency + conditions[Condition::Burning].potency;
            damage > 0) {
            sap(state, hero, damage);
        }
        hero.heal(conditions.has(Condition::Regrowing) ? percentOf(hero.maxHealth, 2) : 0);
    }
    conditions.endThoseOverAt(state.tick);
}

void raise(State& state, Hero& hero) {
    hero.health = std::max(hero.maxHealth * risingPercent / 100, 1);
    hero.stunnedUntil = 0;
    hero.safeUntil = state.tick + seconds(2);
    state.record.count(Tally::Revivals, state.hasFoes() ? 1 : 0);
    state.note(Happening::Kind::Rise, hero.position);
}

} // namespace gridfire::expedition
