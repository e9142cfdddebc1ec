#pragma once

#include "editor/document/Draft.h"
#include "editor/tools/Toolbox.h"
#include "editor/window/FileController.h"
#include "ui/play/PlayContext.h"

namespace gridfire {

class Canvas;
class PlaytestPanel;
class TrialStack;

/// The editor of one level, of any game. It owns the document, and puts the canvas, the panels and the menus round it.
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

    const LevelDocument& document() const { return m_document; }

    /// Writes the draft of the unsaved changes now, because the program is about to end.
    Result<> keepWork() { return m_draft.write(); }

Q_SIGNALS:
    void saved(const QString& path);

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    EditorWindow(LoadedLevel loaded, DocumentFile file, const PlayContext& context);

    static void recover(const Draft::Orphan& orphan, const Library& library, const PlayContext& context);
    QWidget* makeEditingPage(QWidget* guide, QWidget* preview);
    void addPanels(QWidget* palette, QWidget* inspector, QWidget* stamps, PlaytestPanel* playtest,
                   std::vector<Phrase> fileWarnings);
    void addStatusBar();
    void restoreLayout();
    void saveLayout();

    PlayContext m_context;
    DocumentFile m_file;
    LevelDocument m_document;
    Toolbox m_toolbox{m_document};
    Draft m_draft{m_document, m_file};
    FileController m_fileController{*this, m_document, m_file};
    Canvas* m_canvas;
    TrialStack* m_trials = nullptr;
};

} // namespace gridfire
