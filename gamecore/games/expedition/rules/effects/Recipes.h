#pragma once

#include "gamecore/games/expedition/rules/effects/Gifts.h"

namespace gridfire::expedition {

/// The words in which the tables write their effects. Distances are in cells, and times in seconds.
namespace recipe {

using Sight = Happening::Kind;

inline constexpr Scope self{Scope::Kind::Self};
inline constexpr Scope party{Scope::Kind::Party};
inline constexpr Scope victim{Scope::Kind::Victim};
inline constexpr Scope allEnemies{Scope::Kind::AllEnemies};

constexpr Scope around(Offset units) {
    return {Scope::Kind::Around, units};
}
constexpr Scope around(int reach) {
    return around({cells(reach), cells(reach)});
}
constexpr Scope others(int reach, int count = maxEnemies) {
    return {Scope::Kind::Others, {cells(reach), cells(reach)}, count};
}
constexpr Scope row(int length) {
    return {Scope::Kind::Row, {cells(length), halfCell}};
}

constexpr Effect deed(Effect::Kind kind, Scope scope = self, int amount = 0) {
    return {kind, scope, amount};
}
constexpr Effect damage(Scope scope, int amount) {
    return {Effect::Kind::Damage, scope, amount};
}
constexpr Effect afflict(Scope scope, Condition condition, int duration, int potency = 0) {
    return {.kind = Effect::Kind::Afflict,
            .scope = scope,
            .amount = potency,
            .ticks = seconds(duration),
            .condition = condition};
}
constexpr Effect knockDown(Scope scope) {
    return {Effect::Kind::KnockDown, scope};
}
constexpr Effect push(Scope scope, int distance) {
    return {Effect::Kind::Shove, scope, cells(distance)};
}
constexpr Effect pull(Scope scope) {
    return push(scope, -maxRoom.width);
}
constexpr Effect heal(Scope scope, int amount) {
    return {Effect::Kind::Heal, scope, amount};
}
constexpr Effect healShare(Scope scope, int percent) {
    return {Effect::Kind::HealShare, scope, percent};
}
constexpr Effect mana(int amount) {
    return {Effect::Kind::Mana, self, amount};
}
constexpr Effect rage(int amount) {
    return {Effect::Kind::Rage, self, amount};
}
constexpr Effect gold(int amount) {
    return {Effect::Kind::Gold, self, amount};
}
constexpr Effect aim(int reach) {
    return {Effect::Kind::Aim, around(reach)};
}
constexpr Effect ahead(int distance) {
    return {Effect::Kind::Ahead, self, cells(distance)};
}
/// Backwards if the distance is negative.
constexpr Effect dash(int distance) {
    return {Effect::Kind::Dash, self, cells(distance)};
}
constexpr Effect blink(int distance) {
    return {Effect::Kind::Blink, self, cells(distance)};
}
constexpr Effect volley(Effect::Kind kind, Missile missile, int amount, int count, int reach) {
    return {.kind = kind, .scope = row(reach), .amount = amount, .count = count, .missile = missile};
}
constexpr Effect fan(Missile missile, int amount, int count, int reach = 9) {
    return volley(Effect::Kind::Fan, missile, amount, count, reach);
}
constexpr Effect ring(Missile missile, int amount, int count) {
    return volley(Effect::Kind::Ring, missile, amount, count, 7);
}
constexpr Effect shotAtNearest(Missile missile, int amount) {
    return volley(Effect::Kind::AimedShot, missile, amount, 1, 8);
}
/// A hero has no more than `most` of a species: the oldest makes way. With a duration of 0 they stay.
constexpr Effect summon(const char* species, int count, int most, int duration) {
    return {
        .kind = Effect::Kind::Summon, .amount = most, .ticks = seconds(duration), .count = count, .species = species};
}
constexpr Effect patch(Litter litter, int duration, int amount = 0) {
    return {.kind = Effect::Kind::Patch, .amount = amount, .ticks = seconds(duration), .litter = litter};
}
constexpr Effect some(Effect::Kind kind, int count) {
    return {.kind = kind, .count = count};
}
constexpr Effect clearShots(int reach) {
    return {Effect::Kind::ClearShots, around(reach)};
}

inline Gifts with(Bonus bonus, int amount = 1) {
    return {.bonuses = {{bonus, amount}}};
}
inline Gifts when(Trigger trigger, Effects effects, int percent = 100) {
    return {.perks = {{trigger, std::move(effects), percent}}};
}
inline Gifts every(int ticks, Effects effects, Trigger trigger = Trigger::Timed) {
    return {.perks = {{trigger, std::move(effects), 100, ticks}}};
}

} // namespace recipe

inline Gifts operator+(Gifts first, const Gifts& second) {
    first.bonuses.insert(first.bonuses.end(), second.bonuses.begin(), second.bonuses.end());
    first.perks.insert(first.perks.end(), second.perks.begin(), second.perks.end());
    return first;
}

} // namespace gridfire::expedition
