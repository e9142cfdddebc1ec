#include "editor/document/LevelDocument.h"

namespace gridfire {

class LevelDocument::StrokeCommand final : public QUndoCommand {
public:
    StrokeCommand(const QString& description, Stroke stroke) : QUndoCommand(description), m_stroke(std::move(stroke)) {}

    void undo() override {
        m_stroke.exchange();
        m_stroke.show();
    }

    void redo() override {
        // The stack calls this on a push, when the stroke is in the level already.
        if (std::exchange(m_wasPushed, true)) {
            undo();
        }
    }

private:
    Stroke m_stroke;
    bool m_wasPushed = false;
};

class LevelDocument::ReplaceCommand final : public QUndoCommand {
public:
    ReplaceCommand(const QString& description, LevelDocument& document, Level other, QString field)
        : QUndoCommand(description), m_document(document), m_details(std::move(other)),
          m_objects(document.m_level.objects, std::exchange(m_details.objects, {})), m_field(std::move(field)) {
        if (Grid<char> terrain = std::exchange(m_details.terrain, {}); terrain != document.m_level.terrain) {
            m_terrain = std::move(terrain);
        }
    }

    void undo() override { redo(); }

    void redo() override {
        Level& level = m_document.m_level;
        m_details.terrain = std::move(level.terrain);
        m_details.objects = std::move(level.objects);
        std::swap(level, m_details);
        if (m_terrain) {
            std::swap(level.terrain, *m_terrain);
        }
        m_objects.exchange(level.objects);
        Q_EMIT m_document.detailsChanged();
        Q_EMIT m_document.changed();
    }

    /// Only changes of details merge: the first command then holds all that undoing them needs.
    int id() const override { return m_field.isEmpty() || m_terrain || !m_objects.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* next) override {
        if (static_cast<const ReplaceCommand*>(next)->m_field != m_field) {
            return false;
        }
        Level undone = m_details;
        undone.terrain = m_document.m_level.terrain;
        undone.objects = m_document.m_level.objects;
        setObsolete(undone == m_document.m_level);
        return true;
    }

private:
    LevelDocument& m_document;
    /// The other level, without its terrain and objects. Of those, only what differs is kept.
    Level m_details;
    ObjectsPatch m_objects;
    std::optional<Grid<char>> m_terrain;
    QString m_field;
};

LevelDocument::LevelDocument(const Game& game, Level level) : m_game(game), m_level(std::move(level)) {}

LevelDocument::~LevelDocument() {
    // The stack signals as it empties itself, to a window that is half gone.
    m_history.disconnect();
}

void LevelDocument::edit(const QString& description, const std::function<void(Level&)>& change, const QString& field) {
    cancelStroke();
    Level edited = m_level;
    change(edited);
    if (edited != m_level) {
        m_history.push(new ReplaceCommand(description, *this, std::move(edited), field));
    }
}

Stroke& LevelDocument::stroke() {
    if (!m_stroke) {
        m_stroke = std::make_unique<Stroke>(*this);
    }
    return *m_stroke;
}

void LevelDocument::finishStroke(const QString& description) {
    if (const std::unique_ptr<Stroke> finished = std::move(m_stroke); finished && finished->changesAnything()) {
        finished->finish();
        m_history.push(new StrokeCommand(description, std::move(*finished)));
    }
}

void LevelDocument::cancelStroke() {
    if (const std::unique_ptr<Stroke> cancelled = std::move(m_stroke)) {
        cancelled->rewind();
        cancelled->show();
        Q_EMIT strokeCancelled();
    }
}

void LevelDocument::undo() {
    if (m_stroke) {
        cancelStroke();
    } else {
        m_history.undo();
    }
}

void LevelDocument::redo() {
    if (m_stroke) {
        cancelStroke();
    } else {
        m_history.redo();
    }
}

bool LevelDocument::isModified() const {
    return !m_history.isClean() || (m_stroke && m_stroke->changesAnything());
}

void LevelDocument::markSaved() {
    // What a stroke under way has drawn was saved too, so it must be a step that the mark can stand after.
    finishStroke(tr("Paint"));
    m_history.setClean();
}

void Stroke::setTerrain(Cell cell, char symbol) {
    if (char& current = m_document->m_level.terrain[cell]; current != symbol) {
        m_otherTerrain.try_emplace(cell, std::exchange(current, symbol));
    }
}

std::vector<LevelObject>& Stroke::objects() {
    if (!m_otherObjects) {
        m_otherObjects = level().objects;
    }
    return m_document->m_level.objects;
}

void Stroke::finish() {
    if (m_otherObjects) {
        m_patch = ObjectsPatch(level().objects, *std::exchange(m_otherObjects, std::nullopt));
    }
}

void Stroke::exchange() {
    Level& edited = m_document->m_level;
    for (auto& [cell, symbol] : m_otherTerrain) {
        std::swap(edited.terrain[cell], symbol);
    }
    if (m_otherObjects) {
        std::swap(edited.objects, *m_otherObjects);
    }
    m_patch.exchange(edited.objects);
}

void Stroke::rewind() {
    exchange();
    m_otherTerrain.clear();
    m_otherObjects.reset();
}

bool Stroke::changesAnything() const {
    return std::ranges::any_of(m_otherTerrain,
                               [this](const auto& other) { return level().terrain[other.first] != other.second; }) ||
           (m_otherObjects && *m_otherObjects != level().objects);
}

} // namespace gridfire
