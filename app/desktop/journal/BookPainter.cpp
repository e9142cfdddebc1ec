#include "app/desktop/journal/BookPainter.h"

#include "gamecore/store/text/Translate.h"
#include "ui/results/Keepsakes.h"
#include "ui/style/Style.h"

#include <QLocale>
#include <QPainter>

namespace gridfire {
namespace {

namespace bookColour {
constexpr QColor paper{0xf6, 0xe8, 0xc8};
constexpr QColor mat{0xe9, 0xd6, 0xab};
constexpr QColor ink{0x43, 0x29, 0x18};
constexpr QColor faded{0x7a, 0x5c, 0x3c};
constexpr QColor unknown{0xb4, 0x9a, 0x6e};
constexpr QColor leather{0x7d, 0x2c, 0x30};
} // namespace bookColour

QRect squareIn(const QRect& area, int side) {
    return {area.left() + ((area.width() - side) / 2), area.top() + ((area.height() - side) / 2), side, side};
}

} // namespace

void BookPainter::paintCover(const QRect& cover, const QRect& pages) const {
    drawBox(painter, cover.adjusted(2, 2, -2, -2), grown(16), bookColour::leather,
            QPen(bookColour::leather.darker(220), 3));
    drawBox(painter, cover.marginsRemoved(QMargins() + grown(7)), grown(11), Qt::NoBrush,
            QPen(withAlpha(colour::accent, 170), grown(1), Qt::DashLine));
    for (const int depth : {6, 3}) {
        drawBox(painter, pages.translated(0, grown(depth)), grown(8), bookColour::mat, QPen(bookColour::unknown, 1));
    }
    QLinearGradient paper(pages.topLeft(), pages.topRight());
    paper.setStops({{0, bookColour::mat},
                    {0.03, bookColour::paper},
                    {0.46, bookColour::paper},
                    {0.498, bookColour::unknown},
                    {0.5, bookColour::faded},
                    {0.502, bookColour::unknown},
                    {0.54, bookColour::paper},
                    {0.97, bookColour::paper},
                    {1, bookColour::mat}});
    drawBox(painter, pages, grown(8), paper, QPen(bookColour::unknown, 1));
}

void BookPainter::paintHeading(const QRect& area, const JournalSection& section) const {
    const bool isOfScores = section.leaves.empty() || section.leaves.front().kind == JournalLeaf::Kind::Score;
    drawLine(painter, area, section.label, fontOf(grown(20), QFont::ExtraBold), bookColour::leather);
    drawLine(painter, area, isOfScores ? QString() : section.count, fontOf(grown(16)), bookColour::faded,
             Qt::AlignRight);
    painter.fillRect(area.left(), area.bottom(), area.width(), grown(2), bookColour::unknown);
}

void BookPainter::paintRemark(const QRect& area, const QString& text) const {
    painter.setFont(fontOf(grown(15), QFont::Normal));
    painter.setPen(bookColour::faded);
    painter.drawText(area, int{Qt::AlignCenter} | Qt::TextWordWrap, text);
}

void BookPainter::paintRibbon(const QRect& area, const JournalSection& section, Emphasis emphasis) const {
    const bool isOpen = emphasis >= Emphasis::Current;
    // Its right end is tucked under the book.
    const QRect ribbon = area.adjusted(isOpen ? 2 : grown(10), 1, grown(12), -2);
    const QColor closed = emphasis == Emphasis::Hovered ? colour::line : colour::raised;
    drawBox(painter, ribbon, grown(8), isOpen ? bookColour::paper : closed,
            emphasis == Emphasis::Focused ? QPen(colour::accent, 3) : QPen(Qt::NoPen));
    QRect words(QPoint(ribbon.left() + grown(7), ribbon.top()), QPoint(area.right() - grown(6), ribbon.bottom()));
    if (const int side = std::min(ribbon.height() - grown(7), grown(20)); section.emblem) {
        painter.drawPixmap(words.left(), words.top() + ((words.height() - side) / 2),
                           keepsakeOf(*section.emblem, game, side, ratioOf(painter)));
        if (std::ranges::any_of(section.leaves, &JournalLeaf::isNew)) {
            icon("star").paint(&painter, ribbon.left() + 1, ribbon.top(), grown(14), grown(14));
        }
        words.setLeft(words.left() + side + grown(6));
    }
    const QFont small = fontOf(grown(11));
    drawLine(painter, words, section.count, small, isOpen ? bookColour::faded : colour::dim, Qt::AlignRight);
    drawLine(painter, words.adjusted(0, 0, -QFontMetrics(small).horizontalAdvance(section.count) - 4, 0), section.label,
             fontOf(grown(13)), isOpen ? bookColour::ink : colour::text);
}

void BookPainter::paintMat(const QRect& area, Emphasis emphasis) const {
    const std::array pens{QPen(Qt::NoPen), QPen(bookColour::unknown, 2), QPen(bookColour::faded, 2),
                          QPen(colour::ember, 3)};
    drawBox(painter, area.adjusted(2, 2, -2, -2), grown(8),
            emphasis >= Emphasis::Current ? bookColour::paper.lighter(104) : bookColour::mat,
            pens[static_cast<std::size_t>(emphasis)]);
}

void BookPainter::paintPictures(const QRect& area, const JournalLeaf& leaf) const {
    const auto count = static_cast<int>(leaf.pictures.size());
    const int side = std::min(area.height(), area.width() * 5 / ((4 * count) + 1));
    const int pitch = side * 4 / 5;
    QRect place = squareIn(area, side).translated(-pitch * (count - 1) / 2, 0);
    for (int team = 1; const Keyword& thing : leaf.pictures) {
        if (leaf.kind == JournalLeaf::Kind::Feat) {
            drawMedal(painter, place, thing, game, leaf.isKnown);
        } else {
            const QPixmap picture = keepsakeOf(thing, game, side, ratioOf(painter), team++);
            painter.drawPixmap(place.topLeft(), leaf.isKnown ? picture : silhouetteOf(picture, bookColour::unknown));
        }
        place.translate(pitch, 0);
    }
}

void BookPainter::paintTile(const QRect& area, const JournalLeaf& leaf, Emphasis emphasis) const {
    const bool isFeat = leaf.kind == JournalLeaf::Kind::Feat;
    if (!isFeat || emphasis != Emphasis::None) {
        paintMat(area, emphasis);
    }
    paintPictures(squareIn(area, area.width() * (isFeat ? 88 : 76) / 100), leaf);
    const int badge = std::max(area.width() / 4, grown(16));
    if (leaf.isLocked) {
        icon("padlock").paint(&painter, area.right() - badge - 2, area.bottom() - badge - 2, badge, badge);
    }
    if (leaf.isNew) {
        icon("star").paint(&painter, area.right() - badge, area.top() + 1, badge, badge);
    }
}

void BookPainter::paintScoreRow(const QRect& area, const JournalLeaf& leaf, int place, Emphasis emphasis) const {
    paintMat(area, emphasis);
    const QRect inside = area.adjusted(grown(8), 0, -grown(10), 0);
    const int side = area.height() - grown(11);
    const QRect party(inside.left() + grown(26), area.top() + ((area.height() - side) / 2), (side * 17 / 5) + 1, side);
    drawLine(painter, inside, QString::number(place), fontOf(grown(15), QFont::ExtraBold), bookColour::leather);
    paintPictures(party, leaf);
    const QFont large = fontOf(grown(17), QFont::ExtraBold);
    drawLine(painter, inside, leaf.title, large, bookColour::ink, Qt::AlignRight);
    const QPoint end(inside.right() - QFontMetrics(large).horizontalAdvance(leaf.title) - grown(6), area.bottom());
    drawLine(painter, {QPoint(party.right() + grown(8), area.top()), end}, leaf.caption,
             fontOf(grown(12), QFont::Normal), bookColour::faded);
}

void BookPainter::paintLeaf(const QRect& page, const JournalLeaf& leaf) const {
    QRect rest = page;
    const auto takeTop = [&](int height) {
        const QRect part(rest.topLeft(), QSize(rest.width(), height));
        rest.setTop(part.bottom() + 1);
        return part;
    };
    const QRect plate = takeTop(page.height() * 42 / 100);
    QRadialGradient wash(plate.center(), plate.height() / 2.0);
    wash.setStops(
        {{0.6, leaf.isKnown ? withAlpha(colour::accent, 90) : bookColour::mat}, {1, withAlpha(bookColour::paper, 0)}});
    painter.fillRect(plate, wash);
    paintPictures(plate.marginsRemoved(QMargins(0, 1, 0, 1) * (plate.height() / 10)), leaf);
    drawLine(painter, takeTop(grown(34)), leaf.title, fontOf(grown(23), QFont::ExtraBold), bookColour::ink,
             Qt::AlignHCenter);
    if (!leaf.caption.isEmpty()) {
        drawLine(painter, takeTop(grown(20)), leaf.caption, fontOf(grown(13)), bookColour::leather, Qt::AlignHCenter);
    }
    takeTop(grown(8));
    if (!leaf.links.empty()) {
        rest.setBottom(rest.bottom() - grown(58));
        paintLinks({rest.bottomLeft(), page.bottomRight()}, leaf);
    }
    if (leaf.goal > 1) {
        rest.setBottom(rest.bottom() - grown(30));
        paintBar({rest.left() + grown(24), rest.bottom() + grown(3), rest.width() - grown(48), grown(20)}, leaf);
    }
    painter.setFont(fontOf(grown(15), QFont::Normal));
    painter.setPen(bookColour::ink);
    painter.drawText(rest, int{Qt::AlignHCenter} | Qt::TextWordWrap, leaf.text);
}

void BookPainter::paintBar(const QRect& area, const JournalLeaf& leaf) const {
    const qreal radius = area.height() / 2.0;
    drawBox(painter, area, radius, bookColour::mat, QPen(bookColour::unknown, 1));
    if (leaf.progress > 0) {
        const qreal width = std::max(area.width() * static_cast<qreal>(leaf.progress) / leaf.goal, 2 * radius);
        drawBox(painter, QRectF(area.topLeft(), QSizeF(width, area.height())), radius, colour::accent,
                QPen(colour::accent.darker(140), 1));
    }
    drawText(painter, area, QLocale().toString(leaf.progress) + " / " + QLocale().toString(leaf.goal),
             fontOf(grown(12)), bookColour::ink);
}

void BookPainter::paintLinks(const QRect& area, const JournalLeaf& leaf) const {
    drawBox(painter, area, grown(10), bookColour::mat);
    const int side = area.height() - grown(14);
    QRect words = area.marginsRemoved(QMargins(10, 7, 8, 7) * zoom);
    QStringList names;
    for (const Keyword& link : leaf.links) {
        painter.drawPixmap(words.topLeft(), keepsakeOf(link, game, side, ratioOf(painter)));
        words.setLeft(words.left() + side + grown(8));
        names.push_back(translate(link.label));
    }
    drawLine(painter, words.adjusted(0, 0, 0, -words.height() / 2), leaf.linksLabel, fontOf(grown(12)),
             bookColour::faded);
    drawLine(painter, words.adjusted(0, words.height() / 2, 0, 0), names.join(", "), fontOf(grown(15)),
             bookColour::ink);
}

} // namespace gridfire
