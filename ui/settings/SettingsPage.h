#pragma once

#include "ui/play/PlayContext.h"

#include <QWidget>

class QLabel;

namespace gridfire {

/// The view, motion, the volumes, the language, and the way to the controls. A change holds at once.
class SettingsPage final : public QWidget {
    Q_OBJECT

public:
    explicit SettingsPage(const PlayContext& context, QWidget* parent = nullptr);

Q_SIGNALS:
    void closed();
    void controlsRequested();

private:
    QWidget* makeLookPanel();
    QWidget* makeSoundPanel();
    QWidget* makeLanguagePanel();
    QWidget* makeSwitch(const QString& name, const Phrase& text, bool Preferences::Values::* field);
    QLayout* makeVolume(const QString& name, const Phrase& text, int Preferences::Values::* field);
    /// Calls `show` now, and after every change.
    void follow(const std::function<void(const Preferences::Values&)>& show);
    void chooseView(ViewKind kind);
    void report(const Result<>& stored);

    const Devices& m_devices;
    Preferences& m_preferences;
    Speaker& m_speaker;
    QLabel* m_alert;
};

} // namespace gridfire
