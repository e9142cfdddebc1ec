#include "gamecore/games/arena/bot/partner/Rehearsal.h"

#include "gamecore/games/arena/rules/Round.h"

namespace gridfire::arena {
namespace {

constexpr int furthestTicks = 240;
constexpr int calmTicks = 32;
constexpr int nearMonsterTicks = 64;
constexpr int watchedSteps = 8;
constexpr int roomySteps = 4;

int stepsToEdge(const Monster& monster, Cell cell) {
    return std::max(std::abs(monster.cell().x - cell.x) - monster.radius, 0) +
           std::max(std::abs(monster.cell().y - cell.y) - monster.radius, 0);
}

bool isTooClose(const State& state, const Player& player) {
    return state.tick + calmTicks >= player.invincibleUntil &&
           std::ranges::any_of(state.monsters, [&](const Monster& monster) {
               return monster.speed > 0 && monster.doing == Monster::Doing::Roaming && !monster.can(Ability::Flees) &&
                      stepsToEdge(monster, player.cell()) <= 1;
           });
}

/// How long a player must be seen to live: until every lit bomb has burnt out, or else a little while.
int horizonOf(const State& state, const Player& player) {
    int ticks = stepsToMonster(state, player.cell()) <= watchedSteps ? nearMonsterTicks : calmTicks;
    for (const Bomb& bomb : state.bombs) {
        if (bomb.explodesAt != never) {
            ticks = std::max(ticks, bomb.explodesAt - state.tick + (bomb.range * blastTicksPerCell) + burnTicks);
        }
    }
    return state.tick + std::min(ticks, furthestTicks);
}

/// Copying a large round costs more, so fewer strides are tried on it.
int strideBudgetOf(const State& state) {
    constexpr int work = 400'000;
    constexpr int workOfAMonster = 40;
    return std::clamp(work / (state.tiles.size().area() + (workOfAMonster * static_cast<int>(state.monsters.size()))),
                      32, 250);
}

bool hasLostHealth(const State& before, const State& after) {
    return std::ranges::any_of(before.monsters, [&](const Monster& monster) {
        const auto later = std::ranges::lower_bound(after.monsters, monster.id, {}, &Monster::id);
        return later == after.monsters.end() || later->id != monster.id || later->health < monster.health;
    });
}

} // namespace

int stepsToMonster(const State& state, Cell cell) {
    int steps = never;
    for (const Monster& monster : state.monsters) {
        steps = std::min(steps, stepsToEdge(monster, cell));
    }
    return steps;
}

Rehearsal::Rehearsal(const State& state, Seat seat)
    : m_state(state), m_seat(seat), m_stack((furthestTicks / Stride::waitTicks) + 2), m_times(state.tiles.size()),
      m_visited(state.tiles.size()) {}

int Rehearsal::orderEscapes(const State& state, const Player& player, const BlastLines& lines,
                            std::array<std::optional<Direction>, 5>& ways) {
    std::array<std::pair<int, std::optional<Direction>>, 5> ranked;
    int count = 0;
    const auto offer = [&](std::optional<Direction> way) {
        constexpr int fireCost = 8;
        constexpr int monsterCost = 5;
        constexpr int crackCost = 60;
        const Cell cell = way ? player.cell().next(*way) : player.cell();
        const int fromFire = std::min(lines.stepsToSafety(cell), watchedSteps);
        const bool changesLevel =
            way && (state.tiles[cell].surface == Surface::Cracked || state.plan->has(cell, Fixture::Kind::Exit));
        ranked[count++] = {(fireCost * fromFire) - (monsterCost * std::min(stepsToMonster(state, cell), roomySteps)) +
                               (way ? 1 : 0) + (changesLevel ? crackCost : 0),
                           way};
    };
    offer(std::nullopt);
    for (const Direction way : allDirections) {
        if (state.tiles[player.cell().next(way)].isWalkable()) {
            offer(way);
        }
    }
    for (int place = 0; place < count; ++place) {
        std::swap(ranked[place], *std::min_element(ranked.begin() + place, ranked.begin() + count));
        ways[place] = ranked[place].second;
    }
    return count;
}

Rehearsal::Result Rehearsal::play(const Stride& stride, const BlastLines& lines, Care care, Seed seed) {
    m_lines = &lines;
    m_care = care;
    m_stridesLeft = strideBudgetOf(m_state);
    m_visited.clear();
    State& first = m_stack.front() = m_state;
    first.random = Random(seed);
    if (!take(first, stride)) {
        return {};
    }
    m_horizon = horizonOf(first, *first.playerAt(m_seat));
    if (!findEscape(0)) {
        return {};
    }
    const State& last = m_stack[m_end];
    const auto isBurnt = [&](const Player& player) {
        return m_state.playerAt(player.seat)->isAlive() && player.fate == Fate::OtherBomb &&
               !m_state.bots.contains(player.seat);
    };
    return {true, hasLostHealth(m_state, last), std::ranges::any_of(last.players, isBurnt)};
}

/// Returns whether the player lives through the stride.
bool Rehearsal::take(State& state, Stride stride) const {
    const Player& player = *state.playerAt(m_seat);
    Inputs inputs;
    while (const std::optional<Input> input = stride.next(state, player)) {
        inputs[m_seat] = *input;
        ++state.tick;
        state.happenings.clear();
        playTick(state, inputs);
    }
    return player.isAlive() && (state.outcome.isOver() || m_care == Care::Grazes || !isTooClose(state, player));
}

bool Rehearsal::isNew(const State& state) {
    constexpr int lastBit = 63;
    const Cell cell = state.playerAt(m_seat)->cell();
    if (!m_visited.reaches(cell)) {
        m_visited.addSource(cell);
        m_times[cell] = 0;
    }
    const std::uint64_t bit =
        std::uint64_t{1} << static_cast<unsigned>(std::min((state.tick - m_state.tick) / Stride::waitTicks, lastBit));
    return (std::exchange(m_times[cell], m_times[cell] | bit) & bit) == 0;
}

bool Rehearsal::findEscape(std::size_t depth) {
    const State& state = m_stack[depth];
    if (state.tick >= m_horizon || state.outcome.isOver() || depth + 1 == m_stack.size()) {
        m_end = depth;
        return true;
    }
    std::array<std::optional<Direction>, 5> ways;
    const int count = orderEscapes(state, *state.playerAt(m_seat), *m_lines, ways);
    for (int index = 0; index < count && m_stridesLeft > 0; ++index) {
        --m_stridesLeft;
        State& after = m_stack[depth + 1] = state;
        if (take(after, {ways[index]}) && isNew(after) && findEscape(depth + 1)) {
            return true;
        }
    }
    return false;
}

} // namespace gridfire::arena
