#include "gamecore/games/expedition/scene/Figures.h"
#include "gamecore/games/expedition/scene/Readouts.h"

namespace gridfire::expedition {
namespace {

constexpr int petActTicks = 20;

void addStatus(Entity& entity, const State& state, const char* look, int until) {
    if (state.tick < until) {
        entity.statuses.push_back({look, until});
    }
}

void seatOnMount(const Hero& hero, Entity& body, Entity& weapon) {
    if (const std::optional<Item> mount = hero.wearing(Sort::Mount)) {
        body.styling = {.decorations = {{"mount", kindOf(*mount).id}}};
        // This is a mount that cannot be seen, which lifts the weapon as high as the rider.
        weapon.styling = {.decorations = {{"saddle", "idle"}}};
    }
}

void addStanding(Scene& scene, const State& state, const Hero& hero, Entity& body) {
    const int number = numberOf(hero.seat);
    Entity weapon =
        facing(hero.side, standing(Family::Weapon, number, "held", kindOf(hero.weapons.front().item).id, hero.position),
               number);
    if (state.outcome.isOver()) {
        body.pose = state.outcome.state == Outcome::State::Won ? "victory" : "idle";
        return;
    }
    seatOnMount(hero, body, weapon);
    addStatus(body, state, "stun", hero.stunnedUntil);
    addStatus(body, state, "safe", state.tick < hero.stunnedUntil ? 0 : hero.safeUntil);
    addStatuses(body, hero.conditions);
    if (hero.conditions.has(Condition::Unseen)) {
        (body.styling ? *body.styling : body.styling.emplace()).isFaint = true;
    }
    if (hero.rage == fullRage) {
        scene.marks.push_back(standing(Family::Falling, number, "status", "rage", hero.position));
    }
    if (state.tick < hero.spunAt + specialTicks) {
        playOnce(body, "special", hero.spunAt, hero.spunAt + specialTicks);
        return;
    }
    if (state.tick < hero.stunnedUntil) {
        body.pose = "stunned";
    } else if (state.tick < hero.abilityAt + abilityTicks && hero.swungAt <= hero.abilityAt) {
        playOnce(body, "ability", hero.abilityAt, hero.abilityAt + abilityTicks);
        return;
    } else if (state.tick < hero.swungAt + swingTicks) {
        playOnce(body, "attack", hero.swungAt, hero.swungAt + swingTicks);
        weapon.look = "swung";
        playOnce(weapon, weapon.pose, hero.swungAt, hero.swungAt + swingTicks);
    }
    scene.marks.push_back(std::move(weapon));
}

} // namespace

void addStatuses(Entity& entity, const Conditions& conditions) {
    for (const Condition condition : conditions.active()) {
        entity.statuses.push_back({nameOf(condition), conditions[condition].until});
    }
}

void addHero(Scene& scene, const State& state, const Hero& hero) {
    const int number = numberOf(hero.seat);
    const auto figure = [&](Family family) {
        return facing(
            hero.side,
            standing(family, number, kindOf(hero.calling).id, hero.isWalking ? "walk" : "idle", hero.position), number);
    };
    Entity body = figure(Family::Hero);
    scene.seats.push_back({.seat = hero.seat,
                           .team = number,
                           .alive = hero.isUp(),
                           .position = hero.position,
                           .character = hero.hasQuit ? std::nullopt : std::optional(body.id),
                           .fate = hero.isUp() ? "" : (hero.hasQuit ? "quit" : "fallen"),
                           .stats = statsOf(state, hero)});
    if (hero.hasQuit) {
        return;
    }
    if (hero.isUp()) {
        addStanding(scene, state, hero, body);
    } else {
        // Both at once, so that the hero goes on lying there when the fall has ended the round.
        playOnce(scene.marks.emplace_back(figure(Family::Falling)), "death", hero.fellAt, hero.fellAt + fallTicks);
        body.pose = "down";
        body.since = std::max(hero.fellAt + fallTicks, 0);
    }
    scene.entities.push_back(std::move(body));
}

std::vector<EntityId> idsOfHero(Seat seat) {
    const int number = numberOf(seat);
    return {entityIdOf(Family::Hero, number), entityIdOf(Family::Weapon, number), entityIdOf(Family::Falling, number)};
}

void addPet(Scene& scene, const State& state, const Hero& hero) {
    const std::optional<Item> item = hero.wearing(Sort::Pet);
    if (!item || hero.hasQuit) {
        return;
    }
    const Pet& pet = hero.pet;
    const int number = numberOf(hero.seat);
    Entity& body = scene.entities.emplace_back(facing(
        pet.side,
        standing(Family::Hero, maxSeats + number, kindOf(*item).id, pet.isWalking ? "walk" : "idle", pet.position),
        number));
    if (state.tick < pet.actedAt + petActTicks) {
        playOnce(body, "act", pet.actedAt, pet.actedAt + petActTicks);
    }
}

} // namespace gridfire::expedition
