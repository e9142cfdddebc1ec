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

bool SeatWaiting::doBotsStandIn() const {
    return m_terms.absence == MatchTerms::Absence::BotStandsIn && m_hosted &&
           m_hosted->status().phase != MatchStatus::Phase::MatchOver;
}

bool SeatWaiting::areAllWhoPlayAbsent() const {
    return doBotsStandIn() && m_roster.seatsOf(Presence::Here).without(m_hosted->quitters()).empty() &&
           !m_roster.absentSeats().without(m_hosted->quitters()).empty();
}

bool SeatWaiting::isHalted() const {
    return (m_hosted && m_hosted->isPaused()) || areAllWhoPlayAbsent();
}

bool SeatWaiting::holdsSeats() const {
    if (!m_hosted || m_hosted->status().phase == MatchStatus::Phase::MatchOver) {
        return false;
    }
    if (m_hosted->isPaused() || doBotsStandIn()) {
        return true;
    }
    // A host can save the match and stop. Without one, a rival could be kept waiting for ever.
    return m_options.needsHost() && (m_hosted->status().isRoundOver() || m_hosted->isTurnBased());
}

std::optional<Time> SeatWaiting::endOfWait(Time absentSince) const {
    return m_countingSince && !holdsSeats() ? std::optional(std::max(absentSince, *m_countingSince) + returnTime)
                                            : std::nullopt;
}

std::optional<Time> SeatWaiting::endOfWaitForLatecomers() const {
    return m_hosted && !m_roster.seatsOf(Presence::Awaited).empty() ? endOfWait(Time::min()) : std::nullopt;
}

std::optional<Time> SeatWaiting::timeOfAbandonment() const {
    const SeatSet people = m_hosted ? m_hosted->setup().people() : SeatSet();
    const SeatSet away = m_roster.seatsOf(Presence::Away);
    if (m_options.needsHost() || people.empty() || people != (away | m_roster.seatsOf(Presence::Gone))) {
        return std::nullopt;
    }
    return away.empty() ? Time::min() : m_lastLeftAt + abandonTime;
}

} // namespace gridfire::net
