#include "ui/hud/CardPainter.h"

#include "gamecore/model/parts/Battles.h"
#include "gamecore/model/parts/Teams.h"
#include "gamecore/store/text/Translate.h"
#include "ui/hud/Gauge.h"
#include "ui/hud/StatRows.h"
#include "ui/style/Style.h"

#include <QFontMetrics>
#include <QLocale>

namespace gridfire {
namespace {

constexpr int statSide = StatRows::side;
constexpr int scoreWidth = 28;
constexpr int slotSide = 24;
/// An item is drawn as it lies on the floor, with room around it.
constexpr int itemSide = 28;
constexpr int keyLineHeight = 14;
constexpr int sideMargin = 7;

std::vector<ShownStat> statsIn(StatSpec::Style style, std::vector<ShownStat> stats) {
    std::erase_if(stats, [style](const ShownStat& stat) { return !stat.is(style); });
    return stats;
}

} // namespace

void paintPlate(QPainter& painter, const QRect& area, const QColor& team, bool isAlive) {
    QLinearGradient light(area.topLeft(), area.bottomRight());
    light.setStops({{0, mixed(colour::panel, team, isAlive ? 0.4F : 0)}, {0.45, colour::panel}});
    drawBox(painter, area, 10, light, QPen(isAlive ? team : colour::raised, 2));
}

QStringList linesOfKeys(const QStringList& keys, int width) {
    QStringList lines;
    for (const QString& part : keys) {
        const QString longer = lines.value(lines.size() - 1) + "  ·  " + part;
        if (!lines.isEmpty() && QFontMetrics(fontOf(11, QFont::Normal)).horizontalAdvance(longer) <= width) {
            lines.back() = longer;
        } else {
            lines.push_back(part);
        }
    }
    return lines;
}

void paintWins(QPainter& painter, const QRect& area, int wins, int winsNeeded) {
    const int side = area.height();
    const auto star = [&](int place, bool isWon) {
        painter.drawPixmap(area.left() + (place * side), area.top(),
                           icon(isWon ? "star" : "star-empty").pixmap({side, side}, ratioOf(painter)));
    };
    if (winsNeeded * side > area.width()) {
        star(0, true);
        drawLine(painter, area.adjusted(side + 3, 0, 0, 0), QString::number(wins), fontOf(side * 3 / 4), colour::text);
        return;
    }
    for (int place = 0; place < winsNeeded; ++place) {
        star(place, place < wins);
    }
}

int paintScore(QPainter& painter, const QRect& row, int score, bool leads) {
    const QFont font = fontOf(row.height() - 3);
    const QString text = QLocale().toString(score);
    const int width = std::max(QFontMetrics(font).horizontalAdvance(text) + 10, scoreWidth);
    const QRect box(row.right() + 1 - width, row.top(), width, row.height());
    drawBox(painter, box, 6, leads ? colour::accent : colour::shadow);
    drawText(painter, box, text, font, leads ? colour::shadow : colour::text);
    return width;
}

QPixmap CardPainter::pictureOf(const std::string& look, const std::string& pose, int side, int team) const {
    return m_theme.picture(look, pose, side, ratioOf(m_painter), team);
}

void CardPainter::paintCard(const Card& card, const QRect& area) const {
    if (isInGroup(card)) {
        drawBox(m_painter, area.adjusted(3, 0, -3, 0), 7, card.isAlive ? colour::panel : colour::window);
    } else {
        paintPlate(m_painter, area, m_theme.teamColour(card.team), card.isAlive);
    }
    const bool isTall = area.height() >= 84 + (statsIn(StatSpec::Style::Gauge, card.stats).size() > 1 ? 8 : 0);
    const int rim = area.height() < 52 ? 1 : 3;
    const QRect inner = area.adjusted(sideMargin, rim, -sideMargin, -rim);
    const int portrait = isTall ? 44 : std::clamp(inner.height() - statSide, 20, 26);
    m_painter.setOpacity(card.isAlive ? 1 : 0.35);
    m_painter.drawPixmap(inner.topLeft(), pictureOf(card.portrait, "idle", portrait, card.team));
    m_painter.setOpacity(1);

    const QRect nameRow(inner.left() + portrait + 5, inner.top() + rim - 1, inner.width() - portrait - 5, 20);
    QRect stats(inner.left(), inner.top() + portrait + (isTall ? 4 : 0), inner.width(), statSide);
    if (card.isAlive) {
        if (isTall) {
            paintSlots(statsIn(StatSpec::Style::Item, card.stats), nameRow.translated(0, 19));
        }
        stats.setHeight(paintStats(card, !isTall, {stats.topLeft(), inner.bottomRight()}));
    } else {
        const bool returns = card.secondsToComeback || card.isRiding;
        drawLine(m_painter, stats, translate(card.absence()), fontOf(card.secondsToComeback ? 14 : 12),
                 returns ? colour::accent : colour::dim);
    }
    const QRect keys(QPoint(inner.left(), stats.bottom() + (isTall ? 3 : 1)), inner.bottomRight());
    paintKeys(card, keys);
    paintNameRow(card, nameRow, isTall, keys.height() < keyLineHeight);
}

/// On a card that has no room for its keys, the hint takes the place of the wins.
void CardPainter::paintNameRow(const Card& card, QRect row, bool isTall, bool showsHint) const {
    const QRect secondRow = row.translated(0, 20);
    row.setRight(row.right() - paintDelayOf(card, row, isTall));
    if (!isInGroup(card)) {
        const int taken = paintScoreOf(card.team, isTall ? secondRow : row);
        row.setRight(row.right() - (isTall ? 0 : taken));
    }
    const QString hint = showsHint ? hintOf(card) : QString();
    if (!hint.isEmpty()) {
        const int width = std::min(QFontMetrics(fontOf(11)).horizontalAdvance(hint) + 2, row.width() * 2 / 3);
        drawLine(m_painter, {row.right() + 1 - width, row.top(), width, row.height()}, hint, fontOf(11),
                 colour::accent);
        row.setRight(row.right() - width - 3);
    }
    if (isTall) {
        paintStanding(card, secondRow.adjusted(0, 0, m_model.scoreboard ? -scoreWidth - 10 : 0, 0));
    } else if (hint.isEmpty() && !isInGroup(card)) {
        const bool isLong = card.points.has_value();
        const int width = isLong ? 81 : std::min(m_model.winsNeeded * 16, 56);
        paintStanding(card, {row.right() + 1 - width, row.top() + 2, width, 16});
        row.setRight(row.right() - width - 2);
    }
    const QString name = translate(card.name);
    drawLine(m_painter, row, isTall && card.bot ? tr("%1 · %2").arg(name, translate(labelOf(*card.bot))) : name,
             fontOf(14), card.isAlive ? mixed(colour::text, m_theme.teamColour(card.team), 0.35F) : colour::dim);
}

/// Returns how much of the row it took, which is nothing unless the round goes to the highest score.
int CardPainter::paintScoreOf(int team, const QRect& row) const {
    if (!m_model.scoreboard) {
        return 0;
    }
    const std::vector<Scoreboard::Row>& rows = m_model.scoreboard->rows;
    const auto found = std::ranges::find(rows, team, [](const Scoreboard::Row& each) { return each.team.number; });
    return found != rows.end() ? paintScore(m_painter, row.adjusted(0, 1, 0, -1), found->score, found->leads) + 3 : 0;
}

bool CardPainter::isInGroup(const Card& card) const {
    return m_game.parts.find<part::FreeTeams>() != nullptr &&
           std::ranges::count(m_model.cards, card.team, &Card::team) > 1;
}

void CardPainter::paintGroup(int team, const QRect& area) const {
    std::vector<Card> members = m_model.cards;
    std::erase_if(members, [team](const Card& card) { return card.team != team; });
    const bool isIn =
        std::ranges::any_of(members, [](const Card& card) { return card.isAlive || card.secondsToComeback; });
    const QColor tint = m_theme.teamColour(team);
    drawBox(m_painter, area, 10, mixed(colour::window, tint, isIn ? 0.42F : 0.1F),
            QPen(isIn ? tint : colour::raised, 2));
    QRect head(area.left() + sideMargin + 2, area.top() + 1, area.width() - (2 * sideMargin), groupHeadHeight - 1);
    head.setRight(head.right() - paintScoreOf(team, head));
    const int winsWidth = std::min(m_model.winsNeeded * 16, 80);
    paintWins(m_painter, {head.right() - winsWidth, head.top() + 2, winsWidth, 16}, members.front().wins,
              m_model.winsNeeded);
    drawLine(m_painter, head.adjusted(0, 0, -winsWidth - 3, 0), translate(nameOfTeam(team, m_game)), fontOf(13),
             isIn ? colour::text : colour::dim);
}

/// Returns what the keys with a changing use do now, as in "Jump: Q".
QString CardPainter::hintOf(const Card& card) const {
    QStringList parts;
    for (const KeyHint& hint : card.hints) {
        const QString key =
            m_devices != nullptr && card.controls ? m_devices->controlLabel({*card.controls, hint.action}) : QString();
        if (!key.isEmpty()) {
            parts.push_back(tr("%1: %2").arg(translate(hint.label), key));
        }
    }
    return parts.join("  ·  ");
}

/// The hint comes last, and is the last to be left out.
void CardPainter::paintKeys(const Card& card, const QRect& area) const {
    const QString hint = hintOf(card);
    const int room = std::max(area.height() / keyLineHeight, 0);
    const QStringList lines = card.isAlive || card.isRiding ? linesOfKeys(keysOf(card), area.width()) : QStringList();
    QRect row(area.topLeft(), QSize(area.width(), keyLineHeight));
    for (const QString& line : lines.mid(0, std::max(room - (hint.isEmpty() ? 0 : 1), 0))) {
        drawLine(m_painter, row, line, fontOf(11, QFont::Normal), colour::dim);
        row.translate(0, keyLineHeight);
    }
    drawLine(m_painter, row, room > 0 ? hint : QString(), fontOf(11), colour::accent);
}

/// Returns the seat's keys, without those that have a hint or that do nothing now.
QStringList CardPainter::keysOf(const Card& card) const {
    if (m_devices == nullptr || !card.controls) {
        return {};
    }
    ActionSet leftOut = m_game.parts.get<part::KeyHints>().changing;
    for (const KeyHint& hint : card.hints) {
        leftOut.insert(hint.action);
    }
    return m_devices->describe(*card.controls, m_game, leftOut);
}

/// Returns how much of the row it took. Without room, the bars stand for the number.
int CardPainter::paintDelayOf(const Card& card, const QRect& row, bool hasRoom) const {
    const std::optional<Delay>& delay = m_delays[card.seat];
    return delay ? 3 + (hasRoom ? paintDelay : paintDelayBars)(m_painter, row, *delay) : 0;
}

int CardPainter::heightFor(const Card& card, int width) const {
    const auto keyLines = static_cast<int>(linesOfKeys(keysOf(card), width - (2 * sideMargin)).size());
    const int hintLines = m_game.parts.find<part::KeyHints>() != nullptr ? 1 : 0;
    return 96 + (keyLines > 0 ? 4 + (std::max(keyLines + hintLines, 2) * keyLineHeight) : 0);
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
    // On a low card, the name of the team would run into the stars.
    if (constexpr int minWidth = 100; !teamNamesOf(m_game).empty() && area.width() >= minWidth) {
        drawLine(m_painter, area, translate(nameOfTeam(card.team, m_game)), fontOf(12), m_theme.teamColour(card.team),
                 Qt::AlignRight);
    }
}

void CardPainter::paintGauge(const ShownStat& stat, const QRect& area) const {
    m_painter.drawPixmap(area.topLeft(), pictureOf(look::stat, stat.spec->id, statSide));
    paintGaugeBar(m_painter, stat, area.adjusted(statSide + 3, 2, 0, -2),
                  m_theme.clip(look::stat, stat.spec->id).style().blip);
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
    StatRows rows;
    const QRect rest = paintGauges(card, area);
    // The score of a seat without teammates is on its card already.
    const StatSpec* scored = m_model.scoreboard && !isInGroup(card) ? m_model.scoreboard->stat : nullptr;
    std::vector<ShownStat> stats = card.stats;
    std::ranges::stable_partition(stats, [](const ShownStat& stat) { return !stat.is(Badge); });
    for (const ShownStat& stat : stats) {
        if (stat.is(Score) || stat.is(Gauge) || !stat.isListed() || stat.spec == scored) {
            continue;
        }
        if (!stat.is(Item)) {
            rows.add(pictureOf(look::stat, stat.spec->id, statSide), translate(stat.text()));
        } else if (listsItems) {
            rows.add(pictureOfItem(stat));
        }
    }
    // Beside a gauge there is little room, so the timers go under it if they can.
    const bool areTimersApart = rest.width() < area.width() && area.height() > 2 * statSide && !card.timers.empty();
    StatRows timers;
    for (const Stat& timer : card.timers) {
        (areTimersApart ? timers : rows).add(pictureOf(look::timer, timer.id, statSide), tr("%1s").arg(timer.value));
    }
    const int height = rest.top() - area.top() + rows.paint(m_painter, rest, rest == area);
    return height + (areTimersApart ? timers.paint(m_painter, area.adjusted(0, height, 0, 0), false) : 0);
}

} // namespace gridfire
