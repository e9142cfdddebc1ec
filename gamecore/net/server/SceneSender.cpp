#include "gamecore/net/server/SceneSender.h"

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

std::optional<ServerMessage> SceneSender::next(const Match& match, const Scene* scene) {
    const bool hasNewStatus = m_status != match.status();
    // A choice is made on a scene's tick, so a turn-based game skips nothing.
    // Nor is a whole second of a mission skipped, since its clock is on show.
    const bool movesClock = match.terms().retriesLosses && scene != nullptr && scene->tick % ticksPerSecond == 0;
    const bool maySkip = m_skipsStillScenes && !match.game().info().isTurnBased() && !movesClock;
    std::string bytes;
    if (scene != nullptr && (!(maySkip && isStill(*scene)) || hasNewStatus)) {
        m_encoder.append(*scene, bytes);
    }
    if (hasNewStatus) {
        m_status = match.status();
        return Update{match.status(), match.levelIndex(), std::move(bytes)};
    }
    return bytes.empty() ? std::nullopt : std::optional<ServerMessage>(NextScene{std::move(bytes)});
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
