#include "ui/sound/AudioDevice.h"

#include "ui/platform/PulseAudio.h"

#include <QByteArray>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace gridfire {
namespace {

/// 23 ms: a blast is heard within two frames, and an idle program wakes only 43 times a second.
constexpr Uint16 bufferFrames = 1024;

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): ALSA asks for one
void ignoreComplaint(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...) {}

/// With no sound card, ALSA fills standard error with complaints. Elsewhere there is no such library to be found.
void hushAlsa() {
    static void* const alsa = SDL_LoadObject("libasound.so.2");
    if (void* setter = alsa != nullptr ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : nullptr) {
        reinterpret_cast<int (*)(decltype(&ignoreComplaint))>(setter)(ignoreComplaint);
    }
}

/// SDL 2.26 reads the name of PulseAudio's default output as it starts, and crashes if there is none.
bool wouldSdlCrash() {
    const QByteArray drivers = qgetenv("SDL_AUDIODRIVER");
    return (drivers.isEmpty() || drivers.contains("pulse")) && isPulseAudioWithoutOutput();
}

void fill(void* mixer, Uint8* bytes, int count) {
    static_cast<Mixer*>(mixer)->render({reinterpret_cast<float*>(bytes), count / sizeof(float)});
}

} // namespace

// The subsystem is started anew each time, since its connection to a sound server does not outlive that server.
AudioDevice::AudioDevice() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Gridfire");
    SDL_SetMainReady();
    hushAlsa();
    m_hasSubsystem = !wouldSdlCrash() && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (m_hasSubsystem) {
        const SDL_AudioSpec wanted{.freq = sampleRate,
                                   .format = AUDIO_F32SYS,
                                   .channels = 2,
                                   .samples = bufferFrames,
                                   .callback = fill,
                                   .userdata = &m_mixer};
        m_id = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    }
}

AudioDevice::~AudioDevice() {
    if (m_id != 0) {
        SDL_CloseAudioDevice(m_id);
    }
    if (m_hasSubsystem) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

bool AudioDevice::isWorking() const {
    return m_id != 0 && SDL_GetAudioDeviceStatus(m_id) != SDL_AUDIO_STOPPED;
}

void AudioDevice::change(const std::function<void(Mixer&)>& how) {
    SDL_LockAudioDevice(m_id);
    how(m_mixer);
    SDL_UnlockAudioDevice(m_id);
    SDL_PauseAudioDevice(m_id, 0);
}

bool AudioDevice::restIfSilent() {
    SDL_LockAudioDevice(m_id);
    const bool isSilent = m_mixer.isSilent();
    SDL_UnlockAudioDevice(m_id);
    if (isSilent) {
        SDL_PauseAudioDevice(m_id, 1);
    }
    return isSilent;
}

} // namespace gridfire
