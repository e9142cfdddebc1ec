#pragma once

namespace gridfire::part {

/// The part of a game whose HUD has a radar.
struct Radar {
    /// How far the radar reaches.
    int cells = 0;
};

} // namespace gridfire::part
