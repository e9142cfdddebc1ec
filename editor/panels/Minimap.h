#pragma once

#include "editor/Canvas.h"

#include <QTimer>

namespace gridfire {

/// The whole level, with a frame round what the canvas shows. A click or a drag takes the canvas there.
class Minimap final : public QWidget {
    Q_OBJECT

public:
    Minimap(const LevelDocument& document, Canvas& canvas, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {200, 130}; }
    /// Where the level is drawn.
    QRectF mapArea() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    const LevelDocument& m_document;
    Canvas& m_canvas;
    /// Null when it is to be drawn again.
    QPixmap m_picture;
    /// That waits until the drawing pauses, so that a stroke costs the same on a level of any size.
    QTimer m_pause;
};

} // namespace gridfire
