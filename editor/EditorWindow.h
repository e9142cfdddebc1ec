#pragma once

#include "editor/Draft.h"
#include "editor/tools/Painter.h"
#include "ui/play/PlayContext.h"

#include <QFileSystemWatcher>
#include <QMainWindow>

class QLabel;
class QSpinBox;
class QStackedWidget;

namespace gridfire {

class Canvas;
class NoticeBar;
class PalettePanel;
class PlaytestPanel;
class PreviewPanel;
class Trial;

/// The editor of one level, of any game.
class EditorWindow final : public QMainWindow {
    Q_OBJECT

public:
    /// Shows a window for the level, which deletes itself when it is closed. If one has that file open, it is that one.
    static EditorWindow* open(NamedLevel level, const Library& library, const PlayContext& context);
    /// The same for a level that was just made. Unless it is blank, it counts as unsaved.
    static EditorWindow* openNew(const Level& level, const Library& library, const PlayContext& context);
    /// The window that has this file open, or null.
    static EditorWindow* editing(const QString& path);

    /// If an editor was ended with unsaved changes, asks whether to open them again.
    static void offerRecovery(QWidget* parent, const Library& library, const PlayContext& context);

    ~EditorWindow() override;

    const LevelDocument& document() const { return m_document; }

    /// Brings the draft of the unsaved changes up to date now, for a program that is about to end.
    Result<> keepWork() { return m_draft.write(); }

Q_SIGNALS:
    void saved(const QString& path);

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    using Continuation = std::function<void()>;

    EditorWindow(LoadedLevel loaded, LevelHome home, const PlayContext& context);

    QWidget* makeBoard();
    void addPanels(std::vector<Phrase> fileWarnings);
    void recallLayout();
    void rememberLayout();
    static void showPanel(QWidget& panel);
    QAction* makeAction(const QString& name, const QString& text, const QList<QKeySequence>& keys,
                        const Continuation& onTrigger);
    void addFileActions(QToolBar& bar);
    void addEditActions(QToolBar& bar);
    QMenu* makeRecentMenu();
    QMenu* makePanelsMenu();
    void addViewActions(QToolBar& bar);
    QList<QAction*> makePreviewActions();
    void addPlayActions(QToolBar& bar);

    void addToolActions();
    QAction* makePainterSwitch(const QString& name, const QString& text, const QList<QKeySequence>& keys,
                               const Continuation& onTrigger, const std::function<bool()>& isOn);
    QMenu* makeSymmetryMenu();
    QList<QAction*> makeClipboardActions();
    bool copySelection();
    void paste();

    void showState();
    void describeCell(std::optional<Cell> cell);

    void save(const Continuation& then = {});
    void overwrite(const Continuation& then);
    void saveUnderNewName(const QString& prompt, bool asNewLevel, const Continuation& then);
    void noteSaved();
    void openFiles(const QStringList& paths);
    static void recover(const Draft::Orphan& orphan, const Library& library, const PlayContext& context);
    void watchFile();
    /// Looks whether something else has changed the file, and follows it or says so.
    void noticeFile();
    void reload();

    void startTrial();
    void endTrial();

    PlayContext m_context;
    LevelHome m_home;
    LevelDocument m_document;
    Painter m_painter;
    Draft m_draft;
    QFileSystemWatcher m_watcher;
    /// Lets another program finish writing before its file is looked at.
    QTimer m_watchPause;
    /// Of the file as it was when the user was last told about it.
    std::optional<QByteArray> m_noticedDigest;

    Canvas* m_canvas;
    NoticeBar* m_notice;
    PalettePanel* m_palette = nullptr;
    /// Null if the game has no bots.
    PlaytestPanel* m_playtest = nullptr;
    QByteArray m_usualLayout;
    PreviewPanel* m_preview;
    QStackedWidget* m_pages;
    QLabel* m_sizeLabel;
    QLabel* m_cellLabel;
    QSpinBox* m_people = nullptr;
    QSpinBox* m_bots = nullptr;
    Trial* m_trial = nullptr;
    /// The bars and panels that a trial has hidden.
    QList<QWidget*> m_hidden;
    QByteArray m_layoutBeforeTrial;
    bool m_mayDiscard = false;
};

} // namespace gridfire
