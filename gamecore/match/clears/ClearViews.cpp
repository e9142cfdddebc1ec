#include "gamecore/match/clears/ClearViews.h"

#include "gamecore/model/parts/Turns.h"

namespace gridfire {
namespace {

class Tracer {
public:
    explicit Tracer(Scene first) : m_before(std::move(first)) {
        for (const SeatState& seat : m_before.seats) {
            follow(seat);
        }
    }

    void add(const Inputs& inputs, Scene scene) {
        for (const SeatState& seat : scene.seats) {
            const Cell left = m_trace.walks[m_walkOf[seat.seat].value_or(0)].back();
            follow(seat);
            if (inputs[seat.seat].pressed.contains(Action::Primary)) {
                noteBomb(scene, left, seat.cell());
            }
        }
        m_before = std::move(scene);
    }

    const ClearTrace& trace() const { return m_trace; }

private:
    void follow(const SeatState& seat) {
        const Cell cell = seat.cell();
        std::optional<std::size_t>& walk = m_walkOf[seat.seat];
        const auto isNear = [cell](Cell last) { return std::abs(last.x - cell.x) + std::abs(last.y - cell.y) <= 1; };
        if (!walk || !isNear(m_trace.walks[*walk].back())) {
            walk = m_trace.walks.size();
            m_trace.walks.push_back({cell});
        } else if (m_trace.walks[*walk].back() != cell) {
            m_trace.walks[*walk].push_back(cell);
        }
    }

    /// A press that has put nothing down leaves no mark.
    void noteBomb(const Scene& scene, Cell left, Cell reached) {
        const auto bomb = std::ranges::find_if(scene.entities, [&](const Entity& entity) {
            return (entity.position.cell() == left || entity.position.cell() == reached) &&
                   std::ranges::count(m_before.entities, entity.id, &Entity::id) == 0;
        });
        if (bomb != scene.entities.end()) {
            m_trace.bombs.push_back(bomb->position.cell());
        }
    }

    Scene m_before;
    ClearTrace m_trace;
    PerSeat<std::optional<std::size_t>> m_walkOf;
};

/// Each move is a walk of its own, and has its number on the cell at which it ends.
ClearTrace traceOfMoves(ClearPlayer& player) {
    ClearTrace trace;
    while (!player.isOver()) {
        const std::vector<Choice> choices = turnsOf(player.scene()).choices;
        const auto made = std::ranges::find(choices, player.step()[seatAt(0)].choice, &Choice::id);
        if (made != choices.end()) {
            trace.walks.push_back({made->from, made->to});
            trace.bombs.push_back(made->to);
        }
    }
    return trace;
}

} // namespace

Result<Replay> replayOf(const Game& game, const Level& level, const Clear& clear,
                        const std::function<bool(int ticks)>& goesOn) {
    Result<ClearPlayer> player = ClearPlayer::create(game, level, clear);
    if (!player) {
        return failure(player.error());
    }
    Recorder recorder;
    recorder.beginRound(player->match());
    while (!player->isOver() && player->ticks() < maxClearTicks) {
        if (goesOn && !goesOn(player->ticks())) {
            return failure(phrase("Match", "the round was not played to its end"));
        }
        const Inputs inputs = player->step();
        recorder.addStep(player->match(), inputs, player->match().simulation().scene({}));
    }
    return recorder.replay(player->match());
}

ClearTrace traceOf(const Game& game, const Level& level, const Clear& clear, const std::stop_token& stop) {
    Result<ClearPlayer> player = ClearPlayer::create(game, level, clear);
    if (!player) {
        return {};
    }
    if (game.info().isTurnBased()) {
        return traceOfMoves(*player);
    }
    Tracer tracer(player->scene());
    while (!player->isOver() && player->ticks() < maxClearTicks && !stop.stop_requested()) {
        const Inputs inputs = player->step();
        tracer.add(inputs, player->scene());
    }
    return tracer.trace();
}

} // namespace gridfire
