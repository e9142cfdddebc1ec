#pragma once

#include "editor/LevelHome.h"
#include "editor/tools/Painter.h"
#include "ui/play/PlayContext.h"

#include <QMainWindow>

class QLabel;
class QSpinBox;
class QStackedWidget;

namespace gridfire {

class Canvas;
class PreviewPanel;
class Trial;

/// The editor of one level, of any game.
class EditorWindow final : public QMainWindow {
    Q_OBJECT

public:
    /// Shows a window for the level, which deletes itself when it is closed. If one has that file open, it is that one.
    static EditorWindow* open(NamedLevel level, const Library& library, const PlayContext& context);
    /// The window that has this file open, or null.
    static EditorWindow* editing(const QString& path);

    ~EditorWindow() override;

    const LevelDocument& document() const { return m_document; }

Q_SIGNALS:
    void saved(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    using Continuation = std::function<void()>;

    EditorWindow(LoadedLevel loaded, LevelHome home, const PlayContext& context);

    void addPanels(std::vector<Phrase> fileWarnings);
    QAction* makeAction(const QString& name, const QString& text, const QList<QKeySequence>& keys,
                        const Continuation& onTrigger);
    void addFileActions(QToolBar& bar);
    void addEditActions(QToolBar& bar);
    void addToolActions(QToolBar& bar);
    void addViewActions(QToolBar& bar);
    QList<QAction*> makePreviewActions();
    void addPlayActions(QToolBar& bar);

    void showState();
    void describeCell(std::optional<Cell> cell);

    void save(const Continuation& then = {});
    void overwrite(const Continuation& then);
    void saveUnderNewName(const QString& prompt, bool asNewLevel, const Continuation& then);
    void noteSaved();
    void openFiles(const QStringList& paths);

    void startTrial();
    void endTrial();

    PlayContext m_context;
    LevelHome m_home;
    LevelDocument m_document;
    Painter m_painter;
    Canvas* m_canvas;
    PreviewPanel* m_preview;
    QStackedWidget* m_pages;
    QLabel* m_sizeLabel;
    QLabel* m_cellLabel;
    QSpinBox* m_people = nullptr;
    QSpinBox* m_bots = nullptr;
    Trial* m_trial = nullptr;
    /// The bars and panels that a trial has hidden.
    QList<QWidget*> m_hidden;
    bool m_mayDiscard = false;
};

} // namespace gridfire
