// How a bot decides whether to press the bomb key.
#include "gamecore/games/arena/bot/ArenaBot.h"

namespace gridfire::arena {
namespace {

constexpr int trapSteps = 6;
constexpr int hasteTicks = 80;

constexpr auto allOptions =
    std::to_array<std::optional<Direction>>({Direction::North, Direction::East, Direction::South, Direction::West, {}});

} // namespace

Supposing ArenaBot::chooseAct() {
    if (m_state.tick < m_bombsAt) {
        return Supposing::Nothing;
    }
    if (m_self.hasDetonator && m_state.bombsOut(m_self.seat) >= m_self.bombCount) {
        const Forecast& forecast = m_senses.foresee(Caution::Usual, Supposing::IDetonate);
        return !forecast.isBlasted(m_self.spot) && survives(forecast) ? Supposing::IDetonate : Supposing::Nothing;
    }
    return shouldPutBomb() ? Supposing::IPutABomb : Supposing::Nothing;
}

/// Whether an opponent is placed to shut the bot in with a bomb put here, kick it back, or set it off early.
bool ArenaBot::couldBeTurnedAgainstMe() const {
    return std::ranges::any_of(m_state.players, [this](const Player& player) {
        const int reach = player.hasDetonator ? 8 : (player.canKick ? 7 : 4);
        return player.isAlive() && player.seat != m_self.seat &&
               manhattanDistance(player.cell(), m_self.cell()) <= reach;
    });
}

bool ArenaBot::shouldPutBomb() {
    // The last one standing has only to stay alive.
    if (!canPutBomb(m_state, m_self) || !m_state.tiles[m_self.spot].isFree() || m_state.endsAt != never) {
        return false;
    }
    const Forecast& before = m_senses.foresee(Caution::Usual);
    const Appraisal appraisal(m_state, m_self, m_senses, before, m_temper);
    const bool hasUse = hasUseForBomb(appraisal);
    const bool mayTrap = m_temper.readsOpponents && appraisal.stepsToPrey(m_self.cell()) <= trapSteps;
    // In the line of one bomb, another makes a chain that leaves little time.
    if ((!hasUse && !mayTrap) || std::countr_zero(before.deadly(m_self.spot)) * ticksPerSlot < hasteTicks) {
        return false;
    }
    // Either could keep the bot on its own bomb for long enough that an opponent kicks it or sets it off.
    const auto burns = [this](Stride stride) { return m_state.tiles[m_self.spot + stride].burns(); };
    if (m_temper.readsOpponents && (startSlot() > 0 || std::ranges::any_of(m_state.tiles.strides(), burns))) {
        return false;
    }
    const SeatSet doomed = mayTrap ? doomedIn(before) : SeatSet{};
    const Forecast& after = m_senses.foresee(Caution::Usual, Supposing::IPutABomb);
    const bool traps = mayTrap && !doomedIn(after).without(doomed).empty();

    return (traps || (hasUse && !(isCareful() && couldBeTurnedAgainstMe()))) && survives(after) &&
           weighThreats(Supposing::IPutABomb);
}

/// Returns whether there is a step that no single bomb of an opponent can make fatal.
bool ArenaBot::weighThreats(Supposing supposing) {
    m_fatalThreats = {};
    if (!isCareful()) {
        return true;
    }
    for (const Threat& threat : m_senses.threats()) {
        const Forecast& forecast = m_senses.foresee(Caution::Hopeful, supposing, &threat);
        for (const auto step : allOptions) {
            // A step that the bomb merely blocks leaves the bot where it is, to think again.
            const bool isBlocked =
                step && threat.spot == m_self.spot + m_state.tiles.stride(*step) && threat.putIn == 0;
            m_fatalThreats[placeOf(step)] +=
                allows(forecast, step) ||
                        (isBlocked && holdsAt(forecast.survivable(m_self.spot), forecast.slotsPerCell()))
                    ? 0
                    : 1;
        }
    }
    return std::ranges::min(m_fatalThreats) == 0;
}

bool ArenaBot::hasUseForBomb(const Appraisal& appraisal) {
    const BombYield yield = appraisal.yieldOf(m_self.spot);
    const bool isAtGoal = m_goal == m_self.cell();
    const bool hasSpare = m_state.bombsOut(m_self.seat) + 1 < m_self.bombCount;
    // A detonator fires only once all bombs are out.
    const bool mustSpend = m_self.hasDetonator && m_state.bombsOut(m_self.seat) > 0;
    constexpr int nearSteps = 3;
    return yield.hasVictim || mustSpend ||
           (yield.items == 0 &&
            ((yield.boxes > 0 && (isAtGoal || hasSpare)) ||
             (appraisal.stepsToPrey(m_self.cell()) <= nearSteps && (isAtGoal || m_random.chance(1, 2)))));
}

/// Those who have no way out, if they are as fast as the bot.
SeatSet ArenaBot::doomedIn(const Forecast& forecast) const {
    SeatSet doomed;
    for (const Player& player : m_state.players) {
        if (player.isAlive() && !holdsAt(forecast.survivable(player.spot), 0)) {
            doomed.insert(player.seat);
        }
    }
    return doomed;
}

} // namespace gridfire::arena
