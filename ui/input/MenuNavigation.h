#pragma once

#include "ui/input/PadControl.h"
#include "ui/input/PhysicalKey.h"

#include <QTimer>

namespace gridfire {

/// Makes every screen work as a game's menus do: arrow keys and gamepads move the focus to what lies that way, and a
/// key that is held confirms only once, however many screens that opens.
class MenuNavigation final : public QObject {
    Q_OBJECT

public:
    MenuNavigation();

    /// Directions move, A confirms, B goes back, Start is Enter, and the shoulders are Tab.
    void usePad(PadControl control, bool isDown);
    void stopRepeating() { m_repeat.stop(); }

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    RepeatSpotter m_repeats;
    QTimer m_repeat;
    Qt::Key m_heldArrow = Qt::Key_unknown;
};

} // namespace gridfire
