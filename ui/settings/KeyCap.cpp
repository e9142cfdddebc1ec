#include "ui/settings/KeyCap.h"

#include "ui/style/Style.h"

namespace gridfire {

KeyCap::KeyCap() {
    setAutoDefault(true); // so that Enter works it
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void KeyCap::showFace(const QString& label, const QColor& colour, bool isRound) {
    m_label = label;
    m_colour = colour;
    m_isRound = isRound;
    setText(QString(label).replace('&', "&&"));
    update();
}

void KeyCap::showKey(const QString& label) {
    showFace(label, colour::text, false);
}

void KeyCap::showPadControl(PadControl control) {
    static const std::map<PadControl, QColor> faceButtons{{PadControl::A, colour::success},
                                                          {PadControl::B, colour::danger},
                                                          {PadControl::X, colour::axis},
                                                          {PadControl::Y, colour::accent}};
    const auto button = faceButtons.find(control);
    showFace(labelOf(control), button != faceButtons.end() ? button->second : colour::line.lighter(125),
             button != faceButtons.end());
}

void KeyCap::showListening() {
    showFace(tr("Press…"), colour::accent, false);
}

void KeyCap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF body = QRectF(rect()) - (QMarginsF() + 2);
    if (m_isRound) {
        const qreal spare = std::max(body.width() - body.height(), 0.0) / 2;
        body.adjust(spare, 0, -spare, 0);
    }
    const qreal radius = body.height() * (m_isRound ? 0.5 : 0.2);
    const QPen focusRing(colour::accent, 4);
    if (m_label.isEmpty()) {
        drawBox(painter, body, radius, underMouse() ? colour::raised : colour::window,
                hasFocus() ? focusRing : QPen(colour::line, 2, Qt::DashLine));
        gridfire::icon("plus").paint(&painter, QRectF(body.center() - QPointF(7, 7), QSizeF(14, 14)).toRect(),
                                     Qt::AlignCenter, QIcon::Disabled);
        return;
    }
    const qreal depth = body.height() * (isDown() ? 0.05 : 0.15);
    drawBox(painter, body, radius, mixed(m_colour, colour::raised, 0.5F),
            hasFocus() ? focusRing : QPen(colour::shadow, 2));
    const QRectF top = body.adjusted(2.5, 2, -2.5, -depth);
    QLinearGradient light(top.topLeft(), top.bottomLeft());
    light.setStops({{0, mixed(m_colour, Qt::white, underMouse() ? 0.6F : 0.25F)},
                    {1, mixed(m_colour, colour::raised, underMouse() ? 0 : 0.12F)}});
    drawBox(painter, top, radius - 1.5, light);
    paintLabel(painter, top);
}

void KeyCap::paintLabel(QPainter& painter, const QRectF& area) const {
    constexpr int minPixels = 8;
    const QRectF room = area.adjusted(2, 0, -2, 0);
    QFont font = fontOf(std::max(qRound(area.height() * (m_label.size() == 1 ? 0.56 : 0.42)), minPixels));
    const auto fits = [&] {
        const QSizeF size = QFontMetricsF(font).boundingRect(room, Qt::TextWordWrap, m_label).size();
        return size.width() <= room.width() && size.height() <= room.height();
    };
    while (!fits() && font.pixelSize() > minPixels) {
        font.setPixelSize(font.pixelSize() - 1);
    }
    painter.setFont(font);
    painter.setPen(m_colour.lightness() > 135 ? colour::window : QColor(Qt::white));
    painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap, m_label);
}

} // namespace gridfire
