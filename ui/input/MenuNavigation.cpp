#include "ui/input/MenuNavigation.h"

#include "ui/input/FocusMoves.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>

namespace gridfire {
namespace {

constexpr int firstRepeatMilliseconds = 400;
constexpr int nextRepeatMilliseconds = 110;

bool isPartOfMenu(const QObject* widget) {
    return qobject_cast<const QAbstractButton*>(widget) != nullptr ||
           qobject_cast<const QAbstractItemView*>(widget) != nullptr ||
           qobject_cast<const QLineEdit*>(widget) != nullptr;
}

void tap(Qt::Key key) {
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        if (QWidget* focus = QApplication::focusWidget()) {
            QKeyEvent event(type, key, Qt::NoModifier);
            QApplication::sendEvent(focus, &event);
        }
    }
}

/// Within a list or along a slider for as far as that goes, and then on to the next widget.
void pushPad(Qt::Key arrow) {
    QWidget* focus = QApplication::focusWidget();
    if (const auto* list = qobject_cast<QAbstractItemView*>(focus)) {
        const QModelIndex before = list->currentIndex();
        tap(arrow);
        if (list->currentIndex() != before || QApplication::focusWidget() != list) {
            return;
        }
    } else if (const auto* page = qobject_cast<QScrollArea*>(focus)) {
        // A gamepad repeats more slowly than a key, so it takes longer steps.
        constexpr int padSteps = 3;
        const int before = page->verticalScrollBar()->value();
        for (int step = 0; step < padSteps; ++step) {
            tap(arrow);
        }
        if (page->verticalScrollBar()->value() != before) {
            return;
        }
    } else if (qobject_cast<QSlider*>(focus) != nullptr && (arrow == Qt::Key_Left || arrow == Qt::Key_Right)) {
        tap(arrow);
        return;
    }
    if (focus != nullptr) {
        moveFocus(*focus, arrow);
    }
}

Qt::Key keyFor(PadControl control) {
    switch (asDirectionPad(control)) {
    case PadControl::Up:
        return Qt::Key_Up;
    case PadControl::Down:
        return Qt::Key_Down;
    case PadControl::Left:
        return Qt::Key_Left;
    case PadControl::Right:
        return Qt::Key_Right;
    case PadControl::A:
        return qobject_cast<QAbstractButton*>(QApplication::focusWidget()) != nullptr ? Qt::Key_Space : Qt::Key_Return;
    case PadControl::Start:
        return Qt::Key_Return;
    case PadControl::B:
    case PadControl::Back:
        return Qt::Key_Escape;
    case PadControl::LeftShoulder:
        return Qt::Key_Backtab;
    case PadControl::RightShoulder:
        return Qt::Key_Tab;
    default:
        return Qt::Key_unknown;
    }
}

} // namespace

MenuNavigation::MenuNavigation() {
    qApp->installEventFilter(this);
    connect(&m_repeat, &QTimer::timeout, this, [this] {
        m_repeat.start(nextRepeatMilliseconds);
        pushPad(m_heldArrow);
    });
}

void MenuNavigation::usePad(PadControl control, bool isDown) {
    const Qt::Key key = keyFor(control);
    if (isDown || key == m_heldArrow) {
        stopRepeating();
    }
    if (isDown && isArrow(key)) {
        m_heldArrow = key;
        m_repeat.start(firstRepeatMilliseconds);
        pushPad(key);
    } else if (isDown && key != Qt::Key_unknown) {
        tap(key);
    }
}

bool MenuNavigation::eventFilter(QObject* receiver, QEvent* event) {
    if ((event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease) || !receiver->isWidgetType()) {
        return false;
    }
    const auto& keyEvent = *static_cast<QKeyEvent*>(event);
    const int key = keyEvent.key();
    const bool isRepeat = m_repeats.isRepeat(keyEvent);
    if (event->type() == QEvent::KeyRelease) {
        return false;
    }
    if (!isRepeat) {
        m_pressedIn = receiver == QApplication::focusWidget() ? QApplication::focusWidget() : m_pressedIn.data();
    } else if (isLeftOver(*static_cast<QWidget*>(receiver), key)) {
        return true;
    }
    auto* button = qobject_cast<QAbstractButton*>(receiver);
    // A button that has grabbed the keyboard is waiting for a key to bind.
    if (button != nullptr && isArrow(key) && QWidget::keyboardGrabber() != button) {
        moveFocus(*button, key);
        return true;
    }
    if (qobject_cast<QSlider*>(receiver) != nullptr && (key == Qt::Key_Up || key == Qt::Key_Down) &&
        moveFocus(*static_cast<QWidget*>(receiver), key)) {
        return true;
    }
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    return isRepeat && (key == Qt::Key_Escape || (isEnter && isPartOfMenu(receiver)) ||
                        (key == Qt::Key_Space && button != nullptr));
}

/// Whether a repeat is of a key that was pressed for something else. Only an arrow goes on from one part to the next.
bool MenuNavigation::isLeftOver(const QWidget& receiver, int key) const {
    const bool goesOn = isArrow(key) && (isPartOfMenu(m_pressedIn) || qobject_cast<QSlider*>(m_pressedIn) != nullptr);
    return receiver.hasFocus() && isPartOfMenu(&receiver) && m_pressedIn != &receiver && !goesOn;
}

} // namespace gridfire
