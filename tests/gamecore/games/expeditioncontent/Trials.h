#pragma once

#include "gamecore/games/expedition/rules/effects/Effects.h"
#include "gamecore/games/expedition/rules/items/Loot.h"
#include "tests/gamecore/games/expedition/Keep.h"

/// A trial measures something in play twice, with a thing and without it, so no trial can pass by itself.
namespace gridfire::expedition {

struct Trial {
    const char* id;
    /// A knight stands at [9, 6] and faces east. The letters are enemies that do nothing, and terrain.
    std::map<Cell, char> room;
    /// It must give more with the thing than without.
    int (*measure)(Keep&);
    /// What the knight takes in place of the thing, if anything.
    const char* control = nullptr;
    /// What the knight has in hand before that.
    const char* weapon = "sword";

    friend std::ostream& operator<<(std::ostream& out, const Trial& trial) { return out << trial.id; }
};

const std::vector<Trial>& weaponTrials();
const std::vector<Trial>& itemTrials();
const std::vector<Trial>& petTrials();

/// The words that trials are written in.
namespace trial {

inline const std::map<Cell, char> alone{};
inline const std::map<Cell, char> beside{{{10, 6}, 'g'}};
inline const std::map<Cell, char> twoOff{{{11, 6}, 'g'}};
inline const std::map<Cell, char> fourOff{{{13, 6}, 'g'}};
inline const std::map<Cell, char> behind{{{8, 6}, 'g'}};
inline const std::map<Cell, char> askew{{{10, 7}, 'g'}};
inline const std::map<Cell, char> farAskew{{{13, 7}, 'g'}};
inline const std::map<Cell, char> pair{{{10, 6}, 'g'}, {{11, 7}, 'g'}};
inline const std::map<Cell, char> file{{{11, 6}, 'g'}, {{13, 6}, 'g'}};

/// It has one more enemy in a far corner, so that the fight goes on.
inline Keep keepFor(std::map<Cell, char> room, Seed seed = 1) {
    room.insert({{{9, 6}, '1'}, {{19, 11}, 'g'}});
    Keep keep(roomWith(room), seed);
    keep.withPosts();
    return keep;
}

/// Plays on, and returns in how many ticks this held.
inline int ticksWith(Keep& keep, int ticks, auto holds) {
    int count = 0;
    for (; ticks > 0 && keep.outcome() == Outcome::State::Running; --ticks) {
        count += holds(keep.run(1)) ? 1 : 0;
    }
    return count;
}

inline Keep& attacking(Keep& keep) {
    return keep.hold({attackAction});
}
inline Keep& pocket(Keep& keep) {
    return keep.tap(Action::Pocket);
}
inline Keep& hurt(Keep& keep, int health = 20) {
    keep.hero().health = health;
    return keep;
}
/// The first enemy strikes the hero.
inline Keep& struck(Keep& keep, int damage = 23) {
    keep.hero().safeUntil = 0;
    hit(keep.state(), keep.hero(), {damage, Blow::Melee, &keep.enemy()});
    return keep;
}
/// An enemy's shot comes from four cells ahead.
inline Keep& shotAt(Keep& keep) {
    keep.state().shots.push_back({.id = keep.state().newId(),
                                  .missile = Missile::Hex,
                                  .position = keep.hero().position + Offset{cells(4), 0},
                                  .side = Side::Left,
                                  .rangeLeft = cells(9),
                                  .damage = 23});
    return keep;
}
/// The first enemy dies of the next attack.
inline Keep& kill(Keep& keep) {
    keep.enemy().health = 1;
    return keep.tap(attackAction).run(12);
}
/// Returns the sum of a measure over many deaths of the first enemy.
inline int overKills(Keep& keep, auto measure) {
    const Creature fresh = keep.enemy();
    int sum = 0;
    for (int count = 0; count < 40; ++count) {
        keep.enemy() = fresh;
        keep.hero().readyAt = 0;
        sum += measure(kill(keep));
    }
    return sum;
}
inline Keep& begin(Keep& keep, Trigger what) {
    triggerForAll(keep.state(), what);
    return keep;
}

template <Condition Which, int Enemy = 0>
int ailing(Keep& keep) {
    return ticksWith(keep, seconds(12), [](Keep& now) { return now.enemy(Enemy).conditions.has(Which); });
}
template <Condition Which, int Enemy = 0>
int attacksGive(Keep& keep) {
    keep.enemy().health = keep.enemy().maxHealth = maxAmount;
    return ticksWith(attacking(keep), seconds(30), [place = keep.enemy().position](Keep& now) {
        now.enemy().position = place;
        return now.enemy(Enemy).conditions.has(Which);
    });
}
template <Condition Which>
int blessed(Keep& keep) {
    return keep.hero().conditions.has(Which) ? 1 : 0;
}
template <int Enemy = 0>
int oneAttack(Keep& keep) {
    return keep.attackOnce().run(30).damageTo(Enemy);
}
/// The first enemy is held in its place.
template <int Enemy = 0>
int manyAttacks(Keep& keep) {
    ticksWith(attacking(keep), seconds(10), [place = keep.enemy().position](Keep& now) {
        now.enemy().position = place;
        return true;
    });
    return keep.damageTo(Enemy);
}
template <int Enemy = 0>
int waiting(Keep& keep) {
    return keep.run(seconds(6)).damageTo(Enemy);
}
inline int knocked(Keep& keep) {
    return ticksWith(keep, seconds(3), [](Keep& now) { return now.enemy().mode == Creature::Mode::Down; });
}
inline int pushed(Keep& keep) {
    return keep.attackOnce().enemy().position.x;
}
inline int pulled(Keep& keep) {
    return -pushed(keep);
}
inline int walked(Keep& keep) {
    return keep.hold({Action::Right}).run(40).hero().position.x;
}
inline int health(Keep& keep) {
    return keep.hero().health;
}
inline int allies(Keep& keep) {
    return static_cast<int>(keep.state().allies.size());
}
inline int gold(Keep& keep) {
    int sum = keep.state().gold;
    for (const Thing& thing : keep.state().things) {
        sum += thing.kind == Thing::Kind::Gold ? thing.amount : 0;
    }
    return sum;
}
inline int terrainCount(Keep& keep, char symbol) {
    const Scene scene = keep.scene();
    return static_cast<int>(
        std::ranges::count_if(scene.terrain.cells(), [&](Cell cell) { return scene.terrain[cell] == symbol; }));
}
/// The hero walks through the first enemy and back.
inline Keep& runOver(Keep& keep) {
    return keep.hold({Action::Right}).run(50).hold({Action::Left}).run(50).hold({});
}

} // namespace trial

} // namespace gridfire::expedition
