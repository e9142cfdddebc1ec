#pragma once

#include "editor/canvas/PanZoomView.h"
#include "editor/document/LevelDocument.h"

#include <QTimer>

namespace gridfire {

/// The whole level, with a frame round what the canvas shows. A click or a drag takes the canvas there.
class Minimap final : public QWidget {
    Q_OBJECT

public:
    Minimap(const LevelDocument& document, PanZoomView& canvas);

    QSize sizeHint() const override { return {200, 130}; }
    /// Where the level is drawn.
    QRectF mapArea() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    const LevelDocument& m_document;
    PanZoomView& m_canvas;
    /// The picture is null when it is out of date.
    QPixmap m_picture;
    /// Redrawing waits until the editing pauses, so that a stroke costs the same on a level of any size.
    QTimer m_pause;
};

} // namespace gridfire
