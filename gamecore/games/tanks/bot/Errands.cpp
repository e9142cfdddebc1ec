#include "gamecore/games/tanks/bot/Errands.h"

namespace gridfire::tanks {

void Errands::keepNearer(std::optional<Errand>& best, const std::optional<Errand>& other) const {
    if (other && (!best || stepsOf(*other) < stepsOf(*best))) {
        best = other;
    }
}

std::optional<Errand> Errands::toPlace(Cell cell) const {
    return m_field.reaches(cell) ? std::optional(Errand{cell}) : std::nullopt;
}

std::optional<Errand> Errands::toHit(Cell target) const {
    std::optional<Errand> best = toPlace(target);
    if (best) {
        return best;
    }
    for (const Direction way : allDirections) {
        Cell cell = target.next(way);
        while (m_state.maze.at(cell) < Block::Switch && !m_field.reaches(cell)) {
            cell = cell.next(way);
        }
        if (m_field.reaches(cell)) {
            keepNearer(best, Errand{cell, headingOf(opposite(way))});
        }
    }
    return best;
}

std::optional<Errand> Errands::forGoal() const {
    switch (m_state.terms.goal) {
    case goals::Goal::Exit:
        return std::nullopt;
    case goals::Goal::Gems:
        return toPrize(Item::Gem);
    case goals::Goal::Monsters: {
        std::optional<Errand> best = againstBase();
        keepNearer(best, againstEnemies());
        return best;
    }
    default:
        return againstBase();
    }
}

std::optional<Errand> Errands::toExit() const {
    std::optional<Errand> best;
    for (const Fixture& exit : m_state.maze.exits) {
        keepNearer(best, toPlace(exit.cell));
    }
    return best;
}

std::optional<Errand> Errands::toPrize(Item item) const {
    std::optional<Errand> best;
    for (const Prize& prize : m_state.maze.prizes) {
        keepNearer(best, prize.item == item ? toPlace(prize.cell) : std::nullopt);
    }
    return best;
}

std::optional<Errand> Errands::toCan() const {
    std::optional<Errand> best;
    for (const Fixture& can : m_state.maze.cans) {
        keepNearer(best, toPlace(can.cell));
    }
    return best;
}

std::optional<Errand> Errands::againstBase() const {
    std::optional<Errand> best;
    for (const Base& base : m_state.maze.bases) {
        keepNearer(best, toHit(base.cell));
    }
    return best;
}

std::optional<Errand> Errands::againstEnemies() const {
    std::optional<Errand> best;
    for (const devices::Nest& nest : m_state.maze.devices.nests) {
        keepNearer(best, nest.left > 0 ? toHit(nest.cell) : std::nullopt);
    }
    for (const Enemy& enemy : m_state.enemies) {
        keepNearer(best, toHit(enemy.position.cell()));
    }
    return best;
}

std::optional<Errand> Errands::toDevice(int last, bool alsoTurnsOff) const {
    std::optional<Errand> best;
    const auto turnOf = [last](int number) { return std::pair(number <= last, number); };
    const auto consider = [&](int number, std::optional<Errand> errand) {
        if (errand && (!best || turnOf(number) < turnOf(best->device))) {
            errand->device = number;
            best = errand;
        }
    };
    for (const devices::Plate& plate : m_state.maze.devices.plates) {
        consider(plate.number, toPlace(plate.cell));
    }
    for (const devices::Switch& each : m_state.maze.devices.switches) {
        consider(each.number, alsoTurnsOff || !each.isOn ? toHit(each.cell) : std::nullopt);
    }
    return best;
}

} // namespace gridfire::tanks
