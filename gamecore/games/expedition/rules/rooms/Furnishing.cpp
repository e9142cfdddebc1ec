#include "gamecore/games/expedition/rules/rooms/Furnishing.h"

#include "gamecore/games/expedition/rules/Toughness.h"
#include "gamecore/games/expedition/rules/items/Loot.h"

namespace gridfire::expedition {
namespace {

constexpr int minCellsFromHeroes = 5;
constexpr int worthOfPlainFight = 15;

Cell middleOf(const State& state, int across = 0, int down = 0) {
    return {(state.room.size().width / 2) + across, (state.room.size().height / 2) + down};
}

/// An object that was left in a wall or a pit comes out of it.
Cell onFloor(const State& state, Cell cell, Gait gait = Gait::Walking) {
    return state.room.admits(cell, gait) && !state.room.doorAt(cell) ? cell : state.freeCellNear(cell);
}

/// It differs from room to room, but not with how the run was played.
Random randomOfRoom(const State& state) {
    return Random(Random(state.seed).next() +
                  static_cast<Seed>((((state.floor * maxChambers) + state.here) << 16U) + state.wave));
}

/// Away from the heroes and from other enemies, if the room allows.
Cell spawningCell(const State& state, Random& random) {
    const std::span<const Cell> ground = state.ground.reached();
    const auto count = static_cast<int>(ground.size());
    const int first = random.below(count);
    Cell best = ground[first];
    for (int step = 0, maxRoomy = -1; step < count && maxRoomy < minCellsFromHeroes; ++step) {
        const Cell cell = ground[(first + step) % count];
        int roomy = minCellsFromHeroes;
        for (const Hero& hero : state.heroes) {
            roomy = std::min(roomy, manhattanDistance(hero.position.cell(), cell));
        }
        if (roomy > maxRoomy && state.room.at(cell) == symbol::floor) {
            const bool isTaken = std::ranges::any_of(
                state.enemies, [&](const Creature& enemy) { return enemy.position.cell() == cell; });
            roomy = isTaken ? 0 : roomy;
            best = roomy > maxRoomy ? cell : best;
            maxRoomy = std::max(maxRoomy, roomy);
        }
    }
    return best;
}

/// The first boss comes however full the room is.
bool hasRoomFor(const State& state, const SpeciesKind& kind) {
    return std::ssize(state.enemies) < State::maxListedEnemies &&
           (std::ranges::count_if(state.enemies, &Creature::isFighting) < maxEnemies ||
            (kind.isBoss() && !state.hasBoss()));
}

void sendDesigned(State& state, const Level& level, Random& random) {
    for (const LevelObject& object : level.objects) {
        if (const SpeciesKind* species = state.findSpecies(object.kind)) {
            addEnemy(state, *species, onFloor(state, object.at, species->flies() ? Gait::Flying : Gait::Walking));
        }
    }
    for (const MonsterSet& set : level.monsters) {
        const SpeciesKind* species = state.findSpecies(set.kind);
        for (int count = set.count; species != nullptr && count > 0 && hasRoomFor(state, *species); --count) {
            addEnemy(state, *species, spawningCell(state, random));
        }
    }
}

/// Any but bosses, until they are worth so much together.
void sendRabble(State& state, int worth, Random& random) {
    while (worth > 0 && std::ssize(state.enemies) < maxEnemies) {
        const SpeciesKind& kind = bestiary()[random.below(static_cast<int>(bestiary().size()))];
        if (!kind.isBoss() && kind.setting) {
            addEnemy(state, kind, spawningCell(state, random));
            worth -= kind.worth;
        }
    }
}

/// Deeper down, for a larger party, and in a challenge's later waves, a fight has more than was drawn.
int worthOfReinforcements(const State& state) {
    return reinforcementsAt(state.depth(), state.mode == RunMode::OneRoom ? 1 : state.playingCount()) +
           (6 * (state.wave - 1));
}

} // namespace

void addStall(State& state, Cell cell, Random& random) {
    const Ware ware = rollWare(state, random);
    place(state, {.kind = Thing::Kind::Stall, .ware = ware, .amount = priceOf(ware, state.depth())}, cell);
}

void furnish(State& state) {
    Random random = randomOfRoom(state);
    const Level& level = state.levelOf(state.chamber());
    for (const LevelObject& object : level.objects) {
        if (object.kind == word::chest) {
            place(state, {.kind = Thing::Kind::Chest}, onFloor(state, object.at));
        } else if (object.kind == word::stall) {
            addStall(state, onFloor(state, object.at), random);
        }
    }
    const auto lacks = [&](std::string_view kind) {
        return std::ranges::count(level.objects, kind, &LevelObject::kind) == 0;
    };
    const Role role = state.chamber().role;
    if (role == Role::Treasure && lacks(word::chest)) {
        place(state, {.kind = Thing::Kind::Chest}, state.freeCellNear(middleOf(state)));
    } else if (role == Role::Shop && lacks(word::stall)) {
        for (const int across : {-3, 0, 3}) {
            addStall(state, state.freeCellNear(middleOf(state, across, -1)), random);
        }
    } else if (role == Role::Camp && state.floor == 0 &&
               std::ranges::all_of(state.heroes, [](const Hero& hero) { return hero.score == 0; })) {
        for (const Calling calling : allCallings) {
            constexpr std::array places{-4, -2, 2, 4, 0};
            const auto number = static_cast<int>(calling);
            place(state, {.kind = Thing::Kind::Statue, .amount = number},
                  middleOf(state, places[number % 5], number < 5 ? -2 : 2));
        }
    }
}

void sendWave(State& state) {
    Random random = randomOfRoom(state);
    const Chamber& chamber = state.chamber();
    if (chamber.role == Role::Camp) {
        return;
    }
    if (state.mode == RunMode::Endless) {
        const bool hasBoss = state.wave % wavesPerBoss == 0;
        if (hasBoss) {
            addEnemy(state, nthBoss((state.wave / wavesPerBoss) - 1), spawningCell(state, random));
        }
        sendRabble(state, (hasBoss ? 0 : 8) + (state.wave * (hasBoss ? 1 : 4)), random);
    } else if (chamber.level != Chamber::plain) {
        sendDesigned(state, state.levelOf(chamber), random);
        if (state.hasFoes()) {
            sendRabble(state, worthOfReinforcements(state) / (chamber.role == Role::Boss ? 2 : 1), random);
        } else if (chamber.role == Role::Challenge && state.mode != RunMode::OneRoom) {
            sendRabble(state, worthOfPlainFight + worthOfReinforcements(state), random);
        }
    } else if (chamber.role == Role::Boss) {
        addEnemy(state, nthBoss(state.floor), middleOf(state));
    } else if (chamber.role == Role::Fight || chamber.role == Role::Challenge) {
        sendRabble(state, worthOfPlainFight + worthOfReinforcements(state), random);
    }
}

Creature* addEnemy(State& state, const SpeciesKind& kind, Cell cell) {
    if (!hasRoomFor(state, kind)) {
        return nullptr;
    }
    const int health = percentOf(percentOf(kind.health, healthPercentAt(state.depth())),
                                 healthPercentAgainst(state.playingCount(), kind.isBoss()));
    state.record.meet(kind);
    const Hero& first = state.heroes.front();
    Creature& enemy =
        state.enemies.emplace_back(Creature{.id = state.newId(),
                                            .species = &kind,
                                            .position = centreOf(cell),
                                            .side = sideOf(centreOf(cell), first.position, Side::Left),
                                            .health = health,
                                            .maxHealth = health,
                                            .hero = first.seat,
                                            .isCaged = state.mode != RunMode::OneRoom && !state.air.reaches(cell)});
    enemy.begin(Creature::Mode::Waking, state.tick, wakingTicks);
    return &enemy;
}

} // namespace gridfire::expedition
