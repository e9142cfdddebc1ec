#pragma once

#include "gamecore/games/expedition/rules/rooms/Dealings.h"
#include "gamecore/model/parts/Objectives.h"
#include "tests/gamecore/games/expedition/Keep.h"

/// What the tests of rooms, people and quests share.
namespace gridfire::expedition {

using testing::Not;

/// A walled room with a start at (2, 6), and these objects.
inline Level roomHolding(std::vector<LevelObject> objects, const std::string& role = "fight",
                         std::map<Cell, char> things = {}) {
    things[{2, 6}] = '1';
    Level level = roomWith(things, role);
    std::ranges::move(objects, std::back_inserter(level.objects));
    return level;
}

/// A run whose deck has this room and a fight with one goblin, with the party in this room.
inline Keep runInto(const Level& level, int heroes = 1, RunMode mode = RunMode::Roguelike) {
    const Role role = roleOf(level);
    std::vector deck{level};
    if (role != Role::Fight) {
        deck.push_back(roomWith({{{10, 6}, 'g'}, {{4, 3}, '+'}}));
    }
    Seed seed = 0;
    while (std::ranges::count(planFloor(deck, mode, 0, seed), role, &Chamber::role) == 0) {
        ++seed;
    }
    Keep keep(mode, heroes, seed, deck);
    for (Chamber& chamber : keep.state().plan) {
        chamber.flip = {};
        chamber.hasRocks = chamber.isRepeat = false;
    }
    keep.state().wireFloor();
    const auto index =
        static_cast<int>(std::ranges::find(keep.state().plan, role, &Chamber::role) - keep.state().plan.begin());
    enterChamber(keep.state(), index, Direction::West);
    return keep;
}

inline std::vector<Fixture> fixturesIn(Keep& keep, Fixture::Kind kind) {
    std::vector<Fixture> found;
    std::ranges::copy_if(keep.state().fixtures, std::back_inserter(found), [&](const Fixture& fixture) {
        return fixture.kind == kind && fixture.chamber == keep.state().here;
    });
    return found;
}

inline Keep& standAt(Keep& keep, Fixture::Kind kind, int index = 0, Seat seat = seat1) {
    keep.hero(seat).position = fixturesIn(keep, kind).at(index).position;
    return keep;
}

inline Keep& useThe(Keep& keep, Fixture::Kind kind, int index = 0) {
    return standAt(keep, kind, index).tap(Action::Use);
}

inline std::vector<Objective> objectivesIn(const Keep& keep) {
    return keep.scene().parts.get<part::Objectives>().all;
}

/// Counts the entities and the marks.
inline int countShown(const Keep& keep, std::string_view look, std::string_view pose) {
    const Scene scene = keep.scene();
    const auto isIt = [&](const Entity& entity) { return entity.look == look && entity.pose == pose; };
    return static_cast<int>(std::ranges::count_if(scene.entities, isIt) + std::ranges::count_if(scene.marks, isIt));
}

/// The ids of the items that lie in this room.
inline std::vector<std::string> itemsIn(Keep& keep) {
    std::vector<std::string> ids;
    for (const Thing& thing : keep.state().things) {
        if (thing.kind == Thing::Kind::Item && thing.chamber == keep.state().here) {
            ids.emplace_back(kindOf(thing.ware.item).id);
        }
    }
    return ids;
}

inline bool hasItemOf(Keep& keep, Sort sort) {
    return std::ranges::any_of(itemsIn(keep),
                               [sort](const std::string& id) { return kindOf(itemNamed(id)).sort == sort; });
}

} // namespace gridfire::expedition
