#include "editor/look/LookEditor.h"

#include "editor/look/PictureFile.h"
#include "gamecore/store/themes/PictureSlots.h"
#include "ui/style/Dialogs.h"

#include <QEvent>
#include <QWidget>

namespace gridfire {

class LookEditor::Step final : public QUndoCommand {
public:
    /// The change is already made. A step is alone unless it is undone together with a change to the level.
    Step(const QString& text, LookEditor& editor, Action redoAction, Action undoAction, bool isAlone)
        : QUndoCommand(text), m_editor(editor), m_redo(std::move(redoAction)), m_undo(std::move(undoAction)),
          m_isAlone(isAlone) {}

    void undo() override {
        noteMove(-1);
        m_editor.report(m_undo());
    }

    void redo() override {
        noteMove(1);
        if (std::exchange(m_wasPushed, true)) {
            m_editor.report(m_redo());
        }
    }

private:
    void noteMove(int by) {
        if (const QUndoStack& history = m_editor.m_document.history(); m_isAlone && history.isClean()) {
            m_editor.m_stillSavedAt = history.index() + by;
        }
    }

    LookEditor& m_editor;
    Action m_redo;
    Action m_undo;
    bool m_isAlone;
    bool m_wasPushed = false;
};

LookEditor::LookEditor(QWidget& editor, LevelDocument& document, DocumentFile& file)
    : m_editor(editor), m_document(document), m_keeper(document, file) {
    editor.installEventFilter(this);
    connect(&document.history(), &QUndoStack::indexChanged, this, [this](int index) {
        if (std::exchange(m_stillSavedAt, std::nullopt) == index) {
            m_document.history().setClean();
        }
    });
}

// An import, the history window or another program may have changed the themes while the user was elsewhere.
bool LookEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::WindowActivate || event->type() == QEvent::Show) {
        refresh();
    }
    return false;
}

void LookEditor::refresh() {
    m_keeper.refresh();
    Q_EMIT refreshed();
}

PackTheme LookEditor::theme() const {
    const Level& level = m_document.level();
    if (const SharedTheme own = findTheme(m_document.packThemes(), level.theme)) {
        return *own;
    }
    const std::vector<Keyword>& builtIn = m_document.schema().themes;
    return {.name = freeThemeName().toStdString(),
            .base = findById(builtIn, level.theme) != nullptr ? level.theme : builtIn.front().id};
}

QString LookEditor::freeThemeName() const {
    const QString wanted = tr("My theme");
    QString name = wanted;
    for (int number = 2; !m_keeper.checkThemeName(name); ++number) {
        name = wanted + ' ' + QString::number(number);
    }
    return name;
}

bool LookEditor::report(const Result<>& result) {
    if (!result) {
        showError(&m_editor, tr("The look was not changed"), result.error());
    }
    return result.has_value();
}

Result<> LookEditor::perform(const QString& undoText, const Action& redo, const Action& undo,
                             const std::string& levelTheme) {
    m_document.cancelStroke();
    if (Result<> done = availability() ? redo() : availability(); !done) {
        return done;
    }
    QUndoStack& history = m_document.history();
    if (levelTheme.empty()) {
        history.push(new Step(undoText, *this, redo, undo, true));
        return {};
    }
    history.beginMacro(undoText);
    history.push(new Step(undoText, *this, redo, undo, false));
    m_document.edit(undoText, [&](Level& level) { level.theme = levelTheme; });
    history.endMacro();
    return {};
}

Result<> LookEditor::create(const QString& undoText, const PackTheme& blank, const PackTheme& made) {
    const auto redo = [this, blank, made] { return m_keeper.applyChange(blank, made); };
    // Other levels may have taken the theme up since, and must not be left without it.
    const auto undo = [this, blank, made] {
        return m_keeper.isUsed(made.name) ? m_keeper.applyChange(made, blank) : m_keeper.removeTheme(made.name);
    };
    return perform(undoText, redo, undo, made.name);
}

void LookEditor::change(const QString& undoText, const Change& edit) {
    refresh();
    const PackTheme before = theme();
    PackTheme after = before;
    edit(after);
    if (filesOf(after) == filesOf(before)) {
        return;
    }
    if (!m_document.level().packTheme) {
        report(create(undoText, before, after));
        return;
    }
    report(perform(
        undoText, [this, before, after] { return m_keeper.applyChange(before, after); },
        [this, before, after] { return m_keeper.applyChange(after, before); }));
}

void LookEditor::setPicture(const std::string& key, const QString& path) {
    const Result<QByteArray> png = importPicture(path);
    if (!png) {
        showError(&m_editor, tr("The picture cannot be used"), png.error());
        return;
    }
    change(tr("Picture"), [&](PackTheme& theme) { gridfire::setPicture(theme, key, *png); });
}

void LookEditor::askForPicture(const std::string& key) {
    if (!report(availability())) {
        return;
    }
    const std::vector<PictureSlot> all = pictureSlotsOf(m_document.game(), m_document.level());
    // The palette also offers the species that only other levels of the pack have.
    const auto slot = std::ranges::find(all, key, &PictureSlot::key);
    const QString label = slot != all.end() ? translate(slot->label) : toQString(key).section('.', 1);
    askFilesToOpen(&m_editor, tr("Choose a picture for: %1").arg(label), pictureFileFilter(),
                   [this, key](const QStringList& paths) { setPicture(key, paths.front()); });
}

void LookEditor::removePicture(const std::string& key) {
    change(tr("Take a picture away"), [&](PackTheme& theme) { gridfire::setPicture(theme, key, {}); });
}

void LookEditor::tryOut(const Change& edit) {
    PackTheme tried = theme();
    edit(tried);
    m_document.showInTheme(shareTheme(std::move(tried)));
}

Result<> LookEditor::addTheme(const QString& name) {
    refresh();
    PackTheme copy = theme();
    copy.name = name.toStdString();
    const Result<> isFree = m_keeper.checkThemeName(name);
    return isFree ? create(tr("New theme"), copy, copy) : isFree;
}

void LookEditor::deleteTheme() {
    refresh();
    const Level level = m_document.level();
    if (!level.packTheme) {
        return;
    }
    const PackTheme deleted = *level.packTheme;
    const auto themeFor = [deleted](const std::string& theme, const Game& game) {
        return foldKeyword(theme) == foldKeyword(deleted.name) ? baseIn(deleted, game) : theme;
    };
    const ThemeKeeper::Moves moves = m_keeper.planMoves(themeFor);
    // The files of open levels change too, since what their editors show may yet be discarded.
    const auto fileMoves = std::make_shared<ThemeKeeper::Moves>();
    // In this order no level is ever left with the name of a theme that is gone.
    const auto redo = [this, moves, fileMoves, themeFor, deleted] {
        if (Result<> moved = m_keeper.moveLevels(moves); !moved) {
            return moved;
        }
        *fileMoves = m_keeper.planFileMoves(themeFor);
        const Result<> rewritten = m_keeper.moveFiles(*fileMoves);
        return rewritten ? m_keeper.removeTheme(deleted.name) : rewritten;
    };
    const auto undo = [this, moves, fileMoves, deleted] {
        const Result<> restored = m_keeper.applyChange(deleted, deleted);
        const Result<> moved = restored ? m_keeper.moveLevels(ThemeKeeper::reversed(moves)) : restored;
        return moved ? m_keeper.moveFiles(ThemeKeeper::reversed(*fileMoves)) : moved;
    };
    report(perform(tr("Delete a theme"), redo, undo, baseIn(deleted, m_document.game())));
}

bool LookEditor::giveThemeToAllLevels() {
    refresh();
    const Level& level = m_document.level();
    // A built-in theme suits only the levels of its own game.
    const ThemeKeeper::Moves moves = m_keeper.planMoves([&](const std::string& theme, const Game& game) {
        return level.packTheme || game.info().id == level.game ? level.theme : theme;
    });
    return moves.empty() || report(perform(
                                tr("Theme for all levels"), [this, moves] { return m_keeper.moveLevels(moves); },
                                [this, moves] { return m_keeper.moveLevels(ThemeKeeper::reversed(moves)); }));
}

} // namespace gridfire
