#pragma once

#include "editor/document/Resize.h"
#include "editor/tools/Tool.h"

namespace gridfire {

/// The base of the tools that insert or remove a row or a column with a click. In a symmetric level they do the same
/// to the line's mirror images, so that the level stays symmetric.
class GridLineTool : public Tool {
    Q_OBJECT

public:
    GridLineTool(GridLine::Kind kind, ToolContext& context, QObject* parent) : Tool(context, parent), m_kind(kind) {}

    bool isAvailable() const final { return !document().schema().hasFixedBoard(); }

    void press(Cell cell) final;
    void drag(Cell cell) final { m_cell = cell; }
    void release() final;

    QList<QRectF> highlights(Cell cell) const final;

protected:
    bool isForRows() const { return m_kind == GridLine::Kind::Row; }
    GridLine lineThrough(Cell cell) const { return {m_kind, isForRows() ? cell.y : cell.x}; }

    /// Whether the tool's lines are the gaps before rows or columns, into which new ones go.
    virtual bool inserts() const = 0;
    virtual GridLine lineAt(Cell cell) const { return lineThrough(cell); }
    virtual QString undoText() const = 0;

private:
    /// The line and its images, the last first, so that each edit leaves the indices of the others as they are.
    std::set<GridLine, std::greater<>> linesAt(Cell cell) const;
    void applyAt(Cell cell);

    GridLine::Kind m_kind;
    Cell m_cell;
};

/// Inserts a line before the pressed cell, or with Shift after it.
class InsertLineTool final : public GridLineTool {
    Q_OBJECT

public:
    using GridLineTool::GridLineTool;

    Info info() const override;
    QColor hoverColour() const override { return colour::success; }

private:
    bool inserts() const override { return true; }
    GridLine lineAt(Cell cell) const override;
    QString undoText() const override { return isForRows() ? tr("Insert a row") : tr("Insert a column"); }
};

class RemoveLineTool final : public GridLineTool {
    Q_OBJECT

public:
    using GridLineTool::GridLineTool;

    Info info() const override;
    QColor hoverColour() const override { return colour::danger; }

private:
    bool inserts() const override { return false; }
    QString undoText() const override { return isForRows() ? tr("Remove a row") : tr("Remove a column"); }
};

} // namespace gridfire
