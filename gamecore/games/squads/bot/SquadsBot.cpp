#include "gamecore/games/squads/bot/SquadsBot.h"

namespace gridfire::squads {
namespace {

constexpr int idleTicks = 6;
/// After this it only fights.
constexpr int shoppingTicks = 90 * ticksPerSecond;
/// Of the 15 steps that a fuse lasts, an escape may take this many.
constexpr int maxEscapeBeats = 11;
constexpr int maxFriendEscapeBeats = 6;

// What goals are worth, in steps that it would go out of its way.
constexpr int bombWorth = 60;
constexpr int spareBombWorth = 34;
constexpr int foeWorth = 40;
constexpr int rescueWorth = 70;
constexpr int goodMysteryWorth = 40;
constexpr int anyMysteryWorth = 30;
/// Even the least goal is worth crossing the largest level for.
constexpr int journeyWorth = maxLevelSide * maxLevelSide;

/// One step, and no more.
Input stepping(std::optional<Direction> way) {
    return way ? Input{.pressed = {actionFor(*way), stopAction}} : Input{};
}

} // namespace

SquadsBot::SquadsBot(const State& state, Seat seat, Skill skill, Seed seed)
    : m_state(&state), m_seat(seat), m_manner(std::array{Manner{60, 55, 60, 25, false}, Manner{30, 25, 90, 6, true},
                                                         Manner{12, 2, 200, 0, true}}[static_cast<std::size_t>(skill)]),
      m_seed(seed), m_random(seed), m_forecast(state), m_field(state.terrain.size()) {}

void SquadsBot::fields(Archive& archive) {
    archive.field("bot.random", m_random);
    archive.field("bot.thinksAt", m_thinksAt, 0, m_state->tick + stepTicks + 1);
}

Input SquadsBot::decide() {
    const int now = m_state->tick + 1;
    if (!me().isAlive() || now < std::max(me().restedAt, m_thinksAt) || m_state->outcome.isOver()) {
        return {};
    }
    m_thinksAt = now + idleTicks;
    look();
    if (m_forecast.isThreatened(me().cell)) {
        return flee();
    }
    if (standsItsGround() || m_random.chance(m_manner.dawdlePercent, 100)) {
        m_thinksAt = now + stepTicks;
        return {};
    }
    // Not every time, or two that meet would always bomb together, and each run from its own.
    if (hasTarget() && m_random.chance(2, 3)) {
        if (const std::optional<Direction> way = wayOutAfterBombing()) {
            return {.pressed = {bombAction, actionFor(*way), stopAction}};
        }
        look();
    }
    return stepping(roam());
}

bool SquadsBot::gamblesOn(Cell bomb) const {
    const Tile& tile = m_state->tiles[bomb];
    // The same throw of the dice for as long as this bomb burns.
    Random dice(Random(m_seed + static_cast<Seed>(tile.litAt)).next() +
                static_cast<Seed>(m_state->tiles.indexOf(bomb)));
    return m_state->playerOf(tile.owner).team != me().team &&
           dice.chance(m_manner.gamblePercent + (tile.litAt / m_manner.boldeningTicks), 100);
}

void SquadsBot::look() {
    m_forecast.begin();
    // In the end it does not budge even for a bomb at its feet.
    const int guessedRadius = m_state->tick < 2 * shoppingTicks ? 1 : 0;
    for (const Cell cell : m_state->litCells) {
        const Tile& tile = m_state->tiles[cell];
        // Friends warn each other.
        if (m_state->playerOf(tile.owner).team == me().team || m_state->tick >= tile.litAt + m_manner.reactionTicks) {
            m_forecast.addBomb(cell, gamblesOn(cell) ? guessedRadius : tile.charge.maxRadius, tile.litAt + fuseTicks);
        }
    }
}

bool SquadsBot::standsItsGround() {
    bool isNear = false;
    for (const Cell bomb : m_state->litCells) {
        if (gamblesOn(bomb)) {
            forEachInSight(m_forecast.sightOf(bomb), bomb, m_state->tiles[bomb].charge.maxRadius,
                           [&](Cell cell, int /*ring*/) { isNear = isNear || cell == me().cell; });
        }
    }
    return isNear;
}

Input SquadsBot::flee() {
    const Player& player = me();
    for (const Direction way : allDirections) {
        const Tile tile = m_state->tiles.valueOr(player.cell.next(way), {});
        if (player.skill > 0 && tile.holds == Tile::Holds::LitBomb &&
            m_state->playerOf(tile.owner).team != player.team) {
            return stepping(way);
        }
    }
    if (const auto escape = m_forecast.escapeFrom(player.cell, player.facing)) {
        return stepping(escape->firstStep);
    }
    // The nearest bomb may be smaller than was feared, so every step away from it counts.
    const auto clearance = [&](Cell cell) {
        int min = journeyWorth;
        for (const Cell bomb : m_state->litCells) {
            min = std::min(min, manhattanDistance(cell, bomb));
        }
        return min;
    };
    std::optional<Direction> best;
    for (const Direction way : allDirections) {
        const Cell cell = player.cell.next(way);
        if (isPassable(cell) && !m_forecast.burnsBy(cell, 0) &&
            clearance(cell) > clearance(best ? player.cell.next(*best) : player.cell)) {
            best = way;
        }
    }
    return stepping(best);
}

bool SquadsBot::hasTarget() {
    const Player& player = me();
    if (player.carried.empty() || m_state->tiles[player.cell].hasBomb()) {
        return false;
    }
    bool found = false;
    const int likelyRadius = (player.carried.front().maxRadius + 1) / 2;
    forEachInSight(m_forecast.sightOf(player.cell), player.cell, likelyRadius, [&](Cell cell, int /*ring*/) {
        const Player* other = m_state->playerOn(cell);
        found = found || (other != nullptr && other->team != player.team);
    });
    return found;
}

std::optional<Direction> SquadsBot::wayOutAfterBombing() {
    const Player& player = me();
    SeatSet safeFriends;
    for (const Player& other : m_state->players) {
        if (other.isAlive() && other.team == player.team && other.seat != m_seat &&
            !m_forecast.isThreatened(other.cell)) {
            safeFriends.insert(other.seat);
        }
    }
    m_forecast.addBomb(player.cell, player.carried.front().maxRadius, m_state->tick + 1 + fuseTicks);
    for (const Player& other : m_state->players) {
        if (!other.isAlive() || other.team != player.team || other.seat == m_seat ||
            !m_forecast.isThreatened(other.cell)) {
            continue;
        }
        // A friend may be a person, who cannot be counted on to run.
        const auto escape = m_forecast.escapeFrom(other.cell, other.facing);
        if (safeFriends.contains(other.seat) || !escape || escape->beats > maxFriendEscapeBeats) {
            return std::nullopt;
        }
    }
    const auto escape = m_forecast.escapeFrom(player.cell, opposite(player.facing));
    return escape && escape->beats <= maxEscapeBeats ? escape->firstStep : std::nullopt;
}

bool SquadsBot::isPassable(Cell cell) const {
    return !isWall(m_state->terrain, cell) && !m_state->tiles[cell].hasBomb() && m_state->playerOn(cell) == nullptr;
}

int SquadsBot::worthOfMystery(Cell cell) const {
    if (me().capacity > 0 && (me().shields > firstShields || m_state->tick > shoppingTicks)) {
        return 0;
    }
    const int index = m_state->spawnIndex[cell];
    if (index < 0 || !m_manner.readsTables) {
        return me().capacity == 0 ? rescueWorth : anyMysteryWorth;
    }
    const SpawnTable& table = m_state->spawns[index].table;
    if (me().capacity == 0 && table.weightOf(Item::CapacityUp) > 0) {
        return rescueWorth;
    }
    const int good = table.weightOf(Item::CapacityUp) + table.weightOf(Item::SkillUp) + table.weightOf(Item::ShieldsUp);
    const int bad =
        table.weightOf(Item::CapacityDown) + table.weightOf(Item::SkillDown) + table.weightOf(Item::ShieldsDown);
    return good > bad ? goodMysteryWorth : 0;
}

int SquadsBot::worthOf(Cell cell) const {
    const Player& player = me();
    const Tile::Holds holds = m_state->tiles[cell].holds;
    if (const Player* other = m_state->playerOn(cell)) {
        return other->team != player.team && !player.carried.empty() ? foeWorth : 0;
    }
    if (holds == Tile::Holds::UnlitBomb && player.hasRoom()) {
        return player.carried.empty() ? bombWorth : spareBombWorth;
    }
    return holds == Tile::Holds::Mystery ? worthOfMystery(cell) : 0;
}

/// Of the shortest ways, one that goes straight on if it can: that looks purposeful, and costs a network least.
Direction SquadsBot::firstStepTo(Cell goal) const {
    Direction way = me().facing;
    for (Cell cell = goal; cell != me().cell; cell = cell.next(opposite(way))) {
        // Backwards from the goal, the way that it faces is put off to the last.
        way = clockwise(me().facing);
        const auto leadsBack = [&](Cell before) {
            return m_field.stepsTo(before) == m_field.stepsTo(cell) - 1 && (before == me().cell || isPassable(before));
        };
        while (!leadsBack(cell.next(opposite(way)))) {
            way = clockwise(way);
        }
    }
    return way;
}

std::optional<Direction> SquadsBot::roam() {
    const Player& player = me();
    m_field.clear();
    m_field.addSource(player.cell);
    m_field.spread([this](Cell cell) { return isPassable(cell) && !m_forecast.isThreatened(cell); });
    // A bomb or a player is a goal that cannot be walked through, so goals are looked for beside the way.
    int bestScore = 0;
    Cell bestFrom = player.cell;
    std::optional<Direction> lastStep;
    for (const Cell from : m_field.reached()) {
        const int nearness = journeyWorth - m_field.stepsTo(from);
        if (nearness + rescueWorth <= bestScore) {
            break;
        }
        for (const Direction way : allDirections) {
            const Cell goal = from.next(way);
            const int worth = isWall(m_state->terrain, goal) || m_forecast.isThreatened(goal) ? 0 : worthOf(goal);
            if (worth > 0 && nearness + worth > bestScore) {
                bestScore = nearness + worth;
                bestFrom = from;
                lastStep = way;
            }
        }
    }
    if (bestFrom != player.cell) {
        return firstStepTo(bestFrom);
    }
    if (lastStep && m_state->playerOn(player.cell.next(*lastStep)) == nullptr) {
        return lastStep;
    }
    // With nothing to do it strolls, which also clears the doorways and spawn points that it stood on.
    const Direction way = m_random.chance(3, 4) ? player.facing : allDirections[m_random.below(4)];
    return m_field.stepsTo(player.cell.next(way)) == 1 ? std::optional(way) : std::nullopt;
}

} // namespace gridfire::squads
