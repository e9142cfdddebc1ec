#include "editor/playtest/Charts.h"

#include "gamecore/present/HudModel.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"
#include "ui/theme/Theme.h"

#include <QPainter>

namespace gridfire {
namespace {

constexpr int rowHeight = 21;
constexpr int captionHeight = 15;

/// Maps each team to the indices of its seats. It is empty unless some seats are in a team of their own choice.
std::map<int, std::vector<int>> chosenTeamsIn(const PlaytestRun& run) {
    std::map<int, std::vector<int>> teams;
    for (int index = 0; index < std::ssize(run.result.seats); ++index) {
        teams[run.result.seats[index].team].push_back(index);
    }
    if (!hasFreeTeams(run.game->info()) || teams.size() < 2 || teams.size() == run.result.seats.size()) {
        teams.clear();
    }
    return teams;
}

} // namespace

std::vector<WinsChart::Bar> WinsChart::barsOf(const PlaytestRun& run) {
    const PlaytestResult& result = run.result;
    std::vector<Bar> bars;
    if (const std::map<int, std::vector<int>> teams = chosenTeamsIn(run); !teams.empty()) {
        for (const auto& [team, seats] : teams) {
            QStringList starts;
            for (const int index : seats) {
                starts += QString::number(run.startNumberOf(seatAt(index)));
            }
            bars.push_back({tr("Start %1").arg(starts.join('+')), Theme::of(*run.game).teamColour(team),
                            result.seats[seats.front()].wins});
        }
    } else if (termsOn(*run.game, run.level).hasRivals) {
        for (const auto& [number, wins] : run.winsByStart()) {
            bars.push_back({tr("Start %1").arg(number), Theme::of(*run.game).teamColour(number), wins});
        }
    } else {
        const int wins = result.seats.front().wins;
        bars = {{tr("Won"), colour::success, wins}, {tr("Lost"), colour::danger, result.rounds - wins - result.draws}};
    }
    bars.push_back({tr("Draws"), colour::line, result.draws});
    return bars;
}

void WinsChart::showWins(const PlaytestRun& run, const PlaytestRun* before) {
    m_bars = barsOf(run);
    m_rounds = run.result.rounds;
    m_evenCount = 0;
    if (termsOn(*run.game, run.level).hasRivals) {
        // The last bar is that of the draws.
        const std::span sides = std::span(m_bars).first(m_bars.size() - 1);
        for (const Bar& side : sides) {
            m_evenCount += side.count / static_cast<qreal>(sides.size());
        }
    }
    for (const Bar& old : before != nullptr ? barsOf(*before) : std::vector<Bar>()) {
        if (const auto bar = std::ranges::find(m_bars, old.label, &Bar::label); bar != m_bars.end()) {
            bar->shareBefore = old.count / static_cast<qreal>(before->result.rounds);
        }
    }
    QStringList inWords;
    for (const Bar& bar : m_bars) {
        inWords.push_back(tr("%1: %2").arg(bar.label, statsOf(bar)));
    }
    setAccessibleName(inWords.join(", "));
    setFixedHeight(rowHeight * static_cast<int>(m_bars.size()));
    update();
}

QString WinsChart::statsOf(const Bar& bar) const {
    const int percent = qRound(100.0 * bar.count / m_rounds);
    return bar.shareBefore ? tr("%1% → %2%").arg(qRound(100 * *bar.shareBefore)).arg(percent)
                           : tr("%1 (%2%)").arg(bar.count).arg(percent);
}

void WinsChart::paintEvent(QPaintEvent* /*event*/) {
    if (m_bars.empty()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(fontOf(12, QFont::Normal));
    qreal max = 1;
    int left = 0;
    int right = 0;
    for (const Bar& bar : m_bars) {
        max = std::max({max, static_cast<qreal>(bar.count), bar.shareBefore.value_or(0) * m_rounds});
        left = std::max(left, painter.fontMetrics().horizontalAdvance(bar.label) + 8);
        right = std::max(right, painter.fontMetrics().horizontalAdvance(statsOf(bar)) + 6);
    }
    const qreal perCount = (width() - left - right) / max;
    QRect row(0, 0, width(), rowHeight);
    for (const Bar& bar : m_bars) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(bar.colour);
        const qreal thickness = rowHeight - (bar.shareBefore ? 10 : 6);
        painter.drawRoundedRect(QRectF(left, row.top() + 3, std::max(bar.count * perCount, 2.0), thickness), 3, 3);
        if (bar.shareBefore) {
            const qreal length = std::max(*bar.shareBefore * m_rounds * perCount, 2.0);
            painter.fillRect(QRectF(left, row.top() + 4 + thickness, length, 3), colour::dim);
        }
        painter.setPen(colour::text);
        painter.drawText(row, Qt::AlignVCenter, bar.label);
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, statsOf(bar));
        row.translate(0, rowHeight);
    }
    if (m_evenCount > 0) {
        painter.setPen(QPen(colour::text, 1, Qt::DashLine));
        const qreal even = left + (m_evenCount * perCount);
        painter.drawLine(QLineF(even, 0, even, height() - rowHeight));
    }
}

LengthChart::LengthChart() {
    setFixedHeight(40 + captionHeight);
}

void LengthChart::showLengths(const std::map<int, int>& roundsBySeconds) {
    m_counts = {};
    m_secondsPerBar = (roundsBySeconds.rbegin()->first / static_cast<int>(m_counts.size())) + 1;
    for (const auto& [seconds, rounds] : roundsBySeconds) {
        m_counts[seconds / m_secondsPerBar] += rounds;
    }
    update();
}

void LengthChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int floor = height() - captionHeight;
    const int max = std::max(std::ranges::max(m_counts), 1);
    const qreal pitch = width() / static_cast<qreal>(m_counts.size());
    qreal left = 0;
    for (const int count : m_counts) {
        const int rise = count == 0 ? 1 : std::max(floor * count / max, 2);
        painter.fillRect(QRectF(left, floor - rise, pitch - 1, rise), count == 0 ? colour::line : colour::accent);
        left += pitch;
    }
    painter.setFont(fontOf(11, QFont::Normal));
    painter.setPen(colour::dim);
    painter.drawText(rect(), Qt::AlignBottom, translate(clockText(0)));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight,
                     translate(clockText(m_secondsPerBar * static_cast<int>(m_counts.size()))));
}

} // namespace gridfire
