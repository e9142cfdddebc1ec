#include "ui/hud/Hud.h"

#include "gamecore/model/parts/Battles.h"
#include "gamecore/model/parts/Radar.h"
#include "gamecore/model/parts/Rooms.h"
#include "gamecore/store/text/Translate.h"
#include "ui/hud/CardPainter.h"
#include "ui/hud/HeroCard.h"
#include "ui/hud/Radar.h"
#include "ui/hud/StatRows.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QPaintEvent>
#include <QtMath>

#include <numeric>
#include <ranges>

namespace gridfire {
namespace {

// The column is laid out at this size, and then scaled to the window's height.
constexpr int columnWidth = 228;
constexpr int columnHeight = 720;
constexpr int margin = 10;
constexpr int cardGap = 6;
constexpr int teamHeight = 66;
constexpr int radarHeight = 176;
constexpr int chartHeight = 118;
constexpr int minChartHeight = 76;
constexpr int partyHeaderHeight = 70;
constexpr int heroCardGap = 2;
constexpr int hintHeight = 24;
constexpr int statRowHeight = 28;
constexpr int gaugeSteps = 50;
constexpr int urgentSeconds = 5;
constexpr int innerWidth = columnWidth - (2 * margin);

/// Gauges move in steps, so that the HUD is not repainted on every tick.
void roundGauges(std::vector<ShownStat>& stats) {
    for (ShownStat& stat : stats) {
        stat.value -= stat.is(StatSpec::Style::Gauge) && stat.value < stat.max
                          ? stat.value % std::max(stat.spec->max / gaugeSteps, 1)
                          : 0;
    }
}

std::vector<ShownStat> countsAmong(std::vector<ShownStat> stats) {
    std::erase_if(stats, [](const ShownStat& stat) {
        return stat.is(StatSpec::Style::Gauge) || stat.is(StatSpec::Style::Alarm);
    });
    return stats;
}

/// Returns what comes to lie in the middle of the chart, along one axis.
int middleOf(int min, int max, int here, int room) {
    return max - min <= room ? (min + max) / 2 : std::clamp(here, min + (room / 2), max - (room / 2));
}

/// Paints the map of the known rooms. If they do not fit, it shows those round the one that the players are in.
void paintChart(QPainter& painter, const QRect& area, std::span<const ChartRoom> chart, const Theme& theme) {
    static constexpr QPoint pitch{28, 22};
    constexpr QSize roomSize{22, 17};
    constexpr int emblemSide = 15;
    const auto placeOf = [](const ChartRoom& room) { return QPoint(room.at.x * pitch.x(), room.at.y * pitch.y()); };
    QRect all;
    QPoint here;
    for (const ChartRoom& room : chart) {
        all |= QRect(placeOf(room), QSize(1, 1));
        here = room.state == ChartRoom::State::Here ? placeOf(room) : here;
    }
    painter.save();
    drawBox(painter, area, 10, colour::shadow);
    painter.setClipRect(area.adjusted(2, 2, -2, -2));
    painter.translate(area.center() - QPoint(middleOf(all.left(), all.right(), here.x(), area.width() - pitch.x()),
                                             middleOf(all.top(), all.bottom(), here.y(), area.height() - pitch.y())));
    painter.setPen(QPen(colour::dim, 4));
    for (const ChartRoom& room : chart) {
        for (const Direction door : room.doors) {
            painter.drawLine(placeOf(room),
                             placeOf(room) + (QPoint(deltaX(door) * pitch.x(), deltaY(door) * pitch.y()) / 2));
        }
    }
    for (const ChartRoom& room : chart) {
        const bool isHere = room.state == ChartRoom::State::Here;
        const bool isGlimpsed = room.state == ChartRoom::State::Glimpsed;
        QRectF box(QPointF(), roomSize);
        box.moveCenter(placeOf(room));
        drawBox(
            painter, box, 3, isGlimpsed ? colour::window : mixed(colour::line, colour::accent, isHere ? 0.45F : 0),
            QPen(isHere ? colour::accent : colour::dim, isHere ? 2.5 : 1, isGlimpsed ? Qt::DotLine : Qt::SolidLine));
        if (!room.emblem.empty()) {
            painter.drawPixmap(box.center() - (QPointF(emblemSide, emblemSide) / 2),
                               theme.picture(look::chart, room.emblem, emblemSide, ratioOf(painter)));
        }
    }
    painter.restore();
}

/// Paints what is left to do, and the clock. Returns where they end.
int paintMission(QPainter& painter, const MissionProgress& mission, int top) {
    constexpr int inset = 8;
    constexpr int maxGoalHeight = 72;
    const QString goal = translate(mission.goal);
    const QColor tint = mission.isExitOpen ? colour::success : colour::accent;
    painter.setFont(fontOf(13));
    QRect words(margin + inset, top + 6, innerWidth - (2 * inset), maxGoalHeight);
    words.setHeight(std::min(painter.boundingRect(words, Qt::TextWordWrap, goal).height(), maxGoalHeight));
    const QRect plate = words.adjusted(-inset, -5, inset, 5);
    drawBox(painter, plate, 8, mixed(colour::window, tint, 0.14F), QPen(tint, 1.5));
    painter.setPen(colour::text);
    painter.drawText(words, Qt::TextWordWrap, goal);

    const QRect row(margin, plate.bottom() + 5, innerWidth, statRowHeight);
    const char* const parIcon = mission.isWithinPar ? "star" : "star-empty";
    icon(mission.parSeconds > 0 ? parIcon : "history").paint(&painter, QRect(row.left(), row.top() + 3, 22, 22));
    drawLine(painter, row.adjusted(28, 0, -60, 0), translate(mission.clockLabel()), fontOf(12, QFont::Normal),
             colour::dim);
    drawLine(painter, row, translate(mission.clockReading()), fontOf(21),
             mission.isWithinPar ? colour::text : colour::dim, Qt::AlignRight);
    return row.bottom() + 1;
}

/// Returns where its name and its bar end.
int paintBoss(QPainter& painter, const Boss& boss, int top) {
    const QRect row(margin, top + 2, innerWidth, 18);
    drawLine(painter, row.adjusted(0, 0, -56, 0), shortened(translate(boss.name)), fontOf(13), colour::danger);
    drawLine(painter, row, QString("%1/%2").arg(boss.health).arg(boss.maxHealth), fontOf(12), colour::text,
             Qt::AlignRight);
    const QRect bar(margin, row.bottom() + 2, innerWidth, 13);
    drawBox(painter, bar, 5, colour::shadow, QPen(colour::line, 1.5));
    QRectF filled = bar.adjusted(2, 2, -2, -2);
    filled.setWidth(filled.width() * boss.health / boss.maxHealth);
    drawBox(painter, filled, 3, colour::danger);
    return bar.bottom() + 4;
}

/// Paints the mode's name and goal. Returns where they end.
int paintMode(QPainter& painter, const Scoreboard& board, const Theme& theme, int top) {
    constexpr int inset = 8;
    constexpr int maxGoalHeight = 42;
    const QString goal = translate(board.goal);
    const QRect head(margin + inset, top + 3, innerWidth - (2 * inset), 17);
    painter.setFont(fontOf(11, QFont::Normal));
    QRect words(head.left(), head.bottom() + 1, head.width(), maxGoalHeight);
    words.setHeight(std::min(painter.boundingRect(words, Qt::TextWordWrap, goal).height(), maxGoalHeight));
    const QRect plate = head.united(words).adjusted(-inset, -3, inset, 4);
    drawBox(painter, plate, 8, mixed(colour::window, colour::accent, 0.14F), QPen(colour::accent, 1.5));
    painter.setPen(colour::dim);
    painter.drawText(words, Qt::TextWordWrap, goal);
    painter.drawPixmap(head.topLeft() - QPoint(2, 1), theme.picture(look::mode, board.modeId, 18, ratioOf(painter)));
    drawLine(painter, head.adjusted(20, 0, 0, 0), translate(board.mode), fontOf(13), colour::accent);
    return plate.bottom() + 3;
}

/// Returns each card's height. When room is short, the tallest give it up first, but those of the people here keep a
/// line more for their keys.
std::vector<int> heightsOfCards(const CardPainter& painter, const std::vector<HudModel::Card>& cards, int room) {
    constexpr int keysFavour = 18;
    constexpr int minRoomEach = 50;
    const int favour = room > minRoomEach * std::ssize(cards) ? keysFavour : 0;
    std::vector<int> heights;
    for (const HudModel::Card& card : cards) {
        room -= heights.emplace_back(painter.heightFor(card, innerWidth));
    }
    for (; room < 0 && !cards.empty(); ++room) {
        --heights[std::ranges::max(std::views::iota(std::size_t{0}, cards.size()), {}, [&](std::size_t index) {
            return heights[index] - (cards[index].controls ? favour : 0);
        })];
    }
    return heights;
}

/// Teammates come one after another, and share a plate if the painter groups them.
void paintCards(const CardPainter& painter, const std::vector<HudModel::Card>& cards, int top, int bottom) {
    constexpr int gapInGroup = 2;
    const auto beginsGroup = [&](std::size_t index) {
        return painter.isInGroup(cards[index]) && (index == 0 || cards[index - 1].team != cards[index].team);
    };
    const auto gapAfter = [&](const HudModel::Card& card) { return painter.isInGroup(card) ? gapInGroup : cardGap; };
    constexpr int groupExtra = CardPainter::groupHeadHeight + cardGap;
    int room = bottom - top;
    for (std::size_t index = 0; index < cards.size(); ++index) {
        room -= gapAfter(cards[index]) + (beginsGroup(index) ? groupExtra : 0);
    }
    const std::vector<int> heights = heightsOfCards(painter, cards, room);
    for (std::size_t index = 0; index < cards.size();) {
        const bool isGroup = beginsGroup(index);
        const std::size_t end =
            index + (isGroup ? std::ranges::count(cards, cards[index].team, &HudModel::Card::team) : 1);
        if (isGroup) {
            const std::span<const int> members = std::span(heights).subspan(index, end - index);
            const int height =
                std::accumulate(members.begin(), members.end(), gapInGroup * static_cast<int>(members.size()));
            painter.paintGroup(cards[index].team,
                               {margin, top + 1, innerWidth, CardPainter::groupHeadHeight + height + 1});
            top += CardPainter::groupHeadHeight;
        }
        for (; index < end; ++index) {
            painter.paintCard(cards[index], {margin, top + 1, innerWidth, heights[index]});
            top += heights[index] + gapAfter(cards[index]);
        }
        top += isGroup ? cardGap : 0;
    }
}

bool haveOneLayout(const HudModel& one, const HudModel& other) {
    const auto goalOf = [](const HudModel& model) {
        return model.mission ? model.mission->goal : (model.scoreboard ? model.scoreboard->goal : Phrase());
    };
    return one.seating == other.seating && one.stats.size() == other.stats.size() &&
           one.bosses.size() == other.bosses.size() && goalOf(one) == goalOf(other);
}

} // namespace

Hud::Hud(const Feed& feed, const Devices* devices, QWidget* parent)
    : QWidget(parent), m_feed(feed), m_devices(devices) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    if (feed.game().info().parts.find<part::Radar>() != nullptr) {
        m_radar = new Radar(feed, this);
    }
    if (devices != nullptr) {
        connect(devices, &Devices::changed, this, [this] {
            placeHeroCards();
            update();
            for (HeroCard* card : m_heroCards) {
                card->update();
            }
        });
    }
}

QSize Hud::sizeHint() const {
    return {columnWidth * std::max(parentWidget()->height(), columnHeight) / columnHeight, columnHeight};
}

void Hud::resizeEvent(QResizeEvent* /*event*/) {
    placeHeroCards();
    if (m_radar != nullptr) {
        const qreal scale = static_cast<qreal>(width()) / columnWidth;
        m_radar->setGeometry(QRectF(margin * scale, height() - ((hintHeight + radarHeight) * scale), innerWidth * scale,
                                    (radarHeight - 4) * scale)
                                 .toRect());
    }
}

void Hud::refresh() {
    if (m_radar != nullptr) {
        m_radar->refresh();
    }
    HudModel model = HudModel::of(m_feed);
    for (HudModel::Card& card : model.cards) {
        roundGauges(card.stats);
    }
    if (model.hasBuilds()) {
        showParty(std::move(model));
    } else if (model != m_model) {
        // Mostly it is only the clock that has moved on.
        const bool isHeaderOnly =
            model.cards == m_model.cards && model.chart == m_model.chart && haveOneLayout(model, m_model);
        m_model = std::move(model);
        update(0, 0, width(), isHeaderOnly ? m_headerHeight : height());
    }
}

void Hud::showParty(HudModel model) {
    const HudModel old = std::exchange(m_model, std::move(model));
    while (m_heroCards.size() < m_model.cards.size()) {
        m_heroCards.emplace_back(new HeroCard(m_feed.game(), m_devices, this));
    }
    for (std::size_t index = 0; index < m_model.cards.size(); ++index) {
        m_heroCards[index]->setCard(m_model.cards[index], m_delays[m_model.cards[index].seat]);
    }
    if (old.cards.size() != m_model.cards.size() || old.chart != m_model.chart) {
        placeHeroCards();
        update();
    } else if (std::tie(old.title, old.progress, old.place) !=
                   std::tie(m_model.title, m_model.progress, m_model.place) ||
               countsAmong(old.stats) != countsAmong(m_model.stats)) {
        update(0, 0, width(), partyHeaderHeight * width() / columnWidth);
    }
}

/// The room that is left over goes to the people's cards first, which have keys to show.
void Hud::placeHeroCards() {
    const qreal scale = static_cast<qreal>(width()) / columnWidth;
    const std::size_t count = m_model.hasBuilds() ? m_model.cards.size() : 0;
    int spare = static_cast<int>(height() / scale) - hintHeight - partyHeaderHeight -
                (m_model.chart.empty() ? 0 : minChartHeight) -
                (static_cast<int>(count) * (HeroCard::minHeight + heroCardGap));
    std::vector<int> heights(count, HeroCard::minHeight);
    for (const bool arePeople : {true, false}) {
        const auto isMeant = [&](const HudModel::Card& card) { return card.controls.has_value() == arePeople; };
        const int share =
            std::max(spare, 0) / std::max(static_cast<int>(std::ranges::count_if(m_model.cards, isMeant)), 1);
        for (std::size_t index = 0; index < count; ++index) {
            const int wanted = m_heroCards[index]->fullHeight() - HeroCard::minHeight;
            // A bot's card has only one more row to show, and a part of that is of no use.
            const int given =
                isMeant(m_model.cards[index]) && (arePeople || wanted <= share) ? std::min(wanted, share) : 0;
            heights[index] += given;
            spare -= given;
        }
    }
    m_heroCardsBottom = partyHeaderHeight;
    for (std::size_t index = 0; index < m_heroCards.size(); ++index) {
        m_heroCards[index]->setVisible(index < count);
        if (index < count) {
            m_heroCards[index]->setGeometry(
                QRectF(QPointF((columnWidth - HeroCard::usualWidth) / 2.0, m_heroCardsBottom) * scale,
                       QSizeF(HeroCard::usualWidth, heights[index]) * scale)
                    .toRect());
            m_heroCardsBottom += heights[index] + heroCardGap;
        }
    }
}

void Hud::paintParty(QPainter& painter, const QRect& stale, int bottom) const {
    const Theme& look = Theme::of(m_feed.game());
    drawLine(painter, {margin, 5, innerWidth, 22}, shortened(translate(m_model.place.value_or(m_model.title))),
             fontOf(16), colour::text);
    drawLine(painter, {margin, 26, innerWidth, 16},
             translate(m_model.place ? phrase("Match", "%1 · %2").arg(m_model.title).arg(m_model.progress)
                                     : m_model.progress),
             fontOf(12, QFont::Normal), colour::dim);
    StatRows row;
    for (const ShownStat& stat : countsAmong(m_model.stats)) {
        row.add(look.picture(look::stat, stat.spec->id, StatRows::side, ratioOf(painter)),
                translate(stat.text()) + "  ");
    }
    row.paint(painter, {margin, 45, innerWidth, StatRows::side}, false);
    const int height = std::min(bottom - m_heroCardsBottom, chartHeight);
    if (!m_model.chart.empty() && height > 0 && stale.bottom() > partyHeaderHeight) {
        paintChart(painter, {margin, bottom - height + 1, innerWidth, height - 4}, m_model.chart, look);
    }
}

void Hud::setDelays(const Delays& delays) {
    if (std::exchange(m_delays, delays) != delays) {
        if (m_model.hasBuilds()) {
            showParty(m_model);
        }
        update();
    }
}

void Hud::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(rect(), colour::window);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const qreal scale = static_cast<qreal>(width()) / columnWidth;
    painter.scale(scale, scale);

    const int bottom = static_cast<int>(height() / scale) - hintHeight;
    if (m_model.hasBuilds()) {
        paintParty(painter, painter.transform().inverted().mapRect(event->rect()), bottom);
    } else {
        const std::shared_ptr<const Theme> look = theme();
        const CardPainter cards(painter, m_model, m_feed.game().info(), *look, m_devices, m_delays);
        const int top = paintHeader(painter, cards);
        m_headerHeight = qCeil(top * scale);
        if (event->rect().bottom() >= m_headerHeight) {
            paintBody(painter, cards, top, bottom);
        }
    }
    drawLine(painter, {0, bottom, columnWidth, 20}, m_hint, fontOf(11, QFont::Normal), colour::dim, Qt::AlignHCenter);
}

int Hud::paintHeader(QPainter& painter, const CardPainter& cards) const {
    drawLine(painter, {margin, 8, innerWidth, 22}, shortened(translate(m_model.title)), fontOf(16), colour::text);
    drawLine(painter, {margin, 29, innerWidth, 16}, translate(m_model.progress), fontOf(12, QFont::Normal),
             colour::dim);
    int top = 50;
    for (const Phrase& line : m_model.seating) {
        constexpr int maxHeight = 48;
        const QRect room(margin, top, innerWidth, maxHeight);
        QRect used;
        painter.setFont(fontOf(12));
        painter.setPen(colour::accent);
        painter.drawText(room, Qt::TextWordWrap, translate(line), &used);
        top += std::min(used.height(), maxHeight) + 2;
    }
    if (m_model.mission) {
        top = paintMission(painter, *m_model.mission, top);
    }
    if (m_model.scoreboard) {
        top = paintMode(painter, *m_model.scoreboard, *theme(), top);
    }
    for (const ShownStat& stat : m_model.stats) {
        if (stat.is(StatSpec::Style::Alarm)) {
            continue;
        }
        const QRect row(margin, std::exchange(top, top + statRowHeight), innerWidth, statRowHeight);
        if (stat.is(StatSpec::Style::Gauge)) {
            cards.paintGauge(stat, row.adjusted(0, 4, 0, -4));
            continue;
        }
        const bool isUrgent = stat.is(StatSpec::Style::Countdown) && stat.value <= urgentSeconds;
        painter.drawPixmap(row.topLeft() + QPoint(0, 3),
                           theme()->picture(look::stat, stat.spec->id, 22, ratioOf(painter)));
        // A mode's clock needs no label, which leaves room to say who leads.
        if (m_model.scoreboard && stat.is(StatSpec::Style::Countdown)) {
            drawLine(painter, row.adjusted(26, 0, -54, 0), translate(m_model.scoreboard->standing()), fontOf(12),
                     colour::text);
        } else {
            drawLine(painter, row.adjusted(28, 0, -60, 0), translate(stat.spec->label), fontOf(12, QFont::Normal),
                     colour::dim);
        }
        drawLine(painter, row, translate(stat.text()), fontOf(21), isUrgent ? colour::danger : colour::text,
                 Qt::AlignRight);
    }
    for (const Boss& boss : m_model.bosses) {
        top = paintBoss(painter, boss, top);
    }
    return top + 4;
}

void Hud::paintBody(QPainter& painter, const CardPainter& cardPainter, int top, int bottom) const {
    std::vector<HudModel::Card> cards = m_model.cards;
    if (m_model.hasTeams && m_feed.game().info().parts.find<part::FreeTeams>() != nullptr) {
        std::ranges::stable_sort(cards, {}, &HudModel::Card::team);
    } else if (m_model.hasTeams) {
        // Sixteen cards would not fit, so each team shares one, and only the people here have their own.
        std::erase_if(cards, [](const HudModel::Card& card) { return !card.controls; });
        for (const Team& team : m_model.teams) {
            cardPainter.paintTeam(team.number, {margin, top + 1, innerWidth, teamHeight});
            top += teamHeight + cardGap;
        }
    }
    const int mapHeight = m_radar != nullptr ? radarHeight : (m_model.chart.empty() ? 0 : chartHeight);
    paintCards(cardPainter, cards, top, bottom - mapHeight);
    if (!m_model.chart.empty()) {
        paintChart(painter, {margin, bottom - chartHeight, innerWidth, chartHeight - 4}, m_model.chart, *theme());
    }
}

} // namespace gridfire
