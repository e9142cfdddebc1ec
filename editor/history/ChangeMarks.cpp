#include "editor/history/ChangeMarks.h"

#include "ui/style/Style.h"

namespace gridfire {
namespace {

/// Where the cells of a grid lie in a picture.
struct MarkGeometry {
    QPointF origin;
    QSizeF cellSize;

    QRectF rectOf(Cell cell) const {
        return {origin + QPointF(cell.x * cellSize.width(), cell.y * cellSize.height()), cellSize};
    }
};

/// A dark edge keeps a mark visible on any theme. Round small cells it is thin, so that they can still be seen.
template <typename Draw>
void strokeMark(QPainter& painter, const MarkGeometry& geometry, const QColor& tone, Draw draw) {
    const qreal width = std::clamp(geometry.cellSize.width() / 10, 1.6, 3.0);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(colour::shadow, width + 1.5), QPen(tone, width)}) {
        painter.setPen(pen);
        draw();
    }
}

void outlineCells(QPainter& painter, const MarkGeometry& geometry, const Grid<CellChange>& changes,
                  bool CellChange::* flag, const QColor& tone) {
    QList<QLineF> edges;
    for (const Cell cell : changes.cells()) {
        if (!(changes[cell].*flag)) {
            continue;
        }
        const QRectF rect = geometry.rectOf(cell);
        const std::array corners{rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()};
        for (std::size_t side = 0; side < corners.size(); ++side) {
            if (!(changes.valueOr(cell.next(allDirections[side]), {}).*flag)) {
                edges.push_back({corners[side], corners[(side + 1) % corners.size()]});
            }
        }
    }
    strokeMark(painter, geometry, tone, [&] { painter.drawLines(edges); });
}

} // namespace

void paintChangeMarks(QPainter& painter, const QRectF& area, const Grid<CellChange>& changes) {
    const MarkGeometry geometry{area.topLeft(), {area.width() / changes.width(), area.height() / changes.height()}};
    painter.save();
    // Without smoothing, the fills of neighbours meet without a seam.
    painter.setRenderHint(QPainter::Antialiasing, false);
    const QBrush veil(withAlpha(colour::shadow, 90));
    const QBrush hatching(colour::success, Qt::BDiagPattern);
    std::vector<QPointF> rings;
    for (const Cell cell : changes.cells()) {
        if (changes[cell] == CellChange() || changes[cell].isExtra) {
            painter.fillRect(geometry.rectOf(cell), changes[cell].isExtra ? hatching : veil);
        } else if (changes[cell].objects) {
            rings.push_back(geometry.rectOf(cell).center());
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    outlineCells(painter, geometry, changes, &CellChange::isExtra, colour::success);
    outlineCells(painter, geometry, changes, &CellChange::terrain, colour::accent);
    const qreal radius = std::max(geometry.cellSize.width() * 0.66, 4.0);
    strokeMark(painter, geometry, colour::axis, [&] {
        for (const QPointF centre : rings) {
            painter.drawEllipse(centre, radius, radius);
        }
    });
    painter.restore();
}

QPixmap pictureOfMark(CellChange change, qreal pixelRatio) {
    QPixmap picture(QSize(18, 18) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintChangeMarks(painter, {4, 4, 10, 10}, Grid<CellChange>({1, 1}, change));
    return picture;
}

} // namespace gridfire
