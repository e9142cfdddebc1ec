#include "gamecore/games/squads/bot/Forecast.h"

namespace gridfire::squads {
namespace {

constexpr int beatCount = 32;
/// A bot thinks of no more than this, however large the level.
constexpr std::size_t maxFuses = 128;
constexpr std::size_t maxPlaces = 2048;
/// Other players are expected to have moved on after this.
constexpr int crowdedBeats = 3;

} // namespace

Forecast::Forecast(const State& state)
    : m_state(&state), m_flames(state.terrain.size()), m_sights(state.terrain.size()), m_visited(state.terrain.size()) {
    m_marked.reserve(state.terrain.size().area());
    m_fuses.reserve(maxFuses);
    m_news.reserve(maxFuses);
    m_places.reserve(maxPlaces);
}

const Sight& Forecast::sightOf(Cell cell) {
    if (!m_sights[cell][0]) {
        m_sights[cell] = sightFrom(m_state->terrain, cell, largestRadius);
    }
    return m_sights[cell];
}

void Forecast::begin() {
    for (const Cell cell : m_marked) {
        m_flames[cell] = 0;
    }
    m_marked.clear();
    m_fuses.clear();
    // A flame shows how long it will last, and so how far its blast will go.
    for (const Blast& blast : m_state->blasts) {
        forEachInSight(blast.sight, blast.centre, blast.radius, [&](Cell cell, int ring) {
            mark(cell, blast.reaches(ring), blast.leaves(ring));
            if (blast.reaches(ring) > m_state->tick) {
                reach(cell, blast.reaches(ring), blast.reaches(ring));
            }
        });
    }
    spreadFuses();
}

void Forecast::addBomb(Cell cell, int radius, int explodesAt) {
    if (m_fuses.size() < maxFuses && std::ranges::find(m_fuses, cell, &Fuse::cell) == m_fuses.end()) {
        m_news.push_back(m_fuses.size());
        m_fuses.push_back({cell, radius, explodesAt, explodesAt});
        spreadFuses();
    }
}

void Forecast::mark(Cell cell, int since, int until) {
    const int now = m_state->tick + 1;
    if (until <= now) {
        return;
    }
    const auto beatOf = [now](int tick) { return std::clamp((tick - now) / stepTicks, 0, beatCount - 1); };
    if (m_flames[cell] == 0) {
        m_marked.push_back(cell);
    }
    m_flames[cell] |= (~Beats{0} << beatOf(since)) & (~Beats{0} >> (beatCount - 1 - beatOf(until - 1)));
}

/// Flames may get to this cell between these ticks, and set off a bomb there.
void Forecast::reach(Cell cell, int earliest, int latest) {
    const Tile& tile = m_state->tiles[cell];
    if (!tile.hasBomb()) {
        return;
    }
    const auto index = static_cast<std::size_t>(std::ranges::find(m_fuses, cell, &Fuse::cell) - m_fuses.begin());
    if (index == maxFuses || (index < m_fuses.size() && m_fuses[index].earliest <= earliest)) {
        return;
    }
    if (index == m_fuses.size()) {
        const int ownTime = tile.holds == Tile::Holds::LitBomb ? tile.litAt + fuseTicks : latest;
        m_fuses.push_back({cell, tile.charge.maxRadius, ownTime, ownTime});
    }
    m_fuses[index].earliest = std::min(m_fuses[index].earliest, earliest);
    if (std::ranges::find(m_news, index) == m_news.end()) {
        m_news.push_back(index);
    }
}

void Forecast::spreadFuses() {
    while (!m_news.empty()) {
        // The earliest first, so that few have to be gone over twice.
        const auto next = std::ranges::min_element(m_news, {}, [this](auto index) { return m_fuses[index].earliest; });
        const Fuse fuse = m_fuses[*next];
        m_news.erase(next);
        const Blast early{.radius = fuse.radius, .beganAt = fuse.earliest};
        const Blast late{.radius = fuse.radius, .beganAt = fuse.latest};
        forEachInSight(sightOf(fuse.cell), fuse.cell, fuse.radius, [&](Cell cell, int ring) {
            mark(cell, early.reaches(ring), late.leaves(ring));
            reach(cell, early.reaches(ring), late.reaches(ring));
        });
    }
}

bool Forecast::canEnter(Cell cell, int beat) const {
    return !isWall(m_state->terrain, cell) && !m_state->tiles[cell].hasBomb() &&
           (beat >= crowdedBeats || m_state->playerOn(cell) == nullptr);
}

std::optional<Forecast::Escape> Forecast::escapeFrom(Cell from, Direction preferred) {
    std::optional<Escape> found;
    m_places.assign(1, {from});
    const auto visit = [&](const Place& last, Cell cell, std::optional<Direction> step) {
        const int beat = last.way.beats;
        const Beats bit = Beats{1} << beat;
        if (found || m_places.size() == maxPlaces || ((m_flames[cell] | m_visited[cell]) & bit) != 0) {
            return;
        }
        m_visited[cell] |= bit;
        m_places.push_back({cell, {beat == 0 ? step : last.way.firstStep, beat + 1}});
        if ((m_flames[cell] >> beat) == 0) {
            found = m_places.back().way;
        }
    };
    for (std::size_t index = 0; index < m_places.size() && !found && m_places[index].way.beats < beatCount; ++index) {
        const Place place = m_places[index];
        Direction way = preferred;
        for (std::size_t turn = 0; turn < allDirections.size(); ++turn, way = clockwise(way)) {
            if (canEnter(place.cell.next(way), place.way.beats)) {
                visit(place, place.cell.next(way), way);
            }
        }
        visit(place, place.cell, std::nullopt);
    }
    for (const Place& place : m_places) {
        m_visited[place.cell] = 0;
    }
    return found;
}

} // namespace gridfire::squads
