#include "ui/sound/Speaker.h"

#include "ui/sound/AudioDevice.h"

#include <QApplication>
#include <QWidget>

namespace gridfire {
namespace {

constexpr const char* tuneProperty = "tune";
constexpr int checkMilliseconds = 2000;

/// The ear hears ratios, so a slider that is half-way should be well under half the amplitude.
float gainOf(int percent) {
    return static_cast<float>(percent * percent) / (100 * 100);
}

} // namespace

Speaker::Speaker(const Preferences& preferences) : m_preferences(preferences) {
    connect(&preferences, &Preferences::changed, this, &Speaker::applyVolumes);
    connect(qApp, &QApplication::focusChanged, this, &Speaker::followFocus);
    connect(&m_checkTimer, &QTimer::timeout, this, &Speaker::checkDevice);
}

Speaker::~Speaker() = default;

void Speaker::start() {
    if (!m_device) {
        openDevice();
    }
}

bool Speaker::hasDevice() const {
    return m_device && m_device->isWorking();
}

void Speaker::openDevice() {
    m_device.reset();
    m_device = std::make_unique<AudioDevice>();
    applyVolumes();
    playTune(std::exchange(m_tune, {}));
}

void Speaker::change(const std::function<void(Mixer&)>& how) {
    if (hasDevice()) {
        m_device->change(how);
    }
    // Looking for a device takes time, and is of no use while muted.
    if (m_device && !m_checkTimer.isActive() && (hasDevice() || !m_preferences.values().isMuted)) {
        m_checkTimer.start(checkMilliseconds);
    }
}

void Speaker::checkDevice() {
    if (!hasDevice()) {
        openDevice();
    }
    const Preferences::Values& values = m_preferences.values();
    const bool wantsMusic = !m_tune.isEmpty() && !values.isMuted && values.musicPercent > 0;
    if (hasDevice() ? m_device->restIfSilent() : !wantsMusic) {
        m_checkTimer.stop();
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
    std::shared_ptr<const Sound>& made = m_sounds[name];
    made = made || !hasDevice() ? made : makeSound(name);
    change([&](Mixer& mixer) { mixer.play(made, static_cast<float>(pan)); });
    Q_EMIT played(name);
}

void Speaker::playTune(const QString& name) {
    if (std::exchange(m_tune, name) != name) {
        // Made before the lock is taken, or the device would run dry.
        const std::shared_ptr<const Tune> tune = hasDevice() ? makeTune(name) : nullptr;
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
