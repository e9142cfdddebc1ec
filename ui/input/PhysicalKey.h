#pragma once

#include <QCoreApplication>
#include <QString>

class QKeyEvent;

namespace gridfire {

/// A key by its place on the keyboard, so that the layout, Shift and Num Lock make no difference.
struct PhysicalKey {
    /// The code is 0 where the system gives none, and then `symbol` decides.
    quint32 scanCode = 0;
    /// The symbol is a Qt::Key, with Qt::KeypadModifier for the keypad.
    int symbol = 0;

    static PhysicalKey of(const QKeyEvent& event);
    /// Returns the key that has this symbol on a US keyboard. For Shift and Ctrl it is the right-hand one.
    static PhysicalKey usual(int symbol);
    static PhysicalKey fromSetting(const QString& text);

    QString toSetting() const;
    /// Names the key by its symbol. KeyboardLayout names it as the user's layout does.
    QString label() const;
    /// Returns the symbol that a US keyboard has in its place, or 0 if that is not known.
    int usualSymbol() const;
    /// Whether its symbol depends on the layout, as that of a letter does.
    bool isCharacter() const { return symbol > Qt::Key_Space && symbol <= QChar::LastValidCodePoint; }
    bool isNull() const { return scanCode == 0 && symbol == 0; }
    bool isSameAs(PhysicalKey other) const;

private:
    Q_DECLARE_TR_FUNCTIONS(PhysicalKey)
};

constexpr int onKeypad(Qt::Key key) {
    return static_cast<int>(key) | static_cast<int>(Qt::KeypadModifier);
}

constexpr bool isArrow(int key) {
    return key >= Qt::Key_Left && key <= Qt::Key_Down;
}

/// Whether this Qt::Key works the button that has the focus.
constexpr bool worksButtons(int key) {
    return key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter || key == onKeypad(Qt::Key_Enter);
}

/// Tells a held key's repeats from real presses. QKeyEvent::isAutoRepeat misses some on a busy machine, but a repeat
/// is always a release and a press with one timestamp.
class RepeatSpotter {
public:
    /// Show it every press and release.
    bool isRepeat(const QKeyEvent& event);

private:
    PhysicalKey m_released;
    quint64 m_releasedAt = 0;
};

} // namespace gridfire
