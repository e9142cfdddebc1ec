#pragma once

#include "gamecore/match/replay/SceneStream.h"
#include "gamecore/net/wire/Messages.h"

namespace gridfire::net {

class HostedMatch;

/// Keeps one connection up to date with one match.
class SceneSender {
public:
    explicit SceneSender(bool skipsStillScenes) : m_skipsStillScenes(skipsStillScenes) {}

    /// Returns what is to be told of the last tick to the computer that plays these seats, which may be nothing.
    /// `scene` is null if it has not changed.
    std::vector<ServerMessage> next(const HostedMatch& hosted, SeatSet seats, const Scene* scene);

private:
    std::vector<SeatNews> newsOf(const HostedMatch& hosted, SeatSet seats);
    bool isStill(const Scene& scene);

    bool m_skipsStillScenes;
    SceneEncoder m_encoder;
    std::optional<MatchStatus> m_status;
    /// The server's tick less the scene's, as the client knows it.
    int m_tickOffset = 0;
    PerSeat<std::optional<Receipt>> m_receipts;
    Motions m_motions;
    Scene m_last;
    bool m_wasStill = false;
};

} // namespace gridfire::net
