#include "ui/results/Tables.h"

#include "gamecore/store/text/Translate.h"
#include "ui/hud/CardPainter.h"
#include "ui/style/Style.h"

#include <QEasingCurve>
#include <QLocale>
#include <QPainter>
#include <QVariantAnimation>
#include <QWidget>

namespace gridfire {
namespace {

constexpr int minTableWidth = 380;

class StandingsTable final : public QWidget {
public:
    StandingsTable(ResultModel model, const Theme& theme)
        : m_model(std::move(model)), m_theme(theme.shared_from_this()) {
        setObjectName("standings");
        setMinimumSize(minTableWidth + (std::ranges::any_of(m_model.sides, hasScore) ? 50 : 0),
                       rowHeight() * static_cast<int>(m_model.sides.size()));
        QStringList rows;
        for (const ResultModel::Side& side : m_model.sides) {
            const Phrase who =
                side.memberNames ? phrase("Match", "%1 (%2)").arg(side.name).arg(*side.memberNames) : side.name;
            rows.push_back(
                translate(phrase("Match", "%1: %2").arg(who).arg(side.card.points.value_or(side.card.wins))));
        }
        setAccessibleDescription(rows.join('\n'));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QRect area(0, 0, width(), rowHeight() - 4);
        for (const ResultModel::Side& side : m_model.sides) {
            paintRow(painter, side, area);
            area.translate(0, rowHeight());
        }
    }

private:
    static bool hasScore(const ResultModel::Side& side) { return side.score.has_value(); }
    int rowHeight() const { return m_model.sides.size() > 4 ? 38 : 56; }

    /// The members stand shoulder to shoulder. Returns where they end.
    int paintPortraits(QPainter& painter, const ResultModel::Side& side, const QRect& area) const {
        const int count = static_cast<int>(side.members.size());
        const int pitch = count > 1 ? std::min(area.height() / 2, 44 / (count - 1)) : 0;
        for (int index = count - 1; index >= 0; --index) {
            const HudModel::Card& card = side.members[index];
            painter.drawPixmap(area.topLeft() + QPoint(6 + (index * pitch), 0),
                               m_theme->picture(card.portrait, side.hasWonRound ? "victory" : "idle", area.height(),
                                                devicePixelRatio(), card.team));
        }
        return area.height() + ((count - 1) * pitch) + 6;
    }

    void paintRow(QPainter& painter, const ResultModel::Side& side, const QRect& area) const {
        constexpr int starSide = 28;
        const QColor team = m_theme->teamColour(side.card.team);
        drawBox(painter, area, 10, side.hasWonRound ? withAlpha(team, 70) : colour::window);
        const int winsWidth =
            side.card.points ? 150 : std::clamp(m_model.winsNeeded * starSide, starSide, 5 * starSide);
        QRect standing(area.right() - winsWidth - 8, area.center().y() - (starSide / 2), winsWidth, starSide);
        if (side.card.points) {
            drawText(painter, standing.adjusted(0, 0, -8, 0), QLocale().toString(*side.card.points), fontOf(22),
                     colour::accent, Qt::AlignRight);
        } else {
            paintWins(painter, standing, side.card.wins, m_model.winsNeeded);
        }
        if (side.score) {
            standing.setLeft(standing.left() - 8 -
                             paintScore(painter, {0, standing.top() + 1, standing.left() - 8, starSide - 2},
                                        *side.score, side.hasWonRound));
        }
        QRect words(QPoint(paintPortraits(painter, side, area) + 8, area.top()),
                    QPoint(standing.left() - 6, area.bottom()));
        if (side.memberNames) {
            drawLine(painter, words.adjusted(0, (words.height() / 2) + 1, 0, -words.height() / 12),
                     translate(*side.memberNames), fontOf(12, QFont::Normal), colour::text);
            words.adjust(0, words.height() / 12, 0, 2 - (words.height() / 2));
        }
        drawLine(painter, words, translate(side.name), fontOf(side.memberNames ? 15 : 17),
                 side.hasWonRound ? colour::text : team);
    }

    ResultModel m_model;
    std::shared_ptr<const Theme> m_theme;
};

class SummaryTable final : public QWidget {
public:
    SummaryTable(BattleSummary summary, int winsNeeded, const Theme& theme)
        : m_summary(std::move(summary)), m_winsNeeded(winsNeeded), m_theme(theme.shared_from_this()) {
        setObjectName("summary");
        setMinimumSize(minTableWidth, sizeHint().height());
        QStringList rows;
        for (const BattleSummary::Row& row : m_summary.rows) {
            QStringList parts{translate(
                phrase("Match", "%1: wins %2, knock-outs %3").arg(row.name).arg(row.wins).arg(row.knockOuts))};
            for (const Award& award : row.awards) {
                parts.push_back(translate(phrase("Match", "%1 (%2)").arg(award.title()).arg(award.reason())));
            }
            rows.push_back(parts.join(" · "));
        }
        setAccessibleDescription(rows.join('\n'));
        m_reveal.setStartValue(-1.0);
        m_reveal.setEndValue(static_cast<qreal>(rowCount()));
        m_reveal.setDuration((rowCount() + 1) * revealMilliseconds);
        connect(&m_reveal, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    }

    void reveal() { m_reveal.start(); }

    QSize sizeHint() const override {
        const bool hasPairs =
            std::ranges::any_of(m_summary.rows, [](const auto& row) { return row.awards.size() > 1; });
        return {awardsLeft + ((hasPairs ? 2 : 1) * awardWidth) + 4, headHeight + (rowHeight() * rowCount())};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const QFont head = fontOf(11, QFont::Normal);
        drawLine(painter, {awardsLeft - knockOutsWidth - 30, 0, knockOutsWidth + 50, headHeight - 2},
                 translate(phrase("Match", "Knock-outs")), head, colour::dim, Qt::AlignHCenter);
        drawLine(painter, {awardsLeft + 30, 0, awardWidth, headHeight - 2}, translate(phrase("Match", "Awards")), head,
                 colour::dim);
        for (int index = 0; const BattleSummary::Row& row : m_summary.rows) {
            const QRect area(0, headHeight + (index * rowHeight()), width(), rowHeight() - 3);
            paintSeat(painter, row, area);
            const qreal shown = m_reveal.state() == QAbstractAnimation::Running
                                    ? std::clamp(m_reveal.currentValue().toReal() - (rowCount() - 1 - index), 0.0, 1.0)
                                    : 1;
            paintAwards(painter, row, area.adjusted(awardsLeft, 2, -2, -2), shown);
            ++index;
        }
    }

private:
    static constexpr int headHeight = 16;
    static constexpr int knockOutsWidth = 44;
    static constexpr int awardsLeft = 204;
    static constexpr int awardWidth = 218;
    static constexpr int revealMilliseconds = 330;

    int rowCount() const { return static_cast<int>(m_summary.rows.size()); }
    int rowHeight() const { return std::clamp(296 / std::max(rowCount(), 1), 20, 54); }

    void paintSeat(QPainter& painter, const BattleSummary::Row& row, const QRect& area) const {
        const QColor team = m_theme->teamColour(row.team);
        drawBox(painter, area, 10, row.isChampion ? withAlpha(team, 70) : colour::window,
                row.isChampion ? QPen(team, 1.5) : QPen(Qt::NoPen));
        painter.drawPixmap(area.topLeft() + QPoint(3, 0),
                           m_theme->picture(row.portrait, row.isChampion ? "victory" : "idle", area.height(),
                                            devicePixelRatio(), row.team));
        const QRect name(QPoint(area.height() + 7, area.center().y() - 16),
                         QPoint(awardsLeft - knockOutsWidth - 4, area.center().y() + 1));
        drawLine(painter, name, translate(row.name), fontOf(14),
                 row.isChampion ? colour::text : mixed(team, colour::text, 0.25F));
        paintWins(painter, {name.left(), name.bottom() + 1, name.width(), 14}, row.wins, m_winsNeeded);
        drawLine(painter, {awardsLeft - knockOutsWidth - 5, area.top(), knockOutsWidth, area.height()},
                 QLocale().toString(row.knockOuts), fontOf(20), row.knockOuts > 0 ? colour::text : colour::dim,
                 Qt::AlignHCenter);
    }

    /// `shown` runs from 0 to 1 as the awards pop up. A narrow table has room for only the first.
    static void paintAwards(QPainter& painter, const BattleSummary::Row& row, const QRect& area, qreal shown) {
        const int count = std::min(static_cast<int>(row.awards.size()), std::max(area.width() / (awardWidth - 30), 1));
        const int width = std::min(area.width() / std::max(count, 1), awardWidth + 40);
        for (int index = 0; index < count && shown > 0; ++index) {
            const Award& award = row.awards[index];
            const QColor metal = award.isRunnerUp ? colour::dim : colour::accent;
            const QRect box(-width / 2, -area.height() / 2, width - 4, area.height());
            const qreal scale = QEasingCurve(QEasingCurve::OutBack).valueForProgress(shown);
            painter.save();
            painter.translate(QPoint(area.left() + (index * width) + (width / 2), area.top() + (area.height() / 2)));
            painter.scale(scale, scale);
            drawBox(painter, box, 8, mixed(colour::shadow, metal, 0.16F), QPen(withAlpha(metal, 150), 1));
            icon(award.isRunnerUp ? "star-empty" : "trophy").paint(&painter, {box.left() + 4, -11, 22, 22});
            drawLine(painter, {box.left() + 30, -15, box.width() - 33, 16}, translate(award.title()), fontOf(12),
                     metal);
            drawLine(painter, {box.left() + 30, 0, box.width() - 33, 14}, translate(award.reason()),
                     fontOf(11, QFont::Normal), colour::text);
            painter.restore();
        }
    }

    BattleSummary m_summary;
    int m_winsNeeded;
    std::shared_ptr<const Theme> m_theme;
    /// Its value is how many rows have their awards.
    QVariantAnimation m_reveal;
};

} // namespace

QWidget* makeStandings(const ResultModel& result, const Theme& theme) {
    return new StandingsTable(result, theme);
}

QWidget* makeSummary(const BattleSummary& summary, int winsNeeded, const Theme& theme, Metronome::Time time) {
    auto* table = new SummaryTable(summary, winsNeeded, theme);
    if (time == Metronome::Time::Real) {
        table->reveal();
    }
    return table;
}

} // namespace gridfire
