#include "editor/workshop/DragToOrder.h"

#include "ui/style/Style.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>

namespace gridfire {

DragToOrder::DragToOrder(ThumbnailView& view) : QObject(&view), m_view(view), m_marker(new QWidget(view.viewport())) {
    m_marker->setObjectName("dropMarker");
    m_marker->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_marker->setStyleSheet(QString("background: %1; border-radius: 2px;").arg(colour::axis.name()));
    m_marker->hide();
    m_scrolling.setInterval(std::chrono::milliseconds(30));
    connect(&m_scrolling, &QTimer::timeout, this, &DragToOrder::scrollAtEdge);
    for (const QScrollBar* bar : {view.horizontalScrollBar(), view.verticalScrollBar()}) {
        connect(bar, &QScrollBar::valueChanged, this, &DragToOrder::aim);
    }
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
}

bool DragToOrder::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress && m_marker->isVisible()) {
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
            stop();
        }
        return true;
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse == nullptr || watched == &m_view) {
        return false;
    }
    if (event->type() == QEvent::MouseMove) {
        return move(*mouse);
    }
    const bool drops = m_marker->isVisible() && mouse->button() == Qt::LeftButton;
    stop();
    if (drops) {
        Q_EMIT dropped(m_gap);
    } else if (event->type() == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton &&
               m_view.indexAt(mouse->pos()).isValid()) {
        m_pressedAt = mouse->pos();
    }
    return drops;
}

bool DragToOrder::move(const QMouseEvent& event) {
    m_pointer = event.pos();
    if (m_pressedAt && (m_pointer - *m_pressedAt).manhattanLength() >= QApplication::startDragDistance()) {
        m_marker->show();
        m_view.viewport()->setCursor(Qt::ClosedHandCursor);
        if (!m_scrolling.isActive()) {
            m_scrolling.start();
        }
    }
    aim();
    // The view would select the cards that the pointer passes.
    return event.buttons().testFlag(Qt::LeftButton);
}

void DragToOrder::scrollAtEdge() {
    static constexpr int edge = 24;
    const auto scroll = [](QScrollBar& bar, int pointer, int length) {
        bar.setValue(bar.value() + pointer - std::clamp(pointer, edge, std::max(length - edge, edge)));
    };
    if (m_view.shape() == ThumbnailView::Shape::Row) {
        scroll(*m_view.horizontalScrollBar(), m_pointer.x(), m_view.viewport()->width());
    } else {
        scroll(*m_view.verticalScrollBar(), m_pointer.y(), m_view.viewport()->height());
    }
}

void DragToOrder::aim() {
    const int count = m_view.model()->rowCount();
    if (!m_marker->isVisible() || count == 0) {
        return;
    }
    constexpr int thickness = 4;
    const bool isRow = m_view.shape() == ThumbnailView::Shape::Row;
    const QSize cell = m_view.gridSize();
    const int columns = isRow ? count : std::max(m_view.viewport()->width() / cell.width(), 1);
    const QPoint scrolled(m_view.horizontalScrollBar()->value(), m_view.verticalScrollBar()->value());
    const int x = m_pointer.x() + scrolled.x();
    const int y = isRow ? 0 : std::max(m_pointer.y() + scrolled.y(), 0);
    const auto markerAt = [](int gap, int side) { return std::max((gap * side) - thickness, 0); };
    if (columns == 1 && !isRow) {
        m_gap = std::min((y + (cell.height() / 2)) / cell.height(), count);
        m_marker->setGeometry(0, markerAt(m_gap, cell.height()) - scrolled.y(), cell.width(), thickness);
        return;
    }
    const int line = std::min(y / cell.height(), (count - 1) / columns);
    const int lastColumn = std::min(columns, count - (line * columns));
    const bool isBelowAll = line < y / cell.height();
    const int column = isBelowAll ? lastColumn : std::clamp((x + (cell.width() / 2)) / cell.width(), 0, lastColumn);
    m_gap = (line * columns) + column;
    m_marker->setGeometry(
        {QPoint(markerAt(column, cell.width()), line * cell.height()) - scrolled, QSize(thickness, cell.height())});
}

void DragToOrder::stop() {
    m_pressedAt.reset();
    m_scrolling.stop();
    m_marker->hide();
    m_view.viewport()->unsetCursor();
}

} // namespace gridfire
