#include "gamecore/net/server/SeatWaiting.h"

namespace gridfire::net {

void SeatWaiting::update() {
    m_countingSince = holdsSeats() ? std::nullopt : std::optional(m_countingSince.value_or(now()));
    if (!areAllWhoPlayAbsent()) {
        m_giveUpAt.reset();
    }
}

void SeatWaiting::noteAbsence(Presence presence) {
    m_lastAbsenceAt = now();
    if (presence == Presence::Away) {
        m_lastLeftAt = now();
    }
}

void SeatWaiting::noteGivingUp() {
    // Somebody whose line has only just dropped gets the usual time to come back and play on.
    if (areAllWhoPlayAbsent()) {
        m_giveUpAt = std::max(now(), m_lastAbsenceAt + returnTime);
    }
}

bool SeatWaiting::isCooperativeMatchOn() const {
    return m_game.isCooperative && m_table && m_table->status().phase != MatchStatus::Phase::MatchOver;
}

bool SeatWaiting::areAllWhoPlayAbsent() const {
    return isCooperativeMatchOn() && m_roster.seatsOf(Presence::Here).without(m_table->quitters()).empty() &&
           !m_roster.absentSeats().without(m_table->quitters()).empty();
}

bool SeatWaiting::isHalted() const {
    return (m_table && m_table->isPaused()) || areAllWhoPlayAbsent();
}

bool SeatWaiting::holdsSeats() const {
    if (!m_table || m_table->status().phase == MatchStatus::Phase::MatchOver) {
        return false;
    }
    if (m_table->isPaused() || m_game.isCooperative) {
        return true;
    }
    // A host can save the match and stop. Without one, a rival could be kept waiting for ever.
    return m_options.needsHost() && (m_table->status().isRoundOver() || m_game.pacing == Pacing::OnInput);
}

std::optional<Time> SeatWaiting::endOfWait(Time absentSince) const {
    return m_countingSince && !holdsSeats() ? std::optional(std::max(absentSince, *m_countingSince) + returnTime)
                                            : std::nullopt;
}

std::optional<Time> SeatWaiting::endOfWaitForLatecomers() const {
    return m_table && !m_roster.seatsOf(Presence::Awaited).empty() ? endOfWait(Time::min()) : std::nullopt;
}

std::optional<Time> SeatWaiting::timeOfAbandonment() const {
    const SeatSet people = m_table ? m_table->setup().people() : SeatSet();
    const SeatSet away = m_roster.seatsOf(Presence::Away);
    if (m_options.needsHost() || people.empty() || people != (away | m_roster.seatsOf(Presence::Gone))) {
        return std::nullopt;
    }
    return away.empty() ? Time::min() : m_lastLeftAt + abandonTime;
}

} // namespace gridfire::net
