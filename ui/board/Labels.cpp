#include "ui/board/Labels.h"

#include "gamecore/model/parts/Battles.h"
#include "gamecore/present/Cloaks.h"
#include "gamecore/present/HudModel.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QFontMetrics>
#include <QPainter>
#include <QTextBoundaryFinder>

#include <ranges>

namespace gridfire {
namespace {

constexpr int maxTagLetters = 12;

QString initialOf(const std::string& name) {
    const QString text = QString::fromStdString(name);
    return text.left(QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, text).toNextBoundary()).toUpper();
}

std::vector<Labels::Person> peopleAtScreen(const Feed& feed, const Theme& theme) {
    const SeatSet own = feed.ownSeatsInRound();
    const PerSeat<std::string>& names = feed.setup().names;
    std::vector<Labels::Person> people;
    for (const SeatState& seat : feed.scene().seats) {
        if (own.size() > 1 && own.contains(seat.seat)) {
            const QString initial = initialOf(names[seat.seat]);
            const bool tells = !initial.isEmpty() && std::ranges::count(own, initial, [&](Seat other) {
                                                         return initialOf(names[other]);
                                                     }) == 1;
            // "Player 3" has the third keys, in whichever seat.
            const Seat keys = feed.setup().controls[seat.seat].value_or(seat.seat);
            people.push_back({seat.seat, translate(nameOfSeat(seat.seat, feed.setup())),
                              tells ? initial : QString::number(numberOf(keys)), theme.teamColour(seat.team)});
        }
    }
    return people;
}

std::vector<Labels::NameTag> nameTagsIn(const Feed& feed, const Theme& theme) {
    const Scene& scene = feed.scene();
    const SeatSet own = feed.ownSeatsInRound();
    const bool hasFreeTeams = feed.game().info().parts.find<part::FreeTeams>() != nullptr;
    // Where teams are large, a mark finds one's own character, and only two of those in a team need telling apart.
    const SeatSet named = hasFreeTeams ? feed.setup().people() : own;
    std::vector<Labels::NameTag> tags;
    for (const SeatState& seat : scene.seats) {
        const auto isLookalike = [&](const SeatState& other) {
            return other.team == seat.team && other.seat != seat.seat && (hasFreeTeams || own.contains(other.seat));
        };
        // During the countdown, the tag with a player's keys has the name.
        const bool hasKeysTag = own.contains(seat.seat) && feed.status().phase == MatchStatus::Phase::Countdown;
        if (named.contains(seat.seat) && seat.character && !hasKeysTag && mayPointAt(scene, seat, own) &&
            std::ranges::any_of(scene.seats, isLookalike)) {
            tags.push_back({seat.position, shortened(translate(nameOfSeat(seat.seat, feed.setup())), maxTagLetters),
                            theme.teamColour(seat.team), own.contains(seat.seat)});
        }
    }
    return tags;
}

} // namespace

QColor inkOn(const QColor& background) {
    return qGray(background.rgb()) > 110 ? colour::shadow : QColor(Qt::white);
}

Labels Labels::of(const Feed& feed, const Theme& theme) {
    if (feed.game().info().isTurnBased()) {
        return {};
    }
    Labels labels{peopleAtScreen(feed, theme), nameTagsIn(feed, theme)};
    for (const KnockOutLine& line : feed.terms().hasRivals ? recentKnockOuts(feed) : std::vector<KnockOutLine>()) {
        labels.news.push_back({translate(line.text), line.by ? theme.teamColour(line.creditedTeam) : QColor(),
                               theme.teamColour(line.victimsTeam)});
    }
    return labels;
}

void Labels::paintNameTags(QPainter& painter, const CharacterArea& areaOf, const PlaceFilter& isShown) const {
    constexpr qreal tip = 4;
    const QFont font = fontOf(11);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const NameTag& tag : nameTags) {
        if (!isShown(tag.position)) {
            continue;
        }
        const QRectF character = areaOf(tag.position);
        QRectF box(0, 0, QFontMetrics(font).horizontalAdvance(tag.name) + 10, 15);
        box.moveCenter({character.center().x(), character.top() - tip - (box.height() / 2)});
        // It is see-through, since a bomb may lie behind it.
        painter.setOpacity(tag.isOwn ? 0.88 : 0.75);
        drawBox(painter, box, 6, tag.isOwn ? tag.colour : colour::shadow,
                QPen(tag.isOwn ? Qt::white : tag.colour, 1.2));
        if (tag.isOwn) {
            const QPointF root(box.center().x(), box.bottom());
            painter.setPen(Qt::NoPen);
            painter.setBrush(Qt::white);
            painter.drawPolygon(QList{root - QPointF(tip, 0), root + QPointF(tip, 0), root + QPointF(0, tip + 1)});
        }
        painter.setOpacity(1);
        drawText(painter, box, tag.name, font, tag.isOwn ? inkOn(tag.colour) : colour::text);
    }
}

void Labels::paintNews(QPainter& painter, const QRect& view) const {
    const int pixels = std::max(13, view.height() / 52);
    const QFont font = fontOf(pixels);
    const int height = pixels + 11;
    painter.setRenderHint(QPainter::Antialiasing);
    int right = view.right() - 6;
    for (const News& item : news | std::views::reverse) {
        const int width =
            std::min(QFontMetrics(font).horizontalAdvance(item.text) + (2 * height) + 2, view.width() - 12);
        const QRect box(right - width, 5, width, height);
        if (box.left() < 0) {
            break;
        }
        drawBox(painter, box, height / 2.0, withAlpha(colour::shadow, 225),
                QPen(item.credited.isValid() ? item.credited : colour::line, 1.5));
        drawLine(painter, box.adjusted(height, 0, -height, 0), item.text, font, colour::text, Qt::AlignHCenter);
        const QRectF dot = QRectF(box.topLeft(), QSizeF(height, height)) - (QMarginsF() + (height * 0.28));
        if (item.credited.isValid()) {
            drawBox(painter, dot, dot.height() / 2, item.credited);
        }
        const QRectF cross = item.credited.isValid() ? dot.translated(width - height, 0) : dot;
        painter.setPen(QPen(item.victim, 3, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(cross.topLeft(), cross.bottomRight());
        painter.drawLine(cross.bottomLeft(), cross.topRight());
        right = box.left() - 6;
    }
}

} // namespace gridfire
