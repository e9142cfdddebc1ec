#include "gamecore/match/clears/ClearRecorder.h"

namespace gridfire {

Inputs ClearRecorder::scriptable(Inputs inputs) {
    constexpr ActionSet directions{Action::Up, Action::Down, Action::Left, Action::Right};
    for (const Seat seat : m_playing) {
        Input& input = inputs[seat];
        const ActionSet before = m_held[seat];
        const ActionSet presses = input.pressed | m_owed[seat];
        // Letting go of a direction for a tick would make the player stumble, so that is simply held on.
        m_owed[seat] = (presses & before).without(directions);
        // A button that has been down since the countdown was never pressed in this round, and must not act.
        input.held = ((input.held & (directions | before)) | presses).without(m_owed[seat]);
        input.pressed = input.held.without(before);
    }
    return inputs;
}

void ClearRecorder::add(const Inputs& inputs) {
    for (const Seat seat : m_playing) {
        const ActionSet held = inputs[seat].held;
        const ActionSet before = std::exchange(m_held[seat], held);
        if (inputs[seat] != Input::holding(held, before)) {
            spoil();
        } else if (m_isWhole && held != before) {
            m_changes.push_back({m_steps, seat, held});
        }
    }
    if (m_steps == maxClearTicks || std::ssize(m_changes) > Proof::maxLines) {
        spoil();
    }
    m_steps += m_isWhole ? 1 : 0;
}

void ClearRecorder::spoil() {
    m_isWhole = false;
    m_changes.clear();
}

void ClearRecorder::fields(Archive& archive) {
    // A save that lacks these fields has lost the beginning of the round.
    m_isWhole = m_isWhole && !archive.isLoading();
    archive.field("clear.isWhole", m_isWhole);
    archive.field("clear.steps", m_steps, 0, maxClearTicks);
    for (const Seat seat : m_playing) {
        archive.field("clear.held", m_held[seat], actionCount);
        archive.field("clear.owed", m_owed[seat], actionCount);
    }
    int earliest = 0;
    archive.list("clear.changes", m_changes, Proof::maxLines, [&](KeyChange& change) {
        archive.field("change.tick", change.tick, earliest, maxClearTicks);
        archive.field("change.seat", change.seat, seatAt(maxSeats - 1));
        archive.require("change.seat", m_playing.contains(change.seat));
        archive.field("change.held", change.held, actionCount);
        earliest = change.tick;
    });
}

} // namespace gridfire
