#include "ui/board/Notices.h"

#include "gamecore/model/parts/Battles.h"
#include "gamecore/present/Cloaks.h"
#include "gamecore/present/HudModel.h"
#include "gamecore/present/LevelTexts.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QPainterPath>
#include <QTextOption>

namespace gridfire {
namespace {

constexpr qreal padding = 6;
constexpr qreal gap = 4;
constexpr qreal captionPadding = 9;
constexpr qreal pointer = 9;
constexpr int riderHintTicks = 4 * ticksPerSecond;

int textPixelsIn(const QRect& view) {
    return std::max(13, view.height() / 56);
}

struct PlacedTag {
    const Captions::Tag* tag = nullptr;
    QPointF tip;
    QRectF box;
};

/// Places a tag clear of what is `taken`.
PlacedTag placeTag(const Captions::Tag& tag, const QRectF& character, const QRect& view,
                   const std::vector<QRectF>& taken) {
    // A tag hangs towards the middle of the view, where there is room.
    const qreal down = character.center().y() < view.center().y() ? 1 : -1;
    const QPointF tip(character.center().x(), down > 0 ? character.bottom() : character.top());
    QRectF box = QFontMetricsF(fontOf(textPixelsIn(view)))
                     .boundingRect(QRectF(), Qt::AlignCenter, tag.text)
                     .adjusted(-captionPadding, -captionPadding / 2, captionPadding, captionPadding / 2);
    box.moveCenter(tip + QPointF(0, down * (pointer + (box.height() / 2))));
    box.moveLeft(std::max(captionPadding / 2, std::min(box.left(), view.width() - box.width() - (captionPadding / 2))));
    while (std::ranges::any_of(taken,
                               [&](const QRectF& other) { return (other + (QMarginsF() + gap)).intersects(box); })) {
        box.translate(0, down * 2);
    }
    return {&tag, tip, box};
}

std::vector<PlacedTag> placeTags(const std::vector<Captions::Tag>& tags, const QRect& view,
                                 const CharacterArea& areaOf) {
    std::vector<PlacedTag> placed;
    placed.reserve(tags.size());
    // A party starts side by side, and one player's tag must not hide the next player.
    std::vector<QRectF> taken;
    taken.reserve(2 * tags.size());
    for (const Captions::Tag& tag : tags) {
        taken.push_back(areaOf(tag.position));
    }
    for (const Captions::Tag& tag : tags) {
        placed.push_back(placeTag(tag, areaOf(tag.position), view, taken));
        taken.push_back(placed.back().box);
    }
    return placed;
}

void paintTags(QPainter& painter, const std::vector<PlacedTag>& tags) {
    painter.setPen(Qt::NoPen);
    for (const auto& [tag, tip, box] : tags) {
        const qreal edge = std::clamp(tip.y(), box.top(), box.bottom());
        painter.setBrush(tag->colour);
        painter.drawPolygon(QList<QPointF>{tip, {tip.x() - pointer, edge}, {tip.x() + pointer, edge}});
    }
    for (const auto& [tag, tip, box] : tags) {
        drawBox(painter, box, captionPadding, colour::shadow, QPen(tag->colour, 3));
        drawText(painter, box, tag->text, painter.font(), colour::text);
    }
}

/// Returns the place nearest to the middle of the view that is clear, and of equals one straight above or below it.
std::optional<QRectF> clearPlaceFor(QSizeF size, const QRect& view, const std::vector<QRectF>& taken) {
    constexpr int steps = 8;
    const QSizeF step = (view.size().toSizeF() - size).expandedTo({0, 0}) / (2 * steps);
    std::optional<QRectF> best;
    int leastWay = 0;
    for (const Cell place : cellsOf({(2 * steps) + 1, (2 * steps) + 1})) {
        QRectF box({}, size);
        box.moveCenter(QRectF(view).center() +
                       QPointF((place.x - steps) * step.width(), (place.y - steps) * step.height()));
        const int way = (3 * std::abs(place.x - steps)) + std::abs(place.y - steps);
        if ((!best || way < leastWay) &&
            std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); })) {
            best = box;
            leastWay = way;
        }
    }
    return best;
}

/// A bubble's lines, measured. The first is its title.
class BubbleLayout {
public:
    BubbleLayout(const Notices::Bubble& bubble, int pixels)
        : m_bubble(bubble), m_strong(fontOf(pixels)), m_plain(fontOf(pixels, QFont::Normal)), m_pitch(pixels + 7) {}

    QSizeF size() const {
        qreal width = 0;
        for (const Notices::Line& line : m_bubble.lines) {
            width = std::max(width, keyWidthOf(line) + QFontMetricsF(fontFor(line)).horizontalAdvance(line.text));
        }
        return {width + (2 * padding), (m_pitch * static_cast<qreal>(m_bubble.lines.size())) + padding};
    }

    void paint(QPainter& painter, const QRectF& box) const {
        drawBox(painter, box, padding, withAlpha(colour::shadow, 225), QPen(m_bubble.colour, 1.5));
        QRectF row(box.left() + padding, box.top() + (padding / 2), box.width() - (2 * padding), m_pitch);
        for (const Notices::Line& line : m_bubble.lines) {
            if (line.isPicked) {
                drawBox(painter, row.adjusted(-3, 0, 3, 0), gap, colour::accent);
            }
            if (!line.key.isEmpty()) {
                const QRectF cap(row.left(), row.top() + 2, keyWidthOf(line) - gap, m_pitch - 4);
                drawBox(painter, cap, gap, colour::accent);
                drawText(painter, cap, line.key, m_strong, colour::shadow);
            }
            drawText(painter, row.adjusted(keyWidthOf(line), 0, padding, 0), line.text, fontFor(line),
                     line.isPicked ? colour::shadow : colour::text, Qt::AlignLeft);
            row.translate(0, m_pitch);
        }
    }

private:
    const QFont& fontFor(const Notices::Line& line) const {
        return &line == m_bubble.lines.data() || line.isPicked || !line.key.isEmpty() ? m_strong : m_plain;
    }
    qreal keyWidthOf(const Notices::Line& line) const {
        return line.key.isEmpty() ? 0 : QFontMetricsF(m_strong).horizontalAdvance(line.key) + (3 * gap);
    }

    const Notices::Bubble& m_bubble;
    QFont m_strong;
    QFont m_plain;
    qreal m_pitch;
};

/// A bubble goes over the character if there is room, else under it, and clear of the bubbles before it.
QRectF placeBubble(QSizeF size, const QRectF& character, const QRect& view, const std::vector<QRectF>& taken) {
    QRectF box(
        {std::max(gap, std::min(character.center().x() - (size.width() / 2), view.width() - size.width() - gap)), 0},
        size);
    for (const bool isOver : {true, false}) {
        box.moveTop(isOver ? character.top() - size.height() - (2 * gap) : character.bottom() + gap);
        for (std::size_t pass = 0; pass < taken.size(); ++pass) {
            const auto other = std::ranges::find_if(taken, [&](const QRectF& each) { return each.intersects(box); });
            if (other != taken.end()) {
                box.moveTop(isOver ? other->top() - size.height() - gap : other->bottom() + gap);
            }
        }
        if (box.top() >= 0) {
            break;
        }
    }
    return box;
}

/// Returns the box that the sign has taken.
QRectF paintSign(QPainter& painter, const QString& text, const QRectF& character, const QRect& view,
                 const std::vector<QRectF>& taken) {
    constexpr QColor paper{0xff, 0xf3, 0xd6};
    constexpr QColor wood{0x7a, 0x4a, 0x21};
    constexpr int widthInLetterHeights = 22;
    const int pixels = textPixelsIn(view) + 3;
    QTextOption wrapping(Qt::AlignHCenter);
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    painter.setFont(fontOf(pixels, QFont::DemiBold));
    const qreal maxWidth = std::min<qreal>(pixels * widthInLetterHeights, view.width() - (4 * captionPadding));
    const QMarginsF margins(captionPadding + 3, captionPadding, captionPadding + 3, captionPadding);
    const QRectF words = painter.boundingRect(QRectF(0, 0, maxWidth, view.height()), text, wrapping);
    const QRectF box = placeBubble((words + margins).size(), character.adjusted(0, -gap, 0, pointer), view, taken);
    const bool isOver = box.center().y() < character.center().y();
    const QPointF root(character.center().x(), isOver ? box.bottom() - 1 : box.top() + 1);
    QPainterPath outline;
    outline.addRoundedRect(box, captionPadding, captionPadding);
    QPainterPath tail;
    tail.addPolygon(QList<QPointF>{root - QPointF(pointer, 0), root + QPointF(0, isOver ? pointer : -pointer),
                                   root + QPointF(pointer, 0)});
    painter.setPen(QPen(wood, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(paper);
    painter.drawPath(outline.united(tail));
    painter.setPen(colour::shadow);
    // The words keep the width that they were wrapped to, or rounding could break a line anew.
    painter.drawText(QRectF(box.center().x() - (maxWidth / 2), box.top() + margins.top(), maxWidth, view.height()),
                     text, wrapping);
    return box;
}

std::vector<Notices::Sign> signsIn(const Feed& feed) {
    constexpr int maxSignLetters = 400;
    const SeatSet readers = feed.ownSeatsInRound();
    std::vector<Notices::Sign> signs;
    for (const SignText& sign : feed.scene().parts.get<part::Signs>().all) {
        // A bot or a friend at another computer is not to cover this one's board.
        if ((readers.empty() || readers.contains(sign.seat)) &&
            std::ranges::count(signs, sign.position, &Notices::Sign::position) == 0) {
            signs.push_back(
                {sign.position, shortened(translate(textOfLevel(feed.level(), sign.text)), maxSignLetters)});
        }
    }
    return signs;
}

void addComebacks(std::vector<Notices::Bubble>& bubbles, const Feed& feed, const Theme& theme) {
    const Scene& scene = feed.scene();
    // In a battle many wait at once, and their bubbles would cover the board.
    const SeatSet told = feed.terms().hasRivals ? feed.ownSeats() : feed.setup().seats;
    for (const SeatState& seat : feed.status().isRoundOver() ? std::span<const SeatState>() : scene.seats) {
        const std::vector<Comeback>& all = scene.parts.get<part::Comebacks>().all;
        if (const auto comeback = std::ranges::find(all, seat.seat, &Comeback::seat);
            comeback != all.end() && told.contains(seat.seat)) {
            const Phrase text = phrase("Mission", "%1 is back in %2")
                                    .arg(nameOfSeat(seat.seat, feed.setup()))
                                    .arg(secondsToComeback(scene, seat.seat).value_or(0));
            bubbles.push_back({comeback->position, theme.teamColour(seat.team), {{.text = translate(text)}}});
        }
    }
}

/// For a few seconds after their fall, tells those who ride the rim what their keys do.
void addRidersKeys(std::vector<Notices::Bubble>& bubbles, const Feed& feed, const Devices& devices,
                   const Theme& theme) {
    const Scene& scene = feed.scene();
    const auto* hints = feed.game().info().parts.find<part::KeyHints>();
    const std::vector<KnockOut>& falls = scene.parts.get<part::KnockOuts>().all;
    for (const SeatState& seat : scene.seats) {
        const std::optional<Seat> controls = feed.controlsOf(seat.seat);
        const auto fall = std::ranges::find(falls, seat.seat, &KnockOut::victim);
        if (hints == nullptr || !controls || fall == falls.end() || fall->tick < scene.tick - riderHintTicks ||
            !isRiding(scene, seat) || feed.status().isRoundOver()) {
            continue;
        }
        Notices::Bubble& bubble = bubbles.emplace_back(seat.position, theme.teamColour(seat.team));
        bubble.lines.push_back(
            {devices.describe(*controls, feed.game().info()).value(0), translate(phrase("Match", "Ride the rim"))});
        for (const KeyHint& hint : hints->of(scene, seat)) {
            bubble.lines.push_back({devices.controlLabel({*controls, hint.action}), translate(hint.label)});
        }
    }
}

void paintAlarm(QPainter& painter, const Notices& notices, const QRect& view) {
    const auto write = [&](const QString& text, int pixels, qreal top, const QColor& fill) {
        QPainterPath letters;
        letters.addText(0, 0, fontOf(pixels, QFont::Black), text);
        letters.translate(view.center().x() - letters.boundingRect().center().x(), top + (pixels * 0.8));
        painter.strokePath(letters, QPen(colour::shadow, pixels / 5.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.fillPath(letters, fill);
    };
    const int large = std::max(view.height() / 7, 1);
    write(notices.alarm, large, 2 * padding, colour::danger);
    write(notices.alarmLabel, std::max(large / 5, 1), large + padding, colour::text);
}

} // namespace

std::vector<Captions::Tag> Captions::keysOfPeople(const Feed& feed, const Devices& devices, const Theme& theme) {
    const Scene& scene = feed.scene();
    std::vector<Tag> tags;
    for (const SeatState& seat : scene.seats) {
        const std::optional<Seat> controls = feed.controlsOf(seat.seat);
        if (controls && mayPointAt(scene, seat, feed.ownSeatsInRound())) {
            QStringList lines = devices.describe(*controls, feed.game().info()).mid(0, 2);
            // Teammates share a colour, so that does not say whose tag it is.
            if (std::ranges::count(scene.seats, seat.team, &SeatState::team) > 1) {
                lines.push_front(translate(nameOfSeat(seat.seat, feed.setup())));
            }
            tags.push_back({seat.position, lines.join('\n'), theme.teamColour(seat.team)});
        }
    }
    return tags;
}

Captions Captions::only(const PlaceFilter& isShown, bool withTheRest) const {
    Captions part = withTheRest ? *this : Captions{.tags = tags};
    std::erase_if(part.tags, [&](const Tag& tag) { return !isShown(tag.position); });
    return part;
}

Notices Notices::only(const PlaceFilter& isShown, bool withTheRest) const {
    Notices part = withTheRest ? *this : Notices{bubbles, signs};
    std::erase_if(part.bubbles, [&](const Bubble& bubble) { return !isShown(bubble.position); });
    std::erase_if(part.signs, [&](const Sign& sign) { return !isShown(sign.position); });
    return part;
}

void Captions::paint(QPainter& painter, const QRect& view, const CharacterArea& areaOf) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(fontOf(textPixelsIn(view)));
    paintTags(painter, placeTags(tags, view, areaOf));
    if (!footnote.isEmpty()) {
        const QRectF box =
            painter.boundingRect(QRectF(view.adjusted(0, 0, 0, -14)), Qt::AlignHCenter | Qt::AlignBottom, footnote);
        drawBox(painter, box.adjusted(-12, -6, 12, 6), 9, withAlpha(colour::shadow, 230));
        drawText(painter, box, footnote, painter.font(), colour::text);
    }
}

std::vector<QRectF> Captions::areasOfTags(const QRect& view, const CharacterArea& areaOf) const {
    std::vector<QRectF> areas;
    for (const PlacedTag& placed : placeTags(tags, view, areaOf)) {
        // A character's area says only how high it reaches.
        const QRectF character = areaOf(placed.tag->position);
        const qreal reach = character.height() / 2;
        areas.insert(areas.end(), {placed.box, character.adjusted(-reach, 0, reach, 0)});
    }
    return areas;
}

QRectF Captions::areaOfBanner(const QRect& view, std::vector<QRectF> taken) const {
    constexpr int leastHeight = 16;
    if (banner.isEmpty()) {
        return {};
    }
    taken.emplace_back(covered);
    // Every digit gets the same room, so that a countdown stays in its place.
    for (int height = view.height() / 4; height >= leastHeight; height = 3 * height / 4) {
        const QSizeF size(height * (0.2 + (0.7 * static_cast<qreal>(banner.size()))), height);
        if (const std::optional<QRectF> place = clearPlaceFor(size, view, taken)) {
            return *place;
        }
    }
    return {};
}

void Captions::paintBanner(QPainter& painter, const QRectF& area) const {
    if (area.isEmpty()) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath letters;
    letters.addText(0, 0, fontOf(qRound(area.height()), QFont::Black), banner);
    const QPen outline(colour::shadow, area.height() / 9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    letters.translate(area.center() - letters.boundingRect().center() - QPointF(0, outline.widthF() / 4));
    painter.strokePath(letters.translated(0, outline.widthF() / 2), outline);
    painter.strokePath(letters, outline);
    QLinearGradient fire(letters.boundingRect().topLeft(), letters.boundingRect().bottomLeft());
    fire.setStops({{0, colour::accent.lighter(165)}, {0.5, colour::accent}, {1, colour::ember}});
    painter.fillPath(letters, fire);
}

Notices Notices::of(const Feed& feed, const Devices* devices, const Theme& theme) {
    const GameInfo& game = feed.game().info();
    Notices notices{.signs = signsIn(feed)};
    addComebacks(notices.bubbles, feed, theme);
    if (devices != nullptr) {
        addRidersKeys(notices.bubbles, feed, *devices, theme);
    }
    const Remark* last = nullptr;
    for (const Remark& remark : feed.scene().parts.get<part::Remarks>().all) {
        // What several are told alike, with no key of their own, is shown once.
        if (last != nullptr && last->position == remark.position && last->lines == remark.lines &&
            !remark.lines.empty() && !remark.lines.back().action) {
            continue;
        }
        last = &remark;
        const std::optional<Seat> controls = devices != nullptr ? feed.controlsOf(remark.seat) : std::nullopt;
        Bubble& bubble = notices.bubbles.emplace_back(remark.position,
                                                      theme.teamColour(feed.game().teamOf(feed.level(), remark.seat)));
        for (const Remark::Line& line : remark.lines) {
            if (const std::optional<Phrase> text = textOf(line, game)) {
                bubble.lines.push_back(
                    {controls && line.action ? devices->controlLabel({*controls, *line.action}) : QString(),
                     translate(*text), line.isPicked});
            }
        }
    }
    for (const ShownStat& stat : shownStats(feed.scene().stats, game)) {
        if (stat.is(StatSpec::Style::Alarm)) {
            notices.alarm = translate(stat.text());
            notices.alarmLabel = translate(stat.spec->label);
        }
    }
    return notices;
}

void Notices::paint(QPainter& painter, const QRect& view, const CharacterArea& areaOf) const {
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<QRectF> taken;
    taken.reserve(signs.size() + bubbles.size());
    for (const Sign& sign : signs) {
        taken.push_back(paintSign(painter, sign.text, areaOf(sign.position), view, taken));
    }
    for (const Bubble& bubble : bubbles) {
        const BubbleLayout layout(bubble, textPixelsIn(view));
        taken.push_back(placeBubble(layout.size(), areaOf(bubble.position), view, taken));
        layout.paint(painter, taken.back());
    }
    if (!alarm.isEmpty()) {
        paintAlarm(painter, *this, view);
    }
}

} // namespace gridfire
