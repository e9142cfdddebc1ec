#include "gamecore/match/replay/ReplayFeed.h"

#include "gamecore/match/Tallies.h"

namespace gridfire {

Result<std::unique_ptr<ReplayFeed>> ReplayFeed::open(Replay replay, const Game& game) {
    std::unique_ptr<ReplayFeed> feed(new ReplayFeed(std::move(replay), game));
    bool isSound = !feed->m_replay.rounds.empty();
    for (std::size_t index = 0; isSound && index < feed->m_replay.rounds.size(); ++index) {
        isSound = feed->goTo(index, feed->m_replay.rounds[index].steps) && feed->m_bytes.atEnd();
    }
    if (!isSound || !feed->goTo(0, 0)) {
        return failure(phrase("Match", "the recorded scenes are damaged"));
    }
    return feed;
}

bool ReplayFeed::advance(const Inputs& /*inputs*/) {
    if (m_ticksToWait > 0) {
        --m_ticksToWait;
        return false;
    }
    return m_step < round().steps && goTo(m_roundIndex, m_step + 1);
}

void ReplayFeed::proceed() {
    if (m_status.phase == MatchStatus::Phase::RoundOver) {
        goTo(m_roundIndex + 1, 0);
    }
}

void ReplayFeed::seek(int position) {
    int step = std::clamp(position, 0, lastPosition());
    std::size_t index = 0;
    for (; step > m_replay.rounds[index].steps; ++index) {
        step -= m_replay.rounds[index].steps + 1;
    }
    goTo(index, step);
    // The move that led here is not shown, so a glance at the board is enough.
    m_ticksToWait = std::min(m_ticksToWait, ticksPerSecond / 2);
}

int ReplayFeed::startOf(std::size_t roundIndex) const {
    int position = 0;
    for (const RecordedRound& earlier : std::span(m_replay.rounds).first(roundIndex)) {
        position += earlier.steps + 1;
    }
    return position;
}

bool ReplayFeed::goTo(std::size_t roundIndex, int step) {
    if (roundIndex != m_roundIndex || step < m_step || m_step < 0) {
        m_roundIndex = roundIndex;
        m_step = -1;
        m_bytes = ByteReader(round().scenes);
        m_decoder = {};
    }
    for (; m_step < step && !m_bytes.hasFailed(); ++m_step) {
        m_decoder.read(m_bytes);
    }
    m_status = {.phase = MatchStatus::Phase::Playing,
                .round = round().number,
                .attempt = round().attempt,
                .wins = round().winsBefore,
                .lineup = round().lineup,
                .tallies = round().talliesBefore,
                .hasHadHint = round().hasHadHint,
                .hasTakenBack = round().hasTakenBack};
    if (m_step == round().steps) {
        const bool isLast = m_roundIndex + 1 == m_replay.rounds.size();
        m_status.phase = isLast ? MatchStatus::Phase::MatchOver : MatchStatus::Phase::RoundOver;
        m_status.outcome = round().outcome;
        m_status.wins = m_status.lineup.isScored ? terms().format->score(m_status) : m_status.wins;
    }
    std::optional<Scene> scene = m_decoder.scene();
    if (!scene || m_bytes.hasFailed() || !fitsSchema(*scene, m_game.info().schema)) {
        return false;
    }
    m_scene = std::move(*scene);
    if (m_status.outcome.isOver()) {
        addTallies(m_status.tallies, m_scene);
    }
    m_ticksToWait = turnsOf(m_scene).showTicks;
    return true;
}

} // namespace gridfire
