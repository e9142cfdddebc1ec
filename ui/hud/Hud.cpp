#include "ui/hud/Hud.h"

#include "gamecore/store/text/Translate.h"
#include "ui/hud/ChartPainting.h"
#include "ui/hud/HudPainting.h"
#include "ui/hud/Radar.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QPaintEvent>
#include <QPainter>
#include <QtMath>

#include <numeric>

namespace gridfire {
namespace {

// The column is laid out at this size, and then scaled to the window's height.
constexpr int columnWidth = 228;
constexpr int columnHeight = 720;
constexpr int margin = 10;
constexpr int teamHeight = 66;
constexpr int radarHeight = 176;
constexpr int chartHeight = 118;
constexpr int hintHeight = 24;
constexpr int gaugeSteps = 50;
constexpr int urgentSeconds = 5;

} // namespace

QString nameOfSeat(Seat seat, const MatchSetup& setup) {
    if (!setup.names[seat].empty()) {
        return shortened(toQString(setup.names[seat]), 24);
    }
    return (setup.bots[seat] ? Hud::tr("Bot %1") : Hud::tr("Player %1")).arg(numberOf(seat));
}

QString nameOfTeam(int team, const GameInfo& game) {
    return team > 0 && team <= std::ssize(game.teamNames) ? translate(game.teamNames[team - 1])
                                                          : Hud::tr("Team %1").arg(team);
}

bool hasTeams(const Scene& scene) {
    return std::ranges::any_of(scene.seats, [&](const SeatState& seat) {
        return std::ranges::count(scene.seats, seat.team, &SeatState::team) > 1;
    });
}

QString clockText(int seconds) {
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

void paintWins(QPainter& painter, const QRect& area, int wins, int winsNeeded) {
    const int side = area.height();
    const auto star = [&](int place, bool isWon) {
        painter.drawPixmap(area.left() + (place * side), area.top(),
                           icon(isWon ? "star" : "star-empty").pixmap({side, side}, ratioOf(painter)));
    };
    if (winsNeeded * side > area.width()) {
        star(0, true);
        drawLine(painter, area.adjusted(side + 3, 0, 0, 0), Hud::tr("%1 / %2").arg(wins).arg(winsNeeded),
                 fontOf(side * 3 / 4), colour::text);
        return;
    }
    for (int place = 0; place < winsNeeded; ++place) {
        star(place, place < wins);
    }
}

Hud::Hud(const Feed& feed, const Devices* devices, QWidget* parent)
    : QWidget(parent), m_feed(feed), m_devices(devices) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    if (feed.game().info().radarCells > 0) {
        m_radar = new Radar(feed, this);
    }
    if (devices != nullptr) {
        connect(devices, &Devices::changed, this, qOverload<>(&QWidget::update));
    }
}

QSize Hud::sizeHint() const {
    return {columnWidth * std::max(parentWidget()->height(), columnHeight) / columnHeight, columnHeight};
}

void Hud::resizeEvent(QResizeEvent* /*event*/) {
    if (m_radar != nullptr) {
        const qreal scale = static_cast<qreal>(width()) / columnWidth;
        m_radar->setGeometry(QRectF(margin * scale, height() - ((hintHeight + radarHeight) * scale),
                                    (columnWidth - (2 * margin)) * scale, (radarHeight - 4) * scale)
                                 .toRect());
    }
}

Stat Hud::roughly(Stat stat) const {
    if (const StatSpec* spec = specOf(stat); spec != nullptr && spec->style == StatSpec::Style::Gauge) {
        stat.value -= stat.value % std::max(spec->max / gaugeSteps, 1);
    }
    return stat;
}

void Hud::refresh() {
    if (m_radar != nullptr) {
        m_radar->refresh();
    }
    const Scene& scene = m_feed.scene();
    Content content{.round = m_feed.status().round, .stats = scene.stats, .chart = scene.chart};
    for (const SeatState& seat : scene.seats) {
        Card& card = content.cards.emplace_back(seat.seat, seat.team, seat.alive, seat.fate,
                                                m_feed.status().wins[seat.seat], seat.stats);
        std::ranges::transform(card.stats, card.stats.begin(), [this](const Stat& stat) { return roughly(stat); });
        card.portrait = portraitOf(seat, scene);
        const auto character = std::ranges::find(scene.entities, seat.character, &Entity::id);
        for (const Status& status :
             character != scene.entities.end() ? std::span(character->statuses) : std::span<const Status>()) {
            card.timers.push_back({status.look, secondsBegun(status.until - scene.tick)});
        }
    }
    if (content != m_content) {
        // Mostly it is only the clock that has moved on.
        const bool isHeaderOnly = content.cards == m_content.cards && content.chart == m_content.chart &&
                                  content.stats.size() == m_content.stats.size();
        m_content = std::move(content);
        update(0, 0, width(), isHeaderOnly ? m_headerHeight : height());
    }
}

void Hud::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(rect(), colour::window);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const qreal scale = static_cast<qreal>(width()) / columnWidth;
    painter.scale(scale, scale);
    const int bottom = static_cast<int>(height() / scale) - hintHeight;

    int top = paintHeader(painter, columnWidth - (2 * margin));
    constexpr int gap = 6;
    m_headerHeight = qCeil(top * scale);
    // Sixteen cards would not fit, so teams share one, and only the people here have their own.
    std::vector<Card> cards = m_content.cards;
    std::set<int> teams;
    if (hasTeams(m_feed.scene())) {
        std::ranges::transform(cards, std::inserter(teams, teams.end()), &Card::team);
        std::erase_if(cards, [this](const Card& card) { return !m_feed.controlsOf(card.seat); });
    }
    for (const int team : event->rect().bottom() >= m_headerHeight ? teams : std::set<int>()) {
        paintTeam(painter, team, {margin, top + 1, columnWidth - (2 * margin), teamHeight});
        top += teamHeight + gap;
    }
    constexpr int width = columnWidth - (2 * margin);
    const int mapHeight = m_radar != nullptr ? radarHeight : (m_content.chart.empty() ? 0 : chartHeight);
    int room = bottom - mapHeight - top;
    // Those that need less than their share leave the rest to those that tell keys.
    std::vector<int> pitches;
    std::ranges::transform(cards, std::back_inserter(pitches),
                           [this](const Card& card) { return heightFor(card, width) + gap; });
    for (room -= std::accumulate(pitches.begin(), pitches.end(), 0); room < 0 && !pitches.empty(); ++room) {
        --*std::ranges::max_element(pitches);
    }
    if (event->rect().bottom() >= m_headerHeight) {
        for (std::size_t index = 0; index < cards.size(); top += pitches[index++]) {
            paintCard(painter, cards[index], {margin, top + 1, width, pitches[index] - gap});
        }
        if (!m_content.chart.empty()) {
            paintChart(painter, {margin, bottom - chartHeight, width, chartHeight - 4}, m_content.chart, theme());
        }
    }
    drawLine(painter, {0, bottom, columnWidth, 20}, m_hint, fontOf(11, QFont::Normal), colour::dim, Qt::AlignHCenter);
}

QString Hud::roundText() const {
    const MatchSetup& setup = m_feed.setup();
    if (!setup.mode.empty()) {
        return tr("Seed %1").arg(setup.seed);
    }
    if (m_feed.game().info().isCooperative) {
        return setup.lastRound > 1 ? tr("Level %1 of %2").arg(m_content.round).arg(setup.lastRound)
                                   : translate(m_feed.game().info().title);
    }
    return setup.lastRound > 0 ? tr("Round %1 of %2").arg(m_content.round).arg(setup.lastRound)
                               : tr("Round %1 · first to %2").arg(m_content.round).arg(setup.winsNeeded);
}

/// Returns where it ends.
int Hud::paintHeader(QPainter& painter, int width) const {
    drawLine(painter, {margin, 8, width, 22},
             shortened(translate(titleOf(m_feed.setup().mode, m_feed.level(), m_feed.game().info()))), fontOf(16),
             colour::text);
    drawLine(painter, {margin, 29, width, 16}, roundText(), fontOf(12, QFont::Normal), colour::dim);
    constexpr int rowHeight = 28;
    int top = 50;
    for (const Stat& stat : m_content.stats) {
        const StatSpec* spec = specOf(stat);
        if (spec == nullptr || spec->style == StatSpec::Style::Alarm) {
            continue;
        }
        if (spec->style == StatSpec::Style::Gauge) {
            paintGauge(painter, stat, m_content.stats, {margin, top + 4, width, rowHeight - 8});
            top += rowHeight;
            continue;
        }
        const bool isClock = spec->style == StatSpec::Style::Countdown;
        const QString value = isClock ? clockText(stat.value) : QString::number(stat.value);
        const QRect row(margin, top, width, rowHeight);
        painter.drawPixmap(row.topLeft() + QPoint(0, 3), theme().picture(look::stat, stat.id, 22, ratioOf(painter)));
        drawLine(painter, row.adjusted(28, 0, -60, 0), translate(spec->label), fontOf(12, QFont::Normal), colour::dim);
        drawLine(painter, row, value, fontOf(21),
                 isClock && stat.value <= urgentSeconds ? colour::danger : colour::text, Qt::AlignRight);
        top += rowHeight;
    }
    return top + 4;
}

} // namespace gridfire
