#pragma once

#include "editor/document/LevelDocument.h"
#include "editor/tools/Paint.h"

namespace gridfire {

/// The object that is selected, and the edits to it. None of them touches the terrain. In a symmetric level, the
/// object's mirror images move, change and go with it. It stays selected through undo and redo, as long as it exists.
class ObjectSelection final : public QObject {
    Q_OBJECT

public:
    explicit ObjectSelection(LevelDocument& document);

    const std::optional<LevelObject>& object() const { return m_object; }
    /// Its place in the level's list.
    std::size_t index() const { return m_index; }
    /// The cells of its mirror images, without its own.
    std::vector<Cell> imageCells() const;

    /// Selects the object in this cell, or else nothing. Returns whether there is one.
    bool selectAt(Cell cell);
    /// Selects the next object in reading order (1) or the previous one (-1), and wraps round at the ends. Of overlays
    /// that are twins it stops only at the first, since there may be hundreds.
    void step(int by);
    /// Selects the next of the objects that share the selected one's cell.
    void stepInCell();
    /// Returns whether anything was selected.
    bool clear();

    // The edits need an object to be selected.

    /// Begins a stroke, which the caller finishes.
    void beginMove();
    /// Moves it as part of that stroke. Fails if it, or one of its images, cannot stand in its new cell.
    Result<> moveTo(Cell cell);
    /// If its new number is another object's, the two swap numbers. `field` is as for LevelDocument::edit().
    void setProperties(const Properties& properties, const QString& field = {});
    void flip(Flip flip);
    void remove(const QString& undoText);

Q_SIGNALS:
    /// Another object is selected, or none, or the selected one is different.
    void changed();

private:
    struct Image {
        std::size_t index = 0;
        Flip flip;
    };

    /// The object itself comes first.
    std::vector<Image> images() const;
    bool isInTheWay(const LevelObject& occupant, const LevelObject& mover) const;
    void select(std::optional<std::size_t> index);
    void followLevel();

    LevelDocument& m_document;
    /// A copy, which is still good while the level's objects are changing under it.
    std::optional<LevelObject> m_object;
    std::size_t m_index = 0;
    /// How many objects the level had when the index was found.
    std::size_t m_count = 0;
    /// The objects that the current stroke moves.
    std::vector<Image> m_moving;
};

} // namespace gridfire
