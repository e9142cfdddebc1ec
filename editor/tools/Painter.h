#pragma once

#include "editor/tools/Selection.h"

namespace gridfire {

enum class Tool { Brush, Eraser, Rectangle, Fill, Select, Route };

/// The cells between which the editor shows a way.
struct RouteEnds {
    Cell from;
    Cell to;
};

/// Turns a press, a drag and a release on cells into one step of the document's history.
///
/// The brush replaces whatever it touches. Rectangle and fill go round objects, so that filling a level with boxes
/// leaves its starts, and repeat a stamp. An object that is one of its kind, such as seat 2's start, moves rather than
/// multiplies. While there is a selection, nothing outside it is painted, but for mirror images.
class Painter final : public QObject {
    Q_OBJECT

public:
    explicit Painter(LevelDocument& document);

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    const Paint& paint() const { return m_paint; }
    void setPaint(Paint paint);
    Symmetry symmetry() const { return m_symmetry; }
    void setSymmetry(Symmetry symmetry);

    /// With a percentage, each cell is painted with that chance, or gets a cell of the stamp at random.
    std::optional<int> scatter() const { return m_scatter; }
    void setScatter(std::optional<int> percent);

    /// While this is on, the brush and the eraser draw straight: along a drag, or on from the last click.
    void setDrawsLines(bool drawsLines);

    Selection& selection() { return m_selection; }

    /// A drag with the route tool sets both, and so do two clicks. They stay while the level is painted.
    std::optional<RouteEnds> routeEnds() const { return m_routeEnds; }
    void forgetRoute();

    /// The cells may be off the grid.
    void press(Cell cell);
    void drag(Cell cell);
    void release();

    /// What is in these cells becomes the paint. Of one cell, that is its object, or else its terrain.
    void pickUp(const QRect& cells);
    /// The selection while that is the tool, and else the paint.
    void flip(Flip flip);

    /// What a press here would do.
    Dabs dabsUnder(Cell cell) const;
    /// The cell must be on the grid.
    Paint paintOn(Cell cell) const;

Q_SIGNALS:
    /// Anything that bears on what a press would do.
    void changed();
    void strokeFinished();

private:
    /// Whether a drag carries the paint along, and leaves it only where it ends.
    bool isPlacedOnce() const;
    bool coversArea() const;
    std::vector<Cell> cellsOfDrag(Cell from, Cell to) const;
    Dabs dabsOn(std::vector<Cell> cells) const;
    Dab dabOn(Cell cell, QPoint origin, const std::map<Cell, const LevelObject*>& stampObjects) const;
    Random chanceAt(Cell cell) const;
    void apply(Cell from, Cell to);

    LevelDocument& m_document;
    Selection m_selection;
    Tool m_tool = Tool::Brush;
    Paint m_paint;
    Symmetry m_symmetry;
    std::optional<int> m_scatter;
    /// Changes with each stroke, so that the preview shows what the next will scatter.
    Seed m_scatterSeed;
    bool m_drawsLines = false;
    std::optional<Cell> m_lineEnd;

    std::optional<RouteEnds> m_routeEnds;
    bool m_isRouting = false;

    Cell m_pressed;
    Cell m_last;
    /// Each step of the drag replaces the one before.
    bool m_redraws = false;
};

} // namespace gridfire
