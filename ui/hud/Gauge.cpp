#include "ui/hud/Gauge.h"

#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"

#include <QFontMetrics>
#include <QLinearGradient>
#include <QPainter>

namespace gridfire {
namespace {

/// A charge that lacks only its last point fills this much of its bar.
constexpr qreal almostFullShare = 0.84;
constexpr QColor blaze{0xff, 0xf0, 0x70};

void paintCharged(QPainter& painter, const ShownStat& stat, const QRectF& bar, const QString& key) {
    QLinearGradient fire(bar.topLeft(), bar.bottomLeft());
    fire.setStops({{0, blaze}, {1, colour::accent}});
    drawBox(painter, bar.adjusted(0, -1, 0, 1), 5, fire, QPen(Qt::white, 1.5));
    const QFont font = fontOf(10, QFont::Black);
    const QString shout = translate(phrase("Match", "%1!").arg(stat.spec->label)).toUpper();
    const QString withKey = translate(phrase("Match", "%1: %2").arg(key).arg(shout));
    const bool fits = QFontMetrics(font).horizontalAdvance(withKey) < bar.width() - 2;
    drawLine(painter, bar.toRect(), key.isEmpty() ? shout : (fits ? withKey : key), font, colour::shadow,
             Qt::AlignHCenter);
}

} // namespace

void paintBar(QPainter& painter, const QRectF& bar, qreal share, const QColor& fill, const QColor& edge) {
    drawBox(painter, bar, 5, colour::shadow, QPen(edge, 1.5));
    drawBox(painter,
            {bar.topLeft() + QPointF(2, 2), QSizeF((bar.width() - 4) * std::clamp(share, 0.0, 1.0), bar.height() - 4)},
            3, fill);
}

void paintGaugeBar(QPainter& painter, const ShownStat& stat, const QRectF& bar, const QColor& tint,
                   const QString& key) {
    const StatSpec& spec = *stat.spec;
    const qreal share = static_cast<qreal>(stat.value) / std::max(stat.max, 1);
    const QColor fill = tint.isValid() ? tint : colour::success;
    if (stat.isCharged()) {
        paintCharged(painter, stat, bar, key);
        return;
    }
    if (spec.isCharge) {
        paintBar(painter, bar, share * almostFullShare, mixed(fill, colour::shadow, 0.35F), colour::line);
        return;
    }
    const bool isLow = stat.value <= spec.low;
    paintBar(painter, bar, share, isLow ? colour::danger : fill, isLow ? colour::danger : colour::line);
    if (!spec.maxFrom.empty()) {
        drawLine(painter, bar.toRect(), QString::number(stat.value), fontOf(11), colour::text, Qt::AlignHCenter);
    } else if (isLow) {
        drawLine(painter, bar.toRect().adjusted(0, 0, -5, 0),
                 translate(phrase("CardPainter", "%1 low!").arg(spec.label)), fontOf(11), colour::text, Qt::AlignRight);
    }
}

} // namespace gridfire
