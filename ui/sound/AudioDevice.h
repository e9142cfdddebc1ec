#pragma once

#include "ui/sound/synth/Mixer.h"

#include <functional>

namespace gridfire {

/// The system's default sound device, and the mixer that feeds it. Once it has gone it stays so: open another.
class AudioDevice {
public:
    /// Tries to open the device.
    AudioDevice();
    ~AudioDevice();
    Q_DISABLE_COPY_MOVE(AudioDevice)

    /// Returns false if there was no device to open, or if it has gone since.
    bool isWorking() const;

    /// Changes the mixer, and wakes the device.
    void change(const std::function<void(Mixer&)>& how);
    /// Lets the device rest if there is nothing to hear, and returns whether it does.
    bool restIfSilent();

private:
    Mixer m_mixer;
    bool m_hasSubsystem = false;
    std::uint32_t m_id = 0;
};

} // namespace gridfire
