#pragma once

#include "editor/canvas/ObjectLabels.h"
#include "editor/playtest/HeatMap.h"
#include "editor/tools/Toolbox.h"
#include "ui/view/SceneView.h"

namespace gridfire {

struct ClearTrace;

/// All that the editor draws over the level. Each setter repaints the part of the view that it affects.
class CanvasOverlay final : public QObject {
public:
    CanvasOverlay(const SceneView& view, const LevelDocument& document, const Toolbox& toolbox)
        : m_view(view), m_document(document), m_toolbox(toolbox), m_tiles(view.theme(), view.cellScale()) {
        // A species may have changed its looks.
        connect(&document, &LevelDocument::detailsChanged, this, [this] { m_objectPictures.clear(); });
    }

    void setGridShown(bool isShown) { set(m_showsGrid, isShown); }
    const ObjectLabels& labels() const { return m_labels; }
    void setLabels(const ObjectLabels& labels) { set(m_labels, labels); }
    void setHeat(const HeatMap& heat) { set(m_heat, heat); }
    /// With null, no route is shown.
    void setRoute(const std::shared_ptr<const ClearTrace>& route) { set(m_route, route); }
    void setProblems(const Problems& problems);
    std::optional<Cell> ringedCell() const { return m_ringedCell; }
    void setRingedCell(std::optional<Cell> cell) { set(m_ringedCell, cell); }
    /// Frames the cells that a drag with the right button spans.
    void setPickedCells(const QRect& cells) { set(m_pickedCells, cells); }
    std::optional<Cell> hovered() const { return m_hovered; }
    void setHovered(std::optional<Cell> cell);
    void setPreview(CellEdits edits);
    /// Tints these areas, which are given in cells, in the tool's colour.
    void setHighlights(const QList<QRectF>& areas) { set(m_highlights, areas); }

    void draw(QPainter& painter, const QRectF& area);

private:
    template <typename T>
    void set(T& member, const T& value) {
        if (std::exchange(member, value) != value) {
            m_view.viewport()->update();
        }
    }

    CellScale scale() const { return m_view.cellScale(); }
    QRectF areaOf(const QRect& cells) const;
    void drawGrid(QPainter& painter, const QRect& cells) const;
    void drawAxes(QPainter& painter) const;
    void drawFrame(QPainter& painter, const QRect& framed, const QColor& tint) const;
    void drawSelection(QPainter& painter, const QRect& cells) const;
    void drawPreview(QPainter& painter, const QRect& cells);
    const QPixmap& cachedPictureOf(const LevelObject& object);

    const SceneView& m_view;
    const LevelDocument& m_document;
    const Toolbox& m_toolbox;
    bool m_showsGrid = true;
    ObjectLabels m_labels;
    HeatMap m_heat;
    std::shared_ptr<const ClearTrace> m_route;
    std::map<Cell, Severity> m_problems;
    std::optional<Cell> m_ringedCell;
    QRect m_pickedCells;
    std::optional<Cell> m_hovered;
    CellEdits m_preview;
    QList<QRectF> m_highlights;
    // The preview's pictures are kept until the view's theme or zoom changes.
    TerrainPainter m_tiles;
    std::vector<std::pair<LevelObject, QPixmap>> m_objectPictures;
};

} // namespace gridfire
