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
    void setTool(Tool& tool) { set(m_tool, &tool); }
    const Paint& paint() const { return m_context.paint; }
    void setPaint(Paint paint);
    Symmetry symmetry() const { return m_context.symmetry; }
    void setSymmetry(Symmetry symmetry) { set(m_context.symmetry, symmetry); }
    /// With a percentage, each cell is painted with that chance, or gets a random cell of the stamp.
    std::optional<int> scatter() const { return m_context.scatterPercent; }
    void setScatter(std::optional<int> percent) { set(m_context.scatterPercent, percent); }
    /// While this is on, the brush and the eraser draw straight lines. It can change in the middle of a stroke.
    void setDrawsLines(bool drawsLines);
    QRect selection() const { return m_context.selection; }
    QRect selectionBounds() const { return m_context.selection; }

    void press(Cell cell);
    void drag(Cell cell);
    void release() { m_tool->release(); }

    /// Makes the contents of these cells the paint. A single cell gives its object, or else its terrain.
    void pickUp(const QRect& cells);
    /// Flips the tool's own subject, such as the selection, or else the paint.
    void flip(Flip flip);
    /// Drops the first that there is of: the stroke, what a tool shows, and the stamp.
    void escape();

Q_SIGNALS:
    /// The tool, a setting, the selection or a tool's overlay has changed.
    void changed();
    void strokeFinished();
    /// Tells the user what to do next, or why nothing happened.
    void noticed(const QString& text);

private:
    template <typename T>
    void set(T& setting, T value) {
        release();
        setting = std::move(value);
        Q_EMIT changed();
    }

    ToolContext m_context;
    std::vector<Tool*> m_tools;
    Tool* m_tool = nullptr;
    Cell m_pointer;
};

} // namespace gridfire
