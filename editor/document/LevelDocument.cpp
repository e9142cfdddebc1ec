#include "editor/document/LevelDocument.h"

#include "editor/document/ObjectsPatch.h"
#include "gamecore/model/parts/Designing.h"
#include "gamecore/store/themes/PackTheme.h"

#include <QUuid>

namespace gridfire {

/// One step of the history. It swaps the document's level with another, which both undoes and redoes it. Of the other
/// level's cells and objects it keeps only those that differ, so that a long history of a large level stays small.
class LevelDocument::Step final : public QUndoCommand {
public:
    /// The change is already in the document, and `before` is the level as it was.
    Step(const QString& text, LevelDocument& document, Level before, QString field = {})
        : QUndoCommand(text), m_document(document), m_other(std::move(before)),
          m_objects(document.level().objects, std::exchange(m_other.objects, {})), m_field(std::move(field)),
          m_resizes(m_other.terrain.size() != document.level().terrain.size()) {
        if (!m_resizes) {
            const Grid<char> terrain = std::exchange(m_other.terrain, {});
            for (int index = 0; index < terrain.size().area(); ++index) {
                if (terrain.values()[index] != document.level().terrain.values()[index]) {
                    m_cells.emplace_back(index, terrain.values()[index]);
                }
            }
        }
    }

    void undo() override {
        Level& level = m_document.m_level;
        std::swap(level, m_other);
        std::swap(level.objects, m_other.objects);
        m_objects.exchange(level.objects);
        if (!m_resizes) {
            std::swap(level.terrain, m_other.terrain);
        }
        for (auto& [index, symbol] : m_cells) {
            std::swap(level.terrain.values()[index], symbol);
        }
        m_document.findPackTheme();
        Q_EMIT m_document.detailsChanged();
        Q_EMIT m_document.changed();
    }

    void redo() override {
        // The stack also calls this on a push, when the change is already in the level.
        if (std::exchange(m_wasPushed, true)) {
            undo();
        }
    }

    /// Only steps that leave the terrain alone merge.
    int id() const override { return m_field.isEmpty() || m_resizes || !m_cells.empty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto* next = static_cast<const Step*>(command);
        if (next->m_field != m_field) {
            return false;
        }
        Level undone = m_other;
        undone.terrain = m_document.level().terrain;
        undone.objects = m_document.level().objects;
        ObjectsPatch(next->m_objects).exchange(undone.objects);
        m_objects.exchange(undone.objects);
        m_objects = ObjectsPatch(m_document.level().objects, undone.objects);
        setObsolete(undone == m_document.level());
        return true;
    }

private:
    LevelDocument& m_document;
    /// The other level, without its objects. It keeps its terrain only if that has another size.
    Level m_other;
    ObjectsPatch m_objects;
    /// The index and the other symbol of each cell that differs.
    std::vector<std::pair<int, char>> m_cells;
    QString m_field;
    bool m_resizes;
    bool m_wasPushed = false;
};

LevelDocument::LevelDocument(const Game& game, Level level)
    : m_game(game), m_level(std::move(level)), m_id(QUuid::createUuid().toString(QUuid::Id128).toStdString()) {
    if (m_level.packTheme) {
        m_packThemes.push_back(m_level.packTheme);
    }
}

void LevelDocument::findPackTheme() {
    m_level.packTheme = m_triedTheme ? m_triedTheme : findTheme(m_packThemes, m_level.theme);
    if (hasStroke()) {
        m_beforeStroke->packTheme = m_level.packTheme;
    }
}

void LevelDocument::announcePackThemes() {
    findPackTheme();
    Q_EMIT detailsChanged();
    Q_EMIT changed();
}

void LevelDocument::setPackThemes(std::vector<SharedTheme> themes) {
    if (themes != m_packThemes) {
        m_packThemes = std::move(themes);
        announcePackThemes();
    }
}

void LevelDocument::showInTheme(SharedTheme theme) {
    m_triedTheme = std::move(theme);
    announcePackThemes();
}

void LevelDocument::setPackStock(MonsterStock stock) {
    if (stock != m_packStock) {
        m_packStock = std::move(stock);
        Q_EMIT packStockChanged();
    }
}

bool LevelDocument::canHold(char symbol, const LevelObject& object) const {
    if (schema().findTerrain(symbol)->holdsObjects || schema().kindOf(object).hidesUnder.contains(symbol)) {
        return true;
    }
    const OwnSpecies* own = findById(m_level.species, object.kind);
    const OwnSpecies* species = own != nullptr ? own : findById(m_packStock.species, object.kind);
    return species != nullptr && designAidOf(m_game).mayHover(*species, symbol);
}

void LevelDocument::edit(const QString& undoText, const Change& change, const QString& field) {
    cancelStroke();
    Level before = m_level;
    change(m_level);
    findPackTheme();
    if (before != m_level) {
        m_history.push(new Step(undoText, *this, std::move(before), field));
        Q_EMIT detailsChanged();
        Q_EMIT changed();
    }
}

void LevelDocument::beginStroke() {
    if (!hasStroke()) {
        m_beforeStroke = m_level;
    }
}

void LevelDocument::paint(const Change& change) {
    beginStroke();
    change(m_level);
    Q_EMIT changed();
}

void LevelDocument::finishStroke(const QString& undoText) {
    if (std::optional<Level> before = std::exchange(m_beforeStroke, std::nullopt); before && *before != m_level) {
        m_history.push(new Step(undoText, *this, std::move(*before)));
    }
}

bool LevelDocument::cancelStroke() {
    if (!hasStroke()) {
        return false;
    }
    m_level = *std::exchange(m_beforeStroke, std::nullopt);
    Q_EMIT changed();
    Q_EMIT strokeCancelled();
    return true;
}

void LevelDocument::undo() {
    if (!cancelStroke()) {
        m_history.undo();
    }
}

void LevelDocument::redo() {
    if (!cancelStroke()) {
        m_history.redo();
    }
}

void LevelDocument::markSaved() {
    // A stroke that is under way was saved too, so it must become a step before the history is marked clean.
    finishStroke(tr("Paint"));
    m_history.setClean();
}

} // namespace gridfire
