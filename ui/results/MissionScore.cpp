#include "ui/results/MissionScore.h"

#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QEasingCurve>
#include <QVariantAnimation>

namespace gridfire {
namespace {

constexpr int starColumnWidth = 128;

/// A large star. One that is earned drops into its empty shape.
class LandingStar final : public QWidget {
public:
    explicit LandingStar(bool isEarned) : m_isEarned(isEarned) {
        setObjectName(isEarned ? "earnedStar" : "missedStar");
        setFixedSize(starColumnWidth, 84);
        connect(&m_landing, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    }

    void landAfter(int milliseconds) {
        constexpr int landingMilliseconds = 380;
        m_landing.setDuration(milliseconds + landingMilliseconds);
        m_landing.setKeyValues({{0, 0.0}, {static_cast<qreal>(milliseconds) / m_landing.duration(), 0.0}, {1, 1.0}});
        m_landing.start();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int side = 68;
        const QRect shape(-side / 2, -side / 2, side, side);
        const qreal landed = m_landing.state() == QAbstractAnimation::Running ? m_landing.currentValue().toReal() : 1;
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.translate(QRectF(rect()).center());
        icon("star-empty").paint(&painter, shape);
        if (!m_isEarned || landed <= 0) {
            return;
        }
        QRadialGradient glow({}, height() / 2.0);
        glow.setStops({{0, withAlpha(colour::accent, qRound(150 * landed))}, {1, withAlpha(colour::accent, 0)}});
        painter.fillRect(rect().translated(-rect().center()), glow);
        const qreal size = QEasingCurve(QEasingCurve::OutBack).valueForProgress(landed);
        painter.rotate((landed - 1) * 140);
        painter.scale(size, size);
        painter.drawPixmap(shape, icon("star").pixmap(shape.size(), devicePixelRatio()));
    }

private:
    bool m_isEarned;
    QVariantAnimation m_landing;
};

QLabel* makeScoreLine(const char* name, const QString& text, const char* role) {
    QLabel* label = makeWrappedLabel(text, role);
    label->setObjectName(name);
    label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    return label;
}

QLayout* makeStarRow(const std::vector<MissionResult::Star>& stars, Metronome::Time time) {
    constexpr int millisecondsPerStar = 320;
    QHBoxLayout* row = makeRow({}, {.spacing = 4});
    for (int delay = 0; const MissionResult::Star& star : stars) {
        auto* picture = new LandingStar(star.isEarned);
        if (star.isEarned && time == Metronome::Time::Real) {
            delay += millisecondsPerStar;
            picture->landAfter(delay);
        }
        QLabel* reason = makeScoreLine("reason", translate(star.reason), star.isEarned ? nullptr : "dim");
        reason->setFixedWidth(starColumnWidth);
        row->addLayout(makeColumn({picture, {reason, 1}}, {.spacing = 0}));
    }
    return row;
}

} // namespace

QWidget* makeMissionScore(const MissionResult& result, Metronome::Time time, const QStringList& news) {
    auto* score = new QWidget;
    QVBoxLayout* column = makeColumn({stretch(1)}, {score, QMargins(), 6});
    column->addWidget(makeScoreLine("summary", translate(result.summary), result.isCleared ? "clock" : "heading"));
    column->addLayout(makeStarRow(result.stars, time));
    if (!result.notes.empty()) {
        column->addWidget(makeScoreLine("notes", translateAll(result.notes).join(" · "), "dim"));
    }
    if (!news.isEmpty()) {
        column->addWidget(makeScoreLine("news", news.join('\n'), "news"));
    }
    column->addStretch(1);
    return score;
}

} // namespace gridfire
