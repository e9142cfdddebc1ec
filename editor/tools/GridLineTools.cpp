#include "editor/tools/GridLineTools.h"

namespace gridfire {
namespace {

Phrase gridLineGroup() {
    return phrase("Editor", "Rows an&d columns");
}

} // namespace

std::set<GridLine, std::greater<>> GridLineTool::linesAt(Cell cell) const {
    const GridLine line = lineAt(cell);
    // A grid has one gap more than it has lines, along each axis.
    const int extra = inserts() ? 1 : 0;
    const Size size{level().terrain.width() + extra, level().terrain.height() + extra};
    std::set<GridLine, std::greater<>> lines;
    for (const Flip flip : flipsOf(context().symmetry())) {
        GridLine image{isForRows() != flip.swapsAxes ? GridLine::Kind::Row : GridLine::Kind::Column};
        image.index = image.placeOf(flip.of(line.moved({}, line.index), size));
        lines.insert(image);
    }
    return lines;
}

void GridLineTool::press(Cell cell) {
    m_cell = cell;
    // The level changes only at the release. Until then an empty stroke lets Esc and undo cancel the click.
    document().beginStroke();
}

void GridLineTool::release() {
    if (document().cancelStroke() && level().terrain.contains(m_cell)) {
        applyAt(m_cell);
    }
}

void GridLineTool::applyAt(Cell cell) {
    const Schema& schema = document().schema();
    const auto lines = linesAt(cell);
    for (const GridLine line : lines) {
        const auto count = static_cast<int>(std::ranges::count(lines, line.kind, &GridLine::kind));
        const int before = line.countIn(level().terrain.size());
        if (inserts() && before + count > line.countIn(schema.maxSize)) {
            Q_EMIT noticed(
                tr("A level of this game is at most %1 × %2.").arg(schema.maxSize.width).arg(schema.maxSize.height));
            return;
        }
        if (!inserts() && before - count < line.countIn(schema.minSize)) {
            Q_EMIT noticed(
                tr("A level of this game is at least %1 × %2.").arg(schema.minSize.width).arg(schema.minSize.height));
            return;
        }
    }
    const std::size_t objectsBefore = level().objects.size();
    context().cells.clear();
    context().object.clear();
    document().edit(undoText(), [&](Level& edited) {
        for (const GridLine line : lines) {
            edited = inserts() ? withLineInserted(std::move(edited), schema, line)
                               : withLineRemoved(std::move(edited), schema, line);
        }
    });
    if (const auto lost = static_cast<int>(objectsBefore - level().objects.size()); lost > 0) {
        Q_EMIT noticed(tr("%n object(s) went with it. Undo brings everything back.", nullptr, lost));
    }
}

QList<QRectF> GridLineTool::highlights(Cell cell) const {
    constexpr qreal gapWidth = 0.3;
    const Size size = level().terrain.size();
    QList<QRectF> bands;
    for (const GridLine line : linesAt(cell)) {
        const qreal start = inserts() ? line.index - (gapWidth / 2) : line.index;
        const qreal width = inserts() ? gapWidth : 1;
        bands.push_back(line.kind == GridLine::Kind::Row ? QRectF(0, start, size.width, width)
                                                         : QRectF(start, 0, width, size.height));
    }
    return bands;
}

Tool::Info InsertLineTool::info() const {
    if (isForRows()) {
        return {"insertRow",    phrase("Editor", "Insert a &row"),
                "row-insert",   Qt::Key_J,
                Role::None,     phrase("Editor", "Click a cell to insert a row above it, or with Shift below it."),
                gridLineGroup()};
    }
    return {
        "insertColumn",  phrase("Editor", "Insert a &column"),
        "column-insert", Qt::Key_K,
        Role::None,      phrase("Editor", "Click a cell to insert a column to its left, or with Shift to its right."),
        gridLineGroup()};
}

GridLine InsertLineTool::lineAt(Cell cell) const {
    GridLine line = lineThrough(cell);
    line.index += context().isShiftHeld ? 1 : 0;
    // In a level that is walled all round, a new line belongs inside the wall.
    if (const int count = line.countIn(level().terrain.size());
        count > 1 && hasWholeBorder(level(), document().schema())) {
        line.index = std::clamp(line.index, 1, count - 1);
    }
    return line;
}

Tool::Info RemoveLineTool::info() const {
    if (isForRows()) {
        return {"removeRow",    phrase("Editor", "Remove a ro&w"),
                "row-remove",   Qt::SHIFT | Qt::Key_J,
                Role::None,     phrase("Editor", "Click the row that is to go."),
                gridLineGroup()};
    }
    return {"removeColumn",  phrase("Editor", "Remove a co&lumn"),
            "column-remove", Qt::SHIFT | Qt::Key_K,
            Role::None,      phrase("Editor", "Click the column that is to go."),
            gridLineGroup()};
}

} // namespace gridfire
