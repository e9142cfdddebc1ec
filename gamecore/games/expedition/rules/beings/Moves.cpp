#include "gamecore/games/expedition/rules/beings/Moves.h"

#include "gamecore/games/expedition/rules/Toughness.h"
#include "gamecore/games/expedition/rules/beings/Threats.h"
#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/effects/Ground.h"
#include "gamecore/games/expedition/rules/rooms/Furnishing.h"

namespace gridfire::expedition {
namespace {

constexpr int streamPulseTicks = 6;
constexpr int maxSummoned = 4;
constexpr int patchTicks = seconds(5);
constexpr int trailTicks = 7;
constexpr int wardTicks = seconds(12);
constexpr int rallyTicks = seconds(4);

std::span<const Creature> friendsOf(const State& state, const Creature& creature) {
    return creature.kind().isAlly() ? state.allies : state.enemies;
}

bool isWithinReach(const Creature& creature, Point place) {
    return (place - creature.position).length() <= creature.nextMove().reach;
}

bool needsMending(const Creature& healer, const Creature& other) {
    return &other != &healer && other.canBeHit() && other.health < other.maxHealth &&
           isWithinReach(healer, other.position);
}

bool needsMending(const Creature& healer, const Hero& hero) {
    return healer.kind().isAlly() && hero.isUp() && hero.health < hero.maxHealth &&
           isWithinReach(healer, hero.position);
}

void shoot(State& state, Creature& creature) {
    const int volley = state.newId();
    // A confused enemy's shots must not hit the enemy itself.
    creature.piercedBy.front() = volley;
    forEachShot(state.room, creature, [&](Shot shot) {
        shot.id = state.newId();
        shot.volley = volley;
        shot.damage = damageOf(state, creature);
        shot.owner = creature.isOnOurSide() ? std::optional(creature.hero) : std::nullopt;
        shot.since = state.tick;
        shot.source = Shot::Source::Other;
        addUpTo(State::maxShots, state.shots, shot);
    });
}

void woundAllIn(State& state, const Creature& creature, std::span<Creature> others, const Area& area) {
    for (Creature& other : others) {
        if (&other != &creature && other.canBeHit() && area.touches(other.position, other.kind().radius / 2)) {
            state.note(Happening::Kind::Hit, other.position);
            wound(state, other, damageOf(state, creature), creature.isOnOurSide() ? creature.hero : other.hero);
        }
    }
}

void haul(const State& state, Hero& hero, const Creature& creature) {
    const int distance = std::abs(hero.position.x - creature.position.x) - creature.kind().radius - halfCell;
    for (int left = distance; left > 0; left -= footing) {
        hero.position = state.room.slide(hero.position, along(opposite(creature.side), std::min(left, footing)));
    }
}

void hitAllIn(State& state, Creature& creature, const Area& area, Blow blow) {
    const Move& move = creature.nextMove();
    // A charge goes on for many ticks, and only heroes are safe after a hit.
    const bool hitsCreatures = move.kind != Move::Kind::Charge || (state.tick - creature.since) % trailTicks == 0;
    if (hitsCreatures && (creature.isOnOurSide() || move.kind == Move::Kind::Explode)) {
        woundAllIn(state, creature, state.enemies, area);
    }
    if (creature.isOnOurSide()) {
        return;
    }
    for (Hero& hero : state.heroes) {
        const bool isHit =
            area.touches(hero.position) && hit(state, hero, {damageOf(state, creature), blow, &creature, move.ailment});
        if (isHit && move.kind == Move::Kind::Drag && !hero.conditions.has(Condition::Guarding)) {
            haul(state, hero, creature);
        }
    }
    if (hitsCreatures) {
        woundAllIn(state, creature, state.allies, area);
    }
    if (creature.kind().isBoss() || move.kind == Move::Kind::Explode) {
        breakBarrels(state, area);
    }
}

void litter(State& state, const Creature& creature, Point place) {
    if (const std::optional<Litter> left = creature.nextMove().litter) {
        addPatch(state, *left, place, patchTicks, damageOf(state, creature) / 3,
                 creature.isOnOurSide() ? std::optional(creature.hero) : std::nullopt);
    }
}

void showHit(State& state, const Creature& creature, const Area& area) {
    using enum Move::Kind;
    const Move::Kind kind = creature.nextMove().kind;
    if (kind == Beam || kind == Drag || kind == Columns || kind == Cross) {
        const bool isUpright = area.reach.y > area.reach.x;
        for (int step = halfCell - area.reach.reach(); step < area.reach.reach(); step += unitsPerCell) {
            const Point place = area.centre + (isUpright ? Offset{0, step} : Offset{step, 0});
            if (state.room.at(place) != symbol::wall) {
                state.note(kind == Drag ? Happening::Kind::Thrust : Happening::Kind::Beam, place);
            }
        }
    } else if ((kind != Strike || creature.kind().isBoss()) && state.room.at(area.centre) != symbol::wall) {
        state.note(kind == Explode ? Happening::Kind::Blast : Happening::Kind::Slam, area.centre);
    }
}

void strikeAreas(State& state, Creature& creature) {
    const Move& move = creature.nextMove();
    // What comes from afar does not stun, and neither does a haul, so that the blow after it can be dodged.
    const Blow blow = move.isClose() || move.kind == Move::Kind::Leap ? Blow::Melee : Blow::Shot;
    if (move.kind == Move::Kind::Leap && state.room.hasFooting(creature.aim, gaitOf(creature))) {
        creature.position = creature.aim;
    }
    // This is a copy, since a parry or a perk may stop or move the attacker.
    forEachThreat(state.room, Creature(creature), [&](const Area& area) {
        showHit(state, creature, area);
        hitAllIn(state, creature, area, blow);
        litter(state, creature, area.centre);
    });
    if (move.kind == Move::Kind::Explode && creature.isFighting()) {
        slay(state, creature);
    }
}

void charge(State& state, Creature& creature) {
    const Point before = creature.position;
    const int radius = creature.kind().radius;
    hitAllIn(state, creature, Area::ahead(before, creature.side, radius, creature.nextMove().halfHeight), Blow::Melee);
    if (creature.mode != Creature::Mode::Attacking) {
        return;
    }
    if ((state.tick - creature.since) % trailTicks == 0) {
        litter(state, creature, before);
    }
    creature.position = state.room.slide(creature.position, along(creature.side, chargeSpeed), gaitOf(creature));
    if (creature.position == before) {
        state.note(Happening::Kind::Slam, before + along(creature.side, radius));
        creature.until = state.tick;
    }
}

/// What is called up has half the usual health.
Creature* addMinion(State& state, const SpeciesKind& kind, Cell wanted) {
    Creature* minion = addEnemy(state, kind, state.freeCellNear(wanted));
    if (minion != nullptr) {
        minion->isSummoned = true;
        minion->health = minion->maxHealth = (minion->health + 1) / 2;
    }
    return minion;
}

void summonMinions(State& state, Creature& master) {
    const SpeciesKind* kind = state.findSpecies(master.kind().minion);
    const Cell cell = master.position.cell();
    for (int number = 0; kind != nullptr && number < master.nextMove().count; ++number) {
        if (const Creature* minion =
                addMinion(state, *kind,
                          {cell.x + (signOf(master.side) * (1 + (number / 2))), cell.y + (number % 2 == 0 ? -2 : 2)})) {
            state.note(Happening::Kind::Summon, minion->position);
        }
    }
    if (master.kind().is(Nature::Wards)) {
        afflict(state, master, Condition::Warded, wardTicks);
    }
}

void mend(State& state, const Creature& healer) {
    for (Creature& other : healer.kind().isAlly() ? state.allies : state.enemies) {
        if (needsMending(healer, other)) {
            other.health = std::min(other.health + damageOf(state, healer), other.maxHealth);
            state.note(Happening::Kind::Heal, other.position);
        }
    }
    for (Hero& hero : state.heroes) {
        if (needsMending(healer, hero)) {
            hero.heal(damageOf(state, healer));
            state.note(Happening::Kind::Heal, hero.position);
        }
    }
}

void rally(State& state, const Creature& leader) {
    for (Creature& other : state.enemies) {
        if (&other != &leader && other.canBeHit() && isWithinReach(leader, other.position)) {
            afflict(state, other, Condition::Hasted, rallyTicks);
        }
    }
}

void doTrick(State& state, Creature& creature) {
    using enum Move::Kind;
    const Cell aim = creature.aim.cell();
    switch (creature.nextMove().kind) {
    case Vanish:
        vanish(state, creature, {aim.x + signOf(creature.side), aim.y});
        break;
    case Summon:
        summonMinions(state, creature);
        break;
    case Mend:
        mend(state, creature);
        break;
    case Rally:
        rally(state, creature);
        break;
    default:
        for (const Heading heading : allHeadings) {
            raiseBarrel(state, neighbour(aim, heading, 2));
        }
        break;
    }
}

} // namespace

int forcePercentIn(const State& state) {
    // A single room is as hard as its designer made it, so friends who join in meet no harder blows.
    const int odds = state.mode == RunMode::OneRoom ? 100 : oddsAgainst(state.playingCount()).damage;
    return percentOf(damagePercentAt(state.depth()), odds);
}

int damageOf(const State& state, const Creature& creature) {
    const int damage = creature.kind().moves.empty() ? 0 : percentOf(creature.nextMove().damage, forcePercentIn(state));
    return creature.conditions.has(Condition::Weakened) || creature.isSmall ? damage / 2 : damage;
}

bool hasUseForMove(const State& state, const Creature& creature) {
    using enum Move::Kind;
    const Move& move = creature.nextMove();
    if (move.phase > creature.phase || (move.isHarmless() && creature.conditions.has(Condition::Confused))) {
        return false;
    }
    const auto isHurt = [&](const auto& other) { return needsMending(creature, other); };
    const auto isMinion = [](const Creature& other) { return other.isSummoned && other.isFighting(); };
    switch (move.kind) {
    case Mend:
        return std::ranges::any_of(friendsOf(state, creature), isHurt) || std::ranges::any_of(state.heroes, isHurt);
    case Summon:
        // A minion calls up none of its own.
        return !creature.isSummoned &&
               std::ranges::count_if(state.enemies, isMinion) < (creature.kind().is(Nature::Wards) ? 1 : maxSummoned);
    case Rally:
        return std::ranges::count_if(state.enemies, &Creature::isFighting) > 1;
    default:
        return true;
    }
}

void act(State& state, Creature& creature) {
    const int age = state.tick - creature.since;
    const Move& move = creature.nextMove();
    if (move.kind == Move::Kind::Charge) {
        charge(state, creature);
    } else if (move.kind == Move::Kind::Stream ? age % streamPulseTicks != 0 : age > 0) {
        return;
    } else if (move.shoots()) {
        shoot(state, creature);
    } else if (move.isHarmless()) {
        doTrick(state, creature);
    } else {
        strikeAreas(state, creature);
    }
}

void tumble(State& state, Creature& creature, Side side, int distance) {
    const Point ahead = creature.position + along(side, distance + footing);
    if (!creature.kind().flies() && state.room.at(ahead) == symbol::pit) {
        state.record.count(Tally::PitFalls);
        slay(state, creature);
        creature.until = state.tick;
        state.note(Happening::Kind::Fall, centreOf(ahead.cell()));
    } else {
        creature.position = state.room.slide(creature.position, along(side, distance), gaitOf(creature));
    }
}

void vanish(State& state, Creature& creature, Cell wanted) {
    state.note(Happening::Kind::Blink, creature.position);
    creature.position = centreOf(state.freeCellNear(wanted));
    creature.isGoingRound = creature.isCaged = false;
    state.note(Happening::Kind::Blink, creature.position);
}

void leaveRemains(State& state, const Creature& enemy) {
    const Cell cell = enemy.position.cell();
    for (int down = -1; down <= 1 && enemy.kind().is(Nature::Splits) && !enemy.isSmall; down += 2) {
        if (Creature* half = addMinion(state, enemy.kind(), {cell.x, cell.y + down})) {
            half->isSmall = true;
            half->set = enemy.set;
        }
    }
    constexpr int shardCount = 8;
    for (int number = 0; number < shardCount && enemy.kind().is(Nature::Bursts); ++number) {
        Shot shard{.id = state.newId(),
                   .missile = Missile::Shard,
                   .position = enemy.position,
                   .rangeLeft = cells(3),
                   .damage = damageOf(state, enemy),
                   .since = state.tick,
                   .source = Shot::Source::Other};
        shard.headAlong(wayInRing(number, shardCount));
        addUpTo(State::maxShots, state.shots, shard);
    }
}

} // namespace gridfire::expedition
