#include "ui/sound/Speaker.h"

#include "ui/sound/synth/Mixer.h"

#include <QApplication>
#include <QWidget>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace gridfire {
namespace {

constexpr const char* tuneProperty = "tune";
/// 23 ms: a blast is heard within two frames, and an idle program wakes only 43 times a second.
constexpr Uint16 bufferFrames = 1024;
constexpr int restAfterMilliseconds = 2000;

/// The ear hears ratios, so a slider that is half-way should be well under half the amplitude.
float gainOf(int percent) {
    return static_cast<float>(percent * percent) / (100 * 100);
}

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): ALSA asks for one
void ignoreComplaint(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...) {}

/// With no sound card, ALSA fills standard error with complaints. Elsewhere there is no such library to be found.
void hushAlsa() {
    void* alsa = SDL_LoadObject("libasound.so.2");
    if (void* setter = alsa != nullptr ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : nullptr) {
        reinterpret_cast<int (*)(decltype(&ignoreComplaint))>(setter)(ignoreComplaint);
    }
}

void fill(void* mixer, Uint8* bytes, int count) {
    static_cast<Mixer*>(mixer)->render({reinterpret_cast<float*>(bytes), count / sizeof(float)});
}

} // namespace

Speaker::Speaker(const Preferences& preferences) : m_preferences(preferences) {
    connect(&preferences, &Preferences::changed, this, &Speaker::applyVolumes);
    connect(qApp, &QApplication::focusChanged, this, &Speaker::followFocus);
    connect(&m_restTimer, &QTimer::timeout, this, &Speaker::restIfSilent);
}

Speaker::~Speaker() {
    if (hasDevice()) {
        SDL_CloseAudioDevice(m_device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

void Speaker::start() {
    if (m_mixer) {
        return;
    }
    m_mixer = std::make_unique<Mixer>();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Gridfire");
    SDL_SetMainReady();
    hushAlsa();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return;
    }
    const SDL_AudioSpec wanted{.freq = sampleRate,
                               .format = AUDIO_F32SYS,
                               .channels = 2,
                               .samples = bufferFrames,
                               .callback = fill,
                               .userdata = m_mixer.get()};
    m_device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (!hasDevice()) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return;
    }
    applyVolumes();
    playTune(std::exchange(m_tune, {}));
}

void Speaker::change(const std::function<void(Mixer&)>& how) {
    if (hasDevice()) {
        SDL_LockAudioDevice(m_device);
        how(*m_mixer);
        SDL_UnlockAudioDevice(m_device);
        SDL_PauseAudioDevice(m_device, 0);
        if (!m_restTimer.isActive()) {
            m_restTimer.start(restAfterMilliseconds);
        }
    }
}

void Speaker::restIfSilent() {
    SDL_LockAudioDevice(m_device);
    const bool isSilent = m_mixer->isSilent();
    SDL_UnlockAudioDevice(m_device);
    if (isSilent) {
        SDL_PauseAudioDevice(m_device, 1);
        m_restTimer.stop();
    }
}

void Speaker::applyVolumes() {
    const Preferences::Values& values = m_preferences.values();
    const float master = values.isMuted ? 0 : 1;
    change([&](Mixer& mixer) {
        mixer.setGains(master * gainOf(values.effectsPercent), master * gainOf(values.musicPercent));
    });
}

void Speaker::play(const QString& name, qreal pan) {
    if (hasDevice()) {
        std::shared_ptr<const Sound>& made = m_sounds[name];
        made = made ? made : makeSound(name);
        change([&](Mixer& mixer) { mixer.play(made, static_cast<float>(pan)); });
    }
    Q_EMIT played(name);
}

void Speaker::playTune(const QString& name) {
    if (std::exchange(m_tune, name) != name && hasDevice()) {
        // Made before the lock is taken, or the device would run dry.
        const std::shared_ptr<const Tune> tune = makeTune(name);
        change([&](Mixer& mixer) { mixer.playTune(tune); });
    }
}

void Speaker::accompany(QWidget& widget, const QString& tune) {
    widget.setProperty(tuneProperty, tune);
    if (QApplication::focusWidget() == nullptr) {
        playTune(tune);
    }
    followFocus();
}

void Speaker::followFocus() {
    const QWidget* widget = QApplication::focusWidget();
    // With the focus in another program, the music goes on.
    if (widget == nullptr) {
        return;
    }
    while (widget->parentWidget() != nullptr && !widget->property(tuneProperty).isValid()) {
        widget = widget->parentWidget();
    }
    playTune(widget->property(tuneProperty).toString());
}

} // namespace gridfire
