#pragma once

#include "editor/document/LevelDocument.h"

namespace gridfire {

enum class Tool { Brush, Eraser, Rectangle, Fill };

/// What the tools paint with: a terrain symbol, or an object whose place is yet to be given.
using Paint = std::variant<char, LevelObject>;

/// Turns a press, a drag and a release on cells into one step of the document's history.
///
/// The brush replaces whatever it touches. Rectangle and fill go round objects, so that filling a level with boxes
/// leaves its starts. An object that is one of its kind, such as seat 2's start, moves rather than multiplies.
class Painter final : public QObject {
    Q_OBJECT

public:
    explicit Painter(LevelDocument& document) : m_document(document), m_paint(document.schema().border) {}

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    const Paint& paint() const { return m_paint; }
    void setPaint(Paint paint);

    /// The cells may be off the grid.
    void press(Cell cell);
    void drag(Cell cell);
    void release();

    /// The cells that a press here would paint.
    std::vector<Cell> cellsUnder(Cell cell) const;

    /// What is on this cell, which must be on the grid: its object, or else its terrain.
    Paint paintOn(Cell cell) const;

Q_SIGNALS:
    /// The tool or the paint.
    void changed();
    void strokeFinished();

private:
    bool placesUniqueObject() const;
    void apply(std::vector<Cell> cells);

    LevelDocument& m_document;
    Tool m_tool = Tool::Brush;
    Paint m_paint;
    Cell m_pressed;
    Cell m_last;
};

} // namespace gridfire
