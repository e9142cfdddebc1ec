#include "gamecore/games/expedition/rules/rooms/Travel.h"

#include "gamecore/games/expedition/rules/beings/Allies.h"
#include "gamecore/games/expedition/rules/beings/Moves.h"
#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/effects/Effects.h"
#include "gamecore/games/expedition/rules/items/Loot.h"
#include "gamecore/games/expedition/rules/quests/Journeys.h"
#include "gamecore/games/expedition/rules/quests/Tasks.h"
#include "gamecore/games/expedition/rules/rooms/Arrival.h"
#include "gamecore/games/expedition/rules/rooms/Furnishing.h"

namespace gridfire::expedition {
namespace {

/// Somebody must stand in a door for so long to take along people who are not near.
constexpr int doorTicks = seconds(3) / 2;
constexpr int nearDoor = cells(4);
constexpr int setbackTicks = seconds(2);
constexpr int endlessRestTicks = seconds(9);
constexpr int litterTicks = seconds(90);

void win(State& state) {
    state.outcome.state = Outcome::State::Won;
    for (const Hero& hero : state.heroes) {
        state.outcome.winners.insert(hero.seat);
    }
    // There is no time left to pick it up.
    for (Thing& thing : state.things) {
        if (thing.kind == Thing::Kind::Gold && thing.chamber == state.here) {
            state.gold = std::min(state.gold + thing.amount, maxAmount);
            thing.kind = Thing::Kind::Gone;
        }
    }
}

void addInMiddle(State& state, Thing thing) {
    // The way on must be there, however much lies about.
    if (std::ssize(state.things) == State::maxThings) {
        state.things.pop_back();
    }
    place(state, thing, state.freeCellNear(state.middle()));
    state.note(Happening::Kind::Summon, state.things.back().position);
}

void openDoors(State& state) {
    state.wave = 0;
    state.room.isShut = false;
    state.calmSince = state.tick;
}

/// What a room gives, it gives once, however often it is fought in.
void clearRoom(State& state, bool wasFought) {
    openDoors(state);
    if (std::exchange(state.chamber().isCleared, true)) {
        return;
    }
    if (state.mode == RunMode::OneRoom && wasFought) {
        win(state);
    } else if (state.mode == RunMode::OneRoom) {
        place(state, {.kind = Thing::Kind::Stairs}, state.freeCellNear(doorstep(state.room.size(), Direction::East)));
    } else if (state.chamber().role == Role::Boss) {
        addInMiddle(state, {.kind = Thing::Kind::Stairs});
    } else if (state.chamber().hasKey) {
        addInMiddle(state, {.kind = Thing::Kind::Item, .ware = {itemNamed("key")}});
    }
}

void celebrate(State& state) {
    for (Hero& hero : state.heroes) {
        for (Ware& weapon : hero.weapons) {
            weapon.roomsToWait = std::max(weapon.roomsToWait - 1, 0);
        }
    }
    state.record.count(Tally::FightsUnhurt, std::ranges::none_of(state.heroes, &Hero::wasHitHere) ? 1 : 0);
    triggerForAll(state, Trigger::OnCleared);
    state.note(Happening::Kind::Cleared, centreOf(state.middle()));
}

void endWave(State& state) {
    settleAfterWave(state);
    celebrate(state);
    journey::countFight(state, state.journey);
    if (state.wave == state.waveCount()) {
        clearRoom(state, true);
        return;
    }
    state.restLeft = endlessRestTicks;
    if (state.wave % 2 == 0) {
        addInMiddle(state, {.kind = Thing::Kind::Chest});
    }
    if (state.wave % wavesPerBoss == 0) {
        sendVisitors(state);
    }
}

void removeAll(State& state, Thing::Kind kind) {
    std::erase_if(state.things, [kind](const Thing& thing) { return thing.kind == kind; });
}

void beginNextWave(State& state) {
    ++state.wave;
    // Or what nobody wants would cover the floor.
    removeAll(state, Thing::Kind::OpenChest);
    removeAll(state, Thing::Kind::EmptyStall);
    std::erase_if(state.things, [&](const Thing& thing) {
        return thing.chamber == state.here && thing.kind == Thing::Kind::Item && state.tick > thing.since + litterTicks;
    });
    for (Hero& hero : state.heroes) {
        hero.wasHitHere = false;
    }
    state.record.settings.insert(state.setting());
    sendWave(state);
    triggerForAll(state, Trigger::OnFight);
    for (const Creature& enemy : state.enemies) {
        state.note(Happening::Kind::Summon, enemy.position);
    }
}

/// A challenge that is played by itself begins at once, and of three waves it has only the first.
bool strikeGongAlone(State& state) {
    const bool isAlone = state.mode == RunMode::OneRoom && state.chamber().role == Role::Challenge;
    Fixture* gong = isAlone ? fixtureHere(state, Fixture::Kind::Gong) : nullptr;
    if (gong != nullptr && allChallenges[gong->which] != Challenge::Waves) {
        takeOn(state, *gong, state.heroes.front().seat);
        return true;
    }
    removeFixtures(state, isAlone ? FixtureKinds{Fixture::Kind::Gong} : FixtureKinds());
    return false;
}

void sendEnemies(State& state, std::optional<Direction> door) {
    if (strikeGongAlone(state)) {
        return;
    }
    if (!state.chamber().isCleared) {
        state.wave = 1;
        sendWave(state);
    }
    resumeJourney(state);
    runDevices(state);
    if (door) {
        secureDoor(state, *door);
    }
    if (state.hasFoes()) {
        beginFight(state);
    } else {
        state.enemies.clear();
        clearRoom(state, false);
    }
}

void restartFloor(State& state) {
    for (Hero& hero : state.heroes) {
        hero.health = hero.hasQuit ? 0 : hero.maxHealth;
        hero.mana = fullMana;
        state.tell(hero, News::Kind::Setback);
    }
    enterFloor(state);
}

/// Enemies whom nobody can walk to, and nobody shoots, would keep a run's doors shut for ever.
void breakStandOff(State& state) {
    const auto isOnGround = [&](const Creature& enemy) {
        return enemy.isFighting() && state.ground.reaches(enemy.position.cell());
    };
    const bool standsOff =
        state.mode != RunMode::OneRoom && state.hasFoes() && std::ranges::none_of(state.enemies, isOnGround);
    state.standOffTicks = standsOff ? state.standOffTicks + 1 : 0;
    if (state.standOffTicks >= maxStandOffTicks) {
        state.standOffTicks = 0;
        for (Creature& enemy : state.enemies) {
            enemy.isCaged = true;
        }
    }
}

Direction anyDoorOf(State& state, int chamber) {
    const Doors doors = state.plan[chamber].doors;
    return doors.empty() ? Direction::West : state.random.pick(doors);
}

void passDoors(State& state) {
    for (std::size_t turn = 0; turn < state.heroes.size(); ++turn) {
        Hero& hero = state.heroInTurn(turn);
        const std::optional<Direction> door = state.room.doorAt(hero.position.cell());
        hero.ticksInDoor = door && hero.isUp() && state.mayDecide(hero) ? hero.ticksInDoor + 1 : 0;
        const auto isFarOff = [&](const Hero& other) {
            return other.isUp() && !state.bots.contains(other.seat) &&
                   (other.position - hero.position).length() > nearDoor;
        };
        if (door && hero.ticksInDoor > 0 &&
            (hero.ticksInDoor >= doorTicks || std::ranges::none_of(state.heroes, isFarOff))) {
            enterChamber(state, chamberBeyond(state.plan, state.here, *door).value(), opposite(*door));
            return;
        }
    }
}

} // namespace

void enterFloor(State& state) {
    abandon(state, state.bout);
    abandon(state, state.journey);
    state.floorSetting = state.mode == RunMode::OneRoom ? nativeSettingOf(state.deck.front())
                                                        : state.itinerary.floors[state.floor].setting;
    if (state.mode != RunMode::OneRoom) {
        state.record.settings.insert(state.floorSetting);
    }
    state.plan = planFloor(state.deck, state.mode, state.floor, state.seed);
    state.wireFloor();
    state.fixtures.clear();
    state.things.clear();
    state.barrelChanges.clear();
    state.brokenRocks.clear();
    state.isMapped = false;
    enterChamber(state, 0, std::nullopt);
}

void enterChamber(State& state, int chamber, std::optional<Direction> door) {
    abandon(state, state.bout);
    state.here = chamber;
    state.calmSince = state.tick;
    if (!state.chamber().isCleared) {
        state.wireChamber(chamber);
    }
    state.wave = state.restLeft = state.rescueLeft = state.standOffTicks = 0;
    state.enemies.clear();
    state.shots.clear();
    state.turrets.clear();
    state.patches.clear();
    state.happenings.clear();
    removeAll(state, Thing::Kind::OpenChest);
    // A statue makes a hero anew, which later would throw away all that was gained.
    removeAll(state, Thing::Kind::Statue);
    state.layRoom();
    placeHeroes(state, door);
    if (!std::exchange(state.chamber().isVisited, true)) {
        furnish(state);
    }
    bringFollowers(state);
    sendEnemies(state, door);
    if (!state.hasFoes()) {
        raiseFallen(state);
    } else if (std::ranges::any_of(state.heroes, &Hero::isFallen)) {
        state.rescueLeft = state.hasBoss() ? bossRescueTicks : rescueTicks;
    }
}

void beginFight(State& state) {
    state.wave = std::max(state.wave, 1);
    state.room.isShut = true;
    const auto stepInside = [&](Point& place) {
        place = state.room.hasFooting(place, Gait::Flying) ? place : centreOf(state.freeCellNear(place.cell()));
    };
    for (Hero& hero : state.heroes) {
        stepInside(hero.position);
        hero.ticksInDoor = 0;
    }
    for (Creature& ally : state.allies) {
        stepInside(ally.position);
    }
    triggerForAll(state, Trigger::OnFight);
}

void settleAfterWave(State& state) {
    raiseFallen(state);
    std::erase_if(state.shots, [](const Shot& shot) { return !shot.owner; });
    std::erase_if(state.patches, [](const Patch& patch) { return !patch.owner; });
    for (Hero& hero : state.heroes) {
        hero.conditions.end(ailments);
    }
    for (Creature& enemy : state.enemies) {
        if (enemy.isFighting()) {
            enemy.conditions = {};
            enemy.begin(Creature::Mode::Calm, state.tick, seconds(1));
        }
    }
}

void endBout(State& state, bool isWon) {
    const bool decidesRound = state.mode == RunMode::OneRoom && !state.chamber().isCleared;
    if (decidesRound && !isWon) {
        state.outcome.state = Outcome::State::Lost;
        return;
    }
    // Nobody is to count as raised in a fight.
    std::ranges::for_each(state.enemies, [](Creature& enemy) { enemy.isCaged = true; });
    settleAfterWave(state);
    if (isWon) {
        celebrate(state);
    }
    clearRoom(state, true);
}

void descend(State& state) {
    if (state.mode == RunMode::OneRoom || state.floor == floorCount - 1) {
        win(state);
        return;
    }
    ++state.floor;
    for (Hero& hero : state.heroes) {
        hero.heal(hero.isUp() ? hero.maxHealth / 2 : 0);
    }
    for (Creature& ally : state.allies | std::views::filter(&Creature::isFighting)) {
        ally.health = ally.maxHealth = std::max(percentOf(ally.kind().health, forcePercentIn(state)), ally.maxHealth);
    }
    enterFloor(state);
}

void raiseFallen(State& state) {
    state.rescueLeft = 0;
    for (Hero& hero : state.heroes) {
        if (hero.isFallen()) {
            raise(state, hero);
        }
    }
}

void flee(State& state) {
    EnumSet<std::uint8_t> others;
    for (int chamber = 0; chamber < std::ssize(state.plan) && state.mode != RunMode::Endless; ++chamber) {
        if (chamber != state.here && state.plan[chamber].role != Role::Boss && !state.plan[chamber].isLocked) {
            others.insert(static_cast<std::uint8_t>(chamber));
        }
    }
    if (!others.empty()) {
        const int chamber = state.random.pick(others);
        enterChamber(state, chamber, anyDoorOf(state, chamber));
        return;
    }
    state.rescueLeft = 0;
    const std::span<const Cell> ground = state.ground.reached();
    const Cell refuge = state.freeCellNear(ground[state.random.below(static_cast<int>(ground.size()))]);
    for (Hero& hero : state.heroes) {
        hero.position = centreOf(refuge);
    }
}

bool leadToShop(State& state) {
    if (state.mode == RunMode::Endless) {
        addStall(state);
        return true;
    }
    const auto shop = std::ranges::find(state.plan, Role::Shop, &Chamber::role);
    if (shop == state.plan.end() || state.chamber().role == Role::Shop) {
        return false;
    }
    const auto chamber = static_cast<int>(shop - state.plan.begin());
    enterChamber(state, chamber, anyDoorOf(state, chamber));
    return true;
}

void judge(State& state) {
    breakStandOff(state);
    if (state.journey.isRunning() && state.setbackLeft == 0) {
        judgeJourney(state);
    }
    if (std::ranges::all_of(state.heroes, &Hero::hasQuit)) {
        state.outcome = {Outcome::State::Lost};
    } else if (state.setbackLeft > 0) {
        if (--state.setbackLeft == 0) {
            restartFloor(state);
        }
    } else if (state.restLeft > 0) {
        if (--state.restLeft == 0) {
            beginNextWave(state);
        }
    } else if (state.bout.isRunning()) {
        judgeBout(state);
    } else if (state.wave == 0 && state.hasFoes()) {
        beginFight(state);
    } else if (state.wave > 0 && !state.hasFoes() && !isMoreComing(state)) {
        endWave(state);
    } else if (std::ranges::none_of(state.heroes, &Hero::isFallen)) {
        state.rescueLeft = 0;
        passDoors(state);
    } else if (state.rescueLeft == 0 && std::ranges::any_of(state.heroes, &Hero::isUp)) {
        state.rescueLeft = state.hasBoss() ? bossRescueTicks : rescueTicks;
    } else if (std::ranges::none_of(state.heroes, &Hero::isUp) || --state.rescueLeft == 0) {
        state.rescueLeft = 0;
        if (state.mode == RunMode::Adventure) {
            state.setbackLeft = setbackTicks;
        } else {
            state.outcome.state = Outcome::State::Lost;
        }
    }
}

} // namespace gridfire::expedition
