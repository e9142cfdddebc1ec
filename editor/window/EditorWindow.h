#pragma once

#include "editor/window/LevelTabs.h"

namespace gridfire {

/// A window of the editor. It shows the menus and the commands of its current tab.
class EditorWindow final : public QMainWindow {
    Q_OBJECT

public:
    /// Shows the window that has this level's file open, or else a new one, which deletes itself when it is closed.
    static EditorWindow* open(NamedLevel level, const Library& library, const PlayContext& context);
    /// Opens a level that was just made. Unless it is blank, it counts as unsaved.
    static EditorWindow* openNew(const Level& level, const Library& library, const PlayContext& context);
    /// The window that has this file open, or null.
    static EditorWindow* editing(const QString& path);
    /// If an editor was ended with unsaved changes, asks whether to open them again.
    static void offerRecovery(QWidget* parent, const Library& library, const PlayContext& context);

    ~EditorWindow() override;

    LevelTabs& tabs() { return m_tabs; }
    /// The document of the current tab, which must be a level's.
    const LevelDocument& document() const { return m_tabs.current()->document(); }

    /// Writes the drafts of all unsaved changes now, because the program is about to end.
    Result<> keepWork();

Q_SIGNALS:
    void saved(const QString& path);

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    EditorWindow(Library library, const PlayContext& context);

    static void recover(const Draft::Orphan& orphan, const Library& library, const PlayContext& context);
    void bringForward();
    void follow(LevelEditor* editor);
    void showCommands(LevelEditor* previous);
    void showBars();
    void showTitle();

    PlayContext m_context;
    /// All the tabs share it.
    Library m_library;
    LevelTabs m_tabs{*this, m_library, m_context};
    /// The menus that stay, whichever tab is the current one.
    QList<QMenu*> m_ownMenus;
    QToolBar* m_fileBar;
};

} // namespace gridfire
