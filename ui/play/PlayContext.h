#pragma once

#include "ui/input/Devices.h"
#include "ui/play/Metronome.h"
#include "ui/sound/Speaker.h"

#include <QRandomGenerator>
#include <QWidget>

namespace gridfire {

/// What every window that plays takes from the outside world.
struct PlayContext {
    Devices& devices;
    Preferences& preferences;
    Speaker& speaker;
    Metronome::Time time = Metronome::Time::Real;
    /// Makes every match go the same way.
    std::optional<Seed> fixedSeed;
    /// With this, hosting and searching never leave this computer, and a search uses this port.
    std::optional<std::uint16_t> loopbackSearchPort;

    Seed newSeed() const { return fixedSeed.value_or(QRandomGenerator::global()->generate64()); }

    /// Returns what a change to this widget should fade from. It is null if no time passes or nothing is seen.
    QPixmap pictureToFade(QWidget& widget) const {
        return time == Metronome::Time::Real && widget.isVisible() ? widget.grab() : QPixmap();
    }
};

/// Owns what a PlayContext refers to. There is one for the whole program.
struct Surroundings {
    Devices devices;
    Preferences preferences;
    Speaker speaker{preferences};

    PlayContext context(Metronome::Time time = Metronome::Time::Real, std::optional<Seed> fixedSeed = {}) {
        return {devices, preferences, speaker, time, fixedSeed};
    }

    /// This is slow, so call it after the first frame.
    void start() {
        devices.gamepads().start();
        speaker.start();
    }
};

} // namespace gridfire
