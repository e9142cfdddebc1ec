#include "gamecore/games/expedition/journal/Chronicle.h"
#include "gamecore/games/expedition/rules/Round.h"
#include "gamecore/games/expedition/scene/Builds.h"
#include "gamecore/games/expedition/scene/Figures.h"
#include "gamecore/games/expedition/scene/Readouts.h"
#include "gamecore/games/expedition/scene/RoomFigures.h"
#include "gamecore/games/expedition/scene/Talk.h"

namespace gridfire::expedition {
namespace {

constexpr int hopTicks = 18;
constexpr int turretRecoilTicks = 10;

void addThing(Scene& scene, const State& state, const Thing& thing) {
    using enum Thing::Kind;
    const auto add = [&](const char* look, const char* pose, Family family = Family::Own) {
        Entity& entity = scene.entities.emplace_back(standing(family, thing.id, look, pose, thing.position));
        if (state.tick < thing.since + hopTicks) {
            entity.leap = {thing.from, std::max(thing.since, 0), thing.since + hopTicks, Leap::Kind::Hop};
        }
        if (entity.look == "item") {
            entity.traits.push_back({"item", pose});
        }
    };
    if (thing.kind == Chest || thing.kind == OpenChest) {
        add(word::chest, thing.kind == Chest ? "shut" : "open");
    } else if (thing.kind == Stall || thing.kind == EmptyStall) {
        add(word::stall, "idle", Family::Companion);
    } else if (thing.kind == Statue) {
        const Calling calling = allCallings[thing.amount];
        add("statue", state.lockedHeroes.contains(calling) ? "locked" : kindOf(calling).id);
    } else if (thing.kind == Stairs) {
        add("stairs", "idle");
    } else if (thing.kind == Gold || thing.kind == Food) {
        add("item", thing.kind == Gold ? "gold" : "food");
    }
    if (thing.kind == Item || thing.kind == Stall) {
        add("item", kindOf(thing.ware.item).id);
    }
}

} // namespace

Entity shotEntity(const Shot& shot) {
    return facing(shot.side, standing(Family::Own, shot.id, "shot", kindOf(shot.missile).id, shot.position));
}

Event eventOf(const Happening& happening) {
    using enum Happening::Kind;
    // In the order of Happening::Kind.
    constexpr std::array poses{"hit",       "prick",   "hurt",   "thud",   "fire",   "keg",     "special", "slam",
                               "splinters", "fall",    "coin",   "take",   "buy",    "refused", "heal",    "drink",
                               "level",     "rise",    "blink",  "summon", "scroll", "cleared", "swap",    "crit",
                               "block",     "shatter", "quake",  "zap",    "meteor", "nova",    "blast",   "roar",
                               "beam",      "gust",    "rubble", "slash",  "thrust", "rain",    "dodge",   "ability",
                               "song",      "mana",    "key",    "gulp",   "combo",  "unlock",  "steal",   "mount"};
    static_assert(poses.size() == static_cast<std::size_t>(Happening::lastKind) + 1);
    const bool isBurst = happening.kind < Coin || (happening.kind >= Crit && happening.kind < Ability);
    return {isBurst ? "burst" : "glow", poses[static_cast<std::size_t>(happening.kind)], happening.position};
}

Scene sceneOf(const State& state, Viewer /*viewer*/) {
    Scene scene{.tick = state.tick,
                .terrain = state.room.terrain,
                .stats = statsOf(state),
                .parts = Parts::of(part::Remarks{remarksOf(state)}, part::Chart{chartOf(state)}, placeOf(state),
                                   objectivesOf(state), buildsOf(state), bossesOf(state), chronicleOf(state))};
    addRoom(scene, state);
    for (const Thing& thing : state.things) {
        if (thing.chamber == state.here) {
            addThing(scene, state, thing);
        }
    }
    for (const Turret& turret : state.turrets) {
        Entity& entity = scene.entities.emplace_back(facing(
            turret.side, standing(Family::Own, turret.id, "turret", "idle", turret.position), numberOf(turret.owner)));
        if (state.tick < turret.firedAt + turretRecoilTicks) {
            playOnce(entity, "fire", turret.firedAt, turret.firedAt + turretRecoilTicks);
        }
    }
    addCreatures(scene, state);
    for (const Hero& hero : state.heroes) {
        addPet(scene, state, hero);
        addHero(scene, state, hero);
    }
    for (const Shot& shot : state.outcome.isOver() ? std::span<const Shot>() : state.shots) {
        scene.entities.push_back(shotEntity(shot));
    }
    std::ranges::transform(state.happenings, std::back_inserter(scene.events), eventOf);
    return scene;
}

} // namespace gridfire::expedition
