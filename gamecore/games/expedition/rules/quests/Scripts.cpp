#include "gamecore/games/expedition/rules/quests/Scripts.h"

#include "gamecore/games/expedition/rules/beings/Allies.h"
#include "gamecore/games/expedition/rules/rooms/Encounters.h"
#include "gamecore/games/expedition/rules/rooms/Words.h"

namespace gridfire::expedition {
namespace {

constexpr int chargePercentPerFriend = 50;

} // namespace

void progress(State& state, Task& task, Point place) {
    task.done = std::min(task.done + 1, task.total);
    task.changedAt = state.tick;
    state.note(Happening::Kind::Take, place);
}

Spots spotsOf(const State& state, int min, int max, int wanted) {
    Spots spots;
    for (const LevelObject& object : state.level.objects) {
        if (object.kind == word::spot && state.ground.reaches(object.at) && std::ssize(spots) < max) {
            spots.add(onFloor(state, object.at));
        }
    }
    const Size size = state.room.size();
    const auto roomAt = [&](Cell cell) {
        // Walls count as near, so that what is put there can be walked round.
        int roomy = 3 * std::min({cell.x, cell.y, size.width - 1 - cell.x, size.height - 1 - cell.y});
        roomy = std::min(roomy, manhattanDistance(cell, {size.width / 2, size.height / 2}));
        for (const Cell other : spots) {
            roomy = std::min(roomy, manhattanDistance(cell, other));
        }
        return std::pair(state.room.at(cell) == symbol::floor, roomy);
    };
    for (const bool lacks = std::ssize(spots) < min; lacks && std::ssize(spots) < wanted;) {
        spots.add(*std::ranges::max_element(state.ungated.reached(), {}, roomAt));
    }
    return spots;
}

Creature* trickle(State& state, Task& task, int atOnce) {
    const int friends = state.playingCount() - 1;
    const auto isRabble = [](const Creature& enemy) { return enemy.isFighting() && enemy.kind().setting; };
    if (state.tick < task.nextAt || std::ranges::count_if(state.enemies, isRabble) >= atOnce + friends) {
        return nullptr;
    }
    task.nextAt = state.tick + (seconds(8) / (3 + friends));
    // One that cannot walk, or that lies in wait, would leave the party alone.
    const SpeciesKind* kind = &localEnemy(state, state.random);
    while (kind->isFixed() || kind->is(Nature::Lurks)) {
        kind = &localEnemy(state, state.random);
    }
    return summonEnemy(state, *kind);
}

void addCharge(State& state, Task& task, Extra who) {
    if (Creature* charge = addAlly(state, kindOf(who), task.place, task.hero)) {
        task.subject = charge->id;
        charge->health = charge->maxHealth =
            percentOf(charge->maxHealth, 100 + (chargePercentPerFriend * (state.playingCount() - 1)));
    }
}

Creature* subjectOf(State& state, const Task& task) {
    for (std::vector<Creature>* creatures : {&state.enemies, &state.allies}) {
        if (const auto found = std::ranges::find(*creatures, task.subject, &Creature::id); found != creatures->end()) {
            return found->isFighting() ? &*found : nullptr;
        }
    }
    return nullptr;
}

Fixture* fixtureHere(State& state, Fixture::Kind kind, std::optional<int> which) {
    const auto found = std::ranges::find_if(state.fixtures, [&](const Fixture& fixture) {
        return fixture.kind == kind && fixture.chamber == state.here && fixture.which == which.value_or(fixture.which);
    });
    return found == state.fixtures.end() ? nullptr : &*found;
}

bool isHeroAt(const State& state, Point place, int reach) {
    return std::ranges::any_of(state.heroes, [&](const Hero& hero) {
        return hero.isUp() && Area{place, {reach, reach}}.touches(hero.position);
    });
}

} // namespace gridfire::expedition
