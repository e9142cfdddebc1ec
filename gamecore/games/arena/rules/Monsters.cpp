#include "gamecore/games/arena/rules/Monsters.h"

namespace gridfire::arena {
namespace {

/// Moves the monsters through one step. The way to the players is searched at most once, and only if one asks.
class Mover {
public:
    Mover(State& state, DistanceField& scratch) : m_state(state), m_toPlayers(scratch) {}

    void move(Monster& monster) {
        monster.cameFrom = monster.cell();
        const bool isPhasing = monster.species == Species::Phaser && m_state.tiles[monster.cell()].isSolid();
        const int past = monster.position.pastCentre(monster.facing);
        if (past == 0 && !isPhasing) {
            decide(monster);
        }
        monster.arrived = false;
        if (past >= 0 && !canGo(monster, monster.facing)) {
            // Between two centres, something was put in its way: it goes back to decide again.
            if (past > 0 && !isPhasing) {
                monster.facing = opposite(monster.facing);
            }
            return;
        }
        const int speed = unitsPerTickOf(monster.species);
        monster.position = monster.position.moved(monster.facing, past < 0 ? std::min(speed, -past) : speed);
        monster.arrived = monster.position.pastCentre(monster.facing) == 0;
    }

private:
    bool canGo(const Monster& monster, Direction direction) const {
        Cell cell = monster.cell().next(direction);
        while (monster.species == Species::Phaser && m_state.tileAt(cell).isSolid()) {
            cell = cell.next(direction);
        }
        return m_state.tileAt(cell).isWalkable();
    }

    void decide(Monster& monster) {
        DirectionSet open;
        for (const Direction direction : allDirections) {
            if (canGo(monster, direction)) {
                open.insert(direction);
            }
        }
        if (open.empty()) {
            return;
        }
        const bool wouldTurn =
            !open.contains(monster.facing) || (monster.arrived && m_state.random.chance(1, cellsPerWhim));
        const bool isStalker = monster.species == Species::Stalker;
        const bool chases = isStalker ? wouldTurn || (monster.arrived && open.size() >= 3)
                                      : wouldTurn && monster.species == Species::Hunter;

        if (const DirectionSet best = chases ? firstSteps(monster, open) : DirectionSet{}; !best.empty()) {
            const DirectionSet wrong = open.without(best);
            const bool errs = isStalker && !wrong.empty() && m_state.random.chance(1, choicesPerMistake);
            monster.facing = m_state.random.pick(errs ? wrong : best);
        } else if (const DirectionSet others = open.without({monster.facing}); wouldTurn && !others.empty()) {
            monster.facing = m_state.random.pick(others);
        }
    }

    /// The directions in which a shortest path to the nearest player begins; none if there is no path.
    DirectionSet firstSteps(const Monster& monster, DirectionSet open) {
        searchOnce();
        DirectionSet best;
        int fewest = DistanceField::unreachable - 1;
        for (const Direction direction : open) {
            const int steps = m_toPlayers.stepsTo(monster.cell().next(direction));
            if (steps < fewest) {
                fewest = steps;
                best = {};
            }
            if (steps == fewest) {
                best.insert(direction);
            }
        }
        return best;
    }

    void searchOnce() {
        if (std::exchange(m_searched, true)) {
            return;
        }
        m_toPlayers.clear();
        for (const Player& player : m_state.players) {
            if (player.isAlive() && m_state.tiles[player.cell()].isWalkable()) {
                m_toPlayers.addSource(player.cell());
            }
        }
        m_toPlayers.spread([this](Cell cell) { return m_state.tiles[cell].isWalkable(); });
    }

    State& m_state;
    DistanceField& m_toPlayers;
    bool m_searched = false;
};

} // namespace

void moveMonsters(State& state, DistanceField& scratch) {
    Mover mover(state, scratch);
    for (Monster& monster : state.monsters) {
        mover.move(monster);
    }
}

} // namespace gridfire::arena
