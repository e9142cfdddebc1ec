#include "ui/input/PhysicalKey.h"

#include <QKeyEvent>
#include <QKeySequence>

namespace gridfire {
namespace {

/// The main block and the keypad have the codes of the PC keyboard everywhere, up to this one. Keys that were added
/// later, such as the arrows, have other codes under evdev than under xfree86, and change between versions of Qt on
/// Windows.
constexpr quint32 lastCommonCode = 88;

/// What the system adds to those codes.
quint32 codeOffset() {
    static const quint32 offset = QSysInfo::kernelType() == "winnt" ? 0 : 8;
    return offset;
}

struct UsualKey {
    int symbol = 0;
    /// As evdev numbers it.
    quint32 code = 0;

    quint32 scanCode() const {
        static const bool hasCodes = QSysInfo::kernelType() != "darwin";
        return hasCodes ? code + codeOffset() : 0;
    }
};

/// The keys of a US keyboard.
const std::vector<UsualKey>& usualKeys() {
    static const std::vector<UsualKey> all = [] {
        std::vector<UsualKey> keys{{Qt::Key_Backspace, 14}, {Qt::Key_Return, 28},  {Qt::Key_Shift, 54},
                                   {Qt::Key_Space, 57},     {Qt::Key_Control, 97}, {Qt::Key_Up, 103},
                                   {Qt::Key_Left, 105},     {Qt::Key_Right, 106},  {Qt::Key_Down, 108}};
        const auto addRow = [&](quint32 code, std::string_view row, int modifier = 0) {
            for (const char symbol : row) {
                keys.push_back({symbol | modifier, code++});
            }
        };
        addRow(16, "QWERTYUIOP[]");
        addRow(30, "ASDFGHJKL;'");
        addRow(44, "ZXCVBNM,./");
        addRow(71, "789-456+1230", Qt::KeypadModifier);
        return keys;
    }();
    return all;
}

bool hasCommonCode(PhysicalKey key) {
    return key.scanCode <= lastCommonCode + codeOffset();
}

} // namespace

PhysicalKey PhysicalKey::of(const QKeyEvent& event) {
    const auto key = static_cast<Qt::Key>(event.key());
    const quint32 scanCode = event.nativeScanCode();
    // With Num Lock off, the keypad's keys report other symbols.
    if (const int usual = PhysicalKey{scanCode}.usualSymbol(); (usual & Qt::KeypadModifier) != 0) {
        return {scanCode, usual};
    }
    // macOS counts the arrow keys as keypad.
    return {scanCode, event.modifiers().testFlag(Qt::KeypadModifier) && !isArrow(key) ? onKeypad(key) : key};
}

PhysicalKey PhysicalKey::usual(int symbol) {
    const auto found = std::ranges::find(usualKeys(), symbol, &UsualKey::symbol);
    return {found == usualKeys().end() ? 0 : found->scanCode(), symbol};
}

int PhysicalKey::usualSymbol() const {
    const auto found = std::ranges::find(usualKeys(), scanCode, &UsualKey::scanCode);
    return scanCode != 0 && hasCommonCode(*this) && found != usualKeys().end() ? found->symbol : 0;
}

PhysicalKey PhysicalKey::fromSetting(const QString& text) {
    return {text.section(':', 0, 0).toUInt(), text.section(':', 1, 1).toInt()};
}

QString PhysicalKey::toSetting() const {
    return QString::number(scanCode) + ':' + QString::number(symbol);
}

bool PhysicalKey::isSameAs(PhysicalKey other) const {
    // Beyond the common codes, a key that is the same in every layout goes by its symbol.
    const auto isNamed = [](PhysicalKey key) {
        return !hasCommonCode(key) && key.symbol >= Qt::Key_Escape && key.symbol != Qt::Key_unknown;
    };
    if (scanCode == 0 || other.scanCode == 0 || (isNamed(*this) && isNamed(other))) {
        return symbol != 0 && symbol == other.symbol;
    }
    return scanCode == other.scanCode && (hasCommonCode(*this) || isNamed(*this) == isNamed(other));
}

QString PhysicalKey::label() const {
    const bool isRightHand = isSameAs(usual(symbol));
    switch (symbol) {
    case Qt::Key_Up:
        return "↑";
    case Qt::Key_Down:
        return "↓";
    case Qt::Key_Left:
        return "←";
    case Qt::Key_Right:
        return "→";
    case Qt::Key_Return:
        return tr("Enter");
    case Qt::Key_Shift:
        return isRightHand ? tr("Right Shift") : tr("Left Shift");
    case Qt::Key_Control:
        return isRightHand ? tr("Right Ctrl") : tr("Left Ctrl");
    case Qt::Key_Alt:
        return tr("Alt");
    case Qt::Key_AltGr:
        return tr("Alt Gr");
    default:
        break;
    }
    // Not through QKeySequence, which would make "SS" of a ß.
    if (const auto character = static_cast<char32_t>(symbol); isCharacter() && QChar::isPrint(character)) {
        return QString::fromUcs4(&character, 1);
    }
    const int bare = symbol & ~static_cast<int>(Qt::KeypadModifier);
    const QString name =
        bare == 0 || bare == Qt::Key_unknown ? QString() : QKeySequence(bare).toString(QKeySequence::NativeText);
    if (name.isEmpty() || !name.isValidUtf16()) {
        return isNull() ? QString() : tr("Key %1").arg(scanCode);
    }
    return bare == symbol ? name : tr("Num %1").arg(name);
}

bool RepeatSpotter::isRepeat(const QKeyEvent& event) {
    const PhysicalKey key = PhysicalKey::of(event);
    if (event.type() == QEvent::KeyRelease) {
        m_released = key;
        m_releasedAt = event.timestamp();
        return event.isAutoRepeat();
    }
    return event.isAutoRepeat() || (m_releasedAt != 0 && event.timestamp() == m_releasedAt && key.isSameAs(m_released));
}

} // namespace gridfire
