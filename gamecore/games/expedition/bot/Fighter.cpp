#include "gamecore/games/expedition/bot/Fighter.h"

#include "gamecore/games/expedition/bot/Errands.h"
#include "gamecore/games/expedition/rules/Round.h"
#include "gamecore/games/expedition/rules/items/Using.h"

namespace gridfire::expedition {
namespace {

/// After dodging for so long it stops looking out, or a long reach could keep it away for ever.
constexpr int maxIdleTicks = seconds(8);

/// When nothing has been hurt for so long, its attacks are somehow going astray.
constexpr int maxFruitlessTicks = seconds(10);
constexpr int rushTicks = seconds(3);

/// Heroes who are closer than this hide each other.
constexpr int elbowRoom = 3 * unitsPerCell / 4;
constexpr int maxStepsAside = 10;

struct Temper {
    int noticePercent;
    int reactionTicks;
    /// How often it takes a chance to attack.
    int attackPercent;
};

constexpr Temper temperOf(Skill skill) {
    constexpr auto tempers = std::to_array<Temper>({{45, 20, 24}, {60, 17, 35}, {70, 15, 50}});
    return tempers[static_cast<std::size_t>(skill)];
}

const Creature& nearestFoe(const State& state, Point to) {
    return *std::ranges::min_element(state.enemies, {}, [&](const Creature& enemy) {
        const Offset way = enemy.position - to;
        return std::tuple(
            !enemy.isFighting(), enemy.isCaged, !enemy.canBeHit() || enemy.conditions.has(Condition::Warded),
            !state.bout.isRunning() || enemy.id != state.bout.subject, std::abs(way.x) + (2 * std::abs(way.y)));
    });
}

/// A boss counts as two.
int foesIn(const State& state, const Area& area) {
    int count = 0;
    for (const Creature& enemy : state.enemies) {
        count +=
            enemy.canBeHit() && area.touches(enemy.position, enemy.kind().radius) ? (enemy.kind().isBoss() ? 2 : 1) : 0;
    }
    return count;
}

/// Returns how many foes the first of these effects that is meant for foes would get, or nothing if none is.
std::optional<int> foesGotBy(const State& state, const Hero& hero, const Effects& effects) {
    using enum Scope::Kind;
    Point place = hero.position;
    for (const Effect& effect : effects) {
        const Scope& scope = effect.scope;
        if (effect.kind == Effect::Kind::Ahead) {
            place = place + along(hero.side, effect.amount);
        } else if (scope.kind == AllEnemies) {
            return foesIn(state, {place, {cells(maxRoom.width), cells(maxRoom.height)}});
        } else if (scope.kind == Around || effect.kind == Effect::Kind::Ring) {
            return foesIn(state, {place, scope.kind == Around ? scope.reach : Offset{cells(3), cells(3)}});
        } else if (scope.kind == Row) {
            return foesIn(
                state, Area::ahead(place, hero.side, state.room.clearance(place, hero.side, scope.reach.x), halfCell));
        }
    }
    return std::nullopt;
}

/// The weapon in hand is kept until its mana is gone, and the other one waits until it has plenty.
int fitnessOf(const State& state, const Hero& hero, const Ware& weapon) {
    const ItemKind& kind = kindOf(weapon.item);
    if (kind.does(Effect::Kind::Revive)) {
        return state.rescueLeft > 0 && weapon.roomsToWait == 0 && hero.mana >= kind.attack.mana ? maxAmount : 0;
    }
    const bool isHeld = &weapon == hero.weapons.data();
    const Creature& foe = nearestFoe(state, hero.position);
    const bool isUnfit = kind.strikes() && (foe.kind().is(Nature::Spiky) ||
                                            (!foe.kind().flies() && !state.ground.reaches(foe.position.cell())));
    const int strength = strengthOf(hero, weapon);
    return hero.mana < kind.attack.mana * (isHeld ? 1 : 5) ? std::min(strength, 1)
                                                           : (isUnfit ? std::min(strength, 2) : strength);
}

bool isTimeForPocket(const State& state, const Hero& hero, const ItemKind& kind) {
    using enum Effect::Kind;
    const bool isLow = 5 * hero.health < 2 * hero.maxHealth;
    if (kind.does(Mana)) {
        return state.rescueLeft > 0 || hero.mana < fullMana / 4;
    }
    if (kind.does(HealShare) || kind.does(Food)) {
        return isLow;
    }
    // These are for an emergency: they would cheat the party of a good fight.
    if (kind.does(Calm) || kind.does(IntoBarrel) || kind.does(Flee) || kind.does(Shop)) {
        return (isLow || state.rescueLeft > 0) && (kind.does(IntoBarrel) || !state.hasBoss());
    }
    return (isLow || state.hasBoss() || kind.sort == Sort::Flask) &&
           foesIn(state, Area::ahead(hero.position, hero.side, cells(3), halfCell)) > 0;
}

/// Returns the side to which the hero would hit an enemy from there, which is the present one if both will do.
std::optional<Side> sideToStrike(const State& state, const Hero& hero, Point from) {
    for (const Side side : {hero.side, opposite(hero.side)}) {
        const Area area = attackArea(state.room, hero, from, side);
        if (std::ranges::any_of(state.enemies,
                                [&](const Creature& enemy) { return wouldHit(state, hero, area, enemy); })) {
            return side;
        }
    }
    return std::nullopt;
}

/// Returns the way off a friend's spot, to the nearest free place from which the hero still hits an enemy. Heroes who
/// stand on one another are hard to tell apart. A bot gives way to people, and to the bots in earlier seats.
std::optional<Heading> wayToElbowRoom(const State& state, const Hero& hero, const Dangers& dangers) {
    const auto rankOf = [&](const Hero& each) { return std::pair(state.bots.contains(each.seat), each.seat); };
    const auto isTaken = [&](Point place) {
        return std::ranges::any_of(state.heroes, [&](const Hero& other) {
            return other.isUp() && rankOf(other) < rankOf(hero) && (other.position - place).length() < elbowRoom;
        });
    };
    if (!isTaken(hero.position)) {
        return std::nullopt;
    }
    std::array<Point, headingCount> places{};
    places.fill(hero.position);
    for (int step = 0; step < maxStepsAside; ++step) {
        for (std::size_t index = 0; index < places.size(); ++index) {
            Point& place = places[index];
            place = state.room.slide(place, heroPace.along(allHeadings[index]) * ticksPerThought);
            if (!isTaken(place) && !dangers.threaten(place) && sideToStrike(state, hero, place)) {
                return allHeadings[index];
            }
        }
    }
    return std::nullopt;
}

} // namespace

Plan Fighter::fight(std::optional<Area> post) {
    const Plan plan = choose(post);
    const auto isJustHurt = [this](const Creature& enemy) { return enemy.woundedAt + ticksPerThought >= m_state.tick; };
    m_fruitlessTicks = std::ranges::any_of(m_state.enemies, isJustHurt)
                           ? 0
                           : (m_fruitlessTicks + ticksPerThought) % (maxFruitlessTicks + rushTicks);
    m_idleTicks = plan.attacks || post ? 0 : std::min(m_idleTicks + ticksPerThought, maxIdleTicks);
    return plan;
}

void Fighter::fields(Archive& archive) {
    archive.field("bot.random", m_random);
    archive.field("bot.idle", m_idleTicks, 0, maxIdleTicks);
    archive.field("bot.fruitless", m_fruitlessTicks, 0, maxFruitlessTicks + rushTicks);
}

bool Fighter::isTimeForAbility() const {
    const Effects& effects = kindOf(m_hero.calling).ability.effects;
    const auto has = [&](Effect::Kind kind) { return std::ranges::count(effects, kind, &Effect::kind) > 0; };
    const int near = foesIn(m_state, {m_hero.position, {cells(3), cells(2)}});
    if (effects.front().condition == Condition::Guarding) {
        return m_dangers.threaten(m_hero.position);
    }
    if (has(Effect::Kind::Dash) || has(Effect::Kind::Blink)) {
        return foesIn(m_state, Area::ahead(m_hero.position, m_hero.side, unitsPerCell, halfCell / 2)) > 0;
    }
    if (has(Effect::Kind::Bleed)) {
        return near >= 2 && m_hero.rage < fullRage / 2 && 3 * m_hero.health > m_hero.maxHealth;
    }
    if (has(Effect::Kind::Cure)) {
        return near > 0 && 4 * m_hero.health < 3 * m_hero.maxHealth;
    }
    return foesGotBy(m_state, m_hero, effects).value_or(near) > 0;
}

ActionSet Fighter::tapsInFight() {
    ActionSet taps;
    if (fitnessOf(m_state, m_hero, m_hero.weapons.back()) > fitnessOf(m_state, m_hero, m_hero.weapons.front())) {
        taps.insert(Action::Swap);
    }
    if (m_hero.rage == fullRage) {
        const Effects& effects = rageAttackOf(kindOf(m_hero.weapons.front().item).attack.family).effects;
        if (foesGotBy(m_state, m_hero, effects) >= (effects.front().scope.kind == Scope::Kind::Row ? 1 : 2)) {
            taps.insert(specialAction);
        }
    }
    if (m_state.tick >= m_hero.abilityReadyAt && isTimeForAbility() &&
        m_random.chance(temperOf(m_skill).attackPercent, 100)) {
        taps.insert(Action::Ability);
    }
    if (m_hero.pocket && isTimeForPocket(m_state, m_hero, kindOf(*m_hero.pocket))) {
        taps.insert(Action::Pocket);
    }
    return taps;
}

std::optional<Plan> Fighter::strike() {
    const std::optional<Side> side = sideToStrike(m_state, m_hero, m_hero.position);
    if (!side) {
        return std::nullopt;
    }
    const bool isReady = m_state.tick + ticksPerThought >= m_hero.readyAt;
    const bool attacks = isReady && m_random.chance(temperOf(m_skill).attackPercent, 100);
    if (const auto wayAside = isReady ? std::nullopt : wayToElbowRoom(m_state, m_hero, m_dangers)) {
        return Plan{wayAside};
    }
    return Plan{std::nullopt, attacks,
                side == m_hero.side ? ActionSet() : ActionSet{side == Side::Left ? Action::Left : Action::Right}};
}

Plan Fighter::choose(std::optional<Area> post) {
    const Temper temper = temperOf(m_skill);
    const Room& room = m_state.room;
    const Point here = m_hero.position;
    // In a storm it has nothing else to attend to.
    const int percent = m_state.bout.runs(Challenge::Storm) ? (100 + temper.noticePercent) / 2 : temper.noticePercent;
    m_dangers.look(m_state, m_hero, m_idleTicks < maxIdleTicks ? percent : 0, temper.reactionTicks);
    const ActionSet taps = tapsInFight();
    const bool staysPut = m_hero.conditions.hasAny({Condition::Guarding, Condition::Rooted});
    if (const auto wayOut = !staysPut && m_dangers.threaten(here) ? m_dangers.wayOut(room, here) : std::nullopt) {
        return {wayOut, false, taps};
    }
    if (taps.contains(Action::Swap) || kindOf(m_hero.weapons.front().item).does(Effect::Kind::Revive)) {
        return {std::nullopt, !taps.contains(Action::Swap) && m_state.rescueLeft > 0, taps};
    }
    if (m_fruitlessTicks > maxFruitlessTicks && !post) {
        const Creature& foe =
            m_state.enemies[(m_state.tick / (maxFruitlessTicks + rushTicks)) % m_state.enemies.size()];
        return m_legs.walkTo(centreOf(m_state.freeCellNear(foe.position.cell())));
    }
    std::optional<Plan> plan = post && !post->touches(here) ? m_legs.walkTo(post->centre) : strike();
    plan = post ? plan.value_or(Plan()) : plan;
    if (!plan) {
        const Thing* errand = 2 * m_hero.health < m_hero.maxHealth ? errandOf(m_state, m_hero) : nullptr;
        plan = errand != nullptr && errand->kind == Thing::Kind::Food ? m_legs.walkTo(errand->position)
                                                                      : closeIn(nearestFoe(m_state, here));
    }
    if (plan->walks && m_dangers.threaten(room.slide(here, heroPace.along(*plan->walks) * ticksPerThought))) {
        plan->walks.reset();
    }
    plan->taps = plan->taps | taps;
    return *plan;
}

std::optional<Plan> Fighter::lineUpWith(const Creature& target) {
    const Room& room = m_state.room;
    const auto placeIn = [&](Cell cell) {
        return room.slide(centreOf(cell),
                          {0, std::clamp(target.position.y - centreOf(cell).y, -halfCell + 1, halfCell - 1)});
    };
    const auto isPost = [&](Cell cell) {
        return cell.y == target.position.cell().y && room.admits(cell, Gait::Walking) &&
               wouldHit(m_state, m_hero,
                        attackArea(room, m_hero, placeIn(cell), sideOf(centreOf(cell), target.position, m_hero.side)),
                        target);
    };
    return target.canBeHit() ? m_legs.walkToNearest(isPost, placeIn(m_hero.position.cell())) : std::nullopt;
}

Plan Fighter::closeIn(const Creature& target) {
    if (const std::optional<Plan> plan = lineUpWith(target)) {
        return *plan;
    }
    // If it has waited in vain, the way to this one may open when another has fallen.
    for (const Creature& other : m_state.enemies) {
        if (const std::optional<Plan> plan = m_idleTicks >= maxIdleTicks / 2 ? lineUpWith(other) : std::nullopt) {
            return *plan;
        }
    }
    // It is over a pit, behind barrels, or out of this world: going near brings it out.
    return m_legs.walkTo(centreOf(m_state.freeCellNear(target.position.cell())));
}

} // namespace gridfire::expedition
