#pragma once

#include "editor/tools/CellSelection.h"
#include "editor/tools/Mirror.h"
#include "editor/tools/ObjectSelection.h"
#include "ui/style/Style.h"
#include "ui/view/CellScale.h"

#include <QPainter>

namespace gridfire {

/// What all tools share: the level, the selection and the user's settings. The Toolbox owns it.
struct ToolContext {
    LevelDocument& document;
    /// The Toolbox sees to it that either cells or an object are selected, and never both.
    CellSelection cells{document};
    ObjectSelection object{document};
    Paint paint = defaultPaint(document.schema());
    std::optional<int> scatterPercent;
    /// The seed changes only after a stroke, so that the preview shows what the next stroke will scatter.
    Seed scatterSeed = 0;
    /// Each tool has its own use for Shift, such as drawing straight lines.
    bool isShiftHeld = false;
    /// Where the last straight line ended, which is where the next one begins.
    std::optional<Cell> lineEnd;

    Symmetry symmetry() const { return symmetryInUse(document.level(), document.schema()); }
};

/// A tool gives meaning to a press, a drag and a release on the canvas. The cells that it gets may be off the grid.
class Tool : public QObject {
    Q_OBJECT

public:
    /// A command that needs a tool, as pasting does, asks the Toolbox for the one that has a role.
    enum class Role : std::uint8_t { None, Points, Paints, Erases, Selects };

    struct Info {
        /// The object name of the tool's action.
        QString id;
        Phrase label;
        /// The name of a file in resources/icons.
        QString icon;
        QKeyCombination shortcut;
        Role role = Role::None;
        /// The status bar shows it when the tool is chosen.
        Phrase hint;
        /// Neighbours with the same group share a submenu of that name, and one button.
        Phrase group;
    };

    Tool(ToolContext& context, QObject* parent) : QObject(parent), m_context(context) {}

    virtual Info info() const = 0;
    /// A tool that the level's game cannot support is hidden.
    virtual bool isAvailable() const { return true; }
    /// Choosing a paint switches to the brush, unless the current tool uses the paint.
    virtual bool usesPaint() const { return false; }

    /// Whether a press on an object goes to the tool that points, and so selects or moves the object.
    virtual bool leavesAlone(const LevelObject& /*object*/) const { return false; }

    virtual void press(Cell cell) = 0;
    /// The pointer has entered another cell. It need not be pressed.
    virtual void drag(Cell cell) = 0;
    /// Ends the drag, if there is one, and keeps what it did.
    virtual void release() = 0;
    /// Esc asks each tool in turn to clear what it shows. Returns whether there was anything to clear.
    virtual bool dismiss() { return false; }
    /// The user has chosen this tool, or another in its place.
    virtual void takeUp() {}
    virtual void putDown() {}
    /// Every tool hears which cell the pointer or the keyboard's cursor is on.
    virtual void hover(std::optional<Cell> /*cell*/) {}
    /// Whether the flip keys act on the selected cells, and not on the paint.
    virtual bool flipsSelection() const { return false; }

    /// What a press on this cell would change.
    virtual CellEdits preview(Cell /*cell*/) const { return {}; }
    /// The areas, in cells, to highlight for a press whose effect is no edit of single cells.
    virtual QList<QRectF> highlights(Cell /*cell*/) const { return {}; }
    /// Returning true saves working out the preview again when the pointer moves between these cells.
    virtual bool hasSamePreview(Cell /*one*/, Cell /*other*/) const { return false; }
    virtual Qt::CursorShape pointerShape(std::optional<Cell> /*hovered*/) const { return Qt::ArrowCursor; }
    /// The colour of the frame round the cell under the pointer.
    virtual QColor hoverColour() const { return colour::text; }
    /// Draws over the level, even while another tool is in use.
    virtual void drawOverlay(QPainter& /*painter*/, CellScale /*scale*/) const {}

Q_SIGNALS:
    /// What the tool shows has changed.
    void changed();
    void strokeFinished();
    /// Tells the user why something was not done. An empty text takes the last one away.
    void noticed(const QString& text);
    /// The user has picked out the selected object, and has let go of it.
    void objectChosen();

protected:
    ToolContext& context() const { return m_context; }
    LevelDocument& document() const { return m_context.document; }
    const Level& level() const { return document().level(); }
    /// Draws a line of text over a cell, within the level's width.
    void drawCallout(QPainter& painter, CellScale scale, Cell cell, const QString& text, const QColor& tint) const;

private:
    ToolContext& m_context;
};

} // namespace gridfire
