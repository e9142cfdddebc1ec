#pragma once

#include "ui/settings/Preferences.h"
#include "ui/sound/synth/SoundBank.h"

#include <QHash>
#include <QTimer>

namespace gridfire {

class AudioDevice;
class Mixer;

/// The sounds that belong to no game's theme.
namespace sound {
inline constexpr const char* countdown = "countdown";
inline constexpr const char* go = "go";
inline constexpr const char* roundWon = "round-won";
inline constexpr const char* roundDraw = "round-draw";
inline constexpr const char* roundLost = "round-lost";
inline constexpr const char* matchWon = "match-won";
inline constexpr const char* pause = "pause";
inline constexpr const char* menuMove = "menu-move";
inline constexpr const char* menuChoose = "menu-choose";
inline constexpr const char* menuTune = "menu";
} // namespace sound

/// Plays effects and music through SDL, at the user's volumes. There is one for the whole program.
class Speaker final : public QObject {
    Q_OBJECT

public:
    explicit Speaker(const Preferences& preferences);
    ~Speaker() override;

    /// This is slow, so call it after the first frame. Until then, and while there is no device, all is silent. A
    /// device that comes later, or comes back, is found by itself.
    void start();
    bool hasDevice() const;

    /// `pan` is from -1, on the left, to 1.
    void play(const QString& name, qreal pan = 0);

    /// The tune plays while the focus is in this widget, unless one inside it has its own. Windows without are silent.
    void accompany(QWidget& widget, const QString& tune);
    QString tune() const { return m_tune; }

Q_SIGNALS:
    /// This is emitted even if the sound cannot be heard.
    void played(const QString& name);

private:
    void followFocus();
    void playTune(const QString& name);
    void applyVolumes();
    /// Changes the mixer if there is a device, and starts the checks.
    void change(const std::function<void(Mixer&)>& how);
    void openDevice();
    /// Looks for a device if there is none, and lets it rest if it is silent.
    void checkDevice();

    const Preferences& m_preferences;
    /// The device is null until the start.
    std::unique_ptr<AudioDevice> m_device;
    QHash<QString, std::shared_ptr<const Sound>> m_sounds;
    QString m_tune;
    /// The timer runs only while there is something to hear, so that an idle program is idle.
    QTimer m_checkTimer;
};

} // namespace gridfire
