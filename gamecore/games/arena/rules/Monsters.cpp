#include "gamecore/games/arena/rules/Round.h"

namespace gridfire::arena {
namespace {

/// Moves the monsters through one step. The way to the players is searched at most once, and only if one asks.
class Mover {
public:
    explicit Mover(State& state) : m_state(state), m_toPlayers(state.scratch) {}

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
        while (monster.species == Species::Phaser && m_state.tiles[cell].isSolid()) {
            cell = cell.next(direction);
        }
        return m_state.tiles[cell].isWalkable();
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
        const auto stepsVia = [&](Direction way) { return m_toPlayers.stepsTo(monster.cell().next(way)); };
        const int fewest = stepsVia(std::ranges::min(open, {}, stepsVia));
        DirectionSet best;
        for (const Direction way : open) {
            if (stepsVia(way) == fewest && fewest != DistanceField::unreachable) {
                best.insert(way);
            }
        }
        return best;
    }

    void searchOnce() {
        if (std::exchange(m_searched, true)) {
            return;
        }
        m_toPlayers.clear();
        for (const Player& player : m_state.livingPlayers()) {
            if (m_state.tiles[player.cell()].isWalkable()) {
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

void moveMonsters(State& state) {
    Mover mover(state);
    for (Monster& monster : state.monsters) {
        mover.move(monster);
    }
}

} // namespace gridfire::arena
