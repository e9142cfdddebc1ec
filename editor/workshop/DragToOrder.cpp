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
    connect(view.verticalScrollBar(), &QScrollBar::valueChanged, this, &DragToOrder::aim);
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
    constexpr int edge = 24;
    const int depth =
        m_pointer.y() - std::clamp(m_pointer.y(), edge, std::max(m_view.viewport()->height() - edge, edge));
    m_view.verticalScrollBar()->setValue(m_view.verticalScrollBar()->value() + depth);
}

void DragToOrder::aim() {
    const int count = m_view.model()->rowCount();
    if (!m_marker->isVisible() || count == 0) {
        return;
    }
    const QSize cell = m_view.gridSize();
    const int columns = std::max(m_view.viewport()->width() / cell.width(), 1);
    const int scrolled = m_view.verticalScrollBar()->value();
    const int y = std::max(m_pointer.y() + scrolled, 0);
    constexpr int thickness = 4;
    if (columns == 1) {
        m_gap = std::min((y + (cell.height() / 2)) / cell.height(), count);
        const int top = std::clamp((m_gap * cell.height()) - (thickness / 2), 0, (count * cell.height()) - thickness);
        m_marker->setGeometry(0, top - scrolled, cell.width(), thickness);
        return;
    }
    const int line = std::min(y / cell.height(), (count - 1) / columns);
    const int lastColumn = std::min(columns, count - (line * columns));
    const int column = line < y / cell.height()
                           ? lastColumn
                           : std::clamp((m_pointer.x() + (cell.width() / 2)) / cell.width(), 0, lastColumn);
    m_gap = (line * columns) + column;
    m_marker->setGeometry(std::max((column * cell.width()) - (thickness / 2), 0), (line * cell.height()) - scrolled,
                          thickness, cell.height());
}

void DragToOrder::stop() {
    m_pressedAt.reset();
    m_scrolling.stop();
    m_marker->hide();
    m_view.viewport()->unsetCursor();
}

} // namespace gridfire
