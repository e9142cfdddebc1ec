#pragma once

#include "ui/input/Devices.h"
#include "ui/play/Metronome.h"

#include <QRandomGenerator>

namespace gridfire {

/// What every window that plays takes from the outside world.
struct PlayContext {
    Devices& devices;
    Metronome::Time time = Metronome::Time::Real;
    /// Makes every match go the same way.
    std::optional<Seed> fixedSeed;

    Seed newSeed() const { return fixedSeed.value_or(QRandomGenerator::global()->generate64()); }
};

} // namespace gridfire
