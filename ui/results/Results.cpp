#include "ui/results/Results.h"

#include "gamecore/store/matches/HighScores.h"
#include "gamecore/store/text/Translate.h"
#include "ui/hud/Hud.h"
#include "ui/play/MenuPanel.h"
#include "ui/results/Podium.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QHBoxLayout>
#include <QLocale>
#include <QPainter>

namespace gridfire {
namespace {

/// A seat goes by its team's name if there are teams.
QString sideOf(const SeatState& seat, const Feed& feed) {
    return hasTeams(feed.scene()) ? nameOfTeam(seat.team, feed.game().info()) : nameOfSeat(seat.seat, feed.setup());
}

/// Empty where there is more than one thing to say.
QString causeOfEnd(const Feed& feed) {
    const GameInfo& game = feed.game().info();
    const std::vector<SeatState>& seats = feed.scene().seats;
    const auto out = std::ranges::count(seats, false, &SeatState::alive);
    if (out == 0 && feed.status().outcome.state == Outcome::State::Draw) {
        return translate(game.causeOfDraw);
    }
    const auto loser = std::ranges::find(seats, false, &SeatState::alive);
    const Keyword* fate = out == 1 ? game.findFate(loser->fate) : nullptr;
    return fate != nullptr ? MenuPanel::tr("%1: %2").arg(nameOfSeat(loser->seat, feed.setup()), translate(fate->label))
                           : QString();
}

/// How far a run got, and how to play it again.
QString summaryOfRun(const Feed& feed) {
    QStringList parts;
    for (const Stat& stat : feed.scene().stats) {
        if (const StatSpec* spec = feed.game().info().findStat(stat.id);
            spec != nullptr && spec->style == StatSpec::Style::Count) {
            parts.push_back(MenuPanel::tr("%1: %2").arg(translate(spec->label)).arg(stat.value));
        }
    }
    return (parts << Hud::tr("Seed %1").arg(feed.setup().seed)).join(" · ");
}

class Tally final : public QWidget {
public:
    explicit Tally(const Feed& feed)
        : m_theme(Theme::of(feed.game(), feed.level().theme)), m_status(feed.status()),
          m_winsNeeded(feed.setup().winsNeeded) {
        for (const SeatState& seat : feed.scene().seats) {
            if (std::ranges::count(m_rows, seat.team, &Row::team) == 0) {
                m_rows.push_back({seat.seat, seat.team, sideOf(seat, feed), pointsOf(seat, feed.game().info()),
                                  portraitOf(seat, feed.scene())});
            }
        }
        std::ranges::stable_sort(m_rows, std::greater{},
                                 [this](const Row& row) { return row.points.value_or(m_status.wins[row.seat]); });
        setMinimumSize(380, rowHeight() * static_cast<int>(m_rows.size()));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QRect area(0, 0, width(), rowHeight() - 4);
        for (const Row& row : m_rows) {
            const bool hasWon = m_status.outcome.winners.contains(row.seat);
            const QColor team = m_theme.teamColour(row.team);
            painter.setPen(Qt::NoPen);
            painter.setBrush(hasWon ? withAlpha(team, 70) : colour::window);
            painter.drawRoundedRect(area, 10, 10);
            painter.drawPixmap(area.topLeft() + QPoint(8, 0),
                               m_theme.picture(row.portrait, hasWon ? "victory" : "idle", area.height(),
                                               devicePixelRatio(), row.team));
            painter.setPen(hasWon ? colour::text : team);
            painter.setFont(fontOf(17));
            painter.drawText(
                area.adjusted(area.height() + 18, 0, 0, 0), Qt::AlignVCenter,
                painter.fontMetrics().elidedText(row.name, Qt::ElideRight, (area.width() / 2) - area.height() - 20));
            constexpr int starSide = 28;
            const QRect standing(area.center().x(), area.center().y() - (starSide / 2), (area.width() / 2) - 8,
                                 starSide);
            if (row.points) {
                painter.setPen(colour::accent);
                painter.setFont(fontOf(22));
                painter.drawText(standing.adjusted(0, 0, -8, 0), Qt::AlignRight | Qt::AlignVCenter,
                                 QLocale().toString(*row.points));
            } else {
                paintWins(painter, standing, m_status.wins[row.seat], m_winsNeeded);
            }
            area.translate(0, rowHeight());
        }
    }

private:
    struct Row {
        Seat seat{};
        int team = 0;
        QString name;
        std::optional<int> points;
        std::string portrait;
    };

    int rowHeight() const { return m_rows.size() > 4 ? 38 : 56; }

    const Theme& m_theme;
    MatchStatus m_status;
    int m_winsNeeded;
    std::vector<Row> m_rows;
};

} // namespace

QString resultTitle(const Feed& feed) {
    const MatchStatus& status = feed.status();
    if (feed.game().info().isCooperative && status.outcome.isOver()) {
        return status.outcome.state == Outcome::State::Won ? MenuPanel::tr("Cleared!") : MenuPanel::tr("Game over");
    }
    const auto namesOf = [&](SeatSet seats) {
        QStringList names;
        for (const SeatState& seat : feed.scene().seats) {
            if (seats.contains(seat.seat) && !names.contains(sideOf(seat, feed))) {
                names.push_back(sideOf(seat, feed));
            }
        }
        return names;
    };
    if (const QStringList champions = namesOf(championsOf(feed.setup(), status)); !champions.empty()) {
        return MenuPanel::tr("%1 wins the match!", nullptr, static_cast<int>(champions.size()))
            .arg(QLocale().createSeparatedList(champions));
    }
    switch (status.outcome.state) {
    case Outcome::State::Running:
        return MenuPanel::tr("The players left here");
    case Outcome::State::Draw:
        return MenuPanel::tr("A draw!");
    case Outcome::State::Lost:
        return MenuPanel::tr("Round lost");
    case Outcome::State::Won:
        break;
    }
    const QStringList winners = namesOf(status.outcome.winners);
    return MenuPanel::tr("%1 wins the round!", nullptr, static_cast<int>(winners.size()))
        .arg(QLocale().createSeparatedList(winners));
}

QWidget* makeResults(const Feed& feed, Metronome::Time time) {
    auto* results = new QWidget;
    auto* row = new QHBoxLayout(results);
    row->setContentsMargins(0, 0, 0, 6);
    row->setSpacing(14);
    const SeatSet champions = championsOf(feed.setup(), feed.status());
    const SeatSet winners = champions.empty() ? feed.status().outcome.winners : champions;
    const auto winner =
        std::ranges::find_if(feed.scene().seats, [&](const SeatState& seat) { return winners.contains(seat.seat); });
    if (winner != feed.scene().seats.end()) {
        auto* podium = new Podium(Theme::of(feed.game(), feed.level().theme), portraitOf(*winner, feed.scene()),
                                  winner->team, !champions.empty());
        row->addWidget(podium);
        if (time == Metronome::Time::Real) {
            podium->celebrate();
        }
    }
    auto* column = new QVBoxLayout;
    column->addStretch();
    column->addWidget(new Tally(feed));
    if (const QString cause = feed.setup().mode.empty() ? causeOfEnd(feed) : summaryOfRun(feed); !cause.isEmpty()) {
        column->addWidget(makeLabel(cause, "dim"), 0, Qt::AlignHCenter);
    }
    column->addStretch();
    row->addLayout(column);
    return results;
}

} // namespace gridfire
