#include "gamecore/games/arena/bot/tricks/Trickster.h"

#include "gamecore/games/arena/bot/Keys.h"
#include "gamecore/games/arena/rules/Deal.h"
#include "gamecore/games/arena/rules/Round.h"
#include "gamecore/games/arena/rules/battle/Tricks.h"

namespace gridfire::arena {
namespace {

// What a bot thinks of a position, in points. A stunt must gain at least the first.
constexpr int worthTheTrouble = 10;
constexpr int ownDoomCost = 1000;
constexpr int ownDangerCost = 12;
constexpr int rivalsDoomWorth = 100;
constexpr int rivalsDangerWorth = 25;
constexpr int rivalsStunWorth = 40;
constexpr int teammateFactor = -3;
constexpr int strandedCost = 200;
constexpr int findWorth = 30;
constexpr int shortcutStepWorth = 5;

int stepsToNearestRival(const Senses& senses) {
    int fewest = 2 * maxLevelSide;
    for (const Player* rival : senses.rivals()) {
        fewest = std::min(fewest, manhattanDistance(rival->cell(), senses.self().cell()));
    }
    return fewest;
}

/// How bad things look for another player.
int plightOf(Senses& senses, const Player& player) {
    constexpr int mindedSteps = 10;
    if (manhattanDistance(player.cell(), senses.self().cell()) >
        std::min(mindedSteps, senses.profile().sightSteps + 1)) {
        return 0;
    }
    const Forecast& forecast = senses.foreseeFor(player, BombAction::None);
    const int stunnedSlots = std::max(player.stunnedUntil - senses.state().tick, 0) / ticksPerSlot;
    return (holdsAt(forecast.survivable(player.cell()), stunnedSlots) ? 0 : rivalsDoomWorth) +
           (forecast.deadly(player.cell()) != 0 ? rivalsDangerWorth : 0) + (stunnedSlots > 0 ? rivalsStunWorth : 0);
}

int worthOfPosition(Senses& senses) {
    const Player& self = senses.self();
    if (!self.isAlive()) {
        return -2 * ownDoomCost;
    }
    // The bot needs a moment to get going again, and longer after a jump.
    const int slot = senses.startSlot() + 1 + (std::max(self.landsAt - senses.state().tick, 0) / ticksPerSlot);
    int worth = senses.foresee(Caution::Usual).deadly(self.cell()) != 0 ? -ownDangerCost : 0;
    for (const Caution caution : {Caution::Usual, Caution::Hopeful}) {
        if (holdsAt(senses.foresee(caution).survivable(self.cell()), slot)) {
            break;
        }
        worth -= ownDoomCost / 2;
    }
    worth += findWorth * (self.record.items + self.record.boxes);
    if (self.isGhost(senses.state().tick) || self.mount == Item::Hare) {
        worth -= (shortcutStepWorth * stepsToNearestRival(senses)) + (senses.isStranded() ? strandedCost : 0);
    }
    for (const Player* rival : senses.rivals()) {
        worth += plightOf(senses, *rival);
    }
    for (const Player* teammate : senses.teammates()) {
        worth += teammateFactor * plightOf(senses, *teammate);
    }
    return worth;
}

/// No decision may allocate, and assigning to this copy keeps the room that it has.
State roomyCopyOf(State state) {
    reserveRoom(state);
    state.scratch = DistanceField(state.tiles.size());
    state.scratchOfFliers = DistanceField(state.tiles.size());
    return state;
}

Stunt turnAndPress(Direction way, const Player& self) {
    return {.way = way, .holdTicks = way == self.facing ? 0 : 1, .endsWith = Action::Secondary};
}

} // namespace

Trickster::Trickster(Senses& senses, Skill skill)
    : m_senses(senses), m_state(senses.state()), m_self(senses.self()), m_trial(roomyCopyOf(m_state)),
      m_trialSenses(m_trial, *m_trial.playerAt(m_self.seat), skill) {
    m_stunts.reserve(4 * allDirections.size());
}

bool Trickster::isRivalNear(Cell cell, int steps) const {
    return std::ranges::any_of(m_senses.rivals(),
                               [&](const Player* rival) { return manhattanDistance(rival->cell(), cell) <= steps; });
}

bool Trickster::isRivalInLineWith(Cell cell, int range) const {
    return std::ranges::any_of(m_senses.rivals(), [&](const Player* rival) {
        return (rival->cell().x == cell.x || rival->cell().y == cell.y) &&
               manhattanDistance(rival->cell(), cell) <= range;
    });
}

/// A bomb that is thrown where one could walk as well does no more than one that is put there.
void Trickster::listThrow(Direction way) {
    const Cell landing = m_self.cell().next(way, throwCells);
    const bool throws = m_self.canThrow && !m_state.tiles[m_self.cell().next(way)].isWalkable() &&
                        m_state.tileAt(landing).isWalkable() && isRivalInLineWith(landing, m_self.range);
    const int spare = m_self.bombCount - m_state.bombsOut(m_self.seat);
    const bool laysLine = m_self.hasLine && spare > 1 && m_state.tiles[m_self.cell().next(way)].isWalkable() &&
                          isRivalNear(m_self.cell().next(way, spare - 1), m_self.range);
    if ((throws || laysLine) && !m_self.hasDetonator && canPutBomb(m_state, m_self)) {
        m_stunts.push_back({.way = way, .holdTicks = 1, .beginsWithBomb = true, .endsWith = Action::Primary});
    }
}

/// A ghost goes straight through to the next free cell, if it has the time.
void Trickster::listGhostWalk(Direction way) {
    constexpr int maxCells = 4;
    for (int cells = 1; cells <= maxCells; ++cells) {
        const Tile tile = m_state.tileAt(m_self.cell().next(way, cells));
        const int ticks =
            ((cells * unitsPerCell) - m_self.position.pastCentre(way)) / m_self.unitsPerTick(m_state.tick);
        if (tile.ground >= Ground::Rim || !givesFooting(tile.surface) || !m_self.isGhost(m_state.tick + ticks) ||
            ticks > Stunt::longestTicks) {
            return;
        }
        if (tile.isWalkable()) {
            if (cells > 1) {
                m_stunts.push_back({.way = way, .holdTicks = ticks});
            }
            return;
        }
    }
}

void Trickster::listTrickTowards(Direction way, bool isDoomed) {
    const Cell here = m_self.cell();
    const Tile& ahead = m_state.tiles[here.next(way)];
    const bool isReady = m_state.tick >= m_self.readyAt;
    const bool punches = m_self.canPunch && ahead.hasBomb;
    const bool jumps =
        m_self.mount == Item::Hare && (isDoomed || !ahead.isWalkable()) && jumpTarget(m_state, here, way);
    const bool butts = m_self.mount == Item::Ram && (ahead.ground == Ground::Box || isRivalNear(here.next(way), 0));
    const bool swallows = m_self.mount == Item::Toad && tongueTarget(m_state, here, way);
    if (punches || (isReady && (jumps || butts || swallows))) {
        m_stunts.push_back(turnAndPress(way, m_self));
    }
}

void Trickster::listStunts(bool isDoomed) {
    for (const Direction way : allDirections) {
        listTrickTowards(way, isDoomed);
        listThrow(way);
        if (m_self.isGhost(m_state.tick)) {
            listGhostWalk(way);
        }
    }
    const auto isNear = [&](const Bomb& bomb) {
        return manhattanDistance(bomb.cell(), m_self.cell()) <= 2 * pumpCells;
    };
    const auto passesRival = [&](const Bomb& bomb) {
        return bomb.sliding && isRivalInLineWith(bomb.cell(), bomb.range);
    };
    const bool wallsIn = m_senses.profile().readsOpponents && isRivalNear(m_self.cell(), 2);
    const Trick trick = trickOf(m_state, m_self);
    const bool mayPay = trick == Trick::Stop
                            ? std::ranges::any_of(m_state.bombs, passesRival)
                            : trick == Trick::Pump || (trick == Trick::Obstacle && (isDoomed || wallsIn));
    if (mayPay && (trick == Trick::Stop || std::ranges::any_of(m_state.bombs, isNear))) {
        m_stunts.push_back(turnAndPress(m_self.facing, m_self));
    }
}

int Trickster::worthAfter(Stunt stunt, Random& random) {
    m_trial = m_state;
    // The bot must not learn the round's luck, nor what a box that it smashes would bring out.
    m_trial.random = Random(random.next());
    m_trial.hiddenKegs.clear();
    for (Inputs inputs; !stunt.isOver();) {
        inputs[m_self.seat] = keysFor(m_trial, m_trialSenses.self(), stunt.advance());
        ++m_trial.tick;
        m_trial.happenings.clear();
        playTick(m_trial, inputs);
    }
    m_trialSenses.lookRound(m_senses.nerve());
    return worthOfPosition(m_trialSenses);
}

std::optional<Stunt> Trickster::findStunt(Random& random) {
    m_stunts.clear();
    // On ice a turn begins a slide, and the last one standing has only to stay alive.
    const bool isDoomed = !m_senses.survives(m_senses.foresee(Caution::Usual));
    if (m_state.tiles[m_self.cell()].surface == Surface::Ice || (m_state.isDecided() && !isDoomed)) {
        return std::nullopt;
    }
    listStunts(isDoomed);
    std::optional<Stunt> best;
    int toBeat = m_stunts.empty() ? 0 : std::max(worthOfPosition(m_senses) + worthTheTrouble, -3 * ownDoomCost / 4);
    for (const Stunt& stunt : m_stunts) {
        if (const int worth = worthAfter(stunt, random); worth >= toBeat) {
            toBeat = worth + 1;
            best = stunt;
        }
    }
    // Nobody knows where a teleport leads, or what a cloak will hide from.
    constexpr int cloakSteps = 4;
    constexpr int teleportSteps = 12;
    const Trick trick = best ? Trick::None : trickOf(m_state, m_self);
    const bool isFarOff =
        !m_senses.rivals().empty() && !isRivalNear(m_self.cell(), teleportSteps) && m_senses.nerve() > Nerve::Wary;
    if ((trick == Trick::Teleport && (isDoomed || isFarOff)) ||
        (trick == Trick::Cloak && m_state.crown.wearer != m_self.seat && isRivalNear(m_self.cell(), cloakSteps))) {
        return turnAndPress(m_self.facing, m_self);
    }
    return best;
}

} // namespace gridfire::arena
