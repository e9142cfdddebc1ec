#include "ui/results/Results.h"

#include "gamecore/present/ResultModel.h"
#include "gamecore/store/text/Translate.h"
#include "ui/hud/CardPainter.h"
#include "ui/play/MenuPanel.h"
#include "ui/results/MissionScore.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QHBoxLayout>
#include <QLocale>
#include <QPainterPath>
#include <QVariantAnimation>
#include <QtMath>

#include <ranges>

namespace gridfire {
namespace {

constexpr int celebrationSeconds = 5;
constexpr int winnerSide = 160;
constexpr int rayCount = 12;
constexpr int confettiCount = 46;

/// Shows a winner, or a whole party, in the limelight. A whole match, or all of a mission's stars, earns a cup and
/// confetti too.
class Podium final : public QWidget {
public:
    Podium(const Theme& theme, std::string look, std::vector<int> teams, bool isGrand)
        : m_theme(theme.shared_from_this()), m_look(std::move(look)), m_teams(std::move(teams)), m_isGrand(isGrand) {
        setFixedWidth(240);
        setMinimumHeight(220);
        m_animation.setStartValue(0);
        m_animation.setEndValue(celebrationSeconds * ticksPerSecond);
        m_animation.setDuration(celebrationSeconds * 1000);
        connect(&m_animation, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    }

    void celebrate() { m_animation.start(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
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

        paintDancers(painter, feet);
        if (m_isGrand) {
            icon("trophy").paint(&painter, m_teams.size() == 1 ? QRect(feet.toPoint() + QPoint(34, -52), QSize(72, 72))
                                                               : QRect((width() - 64) / 2, 16, 64, 64));
            paintConfetti(painter);
        }
    }

private:
    int tick() const { return m_animation.currentValue().toInt(); }

    void paintDancers(QPainter& painter, QPointF feet) const {
        const auto count = static_cast<int>(m_teams.size());
        const int side = winnerSide * 3 / (count + 2);
        const qreal pitch = side * 0.55;
        feet.rx() -= pitch * (count - 1) / 2;
        for (const int team : m_teams) {
            const Clip& dance = m_theme->clip(m_look, "victory", {}, team);
            const int period = std::max(dance.durationTicks(), 1);
            painter.drawPixmap(feet - QPointF(side / 2.0, side * 0.9),
                               dance.pixmap(dance.frameAt(static_cast<qreal>(tick() % period) / period),
                                            QSize(side, side) * devicePixelRatio(), devicePixelRatio()));
            feet.rx() += pitch;
        }
    }

    void paintRays(QPainter& painter, QPointF centre) const {
        const qreal radius = height();
        QRadialGradient light(centre, radius * 0.8);
        const QColor tint = m_theme->teamColour(m_teams.front());
        light.setStops({{0, withAlpha(tint, 150)}, {1, withAlpha(tint, 10)}});
        painter.fillRect(rect(), light);
        painter.setBrush(withAlpha(Qt::white, 16));
        constexpr int sixteenthsPerRay = 16 * 360 / rayCount;
        for (int ray = 0; ray < rayCount; ++ray) {
            painter.drawPie(QRectF(centre, QSizeF()).marginsAdded(QMarginsF(1, 1, 1, 1) * radius),
                            (ray * sixteenthsPerRay) - (4 * tick()), sixteenthsPerRay / 2);
        }
    }

    void paintConfetti(QPainter& painter) const {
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

    std::shared_ptr<const Theme> m_theme;
    std::string m_look;
    std::vector<int> m_teams;
    bool m_isGrand;
    QVariantAnimation m_animation;
};

/// Shows a row for each side, with its wins or its score.
class Tally final : public QWidget {
public:
    Tally(ResultModel model, const Theme& theme) : m_model(std::move(model)), m_theme(theme.shared_from_this()) {
        setMinimumSize(380, rowHeight() * static_cast<int>(m_model.sides.size()));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QRect area(0, 0, width(), rowHeight() - 4);
        for (const auto& [name, card, hasWon, members, memberNames, score] : m_model.sides) {
            const QColor team = m_theme->teamColour(card.team);
            drawBox(painter, area, 10, hasWon ? withAlpha(team, 70) : colour::window);
            painter.drawPixmap(area.topLeft() + QPoint(8, 0),
                               m_theme->picture(card.portrait, hasWon ? "victory" : "idle", area.height(),
                                                devicePixelRatio(), card.team));
            painter.setPen(hasWon ? colour::text : team);
            painter.setFont(fontOf(17));
            painter.drawText(area.adjusted(area.height() + 18, 0, 0, 0), Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(translate(name), Qt::ElideRight,
                                                              (area.width() / 2) - area.height() - 20));
            constexpr int starSide = 28;
            const QRect standing(area.center().x(), area.center().y() - (starSide / 2), (area.width() / 2) - 8,
                                 starSide);
            if (card.points) {
                drawText(painter, standing.adjusted(0, 0, -8, 0), QLocale().toString(*card.points), fontOf(22),
                         colour::accent, Qt::AlignRight);
            } else {
                paintWins(painter, standing, card.wins, m_model.winsNeeded);
            }
            area.translate(0, rowHeight());
        }
    }

private:
    int rowHeight() const { return m_model.sides.size() > 4 ? 38 : 56; }

    ResultModel m_model;
    std::shared_ptr<const Theme> m_theme;
};

} // namespace

QString resultTitle(const Feed& feed) {
    const ResultModel model = ResultModel::of(feed);
    if (model.verdict.headline) {
        return translate(*model.verdict.headline);
    }
    QStringList names;
    for (const ResultModel::Side& winner : model.winners) {
        names.push_back(translate(winner.name));
    }
    const auto count = static_cast<int>(names.size());
    switch (model.verdict.kind) {
    case Verdict::Kind::Unfinished:
        return MenuPanel::tr("The players left here");
    case Verdict::Kind::Draw:
        return MenuPanel::tr("A draw!");
    case Verdict::Kind::Lost:
        return MenuPanel::tr("Round lost");
    case Verdict::Kind::RoundWon:
        return MenuPanel::tr("%1 wins the round!", nullptr, count).arg(QLocale().createSeparatedList(names));
    case Verdict::Kind::MatchWon:
        break;
    }
    return MenuPanel::tr("%1 wins the match!", nullptr, count).arg(QLocale().createSeparatedList(names));
}

QWidget* makeResults(const Feed& feed, Metronome::Time time, const QStringList& news) {
    auto* results = new QWidget;
    auto* row = new QHBoxLayout(results);
    row->setContentsMargins(0, 0, 0, 6);
    row->setSpacing(14);
    const ResultModel model = ResultModel::of(feed);
    const std::shared_ptr<const Theme> theme = Theme::ofLevel(feed.game(), feed.level());
    const std::optional<MissionResult> mission = MissionResult::of(feed);
    if (!model.winners.empty()) {
        const bool isGrand = mission ? std::ranges::all_of(mission->stars, &MissionResult::Star::isEarned)
                                     : model.verdict.kind == Verdict::Kind::MatchWon;
        const HudModel::Card& winner = model.winners.front().card;
        std::vector teams{winner.team};
        for (const ResultModel::Side& partner : model.winners | std::views::drop(mission ? 1 : maxSeats)) {
            teams.push_back(partner.card.team);
        }
        auto* podium = new Podium(*theme, winner.portrait, std::move(teams), isGrand);
        row->addWidget(podium);
        if (time == Metronome::Time::Real) {
            podium->celebrate();
        }
    }
    if (mission) {
        row->addWidget(makeMissionScore(*mission, time, news));
        return results;
    }
    auto* column = new QVBoxLayout;
    column->addStretch();
    column->addWidget(new Tally(model, *theme));
    if (!model.notes.empty()) {
        QLabel* notes = makeWrappedLabel(translateAll(model.notes).join(" · "), "dim");
        notes->setAlignment(Qt::AlignHCenter);
        column->addWidget(notes);
    }
    column->addStretch();
    row->addLayout(column);
    return results;
}

} // namespace gridfire
