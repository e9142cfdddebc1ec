#pragma once

#include "editor/document/ObjectsPatch.h"
#include "gamecore/model/Game.h"

#include <QUndoStack>

namespace gridfire {

class Stroke;

/// A level that is being edited, and its history. It changes only through edit() and a Stroke.
class LevelDocument final : public QObject {
    Q_OBJECT

public:
    LevelDocument(const Game& game, Level level);
    ~LevelDocument() override;

    const Game& game() const { return m_game; }
    const Schema& schema() const { return m_game.info().schema; }
    const Level& level() const { return m_level; }
    const QUndoStack& history() const { return m_history; }
    /// For a list in which to step through it.
    QUndoStack& history() { return m_history; }

    /// One step of the history, unless it changes nothing. Edits in a row with the same `field` are one step.
    void edit(const QString& description, const std::function<void(Level&)>& change, const QString& field = {});

    /// The stroke that is under way, begun if there is none.
    Stroke& stroke();
    bool hasStroke() const { return m_stroke != nullptr; }
    /// Makes the stroke one step of the history, unless it changed nothing.
    void finishStroke(const QString& description);
    void cancelStroke();

    /// Under a stroke, these take back the stroke and no more.
    void undo();
    void redo();

    bool isModified() const;
    void markSaved();
    /// No step of the history is in a file.
    void markUnsaved() { m_history.resetClean(); }

Q_SIGNALS:
    /// After any change.
    void changed();
    /// After a change to more than the cells and the objects; before changed().
    void detailsChanged();
    void strokeCancelled();

private:
    friend class Stroke;
    class StrokeCommand;
    class ReplaceCommand;

    const Game& m_game;
    Level m_level;
    QUndoStack m_history;
    std::unique_ptr<Stroke> m_stroke;
};

/// Changes to cells and objects that show at once and are undone together. It costs what it touches, not what the
/// level holds.
class Stroke {
public:
    explicit Stroke(LevelDocument& document) : m_document(&document) {}

    const Level& level() const { return m_document->m_level; }
    const Schema& schema() const { return m_document->schema(); }

    void setTerrain(Cell cell, char symbol);
    std::vector<LevelObject>& objects();
    /// Tells the views.
    void show() { Q_EMIT m_document->changed(); }

    /// Takes back all so far; the stroke can go on.
    void rewind();
    bool changesAnything() const;

    /// Ends the stroke. From now on it remembers only the objects that it has changed.
    void finish();
    /// Exchanges what the level holds with what the stroke remembers: undo and redo alike.
    void exchange();

private:
    LevelDocument* m_document;
    std::map<Cell, char> m_otherTerrain;
    /// While the stroke is under way, it has the whole list as it was; afterwards, the patch.
    std::optional<std::vector<LevelObject>> m_otherObjects;
    ObjectsPatch m_patch;
};

} // namespace gridfire
