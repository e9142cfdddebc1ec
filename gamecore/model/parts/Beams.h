#pragma once

#include "gamecore/model/Scene.h"

namespace gridfire {

inline constexpr int beamTicksPerCell = 3;

/// The poses of a beam's look. Each shows what the beam does in one cell.
namespace beamPose {
/// The beam sets out in the direction that the mark faces.
inline constexpr const char* muzzle = "muzzle";
inline constexpr const char* through = "through";
/// The beam joins the side that the mark faces to the next side clockwise.
inline constexpr const char* bend = "bend";
/// The beam comes in at the side that the mark faces, and is absorbed (`stop`) or destroys something (`hit`).
inline constexpr const char* stop = "stop";
inline constexpr const char* hit = "hit";
} // namespace beamPose

/// A ray that runs from cell to cell, and may bend in any. Views draw it as marks (present/Timeline.h).
struct Beam {
    /// Stored by number: append only.
    enum class End : std::uint8_t { Leaves, Absorbed, Destroys };

    std::string look;
    int team = 0;
    Cell from;
    /// The way in which it leaves each cell.
    std::vector<Direction> ways;
    End end = End::Leaves;
    /// It sets out at `since` and is gone at `until`. With no `until` it is simply there.
    int since = 0;
    std::optional<int> until;

    /// The tick at which it reaches its end.
    int arrival() const { return since + (static_cast<int>(ways.size()) * beamTicksPerCell); }

    bool operator==(const Beam&) const = default;
};

namespace part {

/// A part of a scene.
struct Beams {
    std::vector<Beam> all;

    bool operator==(const Beams&) const = default;
};

} // namespace part

} // namespace gridfire
