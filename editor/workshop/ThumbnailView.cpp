#include "editor/workshop/ThumbnailView.h"

#include "gamecore/store/text/Translate.h"
#include "ui/clears/ProofCache.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QKeyEvent>
#include <QPainterPath>
#include <QScrollBar>
#include <QStringListModel>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace gridfire {
namespace {

constexpr int cardGap = 4;
constexpr int cardFrame = 3;
constexpr int lineHeight = 18;
constexpr int markSide = 18;

void drawPicture(QPainter& painter, const QRect& area, const QPixmap& picture, const char* substitute) {
    if (picture.isNull()) {
        drawBox(painter, area, 7, colour::shadow);
        icon(substitute).paint(&painter, area.marginsRemoved(QMargins() + (area.height() / 4)));
        return;
    }
    QPainterPath rounded;
    rounded.addRoundedRect(area, 7, 7);
    painter.save();
    painter.setClipPath(rounded, Qt::IntersectClip);
    painter.drawPixmap(area, picture);
    painter.restore();
}

/// A world's cards share a band of one colour, which is a banner with its name on the first of them.
void drawWorld(QPainter& painter, const QRect& picture, const ThumbnailView::Card& card) {
    constexpr std::array tones{colour::success, colour::axis, colour::accent, QColor(0xd9, 0x9b, 0xff), colour::danger};
    const QColor tone = tones[(card.world - 1) % tones.size()];
    const int height = card.worldName.isEmpty() ? 5 : markSide;
    const QRect band(picture.left(), picture.bottom() + 1 - height, picture.width(), height);
    drawBox(painter, band, std::min(height / 2, 6), tone);
    drawLine(painter, band.adjusted(5, 0, -3, 0), shortened(card.worldName), fontOf(11, QFont::ExtraBold),
             colour::shadow);
}

/// Each mark has a shape and a corner of its own, so that colour alone tells nothing.
void drawMarks(QPainter& painter, const QRect& picture, const ThumbnailView::Card& card) {
    const QRect inside = picture.marginsRemoved(QMargins() + 2);
    const auto markAt = [&](Qt::Alignment corner, int width, const QColor& fill) {
        const QRect mark = QStyle::alignedRect(Qt::LeftToRight, corner, {width, markSide}, inside);
        drawBox(painter, mark, markSide / 2.0, fill);
        return mark;
    };
    const QColor dark = withAlpha(colour::shadow, 225);
    if (card.number > 0) {
        const QString number = QString::number(card.number);
        const int width = std::max(QFontMetrics(fontOf(11)).horizontalAdvance(number) + 8, markSide);
        drawText(painter, markAt(Qt::AlignTop | Qt::AlignLeft, width, dark), number, fontOf(11), colour::text);
    }
    if (card.world > 0) {
        drawWorld(painter, picture, card);
    }
    if (card.isOptional) {
        const QRect mark(inside.center().x() - (markSide / 2), inside.top(), markSide, markSide);
        drawBox(painter, mark, markSide / 2.0, dark);
        icon("branch").paint(&painter, mark.adjusted(1, 1, -1, -1));
    }
    if (card.isPack) {
        icon("pack").paint(&painter, markAt(Qt::AlignTop | Qt::AlignLeft, markSide + 10, dark).adjusted(0, 1, 0, -1));
    }
    if (card.isUnsaved) {
        icon("edit").paint(&painter,
                           markAt(Qt::AlignTop | Qt::AlignRight, markSide, colour::ember).adjusted(2, 2, -2, -2));
    }
    if (card.thumbnail.error) {
        icon("error").paint(&painter, markAt(Qt::AlignBottom | Qt::AlignRight, markSide, dark));
    } else if (const std::optional<ProofLine> proof = ProofCache::instance().find(card.thumbnail.digest)) {
        icon(proof->wins ? "ok" : "warning")
            .paint(&painter, markAt(Qt::AlignBottom | Qt::AlignRight, markSide, dark).adjusted(1, 1, -1, -1));
    }
}

class ThumbnailDelegate final : public QStyledItemDelegate {
public:
    explicit ThumbnailDelegate(ThumbnailView& view) : QStyledItemDelegate(&view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return m_view.cellSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const ThumbnailView::Card card = m_view.cardAt(index.row());
        const QRect area = option.rect.marginsRemoved(QMargins() + cardGap);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
        const QColor edge = hasFocus ? colour::text : colour::accent;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        drawBox(*painter, area, 9,
                isSelected || option.state.testFlag(QStyle::State_MouseOver) ? colour::raised : colour::panel,
                isSelected || hasFocus ? QPen(edge, 2) : QPen(Qt::NoPen));
        const QRect picture(area.topLeft() + QPoint(cardFrame, cardFrame), m_view.pictureSize());
        drawPicture(*painter, picture, card.thumbnail.picture, card.thumbnail.error ? "broken" : "pack");
        drawMarks(*painter, picture, card);

        drawTexts(*painter, area, picture, card, isSelected ? colour::accent : colour::text);
        painter->restore();
    }

private:
    void drawTexts(QPainter& painter, const QRect& area, const QRect& picture, const ThumbnailView::Card& card,
                   const QColor& tone) const {
        using enum ThumbnailView::Shape;
        if (m_view.shape() == Row) {
            const QRect beside = area.adjusted(picture.width() + (3 * cardFrame), 0, -cardFrame, 0);
            // It has two lines, of which a break between words leaves some room unused.
            const QString title =
                QFontMetrics(fontOf(11)).elidedText(shortened(card.title), Qt::ElideRight, beside.width() * 7 / 4);
            painter.setFont(fontOf(11));
            painter.setPen(tone);
            painter.drawText(beside, Qt::AlignVCenter | Qt::TextWordWrap, title);
            return;
        }
        const QRect line(picture.left() + 3, picture.bottom() + 2, picture.width() - 6, lineHeight);
        drawLine(painter, line, shortened(card.title), fontOf(m_view.shape() == Grid ? 13 : 11), tone);
        if (m_view.shape() == Grid) {
            const std::optional<Phrase>& error = card.thumbnail.error;
            const QColor noteTone = card.isPack ? colour::axis : colour::dim;
            drawLine(painter, line.translated(0, lineHeight - 2),
                     shortened(error ? translateSentence(*error) : card.note), fontOf(11, QFont::Normal),
                     error ? colour::danger : noteTone);
        }
    }

    const ThumbnailView& m_view;
};

} // namespace

ThumbnailView::ThumbnailView() : m_titles(new QStringListModel(this)) {
    setProperty("role", "bare");
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionRectVisible(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(NoEditTriggers);
    setMouseTracking(true);
    setItemDelegate(new ThumbnailDelegate(*this));
    QListView::setModel(m_titles);
    connect(&ProofCache::instance(), &ProofCache::judged, viewport(), qOverload<>(&QWidget::update));
}

QSize ThumbnailView::pictureSize() const {
    if (m_shape == Shape::Row) {
        return {56, 42};
    }
    return m_shape == Shape::Grid ? QSize(144, 108) : QSize(88, 66);
}

QSize ThumbnailView::cellSize() const {
    constexpr int nameWidth = 72;
    const int lines = m_shape == Shape::Grid ? 2 : 1;
    return pictureSize().grownBy(QMargins() + cardGap + cardFrame) +
           (m_shape == Shape::Row ? QSize(nameWidth, 0) : QSize(0, (lines * lineHeight) - 1));
}

void ThumbnailView::setShape(Shape shape) {
    m_shape = shape;
    const bool isRow = shape == Shape::Row;
    setWrapping(!isRow);
    setVerticalScrollBarPolicy(isRow ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(isRow ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    const QSize least =
        cellSize() + QSize(verticalScrollBar()->sizeHint().width() + 1, horizontalScrollBar()->sizeHint().height());
    setMinimumSize(least);
    setMaximumSize(shape == Shape::Column ? least.width() : QWIDGETSIZE_MAX, isRow ? least.height() : QWIDGETSIZE_MAX);
    spreadCards();
    // The view keeps the size of its first card until it lays them all out again.
    doItemsLayout();
}

void ThumbnailView::setTitles(const QStringList& titles) {
    m_titles->setStringList(titles);
    executeDelayedItemsLayout();
}

std::vector<int> ThumbnailView::selectedRows() const {
    std::vector<int> rows;
    std::ranges::transform(selectionModel()->selectedIndexes(), std::back_inserter(rows), &QModelIndex::row);
    std::ranges::sort(rows);
    return rows;
}

void ThumbnailView::selectRows(const std::vector<int>& rows) {
    QItemSelection selection;
    for (const int row : rows) {
        // One range for each run of rows keeps a selection of thousands quick.
        const bool continues = !selection.isEmpty() && selection.back().bottom() == row - 1;
        selection.select(m_titles->index(continues ? selection.takeLast().top() : row), m_titles->index(row));
    }
    if (!rows.empty()) {
        selectionModel()->setCurrentIndex(m_titles->index(rows.front()), QItemSelectionModel::NoUpdate);
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void ThumbnailView::spreadCards() {
    const int width = std::max(viewport()->width() - 1, cellSize().width());
    setGridSize(m_shape == Shape::Row ? cellSize() : QSize(width / (width / cellSize().width()), cellSize().height()));
    horizontalScrollBar()->setSingleStep(cellSize().width() / 3);
    verticalScrollBar()->setSingleStep(cellSize().height() / 4);
}

bool ThumbnailView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QListView::viewportEvent(event);
    }
    constexpr int maxTipLetters = 300;
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const QModelIndex index = indexAt(help->pos()); index.isValid()) {
        const Card card = cardAt(index.row());
        const std::optional<ProofLine> proof = ProofCache::instance().find(card.thumbnail.digest);
        const QString note = proof ? translateSentence(proof->detail) : card.note;
        const QString detail = card.thumbnail.error ? translateSentence(*card.thumbnail.error) : note;
        QToolTip::showText(help->globalPos(),
                           plainToolTip(shortened(card.title) + " – " + shortened(detail, maxTipLetters)), viewport(),
                           visualRect(index));
    }
    return true;
}

void ThumbnailView::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (m_titles->rowCount() == 0 && m_shape == Shape::Grid) {
        QPainter painter(viewport());
        painter.setPen(colour::dim);
        painter.setFont(fontOf(16, QFont::Normal));
        painter.drawText(viewport()->rect().marginsRemoved(QMargins() + 24), Qt::AlignCenter | Qt::TextWordWrap,
                         m_emptyText);
    }
}

void ThumbnailView::resizeEvent(QResizeEvent* event) {
    spreadCards();
    QListView::resizeEvent(event);
}

void ThumbnailView::keyPressEvent(QKeyEvent* event) {
    // On macOS a list takes Enter to mean edit.
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid()) {
        Q_EMIT activated(currentIndex());
    } else {
        QListView::keyPressEvent(event);
    }
}

} // namespace gridfire
