#include "app/desktop/gallery/Card.h"

#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

namespace gridfire {
namespace {

/// The top margin has room for the edges of a stack.
constexpr QMargins cardMargins{5, 10, 5, 3};
constexpr QMargins pictureMargins{4, 4, 4, 42};
constexpr int pillHeight = 19;

} // namespace

CardLayout::CardLayout(QRect cell, qreal zoom)
    : m_zoom(zoom), m_frame(cell - (cardMargins * zoom)), m_picture(m_frame - (pictureMargins * zoom)) {}

QSize CardLayout::roomAroundPicture(qreal zoom) {
    return QSize(0, 0).grownBy((cardMargins * zoom) + (pictureMargins * zoom));
}

QRect CardLayout::menuButton() const {
    return {m_frame.right() - scaled(31), m_picture.bottom() + scaled(8), scaled(26), scaled(26)};
}

void CardLayout::paint(QPainter& painter, const Card& card, const Artwork* artwork, CardState state) const {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintFrame(painter, card, state);
    if (artwork != nullptr && !artwork->picture.isNull()) {
        painter.drawPixmap(m_picture, artwork->picture);
    } else {
        drawBox(painter, m_picture, pictureRadius(), colour::shadow);
        if (artwork != nullptr) {
            const int side = m_picture.height() / 2;
            icon("broken").paint(&painter,
                                 {m_picture.center().x() - (side / 2), m_picture.top() + scaled(6), side, side});
        }
    }
    paintMarks(painter, card);
    if (!card.damage.isEmpty()) {
        paintTrouble(painter, card.damage);
    } else if (artwork != nullptr && artwork->trouble) {
        paintTrouble(painter, translate(*artwork->trouble));
    } else {
        paintCount(painter, card);
    }

    const int left = m_frame.left() + scaled(10);
    const int right = card.hasMenu ? menuButton().left() - scaled(2) : m_frame.right() - scaled(10);
    const QRect line(left, m_picture.bottom() + scaled(4), right - left, scaled(19));
    drawLine(painter, line, shortened(card.title), fontOf(scaled(14)), colour::text);
    drawLine(painter, line.translated(0, scaled(17)), shortened(card.subtitle), fontOf(scaled(11), QFont::Normal),
             card.damage.isEmpty() ? colour::dim : colour::danger);
    if (card.hasMenu) {
        const bool isNear = state.isHovered || state.isSelected;
        drawBox(painter, menuButton(), scaled(8), isNear ? colour::line : colour::raised);
        icon("more").paint(&painter, menuButton() - (QMargins() + scaled(4)));
    }
    painter.restore();
}

void CardLayout::paintFrame(QPainter& painter, const Card& card, CardState state) const {
    if (card.isStack) {
        for (const int depth : {2, 1}) {
            const QRect edge(m_frame.left() + scaled(9 * depth), m_frame.top() - scaled(4 * depth),
                             m_frame.width() - scaled(18 * depth), scaled(30));
            drawBox(painter, edge, scaled(8), depth == 1 ? colour::line.lighter(125) : colour::raised,
                    QPen(colour::shadow, m_zoom));
        }
    }
    QPen outline(Qt::NoPen);
    if (state.isSelected) {
        outline = QPen(state.isActive ? colour::accent : colour::accent.darker(150), 3 * m_zoom);
    } else if (state.isCurrent || state.isHovered) {
        outline = QPen(state.isCurrent ? colour::dim : colour::line, 3 * m_zoom);
    }
    drawBox(painter, m_frame, scaled(12), state.isSelected || state.isHovered ? colour::raised : colour::panel,
            outline);
}

void CardLayout::paintMarks(QPainter& painter, const Card& card) const {
    const QFont font = fontOf(scaled(11));
    QRect pill(m_picture.topLeft() + QPoint(scaled(5), scaled(5)), QSize(0, scaled(pillHeight)));
    for (const CardMark& mark : card.marks) {
        pill.setWidth(QFontMetrics(font).horizontalAdvance(mark.text) + scaled(14));
        if (pill.right() > m_picture.right()) {
            pill.moveTo(m_picture.left() + scaled(5), pill.bottom() + scaled(4));
        }
        drawBox(painter, pill, pill.height() / 2.0, mark.colour, QPen(colour::shadow, 1.5 * m_zoom));
        drawText(painter, pill, mark.text, font, mark.colour.lightness() > 128 ? colour::shadow : colour::text);
        pill.moveLeft(pill.right() + scaled(5));
    }
}

void CardLayout::paintCount(QPainter& painter, const Card& card) const {
    if (card.count.isEmpty()) {
        return;
    }
    const int star = card.progress > 0 ? scaled(16) : 0;
    const int room = m_picture.width() - star - scaled(20);
    const bool isLong = QFontMetrics(fontOf(scaled(11))).horizontalAdvance(card.count) > room;
    const QFont font = isLong ? fontOf(scaled(10), QFont::Normal) : fontOf(scaled(11));
    const QString count = QFontMetrics(font).elidedText(card.count, Qt::ElideMiddle, room);
    QRect pill(0, 0, QFontMetrics(font).horizontalAdvance(count) + star + scaled(isLong ? 10 : 14), scaled(pillHeight));
    pill.moveBottomRight(m_picture.bottomRight() - QPoint(scaled(5), scaled(card.progress > 0 ? 15 : 5)));
    drawBox(painter, pill, pill.height() / 2.0, withAlpha(colour::shadow, 225));
    drawText(painter, pill.adjusted(star, 0, 0, 0), count, font, colour::text);
    if (card.progress > 0) {
        icon("star").paint(&painter, {pill.left() + scaled(4), pill.top(), star, pill.height()});
        QRectF bar(m_picture.left() + scaled(6), m_picture.bottom() - scaled(11), m_picture.width() - scaled(12),
                   scaled(7));
        drawBox(painter, bar, bar.height() / 2, colour::shadow, QPen(colour::shadow, 3 * m_zoom));
        bar.setWidth(std::max(bar.width() * card.progress, bar.height()));
        drawBox(painter, bar, bar.height() / 2, card.progress < 1 ? colour::accent : colour::success);
    }
}

void CardLayout::paintTrouble(QPainter& painter, const QString& trouble) const {
    constexpr int maxLines = 3;
    constexpr int flags = Qt::TextWordWrap | Qt::AlignTop;
    const QString text = shortened(trouble, 160);
    painter.setFont(fontOf(scaled(11), QFont::DemiBold));
    QRect words = m_picture.adjusted(scaled(26), 0, -scaled(5), -scaled(4));
    const int height = std::min(painter.fontMetrics().boundingRect(words, flags, text).height(),
                                maxLines * painter.fontMetrics().lineSpacing());
    words.setTop(words.bottom() + 1 - height);
    QRect band = m_picture;
    band.setTop(words.top() - scaled(4));
    drawBox(painter, band, pictureRadius(), withAlpha(mixed(colour::shadow, colour::danger, 0.4F), 240));
    icon("error").paint(&painter, {band.left() + scaled(5), words.top() - scaled(1), scaled(16), scaled(16)});
    painter.setPen(colour::text);
    painter.drawText(words, flags, text);
}

} // namespace gridfire
