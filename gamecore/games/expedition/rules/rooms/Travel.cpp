#include "gamecore/games/expedition/rules/rooms/Travel.h"

#include "gamecore/games/expedition/rules/beings/Allies.h"
#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/effects/Effects.h"
#include "gamecore/games/expedition/rules/items/Loot.h"
#include "gamecore/games/expedition/rules/rooms/Furnishing.h"

namespace gridfire::expedition {
namespace {

/// Somebody must stand in a door for so long to take along people who are not near.
constexpr int doorTicks = seconds(3) / 2;
constexpr int nearDoor = cells(4);
constexpr int setbackTicks = seconds(2);
constexpr int challengeRestTicks = seconds(2);
constexpr int endlessRestTicks = seconds(9);
constexpr int litterTicks = seconds(90);

const LevelObject* startOf(const Level& level, Seat seat) {
    const auto found = std::ranges::find_if(level.objects, [seat](const LevelObject& object) {
        return object.kind == word::start && propertyOr(object.properties, word::seat, 1) == numberOf(seat);
    });
    return found == level.objects.end() ? nullptr : &*found;
}

/// On the nearest floor that none of those who are `placed` has.
Cell placeNear(const State& state, Cell wanted, SeatSet placed) {
    const auto costOf = [&](Cell cell) {
        const bool isTaken = std::ranges::any_of(state.heroes, [&](const Hero& other) {
            return placed.contains(other.seat) && other.position.cell() == cell;
        });
        return std::tuple(state.room.at(cell) != symbol::floor, isTaken, manhattanDistance(cell, wanted));
    };
    return *std::ranges::min_element(state.ground.reached(), {}, costOf);
}

void placeHeroes(State& state, std::optional<Direction> door) {
    const Level& level = state.levelOf(state.chamber());
    const Size size = state.room.size();
    Cell gathering = state.chamber().role == Role::Camp && !door ? Cell{size.width / 2, size.height / 2}
                                                                 : doorstep(size, door.value_or(Direction::West));
    const auto breakBarrelAt = [&](Cell cell) {
        if (state.room.at(cell) == symbol::barrel) {
            state.toggleBarrel(cell);
        }
    };
    if (door) {
        breakBarrelAt(gathering);
    }
    SeatSet placed;
    for (Hero& hero : state.heroes) {
        if (const LevelObject* start = door ? nullptr : startOf(level, hero.seat)) {
            gathering = start->at;
            if (state.room.at(start->at) == symbol::floor && !state.room.doorAt(start->at)) {
                hero.position = centreOf(start->at);
                placed.insert(hero.seat);
            }
        }
    }
    for (Hero& hero : state.heroes) {
        if (!placed.contains(hero.seat)) {
            hero.position = centreOf(placeNear(state, gathering, placed));
            breakBarrelAt(hero.position.cell());
            placed.insert(hero.seat);
        }
        hero.side = door == Direction::East ? Side::Left : Side::Right;
        hero.wasHitHere = false;
        hero.ticksInDoor = 0;
        hero.cursor.reset();
    }
}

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

void addInMiddle(State& state, Thing::Kind kind) {
    const Size size = state.room.size();
    // The way on must be there, however much lies about.
    if (std::ssize(state.things) == State::maxThings) {
        state.things.pop_back();
    }
    place(state, {.kind = kind}, state.freeCellNear({size.width / 2, size.height / 2}));
    state.note(Happening::Kind::Summon, state.things.back().position);
}

void clearRoom(State& state, bool wasFought) {
    state.wave = 0;
    state.room.isShut = false;
    state.chamber().isCleared = true;
    if (state.mode == RunMode::OneRoom && wasFought) {
        win(state);
    } else if (state.mode == RunMode::OneRoom) {
        place(state, {.kind = Thing::Kind::Stairs}, state.freeCellNear(doorstep(state.room.size(), Direction::East)));
    } else if (state.chamber().role == Role::Boss) {
        addInMiddle(state, Thing::Kind::Stairs);
    } else if (state.chamber().role == Role::Challenge && wasFought) {
        addInMiddle(state, Thing::Kind::Chest);
    }
}

void endWave(State& state) {
    raiseFallen(state);
    std::erase_if(state.shots, [](const Shot& shot) { return !shot.owner; });
    std::erase_if(state.patches, [](const Patch& patch) { return !patch.owner; });
    for (Hero& hero : state.heroes) {
        hero.conditions.end(ailments);
    }
    for (Creature& enemy : state.enemies) {
        if (enemy.isFighting()) {
            enemy.begin(Creature::Mode::Calm, state.tick, seconds(1));
        }
    }
    const bool isLast = state.wave == state.waveCount();
    if (isLast || state.mode == RunMode::Endless) {
        for (Hero& hero : state.heroes) {
            for (Ware& weapon : hero.weapons) {
                weapon.roomsToWait = std::max(weapon.roomsToWait - 1, 0);
            }
        }
        state.record.count(Tally::FightsUnhurt, std::ranges::none_of(state.heroes, &Hero::wasHitHere) ? 1 : 0);
        triggerForAll(state, Trigger::OnCleared);
        state.note(Happening::Kind::Cleared, centreOf({state.room.size().width / 2, state.room.size().height / 2}));
    }
    if (isLast) {
        clearRoom(state, true);
        return;
    }
    state.restLeft = state.mode == RunMode::Endless ? endlessRestTicks : challengeRestTicks;
    if (state.mode == RunMode::Endless && state.wave % 2 == 0) {
        addInMiddle(state, Thing::Kind::Chest);
    }
    if (state.mode == RunMode::Endless && state.wave % wavesPerBoss == 0) {
        const Size size = state.room.size();
        addStall(state, state.freeCellNear({size.width / 2, (size.height / 2) - 2}), state.random);
    }
}

void removeAll(State& state, Thing::Kind kind) {
    std::erase_if(state.things, [kind](const Thing& thing) { return thing.kind == kind; });
}

void beginNextWave(State& state) {
    ++state.wave;
    removeAll(state, Thing::Kind::OpenChest);
    if (state.mode == RunMode::Endless) {
        // Or what nobody wants would cover the floor.
        removeAll(state, Thing::Kind::EmptyStall);
        std::erase_if(state.things, [&](const Thing& thing) {
            return thing.chamber == state.here && thing.kind == Thing::Kind::Item &&
                   state.tick > thing.since + litterTicks;
        });
        for (Hero& hero : state.heroes) {
            hero.wasHitHere = false;
        }
    }
    sendWave(state);
    triggerForAll(state, Trigger::OnFight);
    for (const Creature& enemy : state.enemies) {
        state.note(Happening::Kind::Summon, enemy.position);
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
    state.plan = planFloor(state.deck, state.mode, state.floor, state.seed);
    state.things.clear();
    state.barrelChanges.clear();
    state.brokenRocks.clear();
    state.isMapped = false;
    enterChamber(state, 0, std::nullopt);
}

void enterChamber(State& state, int chamber, std::optional<Direction> door) {
    state.here = chamber;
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
    bringFollowers(state);
    if (!std::exchange(state.chamber().isVisited, true)) {
        furnish(state);
    }
    if (!state.chamber().isCleared) {
        state.wave = 1;
        state.room.isShut = true;
        sendWave(state);
        if (!state.hasFoes()) {
            state.enemies.clear();
            clearRoom(state, false);
        } else {
            triggerForAll(state, Trigger::OnFight);
        }
    }
    if (!state.hasFoes()) {
        raiseFallen(state);
    } else if (std::ranges::any_of(state.heroes, &Hero::isFallen)) {
        state.rescueLeft = state.hasBoss() ? bossRescueTicks : rescueTicks;
    }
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
        if (chamber != state.here && state.plan[chamber].role != Role::Boss) {
            others.insert(static_cast<std::uint8_t>(chamber));
        }
    }
    if (!others.empty()) {
        const int chamber = state.random.pick(others);
        const Doors doors = state.plan[chamber].doors;
        enterChamber(state, chamber, doors.empty() ? Direction::West : state.random.pick(doors));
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
    const auto shop = std::ranges::find(state.plan, Role::Shop, &Chamber::role);
    if (shop == state.plan.end() || state.chamber().role == Role::Shop || shop->doors.empty()) {
        return false;
    }
    enterChamber(state, static_cast<int>(shop - state.plan.begin()), shop->doors.nth(0));
    return true;
}

void judge(State& state) {
    breakStandOff(state);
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
    } else if (state.wave > 0 && !state.hasFoes()) {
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
