#pragma once

#include "gamecore/match/Feed.h"
#include "gamecore/match/Replay.h"

namespace gridfire {

/// A match that runs on this computer, and is recorded as it goes.
class LocalFeed final : public Feed {
public:
    explicit LocalFeed(Match match);

    const Game& game() const override { return m_match.game(); }
    const MatchSetup& setup() const override { return m_match.setup(); }
    const Level& level() const override { return m_match.level(); }
    const MatchStatus& status() const override { return m_match.status(); }
    const Scene& scene() const override { return m_scene; }
    bool advance(const Inputs& inputs) override;
    void proceed() override;

    Match& match() { return m_match; }
    Replay replay() const { return m_recorder.replay(m_match); }

private:
    Scene sceneForPeople() const { return m_match.simulation().scene({setup().people()}); }

    Match m_match;
    Recorder m_recorder;
    Scene m_scene;
};

} // namespace gridfire
