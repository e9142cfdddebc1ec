#include "ui/input/LatinShortcuts.h"

#include "ui/input/PhysicalKey.h"

#include <QKeyEvent>

namespace gridfire {
namespace {

bool isOfAnotherScript(PhysicalKey key) {
    const QChar::Script script = QChar::script(static_cast<char32_t>(key.symbol));
    return key.isCharacter() && script != QChar::Script_Latin && script != QChar::Script_Common;
}

} // namespace

LatinShortcuts::LatinShortcuts() {
    qApp->installEventFilter(this);
}

bool LatinShortcuts::eventFilter(QObject* receiver, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !receiver->isWidgetType()) {
        return false;
    }
    const auto& press = *static_cast<QKeyEvent*>(event);
    const PhysicalKey key = PhysicalKey::of(press);
    const int latinSymbol = isOfAnotherScript(key) ? key.usualSymbol() : 0;
    if (latinSymbol == 0) {
        return false;
    }
    // QApplication offers a key press that is sent to a widget to the shortcuts first.
    QKeyEvent latin(QEvent::KeyPress, latinSymbol, press.modifiers(), press.nativeScanCode(), press.nativeVirtualKey(),
                    press.nativeModifiers(), press.text(), press.isAutoRepeat());
    latin.setTimestamp(press.timestamp());
    QCoreApplication::sendEvent(receiver, &latin);
    event->accept();
    return true;
}

} // namespace gridfire
