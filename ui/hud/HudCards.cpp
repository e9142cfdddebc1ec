// The part of Hud that paints the cards of seats and teams.
#include "gamecore/store/matches/HighScores.h"
#include "gamecore/store/text/Translate.h"
#include "ui/hud/Hud.h"
#include "ui/hud/HudPainting.h"
#include "ui/style/Style.h"

#include <QLocale>

namespace gridfire {
namespace {

constexpr int statSide = 20;
constexpr int slotSide = 24;
/// An item is drawn as it lies on the floor, with room around it.
constexpr int itemSide = 28;
constexpr int keyLineHeight = 14;
constexpr int sideMargin = 7;

void drawCentred(QPainter& painter, const QRect& area, const QPixmap& picture) {
    const QSize overhang = (picture.deviceIndependentSize().toSize() - area.size()) / 2;
    painter.drawPixmap(area.topLeft() - QPoint(overhang.width(), overhang.height()), picture);
}

void paintPlate(QPainter& painter, const QRect& area, const QColor& team, bool isAlive) {
    painter.setPen(QPen(isAlive ? team : colour::raised, 2));
    QLinearGradient light(area.topLeft(), area.bottomRight());
    light.setStops({{0, mixed(colour::panel, team, isAlive ? 0.4F : 0)}, {0.45, colour::panel}});
    painter.setBrush(light);
    painter.drawRoundedRect(area, 10, 10);
}

} // namespace

void Hud::paintCard(QPainter& painter, const Card& card, const QRect& area) const {
    const QColor team = theme().teamColour(card.team);
    paintPlate(painter, area, team, card.isAlive);

    const bool isTall = area.height() >= 84 + (gaugesOf(card).size() > 1 ? 8 : 0);
    const int portrait = isTall ? 44 : 26;
    const QRect inner = area.adjusted(sideMargin, 3, -sideMargin, -3);
    painter.setOpacity(card.isAlive ? 1 : 0.35);
    painter.drawPixmap(inner.topLeft(), theme().picture(card.portrait, "idle", portrait, ratioOf(painter), card.team));
    painter.setOpacity(1);

    const MatchSetup& setup = m_feed.setup();
    const QRect nameRow(inner.left() + portrait + 5, inner.top() + 2, inner.width() - portrait - 5, 20);
    const QString name = nameOfSeat(card.seat, setup);
    drawLine(painter, nameRow,
             isTall && setup.bots[card.seat] ? tr("%1 · %2").arg(name, translate(labelOf(*setup.bots[card.seat])))
                                             : name,
             fontOf(14), card.isAlive ? mixed(colour::text, team, 0.35F) : colour::dim);
    paintStanding(painter, card, isTall ? nameRow.translated(0, 20) : nameRow.adjusted(82, 2, 0, -2));

    QRect stats(inner.left(), inner.top() + portrait + (isTall ? 4 : 0), inner.width(), statSide);
    if (card.isAlive) {
        Card rest = card;
        if (isTall) {
            const auto items = std::ranges::stable_partition(rest.stats, [this](const Stat& stat) {
                return specOf(stat) == nullptr || specOf(stat)->style != StatSpec::Style::Item;
            });
            paintSlots(painter, {items.begin(), items.end()}, nameRow.translated(0, 19));
            rest.stats.erase(items.begin(), items.end());
        }
        stats.setHeight(paintStats(painter, rest, {stats.topLeft(), inner.bottomRight()}));
    } else {
        const Keyword* fate = m_feed.game().info().findFate(card.fate);
        drawLine(painter, stats, fate == nullptr ? tr("Out") : tr("Out: %1").arg(translate(fate->label)), fontOf(12),
                 colour::dim);
    }
    QStringList lines = card.isAlive ? keyLinesOf(card, inner.width()) : QStringList();
    QRect row(inner.left(), stats.bottom() + 3, inner.width(), keyLineHeight);
    for (; !lines.isEmpty() && row.bottom() <= inner.bottom(); row.translate(0, row.height())) {
        drawLine(painter, row, lines.takeFirst(), fontOf(11, QFont::Normal), colour::dim);
    }
}

QStringList Hud::keyLinesOf(const Card& card, int width) const {
    QStringList lines;
    const std::optional<Seat> controls = m_devices != nullptr ? m_feed.controlsOf(card.seat) : std::nullopt;
    for (const QString& part : controls ? m_devices->describe(*controls, m_feed.game().info()) : QStringList()) {
        const QString longer = lines.value(lines.size() - 1) + "  ·  " + part;
        if (!lines.isEmpty() && QFontMetrics(fontOf(11, QFont::Normal)).horizontalAdvance(longer) <= width) {
            lines.back() = longer;
        } else {
            lines.push_back(part);
        }
    }
    return lines;
}

/// With room for two rows of figures.
int Hud::heightFor(const Card& card, int width) const {
    const auto keyLines = static_cast<int>(keyLinesOf(card, width - (2 * sideMargin)).size());
    return 96 + (keyLines > 0 ? 4 + (std::max(keyLines, 2) * keyLineHeight) : 0);
}

/// Null for none.
QPixmap Hud::pictureOfItem(const Stat& item, int side, qreal ratio) const {
    const std::vector<Keyword>& kinds = specOf(item)->kinds;
    return item.value > 0 && item.value <= std::ssize(kinds)
               ? theme().picture(look::item, kinds[item.value - 1].id, side, ratio)
               : QPixmap();
}

/// At the right of the area. The first, which is in use, stands out.
void Hud::paintSlots(QPainter& painter, const std::vector<Stat>& items, const QRect& area) const {
    QRect slot(area.right() + 3 - (static_cast<int>(items.size()) * (slotSide + 2)), area.top(), slotSide, slotSide);
    for (const Stat& item : items) {
        painter.setPen(QPen(&item == items.data() ? colour::accent : colour::line, 1.2));
        painter.setBrush(colour::shadow);
        painter.drawRoundedRect(slot, 5, 5);
        drawCentred(painter, slot, pictureOfItem(item, itemSide, ratioOf(painter)));
        slot.translate(slotSide + 2, 0);
    }
}

/// Its score if the game has one, and else its wins.
void Hud::paintStanding(QPainter& painter, const Card& card, const QRect& area) const {
    if (const std::optional<int> points = pointsOf({.stats = card.stats}, m_feed.game().info())) {
        drawLine(painter, area, QLocale().toString(*points), fontOf(area.height() - 2), colour::accent);
    } else {
        paintWins(painter, area, card.wins, m_feed.setup().winsNeeded);
    }
    if (const GameInfo& game = m_feed.game().info(); !game.teamNames.empty()) {
        drawLine(painter, area, nameOfTeam(card.team, game), fontOf(12), theme().teamColour(card.team), Qt::AlignRight);
    }
}

void Hud::paintGauge(QPainter& painter, const Stat& stat, const std::vector<Stat>& among, const QRect& area) const {
    const StatSpec& spec = *specOf(stat);
    const int max = spec.maxAmong(among);
    const QColor tint = theme().clip(look::stat, stat.id).style().blip;
    const bool isLow = stat.value <= spec.low;
    painter.drawPixmap(area.topLeft(), theme().picture(look::stat, stat.id, statSide, ratioOf(painter)));
    const QRectF bar = area.adjusted(statSide + 3, 2, 0, -2);
    const qreal share = std::clamp(static_cast<qreal>(stat.value) / std::max(max, 1), 0.0, 1.0);
    painter.setPen(QPen(isLow ? colour::danger : colour::line, 1.5));
    painter.setBrush(colour::shadow);
    painter.drawRoundedRect(bar, 5, 5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isLow ? colour::danger : (tint.isValid() ? tint : colour::success));
    painter.drawRoundedRect(QRectF(bar.topLeft() + QPointF(2, 2), QSizeF((bar.width() - 4) * share, bar.height() - 4)),
                            3, 3);
    if (!spec.maxFrom.empty()) {
        drawLine(painter, bar.toRect(), QString::number(stat.value), fontOf(11), colour::text, Qt::AlignHCenter);
    } else if (isLow) {
        drawLine(painter, bar.toRect().adjusted(0, 0, -5, 0), tr("%1 low!").arg(translate(spec.label)), fontOf(11),
                 colour::text, Qt::AlignRight);
    }
}

void Hud::paintTeam(QPainter& painter, int team, const QRect& area) const {
    std::vector<Card> members = m_content.cards;
    std::erase_if(members, [team](const Card& card) { return card.team != team; });
    const bool isAlive = std::ranges::any_of(members, &Card::isAlive);
    const QColor tint = theme().teamColour(team);
    paintPlate(painter, area, tint, isAlive);
    const QRect head(area.left() + 8, area.top() + 3, area.width() - 16, 19);
    drawLine(painter, head, nameOfTeam(team, m_feed.game().info()), fontOf(14),
             isAlive ? mixed(colour::text, tint, 0.35F) : colour::dim);
    paintWins(painter, head.adjusted(head.width() / 2, 1, 0, -1), members.front().wins, m_feed.setup().winsNeeded);
    for (int place = 0; const Card& member : members) {
        const QRect cell(head.left() + (place % 2 * head.width() / 2), head.bottom() + 2 + (place / 2 * statSide),
                         head.width() / 2, statSide);
        painter.setOpacity(member.isAlive ? 1 : 0.35);
        painter.drawPixmap(cell.topLeft(), theme().picture(look::player, "idle", statSide, ratioOf(painter), team));
        QFont font = fontOf(11, m_feed.controlsOf(member.seat) ? QFont::Bold : QFont::Normal);
        font.setStrikeOut(!member.isAlive);
        drawLine(painter, cell.adjusted(statSide + 1, 0, -2, 0), nameOfSeat(member.seat, m_feed.setup()), font,
                 colour::text);
        painter.setOpacity(1);
        ++place;
    }
}

std::vector<Stat> Hud::gaugesOf(const Card& card) const {
    std::vector<Stat> gauges = card.stats;
    std::erase_if(gauges, [this](const Stat& stat) {
        return specOf(stat) == nullptr || specOf(stat)->style != StatSpec::Style::Gauge;
    });
    return gauges;
}

/// One gauge shares its row with the other figures; several have a row to themselves. Returns what is left.
QRect Hud::paintGauges(QPainter& painter, const Card& card, QRect area) const {
    const std::vector<Stat> gauges = gaugesOf(card);
    if (gauges.size() == 1) {
        const int right = area.right();
        area.setWidth(area.width() * 2 / 5);
        paintGauge(painter, gauges.front(), card.stats, {area.right(), area.top(), right - area.right(), statSide});
    } else if (!gauges.empty()) {
        // The first matters most, and is half as wide again.
        const int share = 2 * area.width() / (1 + (2 * static_cast<int>(gauges.size())));
        QRect place(area.topLeft(), QSize((3 * share / 2) - 2, statSide));
        for (const Stat& gauge : gauges) {
            paintGauge(painter, gauge, card.stats, place);
            place = {place.right() + 3, place.top(), share - 2, statSide};
        }
        area.setTop(area.top() + statSide + 1);
    }
    return area;
}

/// Returns the height that they took.
int Hud::paintStats(QPainter& painter, const Card& card, const QRect& area) const {
    using enum StatSpec::Style;
    std::vector<std::pair<QPixmap, QString>> parts;
    const QRect rest = paintGauges(painter, card, area);
    for (const Stat& stat : card.stats) {
        const StatSpec* spec = specOf(stat);
        if (spec == nullptr || spec->style == Score || spec->style == Gauge || !spec->isShown(stat.value)) {
            continue;
        }
        if (spec->style != Item) {
            parts.emplace_back(theme().picture(look::stat, stat.id, statSide, ratioOf(painter)),
                               spec->style == Badge ? QString() : QString::number(stat.value));
        } else {
            parts.emplace_back(pictureOfItem(stat, itemSide, ratioOf(painter)), QString());
        }
    }
    for (const Stat& timer : card.timers) {
        parts.emplace_back(theme().picture(look::timer, timer.id, statSide, ratioOf(painter)),
                           tr("%1s").arg(timer.value));
    }
    const QFont font = fontOf(14);
    const auto widthOf = [&](const QString& text) {
        return statSide + (text.isEmpty() ? 2 : QFontMetrics(font).horizontalAdvance(text) + 7);
    };
    int total = 0;
    for (const auto& [picture, text] : parts) {
        total += widthOf(text);
    }
    // A full hand takes a second row or, with no room for that, is drawn smaller.
    const bool wraps = rest == area && area.height() >= 2 * statSide;
    const qreal squeeze = wraps ? 1 : std::min(1.0, static_cast<qreal>(rest.width()) / std::max(total, 1));
    QPoint place;
    painter.save();
    painter.translate(rest.topLeft());
    painter.scale(squeeze, squeeze);
    for (const auto& [picture, text] : parts) {
        if (wraps && place.x() + widthOf(text) > area.width()) {
            place = {0, place.y() + statSide + 1};
        }
        drawCentred(painter, {place, QSize(statSide, statSide)}, picture);
        drawLine(painter, {place.x() + statSide + 1, place.y(), widthOf(text), statSide}, text, font, colour::text);
        place.rx() += widthOf(text);
    }
    painter.restore();
    return rest.top() - area.top() + place.y() + statSide;
}

} // namespace gridfire
