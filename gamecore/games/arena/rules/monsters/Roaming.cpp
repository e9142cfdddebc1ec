#include "gamecore/games/arena/rules/monsters/Roaming.h"

namespace gridfire::arena {
namespace {

/// Moves the monsters through one step. The way to the players is searched only if one asks, and is then kept.
class Mover {
public:
    explicit Mover(State& state) : m_state(state) {}

    void move(Monster& monster) {
        monster.cameFrom = monster.cell();
        if (monster.doing == Monster::Doing::Charging) {
            charge(monster);
        } else if (monster.doing == Monster::Doing::Roaming && monster.speed > 0 && !isBracing(m_state, monster)) {
            roam(monster);
        }
    }

private:
    void roam(Monster& monster) {
        const bool isPhasing =
            monster.habit == Habit::Phaser && monster.radius == 0 && m_state.tiles[monster.cell()].isSolid();
        const int past = monster.position.pastCentre(monster.facing);
        const bool stays = past == 0 && !isPhasing && !decide(monster);
        monster.arrived = false;
        if (stays) {
            return;
        }
        const bool isHeldBack = m_state.hasExtras && isAgainstBelt(monster, monster.cell(), monster.facing);
        if (isHeldBack || (past >= 0 && !canGo(monster, monster.facing))) {
            // Between two centres, something was put in its way: it goes back to decide again.
            if (past != 0 && !isPhasing) {
                monster.facing = opposite(monster.facing);
            }
            return;
        }
        advance(monster, monster.speed);
    }

    void charge(Monster& monster) {
        if (monster.position.pastCentre(monster.facing) >= 0 && !canGo(monster, monster.facing)) {
            monster.position = centreOf(monster.cell());
            monster.doing = Monster::Doing::Dazed;
            monster.doingUntil = m_state.tick + dazedTicks;
        } else {
            advance(monster, std::clamp(chargeSpeedFactor * monster.speed, minChargeUnitsPerTick, maxMonsterSpeed));
        }
    }

    void advance(Monster& monster, int speed) const {
        const int past = monster.position.pastCentre(monster.facing);
        monster.position = monster.position.moved(monster.facing, past < 0 ? std::min(speed, -past) : speed);
        monster.arrived = monster.position.pastCentre(monster.facing) == 0;
        if (m_state.hasExtras && !beltOn(m_state.tiles[monster.cell()].surface)) {
            const Direction side = clockwise(monster.facing);
            monster.position =
                monster.position.moved(side, std::clamp(-monster.position.pastCentre(side), -speed, speed));
        }
    }

    /// A monster that is no faster than a belt would tread on the spot for ever.
    bool isAgainstBelt(const Monster& monster, Cell cell, Direction way) const {
        return monster.speed <= beltUnitsPerTick && monster.radius == 0 && monster.doing == Monster::Doing::Roaming &&
               beltOn(m_state.tiles[cell].surface) == opposite(way);
    }

    bool canGo(const Monster& monster, Direction way) const {
        const bool phases = monster.habit == Habit::Phaser;
        if (monster.radius > 0) {
            return std::ranges::all_of(std::array{-1, 0, 1}, [&](int aside) {
                const Tile tile = m_state.tileAt(cellBefore(monster, way, 1, aside));
                // A boss that was placed without room must not walk its middle into a wall.
                const bool isWedged = m_state.tileAt(monster.cell().next(way)).ground != Ground::Floor;
                return phases ? bears(tile, monster) || tile.isSolid() : bears(tile, monster) && !isWedged;
            });
        }
        Cell cell = monster.cell().next(way);
        while (phases && m_state.tiles[cell].isSolid()) {
            cell = cell.next(way);
        }
        return bears(m_state.tiles[cell], monster) &&
               !(m_state.hasExtras &&
                 (isAgainstBelt(monster, cell, way) || isAgainstBelt(monster, monster.cell(), way)));
    }

    /// Returns whether the monster goes on at all.
    bool decide(Monster& monster) {
        DirectionSet open;
        for (const Direction direction : allDirections) {
            if (canGo(monster, direction)) {
                open.insert(direction);
            }
        }
        if (open.empty()) {
            return false;
        }
        if (monster.can(Ability::Flees) && stepsToPlayers(monster, monster.cell()) <= fleeSteps) {
            return flee(monster, open);
        }
        if (const DirectionSet meals = waysToBombs(monster, open); !meals.empty()) {
            monster.facing = m_state.random.pick(meals);
        } else {
            followHabit(monster, open);
        }
        return true;
    }

    void followHabit(Monster& monster, DirectionSet open) {
        const bool wouldTurn =
            !open.contains(monster.facing) || (monster.arrived && m_state.random.chance(1, cellsPerWhim));
        const bool isStalker = monster.habit == Habit::Stalker;
        const bool chases = isStalker ? wouldTurn || (monster.arrived && open.size() >= 3)
                                      : wouldTurn && monster.habit == Habit::Hunter;

        if (const DirectionSet best = chases ? firstSteps(monster, open) : DirectionSet{}; !best.empty()) {
            const DirectionSet wrong = open.without(best);
            const bool errs = isStalker && !wrong.empty() && m_state.random.chance(1, choicesPerMistake);
            monster.facing = m_state.random.pick(errs ? wrong : best);
        } else if (const DirectionSet others = open.without({monster.facing}); wouldTurn && !others.empty()) {
            monster.facing = m_state.random.pick(others);
        }
    }

    /// A monster that is cornered stays where it is.
    bool flee(Monster& monster, DirectionSet open) {
        const int here = stepsToPlayers(monster, monster.cell());
        DirectionSet away;
        for (const Direction way : open) {
            if (stepsToPlayers(monster, monster.cell().next(way)) > here) {
                away.insert(way);
            }
        }
        if (!away.empty()) {
            monster.facing = m_state.random.pick(away);
        }
        return !away.empty();
    }

    DirectionSet waysToBombs(const Monster& monster, DirectionSet open) {
        DirectionSet ways;
        for (const Direction way : monster.can(Ability::EatsBombs) ? open : DirectionSet()) {
            if (const Bomb* bomb = m_state.bombOn(cellBefore(monster, way, 1, 0));
                bomb != nullptr && bomb->owner != monsterOwner) {
                ways.insert(way);
            }
        }
        return ways;
    }

    /// The directions in which a shortest path to the nearest player begins; none if there is no path.
    DirectionSet firstSteps(const Monster& monster, DirectionSet open) {
        const auto stepsVia = [&](Direction way) { return stepsToPlayers(monster, monster.cell().next(way)); };
        const int fewest = stepsVia(std::ranges::min(open, {}, stepsVia));
        DirectionSet best;
        for (const Direction way : open) {
            if (stepsVia(way) == fewest && fewest != DistanceField::unreachable) {
                best.insert(way);
            }
        }
        return best;
    }

    /// A boss fits through few corridors, so it goes by the straight distance.
    int stepsToPlayers(const Monster& monster, Cell from) {
        if (monster.radius > 0) {
            int steps = DistanceField::unreachable;
            for (const Player& player : m_state.livingPlayers()) {
                steps = std::min(steps, manhattanDistance(from, player.cell()));
            }
            return steps;
        }
        return waysToPlayers(monster.can(Ability::Flies)).stepsTo(from);
    }

    const DistanceField& waysToPlayers(bool flies) {
        DistanceField& ways = flies ? m_state.scratchOfFliers : m_state.scratch;
        if (std::exchange(flies ? m_searchedForFliers : m_searched, true)) {
            return ways;
        }
        ways.clear();
        for (const Player& player : m_state.livingPlayers()) {
            if (m_state.tiles[player.cell()].isWalkable()) {
                ways.addSource(player.cell());
            }
        }
        ways.spread([&](Cell cell) { return flies ? m_state.tiles[cell].isFree() : m_state.tiles[cell].isWalkable(); });
        return ways;
    }

    State& m_state;
    bool m_searched = false;
    bool m_searchedForFliers = false;
};

} // namespace

bool isBracing(const State& state, const Monster& monster) {
    return monster.can(Ability::Shielded) && std::ranges::any_of(monster.coveredCells(), [&](Cell cell) {
               const Tile tile = state.tileAt(cell);
               return tile.hasFlame && state.flames[tile.flameIndex].harms.contains(opposite(monster.facing));
           });
}

void moveMonsters(State& state) {
    Mover mover(state);
    for (Monster& monster : state.monsters) {
        mover.move(monster);
    }
}

} // namespace gridfire::arena
