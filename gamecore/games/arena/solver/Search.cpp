#include "gamecore/games/arena/solver/Search.h"

#include "gamecore/games/arena/rules/Goals.h"
#include "gamecore/games/arena/solver/Surroundings.h"

namespace gridfire::arena::solver {
namespace {

constexpr std::size_t mostBytes = std::size_t{160} << 20U;
/// For a node, and its entries in the tables and the queues.
constexpr std::size_t bytesPerNode = 256;

} // namespace

bool isWonIn(const Style& style, const State& state) {
    return state.outcome.state == Outcome::State::Won && (!style.needsEveryGem || gemsLeft(state) == 0) &&
           state.parties.front().bombsPut <= style.maxBombs && state.tick <= style.maxTicks;
}

Search::Search(const State& dealt, const Style& style, Effort& effort)
    : m_style(style), m_effort(effort), m_playout(dealt, effort), m_pilot(m_playout, effort),
      m_estimator(dealt, m_style, effort), m_finder(dealt, m_style, m_estimator, effort), m_random(style.seed),
      m_walks(dealt.tiles.size()) {
    addNode(-1, {});
    m_dropsHopeless = !style.isThorough() && !m_estimator.isHopeless();
    // A goal may be met from the start, and then one tick wins.
    m_openCount += m_nodes.front().untried.empty() ? 1 : 0;
    m_nodes.front().untried.push_back({Move::at(dealt.players.front().cell(), Move::Kind::Pause, {}, {}, 1)});
}

std::optional<std::vector<Move>> Search::run(std::int64_t work) {
    const std::int64_t end = m_effort.work() + work;
    while (!m_clear && !isExhausted() && m_effort.work() < end && !isOutOfMemory() && !m_effort.isStopped()) {
        const std::optional<int> index = choose();
        if (!index) {
            continue;
        }
        const int newest = static_cast<int>(m_nodes.size());
        tryNextMove(*index);
        while (!m_clear && newest < std::ssize(m_nodes) && !m_nodes[newest].untried.empty() &&
               m_nodes[newest].untried.back().doubt < 0) {
            tryNextMove(newest);
        }
    }
    return std::exchange(m_clear, {});
}

bool Search::isOutOfMemory() const {
    return m_bytes > mostBytes;
}

std::int64_t Search::byPromise(const Node& node) {
    return node.promise + (node.untried.empty() ? 0 : node.untried.back().doubt);
}

std::int64_t Search::byNovelty(const Node& node) {
    constexpr int doubtPerSighting = 8;
    constexpr std::int64_t aboveAnyPromise = 1 << 24;
    const int doubt = node.untried.empty() ? 0 : std::max(node.untried.back().doubt, 0);
    return ((node.commonness + (doubt / doubtPerSighting)) * aboveAnyPromise) + node.promise;
}

std::optional<int> Search::choose() {
    constexpr int turnsPerRound = 5;
    m_turn = (m_turn + 1) % turnsPerRound;
    if (m_turn == 0) {
        return takeAny();
    }
    return m_turn == 2 ? takeBest(m_novel, byNovelty) : takeBest(m_promising, byPromise);
}

/// A node stays in a queue until it has no moves left, and moves back as its better ones are used up.
std::optional<int> Search::takeBest(Queue& queue, std::int64_t (*priorityOf)(const Node&)) {
    while (!queue.empty()) {
        const auto [priority, negated] = queue.top();
        const Node& node = m_nodes[-negated];
        if (!node.untried.empty() && priorityOf(node) <= priority) {
            return -negated;
        }
        queue.pop();
        if (!node.untried.empty()) {
            queue.emplace(priorityOf(node), negated);
        }
    }
    return std::nullopt;
}

std::optional<int> Search::takeAny() {
    std::vector<int>& group = m_groups[m_random.below(static_cast<int>(m_groups.size()))];
    while (!group.empty()) {
        int& index = group[m_random.below(static_cast<int>(group.size()))];
        if (!m_nodes[index].untried.empty()) {
            return index;
        }
        index = group.back();
        group.pop_back();
    }
    return std::nullopt;
}

void Search::tryNextMove(int index) {
    Node& node = m_nodes[index];
    const Move move = node.untried.back().move;
    node.untried.pop_back();
    m_playout.restore(*node.snapshot);
    if (node.untried.empty()) {
        m_bytes -= node.snapshot->bytes() + (node.untried.capacity() * sizeof(Candidate));
        node.snapshot.reset();
        node.untried = std::vector<Candidate>();
        --m_openCount;
    }
    m_effort.countPosition();
    const bool isMade = m_pilot.make(move);
    const State& state = m_playout.state();
    if (isWonIn(m_style, state)) {
        m_clear = movesTo(index);
        m_clear->push_back(move);
    } else if (isMade && !state.outcome.isOver() && state.tick < m_style.maxTicks &&
               state.parties.front().bombsPut <= m_style.maxBombs) {
        addNode(index, move);
    }
}

Fingerprint Search::fingerprintOf(const Snapshot& snapshot) {
    const State& state = m_playout.state();
    const bool goesByRooms = m_style.isTidy() && !isFireAbout(state) && state.devices.relays.empty();
    PerSeat<Cell> places;
    for (const Player& player : state.livingPlayers()) {
        places[player.seat] = player.cell();
        if (goesByRooms && indexOf(player.seat) < m_style.movers) {
            places[player.seat] = roomOf(state, player, m_walks);
            m_effort.spend(2 * std::ssize(m_walks.reached()));
        }
    }
    return {snapshot, places, m_style.isTidy()};
}

bool Search::isNew(const Fingerprint& print) {
    const State& state = m_playout.state();
    const Visit now{state.parties.front().bombsPut, state.tick};
    const auto [known, isFirst] = m_visits.try_emplace(print.whole, now);
    const bool countsBombs = m_style.maxBombs != never || state.terms().bombLimit > 0;
    const bool countsTicks = m_style.maxTicks != never || state.terms().timeLimitTicks > 0;
    if (isFirst || (countsBombs && now.bombs < known->second.bombs) ||
        (countsTicks && now.tick < known->second.tick && (!countsBombs || now.bombs <= known->second.bombs))) {
        known->second = now;
        return true;
    }
    return false;
}

void Search::addNode(int parent, const Move& move) {
    constexpr int costOfARepeat = 3;
    constexpr int costOfABomb = 2;
    constexpr int costOfAFuse = 4;
    constexpr int estimatesPerGroup = 8;
    auto snapshot = std::make_unique<Snapshot>(m_playout.save());
    const Fingerprint print = fingerprintOf(*snapshot);
    m_effort.spend(static_cast<std::int64_t>(snapshot->bytes() / sizeof(Tile)));
    if (!isNew(print)) {
        return;
    }
    const State& state = m_playout.state();
    const int estimate = m_estimator.estimate(state);
    const auto hasDied = [&](const Player& player) { return player.lives < state.terms().lives; };
    if ((m_dropsHopeless && m_estimator.isHopeless()) ||
        (m_style.isTidy() && std::ranges::any_of(std::span(state.players).first(m_style.movers), hasDied))) {
        return;
    }
    const int repeats = m_counts[print.layout]++;
    const int index = static_cast<int>(m_nodes.size());
    Node& node = m_nodes.emplace_back(
        Node{.parent = parent,
             .move = move,
             .promise = estimate + (costOfARepeat * repeats) + (costOfABomb * state.parties.front().bombsPut) +
                        (isFireAbout(state) ? costOfAFuse : 0) + (m_style.haste * state.tick / ticksPerSecond),
             .commonness = commonnessOf(*snapshot, print),
             .snapshot = std::move(snapshot),
             .untried = m_finder.find(state)});
    m_bytes += bytesPerNode + node.snapshot->bytes() + (node.untried.capacity() * sizeof(Candidate));
    m_openCount += node.untried.empty() ? 0 : 1;
    m_promising.emplace(byPromise(node), -index);
    m_novel.emplace(byNovelty(node), -index);
    const std::size_t group = m_groupOf.try_emplace(estimate / estimatesPerGroup, m_groups.size()).first->second;
    m_groups.resize(m_groupOf.size());
    m_groups[group].push_back(index);
}

/// How often the rarest part of the position has been seen before.
int Search::commonnessOf(const Snapshot& snapshot, const Fingerprint& print) {
    const std::size_t known = m_counts.size();
    int rarest = never;
    for (const Player& player : snapshot.rest.livingPlayers()) {
        rarest = std::min(rarest, m_counts[hashOf(print.progress, player.seat, player.cell().x, player.cell().y)]++);
    }
    for (const TileChange& change : snapshot.changes) {
        if (!change.tile.hasFlame) {
            rarest = std::min(rarest, m_counts[hashOf(change)]++);
        }
    }
    m_bytes += (m_counts.size() - known) * 4 * sizeof(std::uint64_t);
    return rarest == never ? 0 : rarest;
}

std::vector<Move> Search::movesTo(int index) const {
    std::vector<Move> moves;
    for (; index > 0; index = m_nodes[index].parent) {
        moves.push_back(m_nodes[index].move);
    }
    std::ranges::reverse(moves);
    return moves;
}

} // namespace gridfire::arena::solver
