#pragma once

#include "ui/input/PadControl.h"
#include "ui/input/PhysicalKey.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

namespace gridfire {

/// Makes every screen work as a game's menus do: arrow keys and gamepads move the focus to what lies that way, and a
/// key that is held confirms only once, however many screens that opens. A key that is still held from play does
/// nothing in a menu.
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
    bool isLeftOver(const QWidget& receiver, int key) const;

    RepeatSpotter m_repeats;
    /// What had the focus at the last real press, which is the one that repeats.
    QPointer<QWidget> m_pressedIn;
    QTimer m_repeat;
    Qt::Key m_heldArrow = Qt::Key_unknown;
};

} // namespace gridfire
