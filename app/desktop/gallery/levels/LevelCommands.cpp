#include "app/desktop/gallery/levels/LevelCommands.h"

#include "app/desktop/gallery/LibraryCommands.h"
#include "editor/history/HistoryDialog.h"
#include "editor/share/Share.h"
#include "editor/window/EditorWindow.h"
#include "editor/workshop/PackDialogs.h"
#include "gamecore/store/library/LevelChanges.h"
#include "ui/clears/ProofCache.h"
#include "ui/clears/WatchClear.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Widgets.h"

#include <QCoreApplication>
#include <QDir>

namespace gridfire {
namespace {

/// A command gets a copy of this, since the library may change while its menu or its dialog is open.
class SelectedLevels {
    Q_DECLARE_TR_FUNCTIONS(gridfire::Gallery)

public:
    SelectedLevels(Browser& browser, QStringList paths) : m_browser(&browser), m_paths(std::move(paths)) {}

    Commands commands() const;

private:
    using Levels = std::vector<Level>;

    Library& library() const { return m_browser->library().get(); }
    QWidget* parent() const { return m_browser->dialogParent(); }
    std::vector<const LibraryEntry*> entries() const;
    /// Returns nothing, and says why, if one of the levels cannot be opened.
    std::optional<Levels> load() const;

    void play(PlayRequest request) const;
    void watchProof() const;
    void edit() const;
    void duplicate() const;
    void rename() const;
    void showVersions() const;
    void copyToPack() const;
    void exportFiles() const;
    void exportPicture() const;
    void copyText() const;
    void remove() const;

    Browser* m_browser;
    QStringList m_paths;
};

std::vector<const LibraryEntry*> SelectedLevels::entries() const {
    std::vector<const LibraryEntry*> found;
    for (const QString& path : m_paths) {
        if (const LibraryEntry* entry = library().findByPath(path)) {
            found.push_back(entry);
        }
    }
    return found;
}

Commands SelectedLevels::commands() const {
    const std::vector<const LibraryEntry*> levels = entries();
    if (levels.empty()) {
        return {};
    }
    const LibraryEntry& first = *levels.front();
    const bool areSound = std::ranges::none_of(levels, [](const auto* level) { return level->damage.has_value(); });
    const bool areOwn = std::ranges::none_of(levels, &LibraryEntry::isBuiltIn);
    const bool isOneGame = std::ranges::all_of(levels, [&](const auto* level) { return level->game == first.game; });
    const bool isSingle = levels.size() == 1;
    const bool isOneSound = isSingle && areSound;
    const auto act = [this](auto member, auto... arguments) { return std::bind_front(member, *this, arguments...); };

    Commands commands;
    if (first.role != nullptr) {
        commands.push_back(
            {"run", "play", tr("Set out"), areSound && isOneGame, act(&SelectedLevels::play, PlayRequest::Run)});
    }
    if (first.role == nullptr || isSingle) {
        commands.push_back({"play", "play", first.role == nullptr ? tr("Play") : tr("Play only this room"),
                            areSound && isOneGame, act(&SelectedLevels::play, PlayRequest::AsLastTime)});
    }
    if (isSingle && first.isMission) {
        const bool isProved = ProofCache::instance().find(first.digest).value_or(ProofLine()).wins;
        if (!library().catalog().find(first.game)->info().isTurnBased()) {
            commands.push_back({"race", "race", tr("Race the ghost"), isProved,
                                act(&SelectedLevels::play, PlayRequest::RaceTheProof)});
        }
        commands.push_back(
            {"watchClear", "spectate", tr("Watch the proof"), isProved, act(&SelectedLevels::watchProof)});
    }
    commands.insert(
        commands.end(),
        {{"host", "host", tr("Host"), areSound && isOneGame, act(&SelectedLevels::play, PlayRequest::Host)},
         {"edit", "edit", areOwn ? tr("Edit") : tr("Edit a copy"), isOneSound, act(&SelectedLevels::edit),
          Qt::CTRL | Qt::Key_E, true},
         {"rename", "rename", tr("Rename"), isOneSound && areOwn, act(&SelectedLevels::rename), Qt::Key_F2},
         {"duplicate", "duplicate", tr("Duplicate"), isOneSound, act(&SelectedLevels::duplicate), Qt::CTRL | Qt::Key_D},
         {"addToPack", "pack", tr("Add to a pack"), areSound, act(&SelectedLevels::copyToPack)},
         {"history", "history", tr("History"), isSingle && areOwn, act(&SelectedLevels::showVersions),
          Qt::CTRL | Qt::Key_H},
         {"export", "export", tr("Export"), areSound, act(&SelectedLevels::exportFiles), {}, true},
         {"exportPicture", "preview", tr("Export as picture"), isOneSound, act(&SelectedLevels::exportPicture)},
         {"copyText", "copy", tr("Copy as text"), isOneSound, act(&SelectedLevels::copyText), Qt::CTRL | Qt::Key_C},
         {"delete", "delete", tr("Delete"), areOwn, act(&SelectedLevels::remove), Qt::Key_Delete, true}});
    return commands;
}

std::optional<SelectedLevels::Levels> SelectedLevels::load() const {
    Levels levels;
    for (const LibraryEntry* entry : entries()) {
        Result<LoadedLevel> loaded = library().load(*entry);
        if (!loaded) {
            showError(parent(), tr("The level cannot be opened"), loaded.error());
            return std::nullopt;
        }
        levels.push_back(std::move(loaded->level));
    }
    return levels.empty() ? std::nullopt : std::optional(std::move(levels));
}

void SelectedLevels::play(PlayRequest request) const {
    if (const std::optional<Levels> levels = load()) {
        m_browser->exits().playLevels(*levels, request);
    }
}

void SelectedLevels::watchProof() const {
    if (const std::optional<Levels> levels = load()) {
        const Game& game = library().catalog().gameOf(levels->front());
        if (const std::optional<NamedClear> proof = proofToShow(game, levels->front())) {
            watchClearOver(*parent(), game, levels->front(), *proof, m_browser->context());
        }
    }
}

void SelectedLevels::edit() const {
    if (const LibraryEntry* entry = library().findByPath(m_paths.front())) {
        if (Result<LoadedLevel> loaded = library().load(*entry)) {
            m_browser->follow(
                EditorWindow::open({std::move(*loaded), m_paths.front()}, library(), m_browser->context()));
        } else {
            showError(parent(), tr("The level cannot be opened"), loaded.error());
        }
    }
}

void SelectedLevels::duplicate() const {
    const Result<QString> path = duplicateLevel(library(), m_paths.front());
    m_browser->library().noteChange();
    if (path) {
        m_browser->reveal({*path});
    } else {
        showError(parent(), tr("The level was not duplicated"), path.error());
    }
}

void SelectedLevels::rename() const {
    const LibraryEntry* entry = library().findByPath(m_paths.front());
    if (entry == nullptr || !isFreeToChange(*m_browser, m_paths)) {
        return;
    }
    askName(parent(), tr("Rename the level"), tr("The new name:"), entry->name,
            [*this](const QString& name) -> Result<> {
                const Result<QString> path = renameLevel(library(), m_paths.front(), name);
                m_browser->library().noteChange();
                if (!path) {
                    return failure(path.error());
                }
                m_browser->reveal({*path});
                return {};
            });
}

void SelectedLevels::showVersions() const {
    if (const LibraryEntry* entry = library().findByPath(m_paths.front())) {
        showHistory(parent(), library(), subjectOf(*entry), revealRestored(*m_browser));
    }
}

void SelectedLevels::copyToPack() const {
    if (std::optional<Levels> levels = load()) {
        const QString news = tr("Added %n level(s) to this pack.", nullptr, static_cast<int>(levels->size()));
        askAddToPack(parent(), library(), std::move(*levels),
                     [browser = m_browser, news](const QString& path) { browser->reloadAndReveal(path, news); });
    }
}

void SelectedLevels::exportFiles() const {
    if (std::optional<Levels> levels = load()) {
        askExport(parent(), library().catalog(), std::move(*levels), [browser = m_browser](const QString& path) {
            browser->tell(tr("Exported to %1").arg(QDir::toNativeSeparators(path)));
        });
    }
}

void SelectedLevels::exportPicture() const {
    if (const std::optional<Levels> levels = load()) {
        askExportPicture(parent(), levels->front(), library().catalog().gameOf(levels->front()));
    }
}

void SelectedLevels::copyText() const {
    if (const std::optional<Levels> levels = load()) {
        copyAsLine(parent(), levels->front(), library().catalog());
    }
}

void SelectedLevels::remove() const {
    const std::vector<const LibraryEntry*> levels = entries();
    if (levels.empty() || !isFreeToChange(*m_browser, m_paths)) {
        return;
    }
    const QString question = levels.size() == 1 ? tr("Delete \"%1\"?").arg(shortened(levels.front()->name))
                                                : tr("Delete %n level(s)?", nullptr, static_cast<int>(levels.size()));
    confirmDeletion(*m_browser, question, [paths = m_paths](Library& library) { return deleteLevels(library, paths); });
}

} // namespace

Commands levelCommands(Browser& browser, const QStringList& paths) {
    return SelectedLevels(browser, paths).commands();
}

} // namespace gridfire
