#include "gamecore/net/server/SceneSender.h"

#include "gamecore/match/Motion.h"
#include "gamecore/net/server/HostedMatch.h"

namespace gridfire::net {
namespace {

/// Whether something in it will look different for time alone, or has just begun to.
bool hasTimedThings(const Scene& scene) {
    const auto isTimed = [&](const Entity& entity) {
        return entity.since >= scene.tick || entity.until.value_or(-1) >= scene.tick ||
               (entity.leap && entity.leap->until >= scene.tick) ||
               std::ranges::any_of(entity.statuses, [&](const Status& status) { return status.until >= scene.tick; });
    };
    return !scene.events.empty() || std::ranges::any_of(scene.entities, isTimed) ||
           std::ranges::any_of(scene.marks, isTimed) ||
           std::ranges::any_of(scene.parts.get<part::Beams>().all,
                               [&](const Beam& beam) { return beam.until.value_or(-1) >= scene.tick; });
}

} // namespace

std::vector<ServerMessage> SceneSender::next(const HostedMatch& hosted, SeatSet seats, const Scene* scene) {
    const Match& match = hosted.match();
    // A choice is made on a scene's tick, so a turn-based game skips nothing.
    const bool isTimed = scene != nullptr && !match.game().info().isTurnBased();
    TickNews news{newsOf(hosted, seats), m_skipsStillScenes && isTimed && isStill(*scene)};
    const int tickOffset = isTimed ? hosted.serverTick() - scene->tick : m_tickOffset;
    const bool needsUpdate = std::exchange(m_tickOffset, tickOffset) != tickOffset || m_status != match.status();
    // Nor is a whole second of a mission skipped, since its clock is on show. A client sets its own after a pause.
    const bool movesClock =
        isTimed && ((match.terms().retriesLosses && scene->tick % ticksPerSecond == 0) || hosted.hasJustResumed());
    const bool staysStill = std::exchange(m_wasStill, news.isStill) && news.isStill;
    if (!needsUpdate && news.seats.empty() && (scene == nullptr || (staysStill && !movesClock))) {
        return {};
    }
    std::vector<ServerMessage> messages;
    if (!news.seats.empty() || news.isStill) {
        messages.emplace_back(std::move(news));
    }
    std::string bytes;
    if (scene != nullptr) {
        m_encoder.append(*scene, bytes);
    }
    if (needsUpdate || scene == nullptr) {
        const MatchStatus& status = match.status();
        const bool keepsRest = m_status && m_status->lineup == status.lineup && m_status->tallies == status.tallies;
        m_status = status;
        messages.emplace_back(Update{status, match.levelIndex(), std::move(bytes), hosted.serverTick(), keepsRest});
    } else {
        messages.emplace_back(NextScene{std::move(bytes)});
    }
    return messages;
}

std::vector<SeatNews> SceneSender::newsOf(const HostedMatch& hosted, SeatSet seats) {
    std::vector<SeatNews> all;
    for (const Seat seat : seats) {
        SeatNews news{seat};
        // A receipt from before the first scene may be for another program, which had the seat then.
        if (const auto receipt = hosted.receiptOf(seat);
            std::exchange(m_receipts[seat], receipt) != receipt && m_status) {
            news.receipt = receipt;
        }
        if (Motion motion = motionOf(hosted.match(), seat); motion != m_motions[seat] || !m_status) {
            m_motions[seat] = motion;
            news.motion = std::move(motion);
        }
        if (news.receipt || news.motion) {
            all.push_back(std::move(news));
        }
    }
    return all;
}

bool SceneSender::isStill(const Scene& scene) {
    m_last.tick = scene.tick;
    if (m_last != scene) {
        m_last = scene;
        return false;
    }
    return !hasTimedThings(scene);
}

} // namespace gridfire::net
