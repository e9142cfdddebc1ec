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
    const int before = currentRow();
    QListWidget::keyPressEvent(event);
    if (isArrow(event->key()) && currentRow() == before) {
        moveFocus(*this, event->key());
        event->accept();
    }
}

} // namespace gridfire
