#include "gamecore/present/BoardSight.h"

#include "gamecore/model/parts/BoardGame.h"

namespace gridfire {
namespace {

struct HalfTurn {
    Size size;

    void operator()(Cell& cell) const { cell = {size.width - 1 - cell.x, size.height - 1 - cell.y}; }
    void operator()(Point& point) const {
        point = {(size.width * unitsPerCell) - point.x, (size.height * unitsPerCell) - point.y};
    }

    void operator()(Entity& entity) const {
        const Point before = entity.position;
        (*this)(entity.position);
        // The names of the squares stay along the near edge and the left one.
        entity.position.y = entity.look == edgeLook::column ? before.y : entity.position.y;
        entity.position.x = entity.look == edgeLook::row ? before.x : entity.position.x;
        if (entity.facing) {
            entity.facing = opposite(*entity.facing);
        }
        if (entity.leap) {
            (*this)(entity.leap->from);
        }
    }

    void operator()(Beam& beam) const {
        (*this)(beam.from);
        for (Direction& way : beam.ways) {
            way = opposite(way);
        }
    }

    void operator()(Choice& choice) const {
        (*this)(choice.from);
        (*this)(choice.to);
        for (std::optional<Beam>* beam : {&choice.beam, &choice.reply}) {
            if (*beam) {
                (*this)(**beam);
            }
        }
    }
};

} // namespace

Scene turnedRound(Scene scene) {
    const HalfTurn turn{scene.terrain.size()};
    const Grid<char> terrain = scene.terrain;
    for (const Cell cell : terrain.cells()) {
        Cell image = cell;
        turn(image);
        scene.terrain[image] = terrain[cell];
    }
    std::ranges::for_each(scene.entities, turn);
    std::ranges::for_each(scene.marks, turn);
    std::ranges::for_each(scene.seats, turn, &SeatState::position);
    std::ranges::for_each(scene.events, turn, &Event::position);
    std::ranges::for_each(scene.parts.edit<part::Beams>().all, turn);
    std::ranges::for_each(scene.parts.edit<part::Turns>().choices, turn);
    return scene;
}

void BoardSight::follow() {
    if (!m_earlier || m_feed.status().isRoundOver()) {
        reset();
    }
}

void BoardSight::turn() {
    m_isTurnedByHand = !m_isTurnedByHand;
    lookAt(movesShown());
}

bool BoardSight::isTurned() const {
    if (m_feed.game().info().parts.find<part::BoardGame>() == nullptr) {
        return false;
    }
    const SeatSet own = m_feed.ownSeatsInRound();
    const bool sitsOpposite = own.size() == 1 && m_feed.status().lineup.startOf(own.nth(0)) != seatAt(0);
    return sitsOpposite != m_isTurnedByHand;
}

void BoardSight::lookAt(int moves) {
    ++m_revision;
    m_scene.reset();
    const int count = std::max(moves, 0);
    if (const auto* game = m_feed.game().info().parts.find<part::BoardGame>(); game != nullptr && count < movesMade()) {
        m_scene = game->sceneAfter(m_feed.level(), std::span(turnsOf(m_feed.scene()).moves).first(count));
    }
    m_earlier = m_scene ? std::optional(count) : std::nullopt;
    if (isTurned()) {
        m_scene = turnedRound(scene());
    }
}

Phrase BoardSight::caption() const {
    const int count = std::min(movesShown(), movesMade());
    if (count == 0) {
        return phrase("Match", "Looking back at the start");
    }
    return phrase("Match", "Looking back at move %1, %2")
        .arg((count + 1) / 2)
        .arg(turnsOf(m_feed.scene()).moves[count - 1].text);
}

std::vector<SideClock> clocksOf(const Feed& feed) {
    const std::vector<Choice>& choices = turnsOf(feed.scene()).choices;
    std::vector<SideClock> clocks;
    for (const SeatState& seat : feed.scene().seats) {
        if (const Stat* stat = findById(seat.stats, boardStat::clock)) {
            const bool isToMove = !choices.empty() && choices.front().seat == seat.seat;
            const std::optional<int> running = isToMove ? feed.status().secondsLeft : std::nullopt;
            clocks.push_back({seat.team, running.value_or(stat->value), running.has_value()});
        }
    }
    return clocks;
}

} // namespace gridfire
