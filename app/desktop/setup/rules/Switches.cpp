#include "app/desktop/setup/rules/Switches.h"

#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QPainter>

namespace gridfire {

QPushButton* makeSwitch(const QString& name, const QString& label) {
    QPushButton* button = makeButton(name, {}, {});
    button->setCheckable(true);
    const auto showState = [button, label](bool isOn) {
        button->setText((isOn ? PictureButton::tr("%1: on") : PictureButton::tr("%1: off")).arg(label));
        button->setIcon(icon(isOn ? "check" : "close"));
    };
    QObject::connect(button, &QPushButton::toggled, button, showState);
    showState(false);
    return button;
}

QPushButton* makeChip(const QString& name, const QString& label, const std::function<void()>& onClick) {
    // A button reads & as the mark of a shortcut.
    QPushButton* chip = makeButton(name, QString(label).replace('&', "&&"), onClick, "chip");
    chip->setCheckable(true);
    return chip;
}

PictureButton::PictureButton(const QString& name, const QString& label) {
    setObjectName(name);
    setAccessibleName(label);
    setCheckable(true);
    setAutoDefault(true); // so that Enter works it
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PictureButton::setCount(int count) {
    m_count = count;
    setAccessibleDescription(count > 0 ? QString::number(count) : QString());
    update();
}

void PictureButton::setFades(bool fades) {
    m_fades = fades;
    update();
}

void PictureButton::paintEvent(QPaintEvent* /*event*/) {
    constexpr int labelHeight = 16;
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QColor calm = underMouse() ? colour::raised : colour::panel;
    const QColor edge = isChecked() ? colour::accent : calm;
    drawBox(painter, rect() - QMargins(2, 2, 2, 2), 10, isChecked() ? mixed(calm, colour::accent, 0.22F) : calm,
            hasFocus() ? QPen(colour::text, 3) : QPen(edge, 2));
    const QRect room = rect() - QMargins(4, 4, 4, labelHeight + 4);
    QRect picture({}, iconSize().boundedTo({room.height(), room.height()}));
    picture.moveCenter(room.center());
    painter.setOpacity(m_fades && !isChecked() ? 0.4 : 1);
    icon().paint(&painter, picture);
    painter.setOpacity(1);
    drawLine(painter, {room.left(), room.bottom(), room.width(), labelHeight}, accessibleName(),
             fontOf(QFontMetrics(fontOf(11, QFont::Normal)).horizontalAdvance(accessibleName()) > room.width() ? 9 : 11,
                    QFont::Normal),
             isChecked() ? colour::text : colour::dim, Qt::AlignHCenter);
    if (m_count > 0) {
        const QRect pill(width() - 27, 5, 21, 21);
        drawBox(painter, pill, 10, colour::accent, QPen(colour::shadow, 2));
        drawText(painter, pill, QString::number(m_count), fontOf(13, QFont::ExtraBold), colour::shadow);
    }
}

} // namespace gridfire
