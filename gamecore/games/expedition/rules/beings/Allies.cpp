#include "gamecore/games/expedition/rules/beings/Allies.h"

#include "gamecore/games/expedition/rules/beings/Moves.h"

namespace gridfire::expedition {
namespace {

constexpr int allyWakingTicks = 15;

Point footingNear(const State& state, Point place) {
    return state.room.hasFooting(place) ? place : centreOf(state.freeCellNear(place.cell()));
}

} // namespace

Creature* addAlly(State& state, const SpeciesKind& kind, Point place, Seat hero) {
    if (std::ssize(state.allies) == State::maxAllies) {
        return nullptr;
    }
    const int health = percentOf(kind.health, forcePercentIn(state));
    Creature& ally = state.allies.emplace_back(Creature{.id = state.newId(),
                                                        .species = &kind,
                                                        .position = footingNear(state, place),
                                                        .side = state.heroOf(hero).side,
                                                        .health = health,
                                                        .maxHealth = health,
                                                        .hero = hero});
    ally.begin(Creature::Mode::Waking, state.tick, allyWakingTicks);
    state.record.meet(kind);
    return &ally;
}

bool summonAllies(State& state, const Effect& effect, const Cause& cause) {
    const SpeciesKind& kind = *speciesNamed(effect.species);
    const auto isOfKind = [&](const Creature& ally) {
        return ally.species == &kind && ally.hero == cause.hero.seat && ally.isSummoned && ally.isFighting();
    };
    bool hasWorked = false;
    for (int number = 0; number < effect.count; ++number) {
        if (std::ranges::count_if(state.allies, isOfKind) >= effect.amount) {
            std::ranges::find_if(state.allies, isOfKind)->begin(Creature::Mode::Calm, state.tick, 0);
        }
        const Offset aside{0, (((2 * number) + 1 - effect.count) * halfCell * 3) / 4};
        if (Creature* ally =
                addAlly(state, kind, state.room.slide(footingNear(state, cause.place), aside), cause.hero.seat)) {
            ally->isSummoned = true;
            ally->leavesAt = effect.ticks > 0 ? std::optional(state.tick + effect.ticks) : std::nullopt;
            state.note(Happening::Kind::Summon, ally->position);
            hasWorked = true;
        }
    }
    return hasWorked;
}

void bringFollowers(State& state) {
    std::erase_if(state.allies, [](const Creature& ally) { return !ally.isFighting() || ally.leavesAt; });
    for (Creature& ally : state.allies) {
        ally.position = ally.aim = state.heroOf(ally.hero).position;
        ally.conditions = {};
        ally.begin(Creature::Mode::Waking, state.tick, allyWakingTicks);
    }
    for (Hero& hero : state.heroes) {
        hero.pet.position = hero.position;
        hero.mountHitsLeft = mountHits;
        hero.glide = {};
        hero.dashesUntil = 0;
    }
}

} // namespace gridfire::expedition
