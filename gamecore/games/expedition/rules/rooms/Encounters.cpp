#include "gamecore/games/expedition/rules/rooms/Encounters.h"

#include "gamecore/games/expedition/rules/Toughness.h"
#include "gamecore/games/expedition/rules/quests/Cast.h"
#include "gamecore/games/expedition/rules/rooms/Arrival.h"
#include "gamecore/games/expedition/rules/rooms/Words.h"

namespace gridfire::expedition {
namespace {

constexpr int worthOfPlainFight = 15;

/// The first boss comes however full the room is.
bool hasRoomFor(const State& state, const SpeciesKind& kind) {
    return std::ssize(state.enemies) < State::maxListedEnemies &&
           (std::ranges::count_if(state.enemies, &Creature::isFighting) < maxEnemies ||
            (kind.isBoss() && !state.hasBoss()));
}

/// One that the party has not slain, while there is such a one.
const SpeciesKind& localBoss(const State& state, Random& random) {
    const std::vector<const SpeciesKind*>& bosses = kindOf(state.setting()).bosses;
    const auto count = static_cast<int>(bosses.size());
    const int first = random.below(count);
    int step = 0;
    while (step < count && state.record.hasSlain(*bosses[(first + step) % count])) {
        ++step;
    }
    return *bosses[(first + step) % count];
}

/// Until they are worth so much together.
void sendRabble(State& state, int worth, Random& random) {
    while (worth > 0 && std::ssize(state.enemies) < maxEnemies) {
        const SpeciesKind& kind = localEnemy(state, random);
        addEnemy(state, kind, spawningCell(state, random));
        worth -= kind.worth;
    }
}

/// Deeper down, and for a larger party, a fight has more than was drawn.
int worthOfReinforcements(const State& state) {
    const Odds odds = oddsAgainst(state.mode == RunMode::OneRoom ? 1 : state.playingCount());
    return odds.reinforcements + (odds.reinforcementsPerDepth * state.depth());
}

void sendObjects(State& state, Random& random) {
    for (int number = 0; const LevelObject& object : state.level.objects) {
        ++number;
        if (object.kind == devices::word::nest) {
            if (Creature* nest = addEnemy(state, kindOf(Extra::Nest), onFloor(state, object.at))) {
                nest->nest = number;
            }
        } else if (const SpeciesKind* species = enemyFor(state, object.kind, random)) {
            addEnemy(state, *species, onFloor(state, object.at, species->flies() ? Gait::Flying : Gait::Walking));
        }
    }
}

} // namespace

Random randomOfRoom(const State& state, int purpose) {
    const int room = (state.floor * maxChambers) + state.here;
    return Random(Random(Random(state.seed).next() + static_cast<Seed>(room)).next() + static_cast<Seed>(purpose));
}

Cell onFloor(const State& state, Cell cell, Gait gait) {
    return state.room.admits(cell, gait) && !state.room.doorAt(cell) ? cell : state.freeCellNear(cell);
}

Cell spawningCell(const State& state, Random& random, std::optional<gridfire::Area> zone) {
    const std::span<const Cell> ground = (zone ? state.ground : state.ungated).reached();
    const auto count = static_cast<int>(ground.size());
    const int first = random.below(count);
    Cell best = ground[first];
    int maxRoomy = -1;
    for (int step = 0; step < count && maxRoomy < safeCells; ++step) {
        const Cell cell = ground[(first + step) % count];
        int roomy = std::min(cellsFromHeroes(state, cell), safeCells);
        if (roomy > maxRoomy && state.room.admits(cell, Gait::Walking) && (!zone || zone->contains(cell))) {
            roomy = state.room.at(cell) != symbol::floor || hasEnemyOn(state, cell) ? 0 : roomy;
            best = roomy > maxRoomy ? cell : best;
            maxRoomy = std::max(maxRoomy, roomy);
        }
    }
    return maxRoomy < 0 && zone ? spawningCell(state, random) : best;
}

const SpeciesKind& localEnemy(const State& state, Random& random) {
    const std::vector<const SpeciesKind*>& enemies = kindOf(state.setting()).enemies;
    return *enemies[random.below(static_cast<int>(enemies.size()))];
}

const SpeciesKind* enemyFor(const State& state, std::string_view kind, Random& random) {
    if (kind == word::localEnemy || kind == word::localBoss) {
        return kind == word::localBoss ? &localBoss(state, random) : &localEnemy(state, random);
    }
    const SpeciesKind* named = state.roster().findEnemy(kind);
    if (named == nullptr || !named->setting || !state.chamber().isRepeat) {
        return named;
    }
    return named->isBoss() ? &localBoss(state, random) : &localEnemy(state, random);
}

Creature* addEnemy(State& state, const SpeciesKind& kind, Cell cell) {
    if (!hasRoomFor(state, kind)) {
        return nullptr;
    }
    const Odds odds = oddsAgainst(state.playingCount());
    const int health = percentOf(percentOf(kind.health, healthPercentAt(state.depth())),
                                 kind.isBoss() ? odds.bossHealth : odds.enemyHealth);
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

Creature* summonEnemy(State& state, const SpeciesKind& kind) {
    Creature* enemy = addEnemy(state, kind, spawningCell(state, state.random));
    if (enemy != nullptr) {
        state.note(Happening::Kind::Summon, enemy->position);
    }
    return enemy;
}

void sendSet(State& state, int index, Random& random) {
    const MonsterSet& set = state.level.monsters[index];
    const std::optional zone =
        set.properties.contains(devices::word::zone) ? std::optional(zoneOf(set, state.room.size())) : std::nullopt;
    for (int count = set.count; count > 0; --count) {
        const SpeciesKind* species = enemyFor(state, set.kind, random);
        if (species == nullptr || !hasRoomFor(state, *species)) {
            return;
        }
        addEnemy(state, *species, spawningCell(state, random, zone))->set = index + 1;
    }
}

void sendDrawn(State& state) {
    Random random = randomOfRoom(state, 1 + (state.bout.isRunning() ? state.bout.done : 0));
    sendObjects(state, random);
    for (int index = 0; index < std::ssize(state.level.monsters); ++index) {
        if (!devices::receiverIn(state.level.monsters[index].properties).isWired()) {
            sendSet(state, index, random);
        }
    }
    if (state.mode != RunMode::OneRoom) {
        keepEnemiesOff(state);
    }
}

void sendFight(State& state, int moreWorth) {
    sendDrawn(state);
    Random random = randomOfRoom(state, -1 - std::max(moreWorth, 0));
    const int worth = std::max(worthOfReinforcements(state) + moreWorth, 0);
    sendRabble(state, state.hasFoes() ? worth : worthOfPlainFight + worth, random);
}

void sendAmbush(State& state) {
    sendRabble(state, worthOfPlainFight + worthOfReinforcements(state), state.random);
}

void sendWave(State& state) {
    const Chamber& chamber = state.chamber();
    Random random = randomOfRoom(state, -state.wave);
    if (chamber.role == Role::Camp || (chamber.role == Role::Challenge && state.mode != RunMode::OneRoom)) {
        return;
    }
    if (state.mode == RunMode::Endless) {
        const bool hasBoss = state.wave % wavesPerBoss == 0;
        if (hasBoss) {
            addEnemy(state, localBoss(state, random), spawningCell(state, random));
        }
        sendRabble(state, (hasBoss ? 0 : 8) + (state.wave * (hasBoss ? 1 : 4)), random);
    } else if (chamber.level >= 0) {
        sendDrawn(state);
        sendRabble(state, state.hasFoes() ? worthOfReinforcements(state) / (chamber.role == Role::Boss ? 2 : 1) : 0,
                   random);
    } else if (chamber.role == Role::Boss) {
        addEnemy(state, localBoss(state, random), state.middle());
    } else if (chamber.role == Role::Fight) {
        sendFight(state);
    }
}

} // namespace gridfire::expedition
