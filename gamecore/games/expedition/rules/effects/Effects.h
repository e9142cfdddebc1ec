#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// Makes effects happen, and sets off the perks that have them.
namespace gridfire::expedition {

/// Who makes some effects happen, and where.
struct Cause {
    Hero& hero;
    Point place;
    Side side = Side::Right;
    Creature* victim = nullptr;
    /// The percentage of an effect's amount that it does as damage.
    int power = 100;
    int stacks = 1;
    Shot::Source source = Shot::Source::Other;

    /// At the hero's place, and as strong as the hero's best skill, the hero's temper and the depth make it.
    static Cause of(const State& state, Hero& hero, Shot::Source source = Shot::Source::Other);
};

/// Returns whether any of them changed anything.
bool apply(State& state, std::span<const Effect> effects, Cause cause);

/// Sets off the hero's perks that wait for this. `other` is the enemy that was hit or killed, or that dealt the blow.
void trigger(State& state, Hero& hero, Trigger what, Creature* other = nullptr);
/// The same for each hero who is up.
void triggerForAll(State& state, Trigger what);

} // namespace gridfire::expedition
