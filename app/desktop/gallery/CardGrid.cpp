#include "app/desktop/gallery/CardGrid.h"

#include "app/desktop/WindowSize.h"
#include "ui/input/FocusMoves.h"
#include "ui/input/PadControl.h"
#include "ui/input/PhysicalKey.h"
#include "ui/style/Style.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace gridfire {

class CardGrid::Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(CardGrid* grid) : QStyledItemDelegate(grid), m_grid(*grid) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return m_grid.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        m_grid.paintCard(*painter, option, index.row());
    }

private:
    CardGrid& m_grid;
};

CardGrid::CardGrid(CardModel* cards, QSize smallestPicture, Flow flow)
    : m_cards(*cards), m_smallestPicture(smallestPicture) {
    cards->setParent(this);
    setProperty("role", "bare");
    setFlow(LeftToRight);
    setWrapping(flow == Flow::Wrapped);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setGridSize(smallestPicture + CardLayout::roomAroundPicture(1));
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(isWrapping() ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setEditTriggers(NoEditTriggers);
    setMouseTracking(true);
    setItemDelegate(new Delegate(this));
    setModel(cards);
    connect(cards, &QAbstractItemModel::modelAboutToBeReset, this,
            [this] { m_fallbackRow = std::max(currentIndex().row(), 0); });
    connect(cards, &QAbstractItemModel::modelReset, this, &CardGrid::restoreSelection);
    connect(cards, &QAbstractItemModel::modelReset, this, &CardGrid::fitCells);
    // The bar keeps its room, so that the cards do not jump, but shows only while there is something to scroll.
    verticalScrollBar()->setEnabled(false);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int /*min*/, int max) { verticalScrollBar()->setEnabled(max > 0); });
}

QString CardGrid::artworkKeyAt(int row) const {
    return QString(isWrapping() ? "grid|" : "row|") + m_cards.rowAt(row).id + '|' + m_cards.rowAt(row).stamp;
}

const Artwork* CardGrid::artworkAt(int row) const {
    return findArtwork(artworkKeyAt(row));
}

QRect CardGrid::menuButtonAt(int row) const {
    return CardLayout(visualRect(m_cards.index(row)), m_zoom).menuButton();
}

void CardGrid::setEmpty(Empty empty) {
    m_empty = std::move(empty);
    viewport()->update();
}

QStringList CardGrid::selection() const {
    QStringList ids = m_selected;
    ids.removeIf([this](const QString& id) { return m_cards.rowOf(id) < 0; });
    return ids;
}

void CardGrid::select(const QStringList& ids) {
    m_selected = ids;
    m_fallbackRow = 0;
    restoreSelection();
    scrollTo(currentIndex());
}

void CardGrid::restoreSelection() {
    const QScopedValueRollback restoring(m_isRestoring, true);
    if (selection().isEmpty() && m_cards.rowCount() > 0) {
        m_selected = {m_cards.rowAt(std::min(m_fallbackRow, m_cards.rowCount() - 1)).id};
    }
    QItemSelection rows;
    for (const QString& id : selection()) {
        // Neighbours share a range, since thousands of ranges would be slow.
        const QModelIndex index = m_cards.index(m_cards.rowOf(id));
        if (!rows.isEmpty() && rows.back().bottom() + 1 == index.row()) {
            rows.back() = QItemSelectionRange(rows.back().topLeft(), index);
        } else {
            rows.select(index, index);
        }
    }
    if (!rows.isEmpty()) {
        // What changes in the library must not scroll the user away from what they are looking at.
        setAutoScroll(false);
        selectionModel()->setCurrentIndex(rows.front().topLeft(), QItemSelectionModel::NoUpdate);
        selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
        setAutoScroll(true);
    }
    Q_EMIT selected();
}

void CardGrid::selectionChanged(const QItemSelection& added, const QItemSelection& removed) {
    QListView::selectionChanged(added, removed);
    if (!m_isRestoring) {
        m_selected.clear();
        for (const QModelIndex& index : selectionModel()->selectedIndexes()) {
            m_selected.push_back(m_cards.rowAt(index.row()).id);
        }
        Q_EMIT selected();
    }
}

void CardGrid::paintCard(QPainter& painter, const QStyleOptionViewItem& option, int row) {
    constexpr int drawingMilliseconds = 8;
    const CardLayout layout(option.rect, m_zoom);
    const QSize pixels = layout.picture().size() * devicePixelRatio();
    if (const Artwork* kept = artworkAt(row); !pixels.isEmpty() && (kept == nullptr || kept->pixels != pixels)) {
        if (!m_drawing.isValid()) {
            m_drawing.start();
        }
        if (m_drawing.hasExpired(drawingMilliseconds)) {
            QMetaObject::invokeMethod(
                this, [this, area = option.rect] { viewport()->update(area); }, Qt::QueuedConnection);
        } else {
            Artwork artwork = m_cards.draw(row, layout.picture().size(), devicePixelRatio());
            artwork.pixels = pixels;
            keepArtwork(artworkKeyAt(row), std::move(artwork), layout.pictureRadius());
        }
    }
    const QWidget* popup = QApplication::activePopupWidget();
    const bool isActive = hasFocus() || (popup != nullptr && popup->parent() == this);
    const bool showsSelection = isActive || !m_opensOnClick;
    Card card = m_cards.cardAt(row);
    card.hasMenu = card.hasMenu && m_commands;
    layout.paint(painter, card, artworkAt(row),
                 {.isSelected = showsSelection && option.state.testFlag(QStyle::State_Selected),
                  .isCurrent = option.state.testFlag(QStyle::State_HasFocus),
                  .isHovered = option.state.testFlag(QStyle::State_MouseOver),
                  .isActive = isActive});
}

void CardGrid::paintEmpty() {
    QPainter painter(viewport());
    const QRect all = viewport()->rect();
    const QSize picture = m_empty.picture.deviceIndependentSize().toSize();
    const int top = (all.height() - picture.height() - (m_empty.hint.isEmpty() ? 36 : 90)) / 2;
    painter.drawPixmap((all.width() - picture.width()) / 2, top, m_empty.picture);
    const QRect title(0, top + picture.height(), all.width(), 36);
    drawLine(painter, title, m_empty.title, fontOf(20), colour::text, Qt::AlignHCenter);
    painter.setFont(fontOf(14, QFont::Normal));
    painter.setPen(colour::dim);
    painter.drawText(QRect(all.width() / 6, title.bottom(), 2 * all.width() / 3, all.height()),
                     Qt::AlignHCenter | Qt::TextWordWrap, m_empty.hint);
}

void CardGrid::paintEvent(QPaintEvent* event) {
    m_drawing.invalidate();
    QListView::paintEvent(event);
    if (m_cards.rowCount() == 0) {
        paintEmpty();
    }
}

void CardGrid::resizeEvent(QResizeEvent* event) {
    fitCells();
    QListView::resizeEvent(event);
}

void CardGrid::fitCells() {
    m_zoom = zoomOf(*this);
    const QSize around = CardLayout::roomAroundPicture(m_zoom);
    const qreal aspect = static_cast<qreal>(m_smallestPicture.width()) / m_smallestPicture.height();
    if (isWrapping()) {
        // The room that is left over is shared between the cards.
        const int room = viewport()->width() - 1;
        const int smallest = qRound(m_smallestPicture.width() * m_zoom) + around.width();
        int columns = std::max(room / smallest, 1);
        if (m_opensOnClick) {
            // A few covers are drawn larger, so that they do not huddle in a corner.
            columns = std::min(columns, std::max(m_cards.rowCount(), 2));
        }
        const int width = room / columns;
        setGridSize({width, qRound((width - around.width()) / aspect) + around.height()});
    } else {
        const int height = viewport()->height();
        const int width = std::max(qRound((height - around.height()) * aspect), m_smallestPicture.width());
        setGridSize({width + around.width(), height});
    }
    verticalScrollBar()->setSingleStep(gridSize().height() / 6);
    horizontalScrollBar()->setSingleStep(gridSize().width() / 3);
}

void CardGrid::showMenuOf(const QModelIndex& index, std::optional<QPoint> place) {
    if (!index.isValid() || !m_commands) {
        return;
    }
    if (!selectionModel()->isSelected(index)) {
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    }
    setFocus();
    scrollTo(index);
    showMenu(*this, m_commands(), place.value_or(viewport()->mapToGlobal(menuButtonAt(index.row()).bottomLeft())));
}

bool CardGrid::isOnMenuButton(QPoint place) const {
    const QModelIndex index = indexAt(place);
    return m_commands && index.isValid() && menuButtonAt(index.row()).contains(place) &&
           m_cards.cardAt(index.row()).hasMenu;
}

bool CardGrid::event(QEvent* event) {
    if (PadEvent* pad = PadEvent::from(event)) {
        pad->setAccepted(pad->isDown && (pad->control == PadControl::X || pad->control == PadControl::Y));
        if (pad->isAccepted()) {
            showMenuOf(currentIndex());
        }
        return true;
    }
    return QListView::event(event);
}

void CardGrid::keyPressEvent(QKeyEvent* event) {
    const QModelIndex before = currentIndex();
    const QKeySequence keys(
        QKeyCombination(event->modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(event->key())));
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        if (before.isValid()) {
            Q_EMIT opened();
        }
    } else if (event->key() == Qt::Key_Menu || keys == QKeySequence(Qt::SHIFT | Qt::Key_F10)) {
        showMenuOf(before);
    } else if (isArrow(event->key())) {
        QListView::keyPressEvent(event);
        if (currentIndex() == before && !event->isAutoRepeat() && keys == QKeySequence(event->key())) {
            moveFocus(*this, event->key());
        }
        event->accept();
    } else if (event->isAutoRepeat() || !m_commands || !runCommand(m_commands(), keys)) {
        QListView::keyPressEvent(event);
    }
}

void CardGrid::mousePressEvent(QMouseEvent* event) {
    m_pressed = QModelIndex();
    if (event->button() != Qt::LeftButton || !isOnMenuButton(event->pos())) {
        m_pressed = indexAt(event->pos());
        // A click between the cards would leave nothing selected.
        if (m_pressed.isValid()) {
            QListView::mousePressEvent(event);
        }
    }
}

void CardGrid::mouseReleaseEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    const bool isLeft = event->button() == Qt::LeftButton;
    if (isLeft && !m_pressed.isValid() && isOnMenuButton(event->pos())) {
        showMenuOf(index);
        return;
    }
    QListView::mouseReleaseEvent(event);
    if (isLeft && m_opensOnClick && index.isValid() && m_pressed == index && event->modifiers() == Qt::NoModifier) {
        Q_EMIT opened();
    }
}

void CardGrid::mouseDoubleClickEvent(QMouseEvent* event) {
    // The first click may have been on another page, which this one has replaced.
    if (!m_opensOnClick && event->button() == Qt::LeftButton && m_pressed.isValid() &&
        m_pressed == indexAt(event->pos())) {
        Q_EMIT opened();
    }
}

void CardGrid::wheelEvent(QWheelEvent* event) {
    if (isWrapping()) {
        QListView::wheelEvent(event);
    } else {
        QCoreApplication::sendEvent(horizontalScrollBar(), event);
    }
}

void CardGrid::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Mouse) {
        showMenuOf(indexAt(event->pos()), event->globalPos());
    }
}

} // namespace gridfire
