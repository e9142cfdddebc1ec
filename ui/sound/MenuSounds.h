#pragma once

#include "ui/sound/Speaker.h"

namespace gridfire {

/// Gives a window the menus' tune, and its buttons, lists and keyboard focus their sounds.
class MenuSounds final : public QObject {
public:
    MenuSounds(Speaker& speaker, QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Speaker& m_speaker;
    QWidget* m_window;
};

} // namespace gridfire
