#pragma once

#include "editor/document/LevelDocument.h"
#include "editor/tools/CellSet.h"
#include "ui/theme/Theme.h"

namespace gridfire {

/// A small picture of a level as the canvas would show it, on which cells can be marked.
class DraftPicture {
public:
    /// The level is a variant or a part of the document's, and is drawn in the document's theme.
    DraftPicture(const Level& level, const LevelDocument& document, QSize size, qreal pixelRatio);

    const QPixmap& pixmap() const { return m_pixmap; }

    void tint(const QColor& colour, const std::function<bool(Cell)>& isTinted);
    void frame(const QRect& cells, const QColor& colour);

private:
    QRectF areaOf(const QRect& cells) const;

    QPixmap m_pixmap;
    Size m_cells;
    /// Where the level lies in the picture.
    QRectF m_area;
};

} // namespace gridfire
