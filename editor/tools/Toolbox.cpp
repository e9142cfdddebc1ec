#include "editor/tools/Toolbox.h"

#include "editor/monsters/ZoneTool.h"
#include "editor/tools/BrushTool.h"
#include "editor/tools/EllipseTool.h"
#include "editor/tools/EraserTool.h"
#include "editor/tools/FillTool.h"
#include "editor/tools/GridLineTools.h"
#include "editor/tools/PathTool.h"
#include "editor/tools/PointerTool.h"
#include "editor/tools/RectangleTool.h"
#include "editor/tools/SelectSameTool.h"
#include "editor/tools/SelectTool.h"
#include "editor/tools/StampJson.h"
#include "editor/wiring/WireTool.h"
#include "gamecore/model/Generator.h"

#include <QRandomGenerator>

namespace gridfire {

Toolbox::Toolbox(LevelDocument& document)
    : m_context{.document = document, .scatterSeed = QRandomGenerator::global()->generate64()},
      m_symmetries(chosenSymmetry(document.level(), document.schema()), symmetry()) {
    // These are all the tools, in the order of the menu and the tool bar.
    m_tools = {
        new PointerTool(m_context, this),
        new BrushTool(m_context, this),
        new EraserTool(m_context, this),
        new FillTool(m_context, this),
        new RectangleTool(m_context, this),
        new HollowRectangleTool(m_context, this),
        new EllipseTool(m_context, this),
        new HollowEllipseTool(m_context, this),
        new SelectTool(m_context, this),
        new SelectSameTool(m_context, this),
        new InsertLineTool(GridLine::Kind::Row, m_context, this),
        new RemoveLineTool(GridLine::Kind::Row, m_context, this),
        new InsertLineTool(GridLine::Kind::Column, m_context, this),
        new RemoveLineTool(GridLine::Kind::Column, m_context, this),
        new ZoneTool(m_context, this),
        new WireTool(m_context, this),
        new PathTool(m_context, this),
    };
    m_pressedTool = m_tool = &toolThat(Tool::Role::Paints);
    for (const Tool* tool : m_tools) {
        connect(tool, &Tool::changed, this, &Toolbox::changed);
        connect(tool, &Tool::strokeFinished, this, &Toolbox::strokeFinished);
        connect(tool, &Tool::noticed, this, &Toolbox::noticed);
        connect(tool, &Tool::objectChosen, this, &Toolbox::objectChosen);
    }
    connect(&m_context.cells, &CellSelection::changed, this, [this] {
        if (!m_context.cells.isEmpty()) {
            m_context.object.clear();
        }
        Q_EMIT changed();
    });
    connect(&m_context.object, &ObjectSelection::changed, this, [this] {
        if (m_context.object.object()) {
            m_context.cells.clear();
        }
        Q_EMIT changed();
    });
    connect(&document, &LevelDocument::detailsChanged, this, &Toolbox::followSymmetry);
    connect(&document, &LevelDocument::detailsChanged, this, &Toolbox::dropLostSpecies);
}

Tool& Toolbox::toolThat(Tool::Role role) const {
    return **std::ranges::find(m_tools, role, [](const Tool* tool) { return tool->info().role; });
}

void Toolbox::setTool(Tool& tool) {
    if (&tool != m_tool) {
        release();
        m_tool->putDown();
        tool.takeUp();
        m_pressedTool = &tool;
        m_context.lineEnd.reset();
        Q_EMIT noticed(translate(tool.info().hint));
    }
    set(m_tool, &tool);
}

void Toolbox::setPaint(Paint paint) {
    release();
    m_context.paint = std::move(paint);
    m_context.object.clear();
    setTool(m_tool->usesPaint() ? *m_tool : toolThat(Tool::Role::Paints));
}

void Toolbox::setSymmetry(Symmetry symmetry) {
    release();
    // The game's usual symmetry is left out of the file, like any other default.
    const auto stored = symmetry != m_context.document.schema().symmetry ? std::optional(symmetry) : std::nullopt;
    m_context.document.edit(tr("Symmetry"), [&](Level& level) { level.symmetry = stored; }, "symmetry");
    Q_EMIT changed();
}

void Toolbox::followSymmetry() {
    const Symmetry chosen = chosenSymmetry(m_context.document.level(), m_context.document.schema());
    if (const std::pair now(chosen, symmetry()); std::exchange(m_symmetries, now) != now) {
        Q_EMIT changed();
        Q_EMIT noticed(chosen == symmetry() ? translate(labelOf(chosen))
                                            : tr("A quarter turn needs a square level. Here it acts as a half turn."));
    }
}

void Toolbox::dropLostSpecies() {
    const Schema& schema = m_context.document.schema();
    const auto* object = std::get_if<LevelObject>(&paint());
    if (object != nullptr && schema.findObject(object->kind) == nullptr &&
        std::ranges::count(m_context.document.knownSpecies(), object->kind, &OwnSpecies::id) == 0) {
        m_context.paint = defaultPaint(schema);
        Q_EMIT changed();
    }
}

void Toolbox::hover(std::optional<Cell> cell) {
    for (Tool* tool : m_tools) {
        tool->hover(cell);
    }
}

void Toolbox::setShiftHeld(bool isShiftHeld) {
    if (std::exchange(m_context.isShiftHeld, isShiftHeld) != isShiftHeld) {
        m_context.lineEnd.reset();
        Q_EMIT changed();
    }
}

ObjectSelection& Toolbox::editObject() {
    release();
    return m_context.object;
}

CellSelection& Toolbox::editCells() {
    release();
    return m_context.cells;
}

Stamp Toolbox::selectedStamp() const {
    const LevelDocument& document = m_context.document;
    const std::optional<LevelObject>& object = objectSelection().object();
    Stamp stamp = object ? stampOf(document.level(), rectBetween(object->at, object->at), document.schema())
                         : m_context.cells.stamp();
    if (object) {
        stamp.terrain[{}] = Stamp::hole;
        stamp.sets.clear();
        std::erase_if(stamp.objects, [&](const LevelObject& other) { return !areTwins(other, *object); });
    }
    stamp.origin = hasLinks(stamp, document.schema()) ? document.id() : std::string();
    return stamp;
}

void Toolbox::selectAll() {
    setTool(toolThat(Tool::Role::Selects));
    m_context.cells.select(rectOf(m_context.document.level().terrain.size()));
    m_context.cells.setOverlaysOnly(false);
}

void Toolbox::selectTwins() {
    setTool(toolThat(Tool::Role::Selects));
    m_context.cells.select(cellsOfTwins(m_context.document.level(), objectSelection().object().value()));
    m_context.cells.setOverlaysOnly(true);
}

bool Toolbox::selectNone() {
    release();
    return m_context.cells.clear() || m_context.object.clear();
}

void Toolbox::selectNextObject(int by) {
    editObject().step(by);
    if (objectSelection().object()) {
        Q_EMIT objectChosen();
    }
}

void Toolbox::eraseSelection(const QString& undoText) {
    release();
    if (objectSelection().object()) {
        m_context.object.remove(undoText);
    } else {
        m_context.cells.erase(undoText);
    }
}

bool Toolbox::canFillSelection() const {
    const auto* object = std::get_if<LevelObject>(&paint());
    return !selection().isEmpty() && (std::holds_alternative<char>(paint()) ||
                                      (object != nullptr && !isNumbered(*object, m_context.document.schema())));
}

void Toolbox::fillSelection() {
    release();
    if (canFillSelection()) {
        m_context.cells.fill(editOf(paint()),
                             translate(phrase("Editor", "Fill: %1").arg(labelOf(paint(), m_context.document))));
    }
}

Tool* Toolbox::pickToolAt(std::optional<Cell> cell) const {
    const LevelDocument& document = m_context.document;
    const LevelObject* object = cell ? standingObjectAt(document.level(), document.schema(), *cell) : nullptr;
    return object != nullptr && m_tool->leavesAlone(*object) ? &toolThat(Tool::Role::Points) : m_tool;
}

void Toolbox::press(Cell cell) {
    m_context.document.cancelStroke();
    release();
    m_pointer = cell;
    m_pressedTool = pickToolAt(cell);
    m_pressedTool->press(cell);
}

void Toolbox::drag(Cell cell) {
    if (std::exchange(m_pointer, cell) != cell) {
        m_pressedTool->drag(cell);
    }
}

void Toolbox::pickUp(const CellSet& cells) {
    const Level& level = m_context.document.level();
    const CellSet onGrid = cells.clipped(level.terrain.size());
    if (onGrid.isEmpty()) {
        return;
    }
    const QRect bounds = onGrid.bounds();
    Paint paint = bounds.size() == QSize(1, 1) ? paintAt(level, m_context.document.schema(), cellOf(bounds.topLeft()))
                                               : stampOf(level, onGrid, m_context.document.schema());
    // A fixed board's terrain cannot be painted, so picking an empty square picks the eraser.
    if (m_context.document.schema().hasFixedBoard() && std::holds_alternative<char>(paint)) {
        setTool(toolThat(Tool::Role::Erases));
    } else {
        setPaint(std::move(paint));
    }
}

void Toolbox::takeStamp(Stamp stamp) {
    // A loose end means nothing in another level, where its number may belong to a stranger.
    if (stamp.origin != m_context.document.id()) {
        Level part = levelOfStamp(stamp, m_context.document.game());
        freeAllDeadChannels(part, m_context.document.schema());
        stamp.objects = std::move(part.objects);
        stamp.sets = std::move(part.monsters);
    }
    selectNone();
    setScatter({});
    setPaint(std::move(stamp));
    setTool(toolThat(Tool::Role::Paints));
    Q_EMIT noticed(tr("Click, or press Enter, to put it down. X, Y and Z flip and turn it."));
}

void Toolbox::flip(Flip flip) {
    release();
    if (objectSelection().object()) {
        m_context.object.flip(flip);
    } else if (!m_tool->flipsSelection() || selection().isEmpty()) {
        const Schema& schema = m_context.document.schema();
        set(m_context.paint, std::visit([&](const auto& each) { return Paint(flipped(each, flip, schema)); }, paint()));
    } else if (!m_context.cells.flip(flip)) {
        Q_EMIT noticed(tr("Turned, the selection would not fit on the level."));
    }
}

void Toolbox::escape() {
    const bool isHandled =
        m_context.document.cancelStroke() || selectNone() || std::ranges::any_of(m_tools, &Tool::dismiss);
    if (!isHandled && std::holds_alternative<Stamp>(paint())) {
        setPaint(defaultPaint(m_context.document.schema()));
    }
}

} // namespace gridfire
