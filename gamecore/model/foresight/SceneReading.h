#pragma once

#include "gamecore/model/Scene.h"

/// Reads the state of a round back from a scene that may be any rubbish. What these functions return is safe to play
/// on.
namespace gridfire {

/// No round gets this far, and rules can add to it without overflowing.
inline constexpr int lastForeseenTick = 1 << 29;

constexpr int boundedTick(int tick) {
    return std::clamp(tick, 0, lastForeseenTick);
}

/// Undoes entityIdOf.
constexpr int numberIn(EntityId id) {
    return static_cast<int>(static_cast<std::uint32_t>(id) >> 3U);
}

inline bool isOnTerrain(const Scene& scene, Point point) {
    return point.x >= 0 && point.y >= 0 && scene.terrain.contains(point.cell());
}

/// A view of the entities or marks that stand on the terrain.
inline auto onTerrain(const Scene& scene, const std::vector<Entity>& entities) {
    return entities | std::views::filter([&scene](const Entity& each) { return isOnTerrain(scene, each.position); });
}

/// Returns null if none has the id.
inline const Entity* findEntity(const std::vector<Entity>& entities, std::optional<EntityId> id) {
    const auto found = std::ranges::find(entities, id, &Entity::id);
    return found != entities.end() ? &*found : nullptr;
}

inline std::optional<int> findStat(const std::vector<Stat>& stats, std::string_view id) {
    const auto found = std::ranges::find(stats, id, &Stat::id);
    return found != stats.end() ? std::optional(found->value) : std::nullopt;
}

/// A missing stat counts as 0.
inline int statWithin(const std::vector<Stat>& stats, std::string_view id, int min, int max) {
    return std::clamp(findStat(stats, id).value_or(0), min, max);
}

/// Returns 0 if the entity has no such status.
inline int statusEnd(const Entity& entity, std::string_view look) {
    const auto found = std::ranges::find(entity.statuses, look, &Status::look);
    return found != entity.statuses.end() ? boundedTick(found->until) : 0;
}

} // namespace gridfire
