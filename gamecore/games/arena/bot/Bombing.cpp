#include "gamecore/games/arena/bot/Bombing.h"

#include "gamecore/games/arena/bot/Appraisal.h"
#include "gamecore/games/arena/bot/StepRisks.h"
#include "gamecore/games/arena/rules/battle/Tricks.h"

namespace gridfire::arena {
namespace {

/// A detonator fires only once all bombs are out, unless the second key works it.
bool mustPutAllBombs(const State& state, const Player& player) {
    return player.hasDetonator && !state.rules.bombs.secondKeyDetonates;
}

constexpr int twoBombTrapSteps = 6;
constexpr int hasteTicks = 80;
constexpr int leavingWorry = 25;

/// Whether a rival is placed to shut the bot in with a bomb put here, kick it back, or set it off early. In a
/// crowd it takes less, since one rival can finish what another has begun.
bool couldBeTurnedAgainst(const Senses& senses) {
    return std::ranges::any_of(senses.rivals(), [&](const Player* rival) {
        const int reach = rival->hasDetonator ? 8 : (rival->canKick ? 4 : 1) + (senses.rivals().size() > 1 ? 3 : 0);
        return manhattanDistance(rival->cell(), senses.self().cell()) <= reach;
    });
}

/// A box that burns may yet give an item, or a lit keg that shuts the way out.
bool isBoxBurningNear(const State& state, Cell cell) {
    constexpr int nearSteps = 3;
    return std::ranges::any_of(state.flames, [&](const Flame& flame) {
        return state.tiles[flame.cell].ground == Ground::Box && manhattanDistance(flame.cell, cell) <= nearSteps;
    });
}

bool hasUseForBomb(const Senses& senses, int bombsOut, const Appraisal& appraisal, BotMemory& memory) {
    const Player& self = senses.self();
    const BombYield yield = appraisal.yieldOf(self.cell());
    // One who has to leave before the ring comes bombs only to clear the way, and not to bar it.
    if (senses.ring().isPressing() && senses.ring().worryOf(self.cell()) >= leavingWorry) {
        return yield.boxes > 0;
    }
    const bool isAtGoal = memory.goal == self.cell();
    const bool hasSpare = bombsOut + 1 < self.bombCount;
    constexpr int nearSteps = 3;
    return yield.hasVictim ||
           (yield.items == 0 &&
            ((yield.boxes > 0 && (isAtGoal || hasSpare)) ||
             (appraisal.stepsToPrey(self.cell()) <= nearSteps && (isAtGoal || memory.random.chance(1, 2)))));
}

/// Whether the bot could walk away from a bomb put here at once, with room to put the rest if a detonator needs them
/// all out.
bool canAffordBomb(Senses& senses) {
    const Player& self = senses.self();
    if (isBoxBurningNear(senses.state(), self.cell())) {
        return false;
    }
    const Forecast& after = senses.foresee(Caution::Usual, BombAction::Put);
    const int unput =
        mustPutAllBombs(senses.state(), self) ? self.bombCount - senses.state().bombsOut(self.seat) - 1 : 0;
    const auto leadsAway = [&](Direction way) {
        return senses.survivesStep(after, way) && (unput == 0 || senses.roomBeyond(way) > unput + 1);
    };
    return std::ranges::any_of(allDirections, leadsAway) && StepRisks(senses, BombAction::Put).hasSafeChoice() &&
           senses.sparesTeam(BombAction::Put);
}

/// One who reads opponents also bombs for the sake of a trap, and holds back where a bomb would be a risk or a waste.
bool isWiseToBomb(Senses& senses, Traps& traps, bool hasUse) {
    const State& state = senses.state();
    const Player& self = senses.self();
    const bool springsTrap = traps.wantsBombHere();
    if (!springsTrap) {
        // Being off centre or beside fire could keep the bot on its bomb until an opponent kicks it or sets it off.
        const auto burns = [&](Direction way) { return state.tiles[self.cell().next(way)].hasFlame; };
        const bool isLastNeeded = traps.worst() >= Plight::Cornered && state.bombsOut(self.seat) + 1 == self.bombCount;
        if (senses.startSlot() > 0 || std::ranges::any_of(allDirections, burns) || isLastNeeded) {
            return false;
        }
    }
    if (!canAffordBomb(senses)) {
        return false;
    }
    traps.find(BombAction::Put);
    if (springsTrap || hasUse || traps.worst() == Plight::Doomed) {
        return true;
    }
    traps.find(BombAction::None);
    return false;
}

bool shouldPutBomb(Senses& senses, Traps& traps, BotMemory& memory) {
    const State& state = senses.state();
    const Player& self = senses.self();
    // The last one standing has only to stay alive.
    if (!canPutBomb(state, self) || !state.tiles[self.cell()].isFree() || state.isDecided()) {
        return false;
    }
    const Forecast& before = senses.foresee(Caution::Usual);
    const Appraisal appraisal(senses, before);
    const int bombsOut = state.bombsOut(self.seat);
    const bool mustSpend = mustPutAllBombs(state, self) && bombsOut > 0;
    // Among the last cells, nobody knows which way out will still be there.
    const bool hasUse = !senses.ring().isEnding() && (mustSpend || hasUseForBomb(senses, bombsOut, appraisal, memory));
    // In the line of one bomb, another makes a chain that leaves little time.
    const bool hasTime = std::countr_zero(before.deadly(self.cell())) * ticksPerSlot >= hasteTicks;
    if (!senses.profile().readsOpponents) {
        return hasUse && hasTime && canAffordBomb(senses);
    }
    const bool isWanted = hasUse && (mustSpend || senses.nerve() > Nerve::Wary || !couldBeTurnedAgainst(senses));
    const bool mayBeginTrap = appraisal.stepsToPrey(self.cell()) <= twoBombTrapSteps && bombsOut + 1 < self.bombCount;
    return (traps.wantsBombHere() || (hasTime && (isWanted || mayBeginTrap))) && isWiseToBomb(senses, traps, isWanted);
}

} // namespace

BombAction chooseBombAction(Senses& senses, Traps& traps, BotMemory& memory) {
    const Player& self = senses.self();
    if (senses.state().tick < memory.bombsAt) {
        return BombAction::None;
    }
    if (self.hasDetonator && self.bombCount > 0 &&
        (senses.state().bombsOut(self.seat) >= self.bombCount || trickOf(senses.state(), self) == Trick::Detonate)) {
        const Forecast& forecast = senses.foresee(Caution::Usual, BombAction::Detonate);
        const bool isSafe = !forecast.isBlasted(self.cell()) && senses.survives(forecast);
        return isSafe && senses.sparesTeam(BombAction::Detonate) ? BombAction::Detonate : BombAction::None;
    }
    return shouldPutBomb(senses, traps, memory) ? BombAction::Put : BombAction::None;
}

} // namespace gridfire::arena
