#include "ui/input/PhysicalKey.h"

#include <QKeyEvent>
#include <QKeySequence>

namespace gridfire {
namespace {

struct UsualKey {
    int symbol;
    /// X11 and Wayland add 8 to this.
    quint32 linuxCode;
    quint32 windowsCode;

    quint32 scanCode() const {
        const QString kernel = QSysInfo::kernelType();
        // Qt changed how it reports Windows's extended keys between versions, so those go by their symbols.
        return kernel == "darwin" ? 0 : (kernel == "winnt" ? windowsCode : linuxCode + 8);
    }
};

constexpr auto usualKeys = std::to_array<UsualKey>({
    {Qt::Key_W, 17, 17},           {Qt::Key_A, 30, 30},           {Qt::Key_S, 31, 31},
    {Qt::Key_D, 32, 32},           {Qt::Key_Space, 57, 57},       {Qt::Key_Q, 16, 16},
    {Qt::Key_E, 18, 18},           {Qt::Key_R, 19, 19},           {Qt::Key_Up, 103, 0},
    {Qt::Key_Left, 105, 0},        {Qt::Key_Down, 108, 0},        {Qt::Key_Right, 106, 0},
    {Qt::Key_Return, 28, 28},      {Qt::Key_Shift, 54, 54},       {Qt::Key_Control, 97, 0},
    {Qt::Key_Backspace, 14, 14},   {Qt::Key_I, 23, 23},           {Qt::Key_J, 36, 36},
    {Qt::Key_K, 37, 37},           {Qt::Key_L, 38, 38},           {Qt::Key_O, 24, 24},
    {Qt::Key_U, 22, 22},           {Qt::Key_P, 25, 25},           {Qt::Key_M, 50, 50},
    {onKeypad(Qt::Key_8), 72, 72}, {onKeypad(Qt::Key_4), 75, 75}, {onKeypad(Qt::Key_5), 76, 76},
    {onKeypad(Qt::Key_6), 77, 77}, {onKeypad(Qt::Key_0), 82, 82}, {onKeypad(Qt::Key_Plus), 78, 78},
    {onKeypad(Qt::Key_9), 73, 73}, {onKeypad(Qt::Key_7), 71, 71}, {Qt::Key_V, 47, 47},
    {Qt::Key_Comma, 51, 51},       {Qt::Key_Period, 52, 52},
});

} // namespace

PhysicalKey PhysicalKey::of(const QKeyEvent& event) {
    const auto key = static_cast<Qt::Key>(event.key());
    const quint32 scanCode = event.nativeScanCode();
    // With Num Lock off, the keypad's keys report other symbols.
    for (const UsualKey& usual : usualKeys) {
        if ((usual.symbol & Qt::KeypadModifier) != 0 && scanCode != 0 && usual.scanCode() == scanCode) {
            return {scanCode, usual.symbol};
        }
    }
    // macOS counts the arrow keys as keypad.
    const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    return {scanCode, event.modifiers().testFlag(Qt::KeypadModifier) && !isArrow ? onKeypad(key) : key};
}

PhysicalKey PhysicalKey::usual(int symbol) {
    const auto* found = std::ranges::find(usualKeys, symbol, &UsualKey::symbol);
    return {found == usualKeys.end() ? 0 : found->scanCode(), symbol};
}

PhysicalKey PhysicalKey::fromSetting(const QString& text) {
    return {text.section(':', 0, 0).toUInt(), text.section(':', 1, 1).toInt()};
}

QString PhysicalKey::toSetting() const {
    return QString::number(scanCode) + ':' + QString::number(symbol);
}

bool PhysicalKey::isSameAs(PhysicalKey other) const {
    return scanCode != 0 && other.scanCode != 0 ? scanCode == other.scanCode : symbol != 0 && symbol == other.symbol;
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
