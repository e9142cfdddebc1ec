#include "ui/input/KeyboardLayout.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace gridfire {
namespace {

/// As a Qt::Key, or 0 if the key types nothing.
int symbolIn(const KeyCharacters& characters, PhysicalKey key) {
    return static_cast<int>(QChar::toUpper(characters.value(key.scanCode)));
}

} // namespace

KeyboardLayout::KeyboardLayout() : m_characters(readSystemLayouts().value(0)) {
    qApp->installEventFilter(this);
}

QString KeyboardLayout::labelOf(PhysicalKey key) const {
    const int printed = key.isCharacter() ? symbolIn(m_characters, key) : 0;
    return (printed != 0 ? PhysicalKey{key.scanCode, printed} : key).label();
}

// Qt 6.4 reports no change of layout on Linux. So the system is asked again when the user comes back from another
// program, and when a key types something unexpected.
bool KeyboardLayout::eventFilter(QObject* receiver, QEvent* event) {
    if (event->type() == QEvent::ApplicationActivate) {
        use(readSystemLayouts().value(0));
    } else if (event->type() == QEvent::KeyPress && receiver->isWindowType()) {
        notePress(*static_cast<QKeyEvent*>(event));
    }
    return false;
}

void KeyboardLayout::notePress(const QKeyEvent& event) {
    const PhysicalKey key = PhysicalKey::of(event);
    const auto agrees = [key](const KeyCharacters& characters) { return symbolIn(characters, key) == key.symbol; };
    if (event.modifiers() != Qt::NoModifier || event.isAutoRepeat() || !key.isCharacter() || agrees(m_characters)) {
        return;
    }
    const QList<KeyCharacters> layouts = readSystemLayouts();
    if (const auto found = std::ranges::find_if(layouts, agrees); found != layouts.end()) {
        use(*found);
    }
}

void KeyboardLayout::use(const KeyCharacters& characters) {
    if (std::exchange(m_characters, characters) != characters) {
        Q_EMIT changed();
    }
}

bool resendAsLatin(QObject& receiver, const QKeyEvent& press) {
    const PhysicalKey key = PhysicalKey::of(press);
    const QChar::Script script = QChar::script(static_cast<char32_t>(key.symbol));
    if (!key.isCharacter() || script == QChar::Script_Latin || script == QChar::Script_Common ||
        key.usualSymbol() == 0) {
        return false;
    }
    // QApplication offers a key press that is sent to a widget to the shortcuts first.
    QKeyEvent latin(QEvent::KeyPress, key.usualSymbol(), press.modifiers(), press.nativeScanCode(),
                    press.nativeVirtualKey(), press.nativeModifiers(), press.text(), press.isAutoRepeat());
    latin.setTimestamp(press.timestamp());
    QCoreApplication::sendEvent(&receiver, &latin);
    return true;
}

} // namespace gridfire
