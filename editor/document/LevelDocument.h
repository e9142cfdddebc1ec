#pragma once

#include "editor/monsters/SpeciesEdits.h"
#include "gamecore/model/Game.h"

#include <QUndoStack>

namespace gridfire {

/// A level that is being edited, and its history. The level changes only through edit() and strokes. A stroke is a
/// series of changes to cells and objects that show at once, and are undone together.
class LevelDocument final : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Level&)>;

    LevelDocument(const Game& game, Level level);
    /// The history emits signals as it empties itself, and they would reach a window that is half destroyed.
    ~LevelDocument() override { m_history.disconnect(); }

    const Game& game() const { return m_game; }
    const Schema& schema() const { return m_game.info().schema; }
    const Level& level() const { return m_level; }
    /// No other document has it, in this run of the program or in another.
    const std::string& id() const { return m_id; }
    const QUndoStack& history() const { return m_history; }
    QUndoStack& history() { return m_history; }

    /// The themes of the level's pack. Level::packTheme is always the one of them that the level names. Other levels
    /// share them, so no step of the history brings an older version back.
    const std::vector<SharedTheme>& packThemes() const { return m_packThemes; }
    void setPackThemes(std::vector<SharedTheme> themes);
    /// Shows the level in this theme, whichever it names, until it is called with an empty one.
    void showInTheme(SharedTheme theme);

    /// The species and the named sets of the pack's other levels.
    const MonsterStock& packStock() const { return m_packStock; }
    void setPackStock(MonsterStock stock);
    /// The level's own species, and then those that only the pack has.
    std::vector<OwnSpecies> knownSpecies() const { return unitedSpecies(m_level.species, m_packStock.species); }
    /// Whether an object can be on this terrain: standing on it, hidden under it or flying over it.
    bool canHold(char symbol, const LevelObject& object) const;

    /// Makes one step of the history, unless it changes nothing. Edits in a row with the same `field` are one step.
    void edit(const QString& undoText, const Change& change, const QString& field = {});

    bool hasStroke() const { return m_beforeStroke.has_value(); }
    /// Does nothing if a stroke is under way.
    void beginStroke();
    /// Adds a change to the stroke, and begins one if there is none.
    void paint(const Change& change);
    /// Takes back the changes of the stroke that is under way. The views are told by the next paint().
    void rewindStroke() { m_level = m_beforeStroke.value(); }
    /// Makes the stroke one step of the history, unless it changed nothing.
    void finishStroke(const QString& undoText);
    /// Returns whether there was a stroke.
    bool cancelStroke();

    /// During a stroke, these only cancel the stroke.
    void undo();
    void redo();

    bool isModified() const { return !m_history.isClean() || (hasStroke() && *m_beforeStroke != m_level); }
    void markSaved();
    /// Records that no step of the history matches the file.
    void markUnsaved() { m_history.resetClean(); }

Q_SIGNALS:
    /// Follows every change.
    void changed();
    /// Comes just before changed(), unless the change is part of a stroke that is under way.
    void detailsChanged();
    void strokeCancelled();
    void packStockChanged();

private:
    class Step;

    void findPackTheme();
    void announcePackThemes();

    const Game& m_game;
    Level m_level;
    QUndoStack m_history;
    std::optional<Level> m_beforeStroke;
    std::vector<SharedTheme> m_packThemes;
    SharedTheme m_triedTheme;
    MonsterStock m_packStock;
    std::string m_id;
};

} // namespace gridfire
