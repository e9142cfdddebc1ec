#pragma once

#include "editor/tools/Tool.h"

namespace gridfire {

/// Owns the tools and their settings, and passes the pointer's input to the tool that is in use. Changing the tool or a
/// setting ends the stroke that is under way, and keeps it.
class Toolbox final : public QObject {
    Q_OBJECT

public:
    explicit Toolbox(LevelDocument& document);

    const std::vector<Tool*>& tools() const { return m_tools; }
    template <typename T>
    T& find() const {
        return dynamic_cast<T&>(**std::ranges::find_if(m_tools, [](Tool* tool) { return dynamic_cast<T*>(tool); }));
    }

    /// Runs `update` now, and after every change for as long as `receiver` lives.
    void follow(const QObject* receiver, const std::function<void()>& update) const {
        connect(this, &Toolbox::changed, receiver, update);
        update();
    }

    const Tool& tool() const { return *m_tool; }
    void setTool(Tool& tool);
    const Paint& paint() const { return m_context.paint; }
    void setPaint(Paint paint);
    /// The symmetry that the tools follow, which is not the chosen one if that does not fit the level.
    Symmetry symmetry() const { return m_context.symmetry(); }
    /// Stores the symmetry in the level, as a step of the history.
    void setSymmetry(Symmetry symmetry);
    /// With a percentage, each cell is painted with that chance, or gets a random cell of the stamp.
    std::optional<int> scatter() const { return m_context.scatterPercent; }
    void setScatter(std::optional<int> percent) { set(m_context.scatterPercent, percent); }
    /// It can change in the middle of a stroke.
    void setShiftHeld(bool isShiftHeld);

    const CellSet& selection() const { return m_context.cells.cells(); }
    const CellSelection& cellSelection() const { return m_context.cells; }
    /// Ends the stroke that is under way, so that the caller can edit the cells.
    CellSelection& editCells();
    const ObjectSelection& objectSelection() const { return m_context.object; }
    /// Ends the stroke that is under way, so that the caller can edit the object.
    ObjectSelection& editObject();
    bool hasSelection() const { return !selection().isEmpty() || objectSelection().object(); }
    /// The selected cells, or the selected object without its floor. Something must be selected.
    Stamp selectedStamp() const;
    void selectAll();
    /// Goes from the selected overlay to all its twins, and to the tool that can move them.
    void selectTwins();
    /// Returns whether anything was selected.
    bool selectNone();
    /// Selects the next object (1) or the previous one (-1).
    void selectNextObject(int by);
    /// Leaves bare floor in the selected cells, or removes the selected object.
    void eraseSelection(const QString& undoText);
    /// It takes selected cells, and a paint that can be in many of them at once.
    bool canFillSelection() const;
    void fillSelection();

    /// The tool that a press on this cell goes to.
    const Tool& toolAt(std::optional<Cell> cell) const { return *pickToolAt(cell); }
    void hover(std::optional<Cell> cell);
    void press(Cell cell);
    void drag(Cell cell);
    void release() { m_pressedTool->release(); }

    /// Makes the contents of these cells the paint. A single cell gives its object, or else its terrain.
    void pickUp(const CellSet& cells);
    /// Makes a stamp the paint, so that the next click puts it down whole.
    void takeStamp(Stamp stamp);
    /// Flips the selected object, or the selected cells if the tool works on those, or else the paint.
    void flip(Flip flip);
    /// Drops the first that there is of: the stroke, the selection, what a tool shows, and the stamp.
    void escape();

Q_SIGNALS:
    /// The tool, a setting, the selection or a tool's overlay has changed.
    void changed();
    void strokeFinished();
    /// Tells the user what to do next, or why nothing happened.
    void noticed(const QString& text);
    /// The user has picked out the selected object, and has let go of it.
    void objectChosen();
    /// A panel has begun something that goes on on the canvas, which should take the focus.
    void canvasWanted();

private:
    template <typename T>
    void set(T& setting, T value) {
        release();
        setting = std::move(value);
        Q_EMIT changed();
    }

    Tool& toolThat(Tool::Role role) const;
    Tool* pickToolAt(std::optional<Cell> cell) const;
    void followSymmetry();
    void dropLostSpecies();

    ToolContext m_context;
    std::vector<Tool*> m_tools;
    Tool* m_tool = nullptr;
    /// The tool that got the last press, and so gets the rest of that drag.
    Tool* m_pressedTool = nullptr;
    Cell m_pointer;
    /// The chosen symmetry and the one in use, as they were last announced.
    std::pair<Symmetry, Symmetry> m_symmetries;
};

} // namespace gridfire
