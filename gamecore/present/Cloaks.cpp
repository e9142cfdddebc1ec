#include "gamecore/present/Cloaks.h"

#include "gamecore/present/MissionModel.h"

namespace gridfire {
namespace {

constexpr const char* cloakStatus = "cloak";

bool isCloaked(const Scene& scene, const SeatState& seat) {
    const auto character =
        seat.character ? std::ranges::find(scene.entities, *seat.character, &Entity::id) : scene.entities.end();
    return character != scene.entities.end() && std::ranges::count(character->statuses, cloakStatus, &Status::look) > 0;
}

/// Whoever is out for good takes nothing from those who play on at the same screen.
SeatSet viewersWhoCount(const Scene& scene, SeatSet viewers) {
    SeatSet inPlay;
    for (const SeatState& seat : scene.seats) {
        if (viewers.contains(seat.seat) && (seat.alive || seat.character || secondsToComeback(scene, seat.seat))) {
            inPlay.insert(seat.seat);
        }
    }
    return inPlay.empty() ? viewers : inPlay;
}

} // namespace

Visibility visibilityOf(const Scene& scene, const SeatState& seat, SeatSet viewers) {
    if (!isCloaked(scene, seat)) {
        return Visibility::Plain;
    }
    const SeatSet counted = viewersWhoCount(scene, viewers);
    bool hasFriend = false;
    bool hasRival = false;
    bool isContested = false;
    for (const SeatState& other : scene.seats) {
        (other.team == seat.team ? hasFriend : hasRival) |= counted.contains(other.seat);
        isContested |= other.team != seat.team && (other.alive || secondsToComeback(scene, other.seat));
    }
    // The winner's dance is for all to see.
    if (!hasRival || !isContested) {
        return Visibility::Faint;
    }
    return hasFriend ? Visibility::Shimmer : Visibility::Hidden;
}

std::optional<Scene> veiled(const Scene& scene, SeatSet viewers) {
    std::optional<Scene> shown;
    for (const SeatState& seat : scene.seats) {
        const Visibility visibility = visibilityOf(scene, seat, viewers);
        if (visibility <= Visibility::Faint) {
            continue;
        }
        std::vector<Entity>& entities = (shown ? *shown : shown.emplace(scene)).entities;
        const auto character = std::ranges::find(entities, seat.character, &Entity::id);
        if (character == entities.end()) {
            continue;
        }
        if (visibility == Visibility::Hidden) {
            entities.erase(character);
        } else {
            std::erase_if(character->statuses, [](const Status& status) { return status.look != cloakStatus; });
            character->styling = Styling{.isFaint = true};
        }
    }
    return shown;
}

} // namespace gridfire
