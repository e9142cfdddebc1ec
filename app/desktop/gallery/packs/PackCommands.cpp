#include "app/desktop/gallery/packs/PackCommands.h"

#include "app/desktop/gallery/LibraryCommands.h"
#include "editor/history/HistoryDialog.h"
#include "editor/window/EditorWindow.h"
#include "editor/workshop/PackDialogs.h"
#include "gamecore/store/library/Lookup.h"
#include "gamecore/store/library/PackChanges.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Widgets.h"

#include <QCoreApplication>

namespace gridfire {
namespace {

/// A command gets a copy of this, since the library may change while its menu or its dialog is open.
class SelectedPack {
    Q_DECLARE_TR_FUNCTIONS(gridfire::PackPage)

public:
    SelectedPack(Browser& browser, const PackEntry& pack)
        : m_browser(&browser), m_path(pack.path), m_name(pack.name()), m_subject(subjectOf(pack)),
          m_isBuiltIn(pack.isBuiltIn) {}

    Commands commands(const PackEntry& pack) const;

private:
    Library& library() const { return m_browser->library().get(); }
    QWidget* parent() const { return m_browser->dialogParent(); }

    void play(PlayRequest request) const { m_browser->exits().playPack(m_path, request); }
    void edit() const;
    void rename() const;
    /// Asks for the copy's name, and calls `then` with its path.
    void duplicate(const std::function<void(const QString&)>& then) const;
    void showVersions() const { showHistory(parent(), library(), m_subject, revealRestored(*m_browser)); }
    void exportFile() const;
    void remove() const;
    /// Shows the pack that a change has left, or passes its error on.
    Result<> revealChanged(const Result<QString>& path) const;

    Browser* m_browser;
    QString m_path;
    QString m_name;
    Subject m_subject;
    bool m_isBuiltIn;
};

Commands SelectedPack::commands(const PackEntry& pack) const {
    const bool isSound = !pack.damage;
    const bool hasLevels = std::ranges::any_of(pack.levels, [](const LibraryEntry& level) { return !level.damage; });
    const auto act = [this](auto member, auto... arguments) { return std::bind_front(member, *this, arguments...); };
    return {{"play", "play", tr("Play"), hasLevels, act(&SelectedPack::play, PlayRequest::EachOnce)},
            {"host", "host", tr("Host"), hasLevels, act(&SelectedPack::play, PlayRequest::Host)},
            {"edit", "edit", m_isBuiltIn ? tr("Edit a copy") : tr("Edit"), isSound, act(&SelectedPack::edit),
             Qt::CTRL | Qt::Key_E, true},
            {"rename", "rename", tr("Rename"), isSound && !m_isBuiltIn, act(&SelectedPack::rename), Qt::Key_F2},
            {"duplicate", "duplicate", tr("Duplicate"), isSound, act(&SelectedPack::duplicate, nullptr),
             Qt::CTRL | Qt::Key_D},
            {"history", "history", tr("History"), !m_isBuiltIn, act(&SelectedPack::showVersions), Qt::CTRL | Qt::Key_H},
            {"export", "export", tr("Export"), hasLevels, act(&SelectedPack::exportFile), {}, true},
            {"delete", "delete", tr("Delete"), !m_isBuiltIn, act(&SelectedPack::remove), Qt::Key_Delete, true}};
}

Result<> SelectedPack::revealChanged(const Result<QString>& path) const {
    m_browser->library().noteChange();
    if (!path) {
        return failure(path.error());
    }
    m_browser->reveal({*path});
    return {};
}

void SelectedPack::edit() const {
    const auto open = [browser = m_browser](const QString& path) {
        openEditorSoon(*browser,
                       [=] { return EditorWindow::openPack(path, browser->library().get(), browser->context()); });
    };
    if (m_isBuiltIn) {
        duplicate(open);
    } else {
        open(m_path);
    }
}

void SelectedPack::rename() const {
    if (!isFreeToChange(*m_browser, {m_path})) {
        return;
    }
    askName(parent(), tr("Rename the pack"), tr("The new name:"), m_name, [*this](const QString& name) {
        const PackEntry* pack = library().findPack(m_path);
        PackInfo info = pack != nullptr ? pack->info : PackInfo();
        info.name = name.toStdString();
        return revealChanged(describePack(library(), m_path, info));
    });
}

void SelectedPack::duplicate(const std::function<void(const QString&)>& then) const {
    const QString suggestion = freePackName(m_name, library());
    askName(parent(), tr("Copy the pack"), tr("A name for your copy:"), suggestion, [*this, then](const QString& name) {
        const Result<QString> path = duplicatePack(library(), m_path, name);
        if (path && then) {
            then(*path);
        }
        return revealChanged(path);
    });
}

void SelectedPack::exportFile() const {
    askExportPack(parent(), library(), m_path, [browser = m_browser](const QString& news) {
        // An export may have raised the revision.
        browser->library().reload([=] { browser->tell(news); });
    });
}

void SelectedPack::remove() const {
    if (isFreeToChange(*m_browser, {m_path})) {
        confirmDeletion(*m_browser, tr("Delete the pack \"%1\", with all its levels?").arg(shortened(m_name)),
                        [path = m_path](Library& library) { return deletePack(library, path); });
    }
}

} // namespace

Commands packCommands(Browser& browser, const QString& path) {
    const PackEntry* pack = browser.library().get().findPack(path);
    return pack != nullptr ? SelectedPack(browser, *pack).commands(*pack) : Commands();
}

} // namespace gridfire
