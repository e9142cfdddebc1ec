#include "ui/hud/CardPainter.h"

#include "gamecore/model/parts/Teams.h"
#include "gamecore/store/text/Translate.h"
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
    QLinearGradient light(area.topLeft(), area.bottomRight());
    light.setStops({{0, mixed(colour::panel, team, isAlive ? 0.4F : 0)}, {0.45, colour::panel}});
    drawBox(painter, area, 10, light, QPen(isAlive ? team : colour::raised, 2));
}

std::vector<ShownStat> statsIn(StatSpec::Style style, std::vector<ShownStat> stats) {
    std::erase_if(stats, [style](const ShownStat& stat) { return !stat.is(style); });
    return stats;
}

} // namespace

void paintWins(QPainter& painter, const QRect& area, int wins, int winsNeeded) {
    const int side = area.height();
    const auto star = [&](int place, bool isWon) {
        painter.drawPixmap(area.left() + (place * side), area.top(),
                           icon(isWon ? "star" : "star-empty").pixmap({side, side}, ratioOf(painter)));
    };
    if (winsNeeded * side > area.width()) {
        star(0, true);
        drawLine(painter, area.adjusted(side + 3, 0, 0, 0), CardPainter::tr("%1 / %2").arg(wins).arg(winsNeeded),
                 fontOf(side * 3 / 4), colour::text);
        return;
    }
    for (int place = 0; place < winsNeeded; ++place) {
        star(place, place < wins);
    }
}

QPixmap CardPainter::pictureOf(const std::string& look, const std::string& pose, int side, int team) const {
    return m_theme.picture(look, pose, side, ratioOf(m_painter), team);
}

void CardPainter::paintCard(const Card& card, const QRect& area) const {
    const QColor team = m_theme.teamColour(card.team);
    paintPlate(m_painter, area, team, card.isAlive);

    const bool isTall = area.height() >= 84 + (statsIn(StatSpec::Style::Gauge, card.stats).size() > 1 ? 8 : 0);
    const int portrait = isTall ? 44 : 26;
    const QRect inner = area.adjusted(sideMargin, 3, -sideMargin, -3);
    m_painter.setOpacity(card.isAlive ? 1 : 0.35);
    m_painter.drawPixmap(inner.topLeft(), pictureOf(card.portrait, "idle", portrait, card.team));
    m_painter.setOpacity(1);

    const QRect nameRow(inner.left() + portrait + 5, inner.top() + 2, inner.width() - portrait - 5, 20);
    const QString name = translate(card.name);
    const int taken = paintDelayOf(card, nameRow, isTall);
    drawLine(m_painter, nameRow.adjusted(0, 0, -taken, 0),
             isTall && card.bot ? tr("%1 · %2").arg(name, translate(labelOf(*card.bot))) : name, fontOf(14),
             card.isAlive ? mixed(colour::text, team, 0.35F) : colour::dim);
    paintStanding(card, isTall ? nameRow.translated(0, 20) : nameRow.adjusted(82, 2, -taken, -2));

    QRect stats(inner.left(), inner.top() + portrait + (isTall ? 4 : 0), inner.width(), statSide);
    if (card.isAlive) {
        if (isTall) {
            paintSlots(statsIn(StatSpec::Style::Item, card.stats), nameRow.translated(0, 19));
        }
        stats.setHeight(paintStats(card, !isTall, {stats.topLeft(), inner.bottomRight()}));
    } else if (card.secondsToComeback) {
        drawLine(m_painter, stats, tr("Back in %1…").arg(*card.secondsToComeback), fontOf(14), colour::accent);
    } else {
        drawLine(m_painter, stats, card.fate == nullptr ? tr("Out") : tr("Out: %1").arg(translate(card.fate->label)),
                 fontOf(12), colour::dim);
    }
    QStringList lines = card.isAlive ? keyLinesOf(card, inner.width()) : QStringList();
    QRect row(inner.left(), stats.bottom() + 3, inner.width(), keyLineHeight);
    for (; !lines.isEmpty() && row.bottom() <= inner.bottom(); row.translate(0, row.height())) {
        drawLine(m_painter, row, lines.takeFirst(), fontOf(11, QFont::Normal), colour::dim);
    }
}

/// Returns how much of the row it took. Without room, the bars stand for the number.
int CardPainter::paintDelayOf(const Card& card, const QRect& row, bool hasRoom) const {
    const std::optional<Delay>& delay = m_delays[card.seat];
    return delay ? 3 + (hasRoom ? paintDelay : paintDelayBars)(m_painter, row, *delay) : 0;
}

/// Puts as many of the seat's keys on each line as fit.
QStringList CardPainter::keyLinesOf(const Card& card, int width) const {
    QStringList lines;
    const std::optional<Seat> controls = m_devices != nullptr ? card.controls : std::nullopt;
    for (const QString& part : controls ? m_devices->describe(*controls, m_game) : QStringList()) {
        const QString longer = lines.value(lines.size() - 1) + "  ·  " + part;
        if (!lines.isEmpty() && QFontMetrics(fontOf(11, QFont::Normal)).horizontalAdvance(longer) <= width) {
            lines.back() = longer;
        } else {
            lines.push_back(part);
        }
    }
    return lines;
}

int CardPainter::heightFor(const Card& card, int width) const {
    const auto keyLines = static_cast<int>(keyLinesOf(card, width - (2 * sideMargin)).size());
    return 96 + (keyLines > 0 ? 4 + (std::max(keyLines, 2) * keyLineHeight) : 0);
}

/// Returns a null picture if nothing is carried.
QPixmap CardPainter::pictureOfItem(const ShownStat& stat) const {
    return stat.item() != nullptr ? pictureOf(look::item, stat.item()->id, itemSide) : QPixmap();
}

/// The slots stand at the right of the area. The first item, which is in use, stands out.
void CardPainter::paintSlots(const std::vector<ShownStat>& items, const QRect& area) const {
    QRect slot(area.right() + 3 - (static_cast<int>(items.size()) * (slotSide + 2)), area.top(), slotSide, slotSide);
    for (const ShownStat& item : items) {
        drawBox(m_painter, slot, 5, colour::shadow, QPen(&item == items.data() ? colour::accent : colour::line, 1.2));
        drawCentred(m_painter, slot, pictureOfItem(item));
        slot.translate(slotSide + 2, 0);
    }
}

/// Paints the seat's score if the game has one, and else its wins.
void CardPainter::paintStanding(const Card& card, const QRect& area) const {
    if (card.points) {
        drawLine(m_painter, area, QLocale().toString(*card.points), fontOf(area.height() - 2), colour::accent);
    } else {
        paintWins(m_painter, area, card.wins, m_model.winsNeeded);
    }
    if (!teamNamesOf(m_game).empty()) {
        drawLine(m_painter, area, translate(nameOfTeam(card.team, m_game)), fontOf(12), m_theme.teamColour(card.team),
                 Qt::AlignRight);
    }
}

void CardPainter::paintGauge(const ShownStat& stat, const QRect& area) const {
    const StatSpec& spec = *stat.spec;
    const QColor tint = m_theme.clip(look::stat, spec.id).style().blip;
    const bool isLow = stat.value <= spec.low;
    m_painter.drawPixmap(area.topLeft(), pictureOf(look::stat, spec.id, statSide));
    const QRectF bar = area.adjusted(statSide + 3, 2, 0, -2);
    const qreal share = std::clamp(static_cast<qreal>(stat.value) / std::max(stat.max, 1), 0.0, 1.0);
    drawBox(m_painter, bar, 5, colour::shadow, QPen(isLow ? colour::danger : colour::line, 1.5));
    drawBox(m_painter, {bar.topLeft() + QPointF(2, 2), QSizeF((bar.width() - 4) * share, bar.height() - 4)}, 3,
            isLow ? colour::danger : (tint.isValid() ? tint : colour::success));
    if (!spec.maxFrom.empty()) {
        drawLine(m_painter, bar.toRect(), QString::number(stat.value), fontOf(11), colour::text, Qt::AlignHCenter);
    } else if (isLow) {
        drawLine(m_painter, bar.toRect().adjusted(0, 0, -5, 0), tr("%1 low!").arg(translate(spec.label)), fontOf(11),
                 colour::text, Qt::AlignRight);
    }
}

void CardPainter::paintTeam(int team, const QRect& area) const {
    std::vector<Card> members = m_model.cards;
    std::erase_if(members, [team](const Card& card) { return card.team != team; });
    const bool isAlive = std::ranges::any_of(members, &Card::isAlive);
    const QColor tint = m_theme.teamColour(team);
    paintPlate(m_painter, area, tint, isAlive);
    const QRect head(area.left() + 8, area.top() + 3, area.width() - 16, 19);
    drawLine(m_painter, head, translate(nameOfTeam(team, m_game)), fontOf(14),
             isAlive ? mixed(colour::text, tint, 0.35F) : colour::dim);
    paintWins(m_painter, head.adjusted(head.width() / 2, 1, 0, -1), members.front().wins, m_model.winsNeeded);
    for (int place = 0; const Card& member : members) {
        const QRect cell(head.left() + (place % 2 * head.width() / 2), head.bottom() + 2 + (place / 2 * statSide),
                         head.width() / 2, statSide);
        m_painter.setOpacity(member.isAlive ? 1 : 0.35);
        m_painter.drawPixmap(cell.topLeft(), pictureOf(look::player, "idle", statSide, team));
        QFont font = fontOf(11, member.controls ? QFont::Bold : QFont::Normal);
        font.setStrikeOut(!member.isAlive);
        const int taken = paintDelayOf(member, cell.adjusted(0, 0, -2, 0), false);
        drawLine(m_painter, cell.adjusted(statSide + 1, 0, -2 - taken, 0), translate(member.name), font, colour::text);
        m_painter.setOpacity(1);
        ++place;
    }
}

/// One gauge shares its row with the other stats, and several have a row to themselves. Returns the room that is left.
QRect CardPainter::paintGauges(const Card& card, QRect area) const {
    const std::vector<ShownStat> gauges = statsIn(StatSpec::Style::Gauge, card.stats);
    if (gauges.size() == 1) {
        const int right = area.right();
        area.setWidth(area.width() * 2 / 5);
        paintGauge(gauges.front(), {area.right(), area.top(), right - area.right(), statSide});
    } else if (!gauges.empty()) {
        // The first matters most, and is half as wide again.
        const int share = 2 * area.width() / (1 + (2 * static_cast<int>(gauges.size())));
        QRect place(area.topLeft(), QSize((3 * share / 2) - 2, statSide));
        for (const ShownStat& gauge : gauges) {
            paintGauge(gauge, place);
            place = {place.right() + 3, place.top(), share - 2, statSide};
        }
        area.setTop(area.top() + statSide + 1);
    }
    return area;
}

/// Returns the height that the stats took.
int CardPainter::paintStats(const Card& card, bool listsItems, const QRect& area) const {
    using enum StatSpec::Style;
    std::vector<std::pair<QPixmap, QString>> parts;
    const QRect rest = paintGauges(card, area);
    for (const ShownStat& stat : card.stats) {
        if (stat.is(Score) || stat.is(Gauge) || !stat.isListed()) {
            continue;
        }
        if (!stat.is(Item)) {
            parts.emplace_back(pictureOf(look::stat, stat.spec->id, statSide), translate(stat.text()));
        } else if (listsItems) {
            parts.emplace_back(pictureOfItem(stat), QString());
        }
    }
    for (const Stat& timer : card.timers) {
        parts.emplace_back(pictureOf(look::timer, timer.id, statSide), tr("%1s").arg(timer.value));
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
    m_painter.save();
    m_painter.translate(rest.topLeft());
    m_painter.scale(squeeze, squeeze);
    for (const auto& [picture, text] : parts) {
        if (wraps && place.x() + widthOf(text) > area.width()) {
            place = {0, place.y() + statSide + 1};
        }
        drawCentred(m_painter, {place, QSize(statSide, statSide)}, picture);
        drawLine(m_painter, {place.x() + statSide + 1, place.y(), widthOf(text), statSide}, text, font, colour::text);
        place.rx() += widthOf(text);
    }
    m_painter.restore();
    return rest.top() - area.top() + place.y() + statSide;
}

} // namespace gridfire
