#pragma once

#include "editor/tools/Tool.h"
#include "editor/wiring/WirePainter.h"

namespace gridfire {

/// Joins two things with a drag or with two clicks, and cuts a wire that is clicked or drawn again. It draws all of the
/// level's wires, whichever tool is in use.
class WireTool final : public Tool {
    Q_OBJECT

public:
    WireTool(ToolContext& context, QObject* parent);

    /// The next click ends a wire that begins here.
    void beginAt(const Terminal& terminal);
    /// Cuts it as a step of the history, and says so if other wires went with it.
    void cut(const Wire& wire);

    Info info() const override;
    bool isAvailable() const override;
    void press(Cell cell) override;
    void drag(Cell cell) override { m_pointer = cell; }
    void release() override;
    void hover(std::optional<Cell> cell) override;
    bool dismiss() override;
    void putDown() override;
    void takeUp() override { m_isInUse = true; }
    Qt::CursorShape pointerShape(std::optional<Cell> /*hovered*/) const override { return Qt::CrossCursor; }
    void drawOverlay(QPainter& painter, CellScale scale) const override;

private:
    struct ShownWire {
        Wire wire;
        WireCurve curve;

        bool operator==(const ShownWire&) const = default;
    };
    /// What letting go, or clicking, on a cell would do.
    struct Plan {
        /// It is not set if nothing would change.
        std::optional<Level> level;
        bool cuts = false;
        QString text;
    };

    void followLevel();
    std::vector<ShownWire> shownWiresOf(const Level& level) const;
    Cell cellOfOwner(WireOwner owner) const;
    std::optional<WireOwner> objectOwnerAt(Cell cell) const;
    std::optional<WireOwner> ownerAt(Cell cell) const;
    const ShownWire* wireAt(Cell cell) const;
    Plan planFor(Cell cell) const;
    Plan planToCut(const Wire& wire) const;
    void addImagesOf(Level& edited, const Wire& wire, bool cuts) const;
    void carryOut(const Plan& plan);
    bool standsOut(const Wire& wire) const;
    void drawPlan(QPainter& painter, CellScale scale) const;

    std::vector<Cell> m_markers;
    std::vector<ShownWire> m_wires;
    /// The terminals of the thing at which a wire has been begun.
    std::vector<Terminal> m_from;
    std::optional<Cell> m_pressed;
    Cell m_pointer;
    std::optional<Cell> m_hovered;
    Plan m_plan;
    std::vector<ShownWire> m_plannedWires;
    bool m_isInUse = false;
};

} // namespace gridfire
