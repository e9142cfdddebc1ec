#include "ui/board/Captions.h"

#include "ui/style/Style.h"

#include <QPainter>
#include <QPainterPath>

namespace gridfire {
namespace {

constexpr qreal captionPadding = 9;
constexpr qreal pointer = 9;

struct PlacedTag {
    const Captions::Tag* tag = nullptr;
    QPointF tip;
    QRectF box;
};

/// Clear of those that are placed already.
PlacedTag place(QPainter& painter, const Captions::Tag& tag, const QRectF& character, const QRect& view,
                const std::vector<PlacedTag>& placed) {
    // Towards the middle of the view, where there is room.
    const qreal down = character.center().y() < view.center().y() ? 1 : -1;
    const QPointF tip(character.center().x(), down > 0 ? character.bottom() : character.top());
    QRectF box = painter.boundingRect(QRectF(), Qt::AlignCenter, tag.text)
                     .adjusted(-captionPadding, -captionPadding / 2, captionPadding, captionPadding / 2);
    box.moveCenter(tip + QPointF(0, down * (pointer + (box.height() / 2))));
    box.moveLeft(std::max(captionPadding / 2, std::min(box.left(), view.width() - box.width() - (captionPadding / 2))));
    while (std::ranges::any_of(
        placed, [&](const PlacedTag& other) { return (other.box + QMarginsF(4, 4, 4, 4)).intersects(box); })) {
        box.translate(0, down * 2);
    }
    return {&tag, tip, box};
}

void paintTags(QPainter& painter, const std::vector<PlacedTag>& tags) {
    painter.setPen(Qt::NoPen);
    for (const auto& [tag, tip, box] : tags) {
        const qreal edge = std::clamp(tip.y(), box.top(), box.bottom());
        painter.setBrush(tag->colour);
        painter.drawPolygon(QList<QPointF>{tip, {tip.x() - pointer, edge}, {tip.x() + pointer, edge}});
    }
    painter.setBrush(colour::shadow);
    for (const auto& [tag, tip, box] : tags) {
        painter.setPen(QPen(tag->colour, 3));
        painter.drawRoundedRect(box, captionPadding, captionPadding);
        painter.setPen(colour::text);
        painter.drawText(box, Qt::AlignCenter, tag->text);
    }
}

void paintFootnote(QPainter& painter, const QString& text, const QRect& view) {
    const QRectF box =
        painter.boundingRect(QRectF(view.adjusted(0, 0, 0, -14)), Qt::AlignHCenter | Qt::AlignBottom, text);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(colour::shadow, 230));
    painter.drawRoundedRect(box.adjusted(-12, -6, 12, 6), 9, 9);
    painter.setPen(colour::text);
    painter.drawText(box, Qt::AlignCenter, text);
}

void paintBanner(QPainter& painter, const QString& text, const QRect& view, bool makesWay) {
    QPainterPath letters;
    letters.addText(0, 0, fontOf(std::max(view.height() / 4, 1), QFont::Black), text);
    letters.translate(QRectF(view).center() - letters.boundingRect().center() -
                      QPointF(0, makesWay ? view.height() / 3.0 : 0));
    const QPen outline(colour::shadow, view.height() / 36.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    painter.strokePath(letters.translated(0, outline.widthF() / 2), outline);
    painter.strokePath(letters, outline);
    QLinearGradient fire(letters.boundingRect().topLeft(), letters.boundingRect().bottomLeft());
    fire.setStops({{0, colour::accent.lighter(165)}, {0.5, colour::accent}, {1, colour::ember}});
    painter.fillPath(letters, fire);
}

} // namespace

void Captions::paint(QPainter& painter, const QRect& view, const std::function<QRectF(Point)>& areaOf) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(fontOf(std::max(13, view.height() / 56)));
    std::vector<PlacedTag> placed;
    placed.reserve(tags.size());
    for (const Tag& tag : tags) {
        placed.push_back(place(painter, tag, areaOf(tag.position), view, placed));
    }
    paintTags(painter, placed);
    if (!footnote.isEmpty()) {
        paintFootnote(painter, footnote, view);
    }
    if (!banner.isEmpty()) {
        // A camera that follows has the player in the very middle.
        const int reach = view.height() / 5;
        const QRectF middle = QRectF(view.center(), QSizeF()).marginsAdded(QMarginsF() + reach);
        paintBanner(painter, banner, view, std::ranges::any_of(tags, [&](const Tag& tag) {
                        return middle.contains(areaOf(tag.position).center());
                    }));
    }
}

} // namespace gridfire
