#include "editor/workshop/LevelCommands.h"

#include "editor/dialogs/NewLevelDialog.h"
#include "editor/foreign/OpenFile.h"
#include "editor/workshop/LibraryChooser.h"
#include "editor/workshop/Reorder.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/library/LevelChanges.h"
#include "gamecore/store/library/PackChanges.h"
#include "ui/style/Toast.h"
#include "ui/style/Widgets.h"

namespace gridfire {
namespace {

/// Levels that are being read for a pack, and the first that could not be.
struct Gathering {
    void add(Result<LoadedLevel> loaded) {
        if (loaded) {
            levels.push_back(std::move(loaded->level));
        } else if (!fault) {
            fault = loaded.error();
        }
    }

    std::vector<Level> levels;
    std::optional<Phrase> fault;
};

QStringList pathsOf(const std::vector<LibraryEntry>& levels) {
    QStringList paths;
    std::ranges::transform(levels, std::back_inserter(paths), &LibraryEntry::path);
    return paths;
}

} // namespace

template <typename T>
bool LevelCommands::finish(const Result<T>& change) {
    m_pack.sync();
    if (!change) {
        showError(&m_window, tr("The pack was not changed"), change.error());
    }
    return change.has_value();
}

void LevelCommands::open(const QString& path) {
    if (LevelEditor* editor = m_tabs.find(path)) {
        m_tabs.show(*editor);
        editor->setFocus();
    } else if (Result<LoadedLevel> loaded = library().load(m_pack.entry().levels.at(m_pack.rowOf(path)))) {
        m_tabs.open({std::move(*loaded), path});
    } else {
        showError(&m_window, tr("The level cannot be opened"), loaded.error());
    }
}

void LevelCommands::askNew() {
    // A pack's next level is most often of the game of the one before it.
    const std::vector<LibraryEntry>& levels = m_pack.entry().levels;
    const Game* game = levels.empty() ? nullptr : library().catalog().find(levels.back().game);
    if (const LevelEditor* editor = m_tabs.current()) {
        game = &editor->document().game();
    }
    const auto create = [this](const Level& level) {
        const Result<QString> path = addToPack(library(), m_pack.path(), level);
        if (finish(path)) {
            open(*path);
        }
    };
    askNewLevel(
        &m_window, game != nullptr ? *game : *library().catalog().games().front(), library(),
        [this, create](const Level& level) {
            QMetaObject::invokeMethod(this, [create, level] { create(level); }, Qt::QueuedConnection);
        },
        m_pack.path());
}

void LevelCommands::askToAdd() {
    const auto askFiles = [this] {
        askFilesToOpen(&m_window, tr("Add copies of levels"), readableFilesFilter(library().catalog()),
                       [this](const QStringList& paths) { addFiles(paths); });
    };
    askFromLibrary(&m_window, library(),
                   {tr("Add copies of levels"),
                    tr("Add"),
                    LibraryQuestion::Offer::SeveralOfAll,
                    {"file", tr("From files…"), askFiles}},
                   [this](const QStringList& paths) { addFromLibrary(paths); });
}

void LevelCommands::addFromLibrary(const QStringList& paths) {
    library().refresh();
    QStringList levelPaths;
    for (const QString& path : paths) {
        const PackEntry* pack = library().findPack(path);
        levelPaths += pack != nullptr ? pathsOf(pack->levels) : QStringList{path};
    }
    levelPaths.removeDuplicates();
    Gathering found;
    for (const QString& path : std::as_const(levelPaths)) {
        if (const LibraryEntry* entry = library().findByPath(path)) {
            found.add(library().load(*entry));
        }
    }
    add(found.levels);
    if (found.fault) {
        showError(&m_window, tr("Not every level was added"), *found.fault);
    }
}

void LevelCommands::addFiles(const QStringList& paths) {
    // A single file may be a grid whose symbols the user has to explain.
    if (paths.size() == 1 && !isPackFile(paths.front())) {
        openLevelFile(&m_window, paths.front(), library().catalog(),
                      [this](const NamedLevel& named) { add({named.loaded.level}); });
        return;
    }
    const auto found = std::make_shared<Gathering>();
    const auto read = [paths, found, &catalog = library().catalog()](const Progress& progress) {
        for (const QString& path : paths) {
            Result<Findings> findings = readLevels(path, catalog, {progress});
            if (!findings) {
                found->add(failure(findings.error()));
                continue;
            }
            for (FoundLevel& level : findings->levels) {
                found->add(std::move(level.content));
            }
        }
    };
    runWithProgress(&m_window, tr("Add copies of levels"), read, [this, found] {
        if (found->fault == cancelled()) {
            return;
        }
        add(found->levels);
        if (found->fault) {
            showError(&m_window, tr("Not every level was added"), *found->fault);
        }
    });
}

void LevelCommands::add(const std::vector<Level>& levels) {
    if (!levels.empty() && finish(appendToPack(library(), m_pack.path(), levels))) {
        const QStringList all = pathsOf(m_pack.entry().levels);
        m_strip.selectPaths(all.mid(all.size() - std::ssize(levels)));
        sayOver(m_window, tr("Added %n level(s) to the end of the pack.", nullptr, static_cast<int>(levels.size())));
    }
}

void LevelCommands::askToRename() {
    const int row = m_strip.selectedRows().front();
    const QString path = m_pack.entry().levels[row].path;
    askName(&m_window, tr("Rename"), tr("The level's new name:"), m_strip.cardAt(row).title,
            [this, path](const QString& name) -> Result<> {
                LevelEditor* editor = m_tabs.find(path);
                const Result<QString> renamed =
                    editor != nullptr ? editor->fileController().rename(name) : renameLevel(library(), path, name);
                m_pack.sync();
                return renamed ? Result<>() : failure(renamed.error());
            });
}

void LevelCommands::duplicate() {
    const QString path = m_strip.selectedPaths().front();
    const auto copyOf = [&](Level level) {
        level.name = library().freeName(toQString(level.name), m_pack.path()).toStdString();
        return addToPack(library(), m_pack.path(), level, path);
    };
    // The copy is of what the user sees, saved or not.
    const LevelEditor* editor = m_tabs.find(path);
    const Result<QString> copy =
        editor != nullptr ? copyOf(editor->document().level()) : duplicateLevel(library(), path);
    if (finish(copy)) {
        m_strip.selectPaths({*copy});
    }
}

void LevelCommands::askToRemove() {
    const QStringList paths = m_strip.selectedPaths();
    const QString question =
        paths.size() == 1
            ? tr("Remove \"%1\" from the pack?").arg(shortened(m_strip.cardAt(m_pack.rowOf(paths.front())).title))
            : tr("Remove %n level(s) from the pack?", nullptr, static_cast<int>(paths.size()));
    ask(&m_window, tr("Remove"),
        question + "\n\n" + tr("What you remove can be restored with Deleted in the Pack menu."),
        {{"remove", tr("Remove"), [this, paths] { remove(paths); }}});
}

void LevelCommands::remove(const QStringList& paths) {
    // The history can keep only what has been saved, so closing the tabs asks about the rest.
    std::vector<LevelEditor*> editors = m_tabs.editors();
    std::erase_if(editors, [&](const LevelEditor* editor) { return !paths.contains(editor->path()); });
    m_tabs.close(editors, [this, paths] { finish(deleteLevels(library(), paths)); });
}

void LevelCommands::moveTo(int gap) {
    const QStringList before = pathsOf(m_pack.entry().levels);
    const QStringList after = withRowsMoved(before, m_strip.selectedRows(), gap);
    if (after != before && finish(reorderPack(library(), m_pack.path(), after))) {
        m_strip.scrollTo(m_strip.currentIndex());
    }
}

} // namespace gridfire
