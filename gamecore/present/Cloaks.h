#pragma once

#include "gamecore/model/Scene.h"

/// Says what the people at one screen see of a character that has the status "cloak".
namespace gridfire {

enum class Visibility : std::uint8_t {
    Plain,
    /// The viewers are its own side, or only watch.
    Faint,
    /// Its own side shares the screen with rivals. It is barely seen, and nothing points it out.
    Shimmer,
    Hidden
};

/// `viewers` are the seats that people at the screen play. A spectator and a replay have none.
Visibility visibilityOf(const Scene& scene, const SeatState& seat, SeatSet viewers);

/// Whether a marker, a name or an arrow may show where the seat is.
inline bool mayPointAt(const Scene& scene, const SeatState& seat, SeatSet viewers) {
    return visibilityOf(scene, seat, viewers) <= Visibility::Faint;
}

/// Returns the scene without the characters that are hidden, and without what a shimmering one wears. It returns
/// nothing if the scene can be shown as it is, which spares a copy.
std::optional<Scene> veiled(const Scene& scene, SeatSet viewers);

} // namespace gridfire
