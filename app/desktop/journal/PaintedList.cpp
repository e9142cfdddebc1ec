#include "app/desktop/journal/PaintedList.h"

#include "ui/input/FocusMoves.h"
#include "ui/input/PhysicalKey.h"

#include <QAbstractItemDelegate>
#include <QKeyEvent>
#include <QPainter>

namespace gridfire {
namespace {

class PaintedItem final : public QAbstractItemDelegate {
public:
    PaintedItem(PaintedList::PaintItem paint, QListWidget& list)
        : QAbstractItemDelegate(&list), m_paint(std::move(paint)), m_list(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        using enum BookPainter::Emphasis;
        const auto ifCurrent = m_list.hasFocus() ? Focused : Current;
        const auto otherwise = option.state.testFlag(QStyle::State_MouseOver) ? Hovered : None;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        m_paint(*painter, option.rect, index.row(), index.row() == m_list.currentRow() ? ifCurrent : otherwise);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return m_list.gridSize();
    }

private:
    PaintedList::PaintItem m_paint;
    const QListWidget& m_list;
};

} // namespace

PaintedList::PaintedList(const QString& name, PaintItem paint, QWidget& parent) : QListWidget(&parent) {
    setObjectName(name);
    setProperty("role", "bare");
    setItemDelegate(new PaintedItem(std::move(paint), *this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setAutoScroll(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
}

void PaintedList::showTexts(const QStringList& texts) {
    clear();
    addItems(texts);
    setCurrentRow(0);
}

void PaintedList::keyPressEvent(QKeyEvent* event) {
    if (!isArrow(event->key())) {
        QListWidget::keyPressEvent(event);
        return;
    }
    // QListWidget would go from the end of a row to the next, and so never lead sideways off the list.
    const int columns = std::max(viewport()->width() / std::max(gridSize().width(), 1), 1);
    const int across = static_cast<int>(event->key() == Qt::Key_Right) - static_cast<int>(event->key() == Qt::Key_Left);
    const int down = static_cast<int>(event->key() == Qt::Key_Down) - static_cast<int>(event->key() == Qt::Key_Up);
    const QPoint place((currentRow() % columns) + across, (currentRow() / columns) + down);
    const int next = std::min((place.y() * columns) + place.x(), count() - 1);
    if (QRect(0, 0, columns, (count() + columns - 1) / columns).contains(place) && next != currentRow()) {
        setCurrentRow(next);
    } else {
        moveFocus(*this, event->key());
    }
}

} // namespace gridfire
