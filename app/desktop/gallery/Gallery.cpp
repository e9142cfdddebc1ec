#include "app/desktop/gallery/Gallery.h"

#include "app/desktop/import/ImportDialog.h"
#include "editor/dialogs/NewLevelDialog.h"
#include "editor/foreign/OpenFile.h"
#include "editor/window/EditorWindow.h"
#include "editor/workshop/ExportDialogs.h"
#include "gamecore/store/library/LevelChanges.h"
#include "gamecore/store/matches/HighScores.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Retranslation.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QButtonGroup>
#include <QDir>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QShortcut>

namespace gridfire {

using Command = LevelDetails::Command;

Gallery::Gallery(Library library, const PlayContext& context)
    : m_context(context), m_model(std::move(library)), m_game(m_model.library().catalog().games().front()),
      m_grid(new CardGrid(&m_model,
                          [this](int row) {
                              const LibraryEntry& entry = m_model.entryAt(row);
                              return CardGrid::Card{m_model.thumbnailAt(row, CardGrid::pictureSize, devicePixelRatio()),
                                                    entry.name, factsOf(entry)};
                          })),
      m_details(new LevelDetails), m_search(new QLineEdit), m_news(makeWrappedLabel({}, "dim")) {
    m_grid->setObjectName("levels");
    m_grid->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_news->setObjectName("news");
    QLayout* halves = makeRow({{makeColumn({{m_grid, 1}, m_news}), 1}, m_details});
    makeColumn({makeToolRow(), {halves, 1}}, {this, QMargins()});
    setFocusProxy(m_grid);
    addShortcuts();

    connect(m_details, &LevelDetails::chosen, this, &Gallery::run);
    connect(m_grid, &QListView::activated, this, [this] { run(m_details->usualCommand()); });
    connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this, &Gallery::noteSelection);
    connect(&m_model, &QAbstractItemModel::modelReset, this, &Gallery::restoreSelection);
    followLanguage(*this, [this] {
        m_search->setPlaceholderText(tr("Search levels"));
        m_news->hide();
        applyFilter();
        restoreSelection();
    });
}

QLayout* Gallery::makeToolRow() {
    QHBoxLayout* row = makeRow({}, {.margins = QMargins(5, 0, 0, 0)});
    auto* games = new QButtonGroup(this);
    for (const Game* game : m_model.library().catalog().games()) {
        QPushButton* button =
            makeButton("game." + toQString(game->info().id), translate(game->info().title), [this, game] {
                m_game = game;
                applyFilter();
            });
        setLastingToolTip(*button, game->info().goal);
        // A click leaves the focus with the levels, where Enter plays.
        button->setFocusPolicy(Qt::TabFocus);
        button->setCheckable(true);
        button->setChecked(game == m_game);
        games->addButton(button);
        row->addWidget(button);
    }
    m_search->setObjectName("search");
    m_search->setProperty("role", "search");
    m_search->setClearButtonEnabled(true);
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    connect(m_search, &QLineEdit::textChanged, this, &Gallery::applyFilter);
    connect(m_search, &QLineEdit::returnPressed, m_grid, qOverload<>(&QWidget::setFocus));
    row->addWidget(m_search, 1);
    // With a text, the row would not fit a small window.
    QPushButton* scores = makeButton("trophy", {}, [this] { Q_EMIT scoresRequested(); });
    followLanguage(*scores, [scores] {
        scores->setToolTip(tr("High scores"));
        scores->setAccessibleName(scores->toolTip());
    });
    row->addWidget(scores);
    row->addWidget(makeLastingButton("new", phrase("Gallery", "New level"), [this] {
        askNewLevel(this, *m_game, m_model.library(), [this](Level level) {
            // The editor opens once the dialog has closed, or the launcher would take the focus back.
            QMetaObject::invokeMethod(
                this,
                [this, level = std::move(level)] {
                    followSaves(EditorWindow::openNew(level, m_model.library(), m_context));
                },
                Qt::QueuedConnection);
        });
    }));
    row->addWidget(makeLastingButton("import", phrase("Gallery", "Import"), [this] {
        askFilesToOpen(this, tr("Import packs or levels"), readableFilesFilter(m_model.library().catalog()),
                       [this](const QStringList& paths) { importFiles(paths); });
    }));
    return row;
}

void Gallery::addShortcuts() {
    new QShortcut(QKeySequence::Find, this, this, [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
    new QShortcut(Qt::Key_Escape, this, m_search, &QLineEdit::clear);
    findChild<QPushButton*>("new")->setShortcut(QKeySequence::New);
    findChild<QPushButton*>("import")->setShortcut(Qt::CTRL | Qt::Key_I);
    for (const auto& [keys, command] : {std::pair{QKeySequence(Qt::CTRL | Qt::Key_E), Command::Edit},
                                        std::pair{QKeySequence(Qt::CTRL | Qt::Key_D), Command::Duplicate},
                                        std::pair{QKeySequence(Qt::Key_F2), Command::Rename},
                                        std::pair{QKeySequence(QKeySequence::Delete), Command::Delete}}) {
        (new QShortcut(keys[0], this, this, [this, command] { run(command); }))->setAutoRepeat(false);
    }
}

void Gallery::applyFilter() {
    findChild<QPushButton*>("trophy")->setHidden(scoreTablesOf(m_game->info()).empty());
    m_grid->setEmptyText(m_search->text().isEmpty() ? QString() : tr("No level matches this search."));
    m_model.setFilter(m_game->info().id, m_search->text().trimmed());
}

std::vector<LibraryEntry> Gallery::selection() const {
    std::vector<LibraryEntry> entries;
    for (const QString& path : m_selected) {
        if (const int row = m_model.rowOf(path); row >= 0) {
            entries.push_back(m_model.entryAt(row));
        }
    }
    return entries;
}

void Gallery::noteSelection() {
    if (m_isRestoring) {
        return;
    }
    m_selected.clear();
    for (const QModelIndex& index : m_grid->selectionModel()->selectedIndexes()) {
        m_selected.push_back(m_model.entryAt(index.row()).path);
    }
    m_details->showSelection(selection(), m_model.library());
}

void Gallery::restoreSelection() {
    const QScopedValueRollback restoring(m_isRestoring, true);
    if (selection().empty() && m_model.rowCount() > 0) {
        m_selected = {m_model.entryAt(0).path};
    }
    QItemSelection rows;
    for (const LibraryEntry& entry : selection()) {
        const QModelIndex index = m_model.index(m_model.rowOf(entry.path));
        rows.select(index, index);
    }
    if (!rows.isEmpty()) {
        m_grid->selectionModel()->setCurrentIndex(rows.front().topLeft(), QItemSelectionModel::NoUpdate);
        m_grid->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
        m_grid->scrollTo(rows.front().topLeft());
    }
    m_details->showSelection(selection(), m_model.library());
}

void Gallery::reveal(const QStringList& paths) {
    if (const LibraryEntry* first = m_model.library().findByPath(paths.value(0)); first != nullptr && !first->damage) {
        findChild<QPushButton*>("game." + toQString(first->game))->click();
    }
    m_search->clear();
    m_model.showLibrary();
    m_selected = paths;
    restoreSelection();
    m_grid->setFocus();
}

void Gallery::tell(const QString& news) {
    m_news->setText(news);
    m_news->setVisible(!news.isEmpty());
}

void Gallery::importFiles(const QStringList& paths) {
    askImport(this, paths, m_model.library(), [this](Imported imported) {
        m_model.library() = std::move(imported.library);
        for (const LibraryEntry& entry : m_model.library().entries()) {
            if (imported.packPaths.contains(entry.packPath)) {
                imported.levelPaths.push_back(entry.path);
            }
        }
        reveal(imported.levelPaths);
        tell(imported.news);
    });
}

void Gallery::withSelection(const std::function<void(std::vector<Level>)>& use) {
    std::vector<Level> levels;
    for (const LibraryEntry& entry : selection()) {
        Result<LoadedLevel> loaded = m_model.library().load(entry);
        if (!loaded) {
            showError(this, tr("The level cannot be opened"), loaded.error());
            return;
        }
        levels.push_back(std::move(loaded->level));
    }
    use(std::move(levels));
}

void Gallery::run(Command command) {
    if (!m_details->allows(command)) {
        return;
    }
    tell({});
    const std::vector<LibraryEntry> entries = selection();
    Library& library = m_model.library();
    switch (command) {
    case Command::Play:
        withSelection(
            [this](const std::vector<Level>& levels) { Q_EMIT playRequested(levels, PlayRequest::AsLastTime); });
        break;
    case Command::Run:
        withSelection([this](const std::vector<Level>& levels) { Q_EMIT playRequested(levels, PlayRequest::Run); });
        break;
    case Command::Host:
        withSelection([this](const std::vector<Level>& levels) { Q_EMIT playRequested(levels, PlayRequest::Host); });
        break;
    case Command::Edit:
        if (Result<LoadedLevel> loaded = library.load(entries.front())) {
            followSaves(EditorWindow::open({std::move(*loaded), entries.front().path}, library, m_context));
        } else {
            showError(this, tr("The level cannot be opened"), loaded.error());
        }
        break;
    case Command::Duplicate:
        if (const Result<QString> path = duplicateLevel(library, entries.front().path)) {
            reveal({*path});
        } else {
            showError(this, tr("The level was not duplicated"), path.error());
        }
        break;
    case Command::Rename:
        rename(entries.front());
        break;
    case Command::Export:
        withSelection([&](std::vector<Level> levels) {
            askExport(this, library.catalog(), std::move(levels),
                      [this](const QString& path) { tell(tr("Exported to %1").arg(path)); });
        });
        break;
    case Command::Delete:
        trash(entries);
        break;
    }
}

void Gallery::followSaves(EditorWindow* editor) {
    disconnect(editor, &EditorWindow::saved, this, nullptr);
    connect(editor, &EditorWindow::saved, this, [this](const QString& path) {
        m_model.library().refresh();
        reveal({path});
    });
}

/// An editor's next save would undo a change made here.
bool Gallery::isFreeToChange(const std::vector<LibraryEntry>& entries) {
    const auto open = std::ranges::find_if(
        entries, [](const LibraryEntry& entry) { return EditorWindow::editing(entry.path) != nullptr; });
    if (open != entries.end()) {
        showError(this, tr("The level is being edited"),
                  phrase("Gallery", "\"%1\" is open in the editor. Close it there first.").arg(shortened(open->name)));
    }
    return open == entries.end();
}

void Gallery::rename(const LibraryEntry& entry) {
    if (!isFreeToChange({entry})) {
        return;
    }
    askName(this, tr("Rename the level"), tr("The new name:"), entry.name,
            [this, entry](const QString& name) -> Result<> {
                const Result<QString> path = renameLevel(m_model.library(), entry.path, name);
                if (!path) {
                    return failure(path.error());
                }
                reveal({*path});
                return {};
            });
}

void Gallery::trash(const std::vector<LibraryEntry>& entries) {
    if (!isFreeToChange(entries)) {
        return;
    }
    QStringList paths;
    for (const LibraryEntry& entry : entries) {
        paths.push_back(entry.path);
    }
    askToTrash(this, entries.size() == 1 ? entries.front().name : QString(), paths, [this] {
        m_model.library().refresh();
        m_model.showLibrary();
    });
}

} // namespace gridfire
