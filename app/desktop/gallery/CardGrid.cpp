#include "app/desktop/gallery/CardGrid.h"

#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace gridfire {
namespace {

constexpr int gap = 5;
constexpr int frame = 4;
constexpr int textHeight = 42;
constexpr QSize minCellSize{CardGrid::pictureSize.width() + (2 * (gap + frame)),
                            CardGrid::pictureSize.height() + textHeight + (2 * gap) + frame};

class CardDelegate final : public QStyledItemDelegate {
public:
    CardDelegate(std::function<CardGrid::Card(int)> cardAt, QListView* grid)
        : QStyledItemDelegate(grid), m_cardAt(std::move(cardAt)), m_grid(*grid) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return minCellSize;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const CardGrid::Card card = m_cardAt(index.row());
        const QRect area = option.rect.adjusted(gap, gap, -gap, -gap);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const QColor edge =
            isSelected ? (m_grid.hasFocus() ? colour::accent : colour::accent.darker(150)) : colour::dim;
        painter->setPen(isSelected || option.state.testFlag(QStyle::State_HasFocus) ? QPen(edge, 3) : QPen(Qt::NoPen));
        painter->setBrush(isSelected || option.state.testFlag(QStyle::State_MouseOver) ? colour::raised
                                                                                       : colour::panel);
        painter->drawRoundedRect(area, 12, 12);

        const QRect picture(area.topLeft() + QPoint(frame, frame), CardGrid::pictureSize);
        if (card.picture.isNull()) {
            icon("broken").paint(painter, picture.adjusted(40, 40, -40, -40));
        } else {
            QPainterPath rounded;
            rounded.addRoundedRect(picture, 9, 9);
            painter->setClipPath(rounded, Qt::IntersectClip);
            painter->drawPixmap(picture, card.picture);
            painter->setClipping(false);
        }
        QRect line(area.left() + 10, picture.bottom() + 4, area.width() - 20, 19);
        for (const auto& [text, font, tone] : {std::tuple{card.title, fontOf(14), colour::text},
                                               std::tuple{card.subtitle, fontOf(11, QFont::Normal),
                                                          card.picture.isNull() ? colour::danger : colour::dim}}) {
            painter->setFont(font);
            painter->setPen(tone);
            painter->drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                              QFontMetrics(font).elidedText(shortened(text), Qt::ElideRight, line.width()));
            line.translate(0, 17);
        }
        painter->restore();
    }

private:
    std::function<CardGrid::Card(int)> m_cardAt;
    const QListView& m_grid;
};

} // namespace

CardGrid::CardGrid(QAbstractItemModel* rows, std::function<Card(int)> cardAt) {
    setProperty("role", "bare");
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(NoEditTriggers);
    setMouseTracking(true);
    setItemDelegate(new CardDelegate(std::move(cardAt), this));
    setModel(rows);
}

void CardGrid::setEmptyText(const QString& text) {
    m_emptyText = text;
    viewport()->update();
}

void CardGrid::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (model()->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(colour::dim);
        painter.setFont(fontOf(16, QFont::Normal));
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    }
}

void CardGrid::resizeEvent(QResizeEvent* event) {
    // The room that is left over is shared between the cards.
    const int width = viewport()->width() - 1;
    setGridSize({width / std::max(width / minCellSize.width(), 1), minCellSize.height()});
    QListView::resizeEvent(event);
    verticalScrollBar()->setSingleStep(minCellSize.height() / 6);
}

void CardGrid::keyPressEvent(QKeyEvent* event) {
    // On macOS a list takes Enter to mean edit.
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid()) {
        Q_EMIT activated(currentIndex());
    } else {
        QListView::keyPressEvent(event);
    }
}

} // namespace gridfire
