#include "ui/results/Podium.h"

#include "ui/style/Style.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace gridfire {
namespace {

constexpr int celebrationSeconds = 5;
constexpr int winnerSide = 160;
constexpr int rayCount = 12;
constexpr int confettiCount = 46;

} // namespace

Podium::Podium(const Theme& theme, std::string look, int team, bool isForMatch)
    : m_theme(theme), m_look(std::move(look)), m_team(team), m_isForMatch(isForMatch) {
    setFixedWidth(240);
    setMinimumHeight(220);
    m_animation.setStartValue(0);
    m_animation.setEndValue(celebrationSeconds * ticksPerSecond);
    m_animation.setDuration(celebrationSeconds * 1000);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, [this](const QVariant& tick) {
        m_tick = tick.toInt();
        update();
    });
}

void Podium::celebrate() {
    m_animation.start();
}

void Podium::paintRays(QPainter& painter, QPointF centre) const {
    const qreal radius = height();
    QRadialGradient light(centre, radius * 0.8);
    light.setStops({{0, withAlpha(m_theme.teamColour(m_team), 150)}, {1, withAlpha(m_theme.teamColour(m_team), 10)}});
    painter.fillRect(rect(), light);
    painter.setBrush(withAlpha(Qt::white, 16));
    constexpr int sixteenthsPerRay = 16 * 360 / rayCount;
    for (int ray = 0; ray < rayCount; ++ray) {
        painter.drawPie(QRectF(centre, QSizeF()).marginsAdded(QMarginsF(1, 1, 1, 1) * radius),
                        (ray * sixteenthsPerRay) - (4 * m_tick), sixteenthsPerRay / 2);
    }
}

void Podium::paintConfetti(QPainter& painter) const {
    Random random(1);
    for (int piece = 0; piece < confettiCount; ++piece) {
        const int x = random.below(width());
        const int y = (random.below(height()) + (m_tick * random.between(6, 14) / 10)) % height();
        const qreal turn = random.below(360) + (m_tick * 5);
        painter.save();
        painter.translate(x + (6 * qSin(qDegreesToRadians(turn))), y);
        painter.rotate(turn);
        painter.fillRect(QRectF(-4, -2, 8, 4), m_theme.teamColour(piece + 1));
        painter.restore();
    }
}

void Podium::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath frame;
    frame.addRoundedRect(rect(), 12, 12);
    painter.setClipPath(frame);
    painter.fillRect(rect(), colour::window);
    painter.setPen(Qt::NoPen);
    const QPointF feet(width() / 2.0, (height() + winnerSide - 30) / 2.0);
    paintRays(painter, feet - QPointF(0, winnerSide * 0.45));

    const QRectF top(feet - QPointF(84, 20), QSizeF(168, 40));
    painter.setBrush(colour::accent.darker(170));
    painter.drawRoundedRect(top.adjusted(0, 0, 0, 18), 84, 20);
    painter.setBrush(colour::accent);
    painter.drawEllipse(top);

    const Clip& dance = m_theme.clip(m_look, "victory", {}, m_team);
    const int period = std::max(dance.durationTicks(), 1);
    painter.drawPixmap(feet - QPointF(winnerSide / 2.0, winnerSide * 0.9),
                       dance.pixmap(dance.frameAt(static_cast<qreal>(m_tick % period) / period),
                                    QSize(winnerSide, winnerSide) * devicePixelRatio(), devicePixelRatio()));
    if (m_isForMatch) {
        icon("trophy").paint(&painter, QRect(feet.toPoint() + QPoint(34, -52), QSize(72, 72)));
        paintConfetti(painter);
    }
}

} // namespace gridfire
