#include "gamecore/games/arena/bot/Traps.h"

namespace gridfire::arena {
namespace {

/// How far a bot walks to spring a trap, and how far off the rival may be.
constexpr int trapSteps = 4;
constexpr int quarrySteps = 8;
/// One who has no bombs goes further for a kick.
constexpr int unarmedTrapSteps = 12;

bool isUnarmed(const Senses& senses) {
    return senses.self().bombCount == 0 || senses.self().suffers(Item::Jammed, senses.state().tick);
}

bool isAimedAt(Cell cell, const Charge& charge) {
    const Cell bomb = charge.spot.cell();
    return (bomb.x == cell.x || bomb.y == cell.y) && manhattanDistance(bomb, cell) <= charge.range;
}

/// For how many slots the player may stay where they are, and still get away.
int slackOf(const State& state, const Player& player, const Forecast& forecast) {
    if (const int stunned = player.stunnedUntil - state.tick; stunned > 0) {
        return std::max(std::countr_one(forecast.survivable(player.cell())) - (stunned / ticksPerSlot), 0);
    }
    // One who is past the middle of a cell has a head start.
    const Cell next = player.cell().next(player.facing);
    const bool isLeaving = player.position.pastCentre(player.facing) > 0 && forecast.isOpen(next) &&
                           holdsAt(forecast.survivable(next), forecast.slotsPerCell() / 2);
    return std::max(std::countr_one(forecast.survivable(player.cell())), isLeaving ? 1 : 0);
}

} // namespace

void Traps::find(BombAction action) {
    m_list.clear();
    const bool kicksOnly = m_senses.self().canKick && isUnarmed(m_senses);
    if (!m_senses.profile().readsOpponents && !kicksOnly) {
        return;
    }
    const auto isNear = [&](const Player* rival) {
        return kicksOnly || manhattanDistance(rival->cell(), m_senses.self().cell()) <= quarrySteps;
    };
    if (m_senses.state().isDecided() || std::ranges::none_of(m_senses.rivals(), isNear)) {
        return;
    }
    listPloys(action);
    for (const Player* rival : m_senses.rivals()) {
        if (!m_ploys.list().empty() && isNear(rival)) {
            tryOn(*rival, action);
        }
    }
}

void Traps::listPloys(BombAction action) {
    const State& state = m_senses.state();
    const Player& self = m_senses.self();
    m_ploys.clear();
    m_ploys.walk(self, isUnarmed(m_senses) ? unarmedTrapSteps : trapSteps, self.unitsPerTick(state.tick), 0);
    if (canPutBomb(state, self) && (action != BombAction::Put || state.bombsOut(self.seat) + 1 < self.bombCount)) {
        m_ploys.addBombs(self, 0);
    }
    if (self.canKick) {
        for (const Bomb& bomb : state.bombs) {
            m_ploys.addKicks(bomb);
        }
    }
}

void Traps::tryOn(const Player& rival, BombAction action) {
    const Forecast& before = m_senses.foreseeFor(rival, action);
    const int slackBefore = slackOf(m_senses.state(), rival, before);
    const bool isInDanger = before.deadly(rival.cell()) != 0;
    if (slackBefore == 0) {
        return;
    }
    for (const Ploy& ploy : m_ploys.list()) {
        // A rival who is safe can be harmed only by the new blast. Any other can also be shut in.
        if ((!isInDanger && !isAimedAt(rival.cell(), ploy.charge)) ||
            (action == BombAction::Put && ploy.from == m_senses.self().cell())) {
            continue;
        }
        const int slack = slackOf(m_senses.state(), rival, m_senses.foreseeFor(rival, action, &ploy));
        Plight plight = ploy.kick && !isInDanger ? Plight::Pressed : Plight::None;
        if (slack < slackBefore && slack <= (ploy.charge.arrivesIn / ticksPerSlot) + 1) {
            plight = slack == 0 ? Plight::Doomed : Plight::Cornered;
        }
        if (plight != Plight::None &&
            holdsAt(m_senses.foresee(Caution::Hopeful, action, &ploy).survivable(ploy.from),
                    (ploy.beginsIn / ticksPerSlot) + 1) &&
            m_senses.sparesTeam(action, &ploy)) {
            m_list.push_back({ploy.from, ploy.kick, plight});
        }
    }
}

bool Traps::wantsBombHere() const {
    return std::ranges::any_of(m_list,
                               [this](const Trap& trap) { return !trap.kick && trap.from == m_senses.self().cell(); });
}

std::optional<Direction> Traps::kickFromHere() const {
    const auto found = std::ranges::find_if(m_list, [this](const Trap& trap) {
        return trap.kick && trap.from == m_senses.self().cell() && trap.plight == worst();
    });
    return found == m_list.end() ? std::nullopt : found->kick;
}

} // namespace gridfire::arena
