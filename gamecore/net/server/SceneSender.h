#pragma once

#include "gamecore/match/replay/SceneStream.h"
#include "gamecore/net/wire/Messages.h"

namespace gridfire::net {

/// Keeps one connection up to date with one match.
class SceneSender {
public:
    explicit SceneSender(bool skipsStillScenes) : m_skipsStillScenes(skipsStillScenes) {}

    /// `scene` is null if it has not changed. Returns nothing if there is nothing to tell.
    std::optional<ServerMessage> next(const Match& match, const Scene* scene);

private:
    bool isStill(const Scene& scene);

    bool m_skipsStillScenes;
    SceneEncoder m_encoder;
    std::optional<MatchStatus> m_status;
    Scene m_last;
};

} // namespace gridfire::net
