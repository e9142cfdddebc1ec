#pragma once

#include "app/desktop/journal/BookPainter.h"

#include <QListWidget>

namespace gridfire {

/// A list whose items are all in view, in rows, and are drawn by its owner. An arrow that leads off it moves the focus.
class PaintedList final : public QListWidget {
    Q_OBJECT

public:
    using PaintItem = std::function<void(QPainter&, const QRect&, int row, BookPainter::Emphasis)>;

    PaintedList(const QString& name, PaintItem paint, QWidget& parent);

    /// The texts are for screen readers, and for finding an item by typing. The first becomes the current one.
    void showTexts(const QStringList& texts);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace gridfire
