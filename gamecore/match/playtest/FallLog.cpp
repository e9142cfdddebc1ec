#include "gamecore/match/playtest/FallLog.h"

namespace gridfire {

void FallLog::look(const Scene& scene) {
    m_hasLooked = true;
    const std::vector<KnockOut>& knockOuts = scene.parts.get<part::KnockOuts>().all;
    for (const SeatState& seat : scene.seats) {
        // One who is out and still has a character has been taken elsewhere, and fell near where they were last seen.
        if (seat.alive || !seat.character) {
            m_lastSeenAt[seat.seat] = seat.cell();
        }
        const auto fall = std::ranges::find(knockOuts, seat.seat, &KnockOut::victim);
        if (fall != knockOuts.end() && std::exchange(m_tickOfLastFall[seat.seat], fall->tick) != fall->tick) {
            m_falls.push_back({{m_lastSeenAt[seat.seat], seat.seat, fall->fate}, fall->by});
        }
    }
}

std::vector<Fall> FallLog::finish(const Scene& lastScene) {
    if (m_hasLooked) {
        look(lastScene);
    }
    for (const SeatState& seat : lastScene.seats) {
        if (!seat.fate.empty() && !m_tickOfLastFall[seat.seat]) {
            m_falls.push_back({{seat.cell(), seat.seat, seat.fate}});
        }
    }
    return std::move(m_falls);
}

} // namespace gridfire
