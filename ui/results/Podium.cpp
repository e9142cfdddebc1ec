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

Podium::Podium(const Theme& theme, std::vector<Dancer> dancers, QString caption, bool isGrand)
    : m_theme(theme.shared_from_this()), m_dancers(std::move(dancers)), m_caption(std::move(caption)),
      m_isGrand(isGrand) {
    setFixedWidth(240);
    setMinimumHeight(220);
    m_animation.setStartValue(0);
    m_animation.setEndValue(celebrationSeconds * ticksPerSecond);
    m_animation.setDuration(celebrationSeconds * 1000);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void Podium::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath frame;
    frame.addRoundedRect(rect(), 12, 12);
    painter.setClipPath(frame);
    painter.fillRect(rect(), colour::window);
    painter.setPen(Qt::NoPen);
    const QPointF feet(width() / 2.0, (height() + winnerSide - (m_caption.isEmpty() ? 30 : 56)) / 2.0);
    paintRays(painter, feet - QPointF(0, winnerSide * 0.45));

    const QRectF top(feet - QPointF(84, 20), QSizeF(168, 40));
    painter.setBrush(colour::accent.darker(170));
    painter.drawRoundedRect(top.adjusted(0, 0, 0, 18), 84, 20);
    painter.setBrush(colour::accent);
    painter.drawEllipse(top);

    paintDancers(painter, feet);
    if (m_isGrand) {
        icon("trophy").paint(&painter, m_dancers.size() == 1 ? QRect(feet.toPoint() + QPoint(34, -52), QSize(72, 72))
                                                             : QRect((width() - 64) / 2, 16, 64, 64));
        paintConfetti(painter);
    }
    if (!m_caption.isEmpty()) {
        constexpr int flags = int{Qt::AlignCenter} | Qt::TextWordWrap;
        painter.setFont(fontOf(14));
        QRect band = rect().adjusted(8, 0, -8, 0);
        band.setTop(height() - 8 -
                    std::min(painter.fontMetrics().boundingRect(band, flags, m_caption).height(),
                             3 * painter.fontMetrics().height()));
        painter.fillRect(band.adjusted(-8, 0, 8, 0), withAlpha(colour::shadow, 200));
        painter.setPen(colour::text);
        painter.drawText(band, flags, m_caption);
    }
}

void Podium::paintDancers(QPainter& painter, QPointF feet) const {
    const auto count = static_cast<int>(m_dancers.size());
    const int side = winnerSide * 3 / (count + 2);
    const qreal pitch = side * 0.55;
    feet.rx() -= pitch * (count - 1) / 2;
    for (const auto& [look, team] : m_dancers) {
        const Clip& dance = m_theme->clip(look, "victory", {}, team);
        const int period = std::max(dance.durationTicks(), 1);
        painter.drawPixmap(feet - QPointF(side / 2.0, side * 0.9),
                           dance.pixmap(dance.frameAt(static_cast<qreal>(tick() % period) / period),
                                        QSize(side, side) * devicePixelRatio(), devicePixelRatio()));
        feet.rx() += pitch;
    }
}

void Podium::paintRays(QPainter& painter, QPointF centre) const {
    const qreal radius = height();
    QRadialGradient light(centre, radius * 0.8);
    const QColor tint = m_theme->teamColour(m_dancers.front().team);
    light.setStops({{0, withAlpha(tint, 150)}, {1, withAlpha(tint, 10)}});
    painter.fillRect(rect(), light);
    painter.setBrush(withAlpha(Qt::white, 16));
    constexpr int sixteenthsPerRay = 16 * 360 / rayCount;
    for (int ray = 0; ray < rayCount; ++ray) {
        painter.drawPie(QRectF(centre, QSizeF()).marginsAdded(QMarginsF(1, 1, 1, 1) * radius),
                        (ray * sixteenthsPerRay) - (4 * tick()), sixteenthsPerRay / 2);
    }
}

void Podium::paintConfetti(QPainter& painter) const {
    Random random(1);
    for (int piece = 0; piece < confettiCount; ++piece) {
        const int x = random.below(width());
        const int y = (random.below(height()) + (tick() * random.between(6, 14) / 10)) % height();
        const qreal turn = random.below(360) + (tick() * 5);
        painter.save();
        painter.translate(x + (6 * qSin(qDegreesToRadians(turn))), y);
        painter.rotate(turn);
        painter.fillRect(QRectF(-4, -2, 8, 4), m_theme->teamColour(piece + 1));
        painter.restore();
    }
}

} // namespace gridfire
