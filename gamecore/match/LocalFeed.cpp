#include "gamecore/match/LocalFeed.h"

namespace gridfire {

LocalFeed::LocalFeed(Match match) : m_match(std::move(match)), m_scene(sceneForPeople()) {
    m_recorder.beginRound(m_match);
}

bool LocalFeed::advance(const Inputs& inputs) {
    const std::optional<Inputs> used = m_match.step(inputs);
    if (used) {
        m_scene = m_match.simulation().scene({});
        m_recorder.addStep(m_match, *used, m_scene);
        if (game().info().hasSecrets) {
            m_scene = sceneForPeople();
        }
    }
    return used.has_value();
}

void LocalFeed::proceed() {
    if (status().phase == MatchStatus::Phase::RoundOver) {
        m_match.startNextRound();
        m_recorder.beginRound(m_match);
        m_scene = sceneForPeople();
    }
}

} // namespace gridfire
