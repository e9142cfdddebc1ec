#pragma once

#include "editor/window/LevelTabs.h"

namespace gridfire {

class Workshop;

/// A window of the editor: a pack with a tab for each of its open levels, or one level that is in no pack. It shows
/// the menus and the commands of its current tab, and deletes itself when it is closed.
class EditorWindow final : public QMainWindow {
    Q_OBJECT

public:
    /// Shows the level's tab in its pack's window, or else the window that has it alone. A zipped pack is unzipped
    /// first. A built-in level, or another program's, opens as a copy that is not saved yet.
    static EditorWindow* open(NamedLevel level, const Library& library, const PlayContext& context);
    /// Shows the window of a pack of the library. A zipped pack is unzipped first, and a built-in one is duplicated.
    /// If the pack cannot be opened, it says why and returns null.
    static EditorWindow* openPack(const QString& packPath, const Library& library, const PlayContext& context);
    /// Opens a level that was just made. Unless it is blank, it counts as unsaved.
    static EditorWindow* openNew(const Level& level, const Library& library, const PlayContext& context);
    /// The window that has this level or pack open, or null.
    static EditorWindow* editing(const QString& path);
    /// If an editor was ended with unsaved changes, asks whether to open them again.
    static void offerRecovery(QWidget* parent, const Library& library, const PlayContext& context);

    ~EditorWindow() override;

    LevelTabs& tabs() { return m_tabs; }
    /// The document of the current tab, which must be a level's.
    const LevelDocument& document() const { return m_tabs.current()->document(); }

    /// Writes the drafts of all unsaved changes now, and stores what has just been typed in a pack's tab.
    Result<> keepWork();

Q_SIGNALS:
    void saved(const QString& path);
    /// The launcher gets this from every window through EditorRequests.
    void playRequested(const QString& packPath);

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    /// `packPath` is empty for the window of a single level.
    EditorWindow(Library library, const QString& packPath, const PlayContext& context);

    void bringForward();
    void follow(LevelEditor* editor);
    void showCommands(LevelEditor* previous);
    void showBars();
    void showTitle();

    PlayContext m_context;
    /// All the tabs share it.
    Library m_library;
    LevelTabs m_tabs{*this, m_library, m_context};
    /// It is null in the window of a single level.
    std::unique_ptr<Workshop> m_workshop;
    /// The menus that stay, whichever tab is the current one.
    QList<QMenu*> m_ownMenus;
    QToolBar* m_fileBar;
};

} // namespace gridfire
