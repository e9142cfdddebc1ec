#include "editor/playtest/Charts.h"

#include "gamecore/match/playtest/Fairness.h"
#include "gamecore/present/HudModel.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"
#include "ui/theme/Theme.h"

#include <QPainter>

namespace gridfire {
namespace {

constexpr int rowHeight = 21;
constexpr int captionHeight = 15;

} // namespace

void WinsChart::showWins(const PlaytestResult& result, const Level& level, const Game& game) {
    m_bars.clear();
    m_rounds = result.rounds;
    m_evenCount = 0;
    QStringList inWords;
    const bool hasRivals = termsOf(game.info()).hasRivals;
    if (!hasRivals) {
        const int wins = result.seats.front().wins;
        m_bars = {{tr("Won"), colour::success, wins},
                  {tr("Lost"), colour::danger, result.rounds - wins - result.draws}};
    }
    for (std::size_t index = 0; index < result.seats.size() && hasRivals; ++index) {
        const int number = startNumberOf(result, index, level, game.info().schema);
        m_bars.push_back({tr("Start %1").arg(number), Theme::of(game).teamColour(number), result.seats[index].wins});
        m_evenCount += result.seats[index].wins / static_cast<qreal>(result.seats.size());
    }
    m_bars.push_back({tr("Draws"), colour::line, result.draws});
    for (const Bar& bar : m_bars) {
        inWords.push_back(tr("%1: %2").arg(bar.label).arg(bar.count));
    }
    setAccessibleName(inWords.join(", "));
    setFixedHeight(rowHeight * static_cast<int>(m_bars.size()));
    update();
}

void WinsChart::paintEvent(QPaintEvent* /*event*/) {
    if (m_bars.empty()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(fontOf(12, QFont::Normal));
    const auto statsOf = [this](int count) { return tr("%1 (%2%)").arg(count).arg(qRound(100.0 * count / m_rounds)); };
    const int max = std::max(std::ranges::max(m_bars, {}, &Bar::count).count, 1);
    int left = 0;
    for (const Bar& bar : m_bars) {
        left = std::max(left, painter.fontMetrics().horizontalAdvance(bar.label) + 8);
    }
    const qreal perCount = (width() - left - painter.fontMetrics().horizontalAdvance(statsOf(max)) - 6.0) / max;
    QRect row(0, 0, width(), rowHeight);
    for (const Bar& bar : m_bars) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(bar.colour);
        painter.drawRoundedRect(QRectF(left, row.top() + 3, std::max(bar.count * perCount, 2.0), rowHeight - 6), 3, 3);
        painter.setPen(colour::text);
        painter.drawText(row, Qt::AlignVCenter, bar.label);
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, statsOf(bar.count));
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
