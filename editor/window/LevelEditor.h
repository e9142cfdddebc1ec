#pragma once

#include "editor/document/Draft.h"
#include "editor/tools/Toolbox.h"
#include "editor/window/FileController.h"
#include "gamecore/store/text/Translate.h"
#include "ui/play/PlayContext.h"

#include <QPointer>
#include <QToolBar>

namespace gridfire {

class Canvas;
class PackMonsters;
class PlaytestPanel;
class ProofBar;
class TrialStack;

/// The editor of one level, of any game: a tab of an EditorWindow. It owns the document, and puts the canvas and the
/// panels round it. The window shows its menus and its command bar while it is the current tab.
class LevelEditor final : public QMainWindow {
    Q_OBJECT

public:
    LevelEditor(LoadedLevel loaded, DocumentFile file, const PlayContext& context);
    ~LevelEditor() override;

    const LevelDocument& document() const { return m_document; }
    QString name() const { return toQString(m_document.level().name); }
    /// It is empty until the level is first saved.
    const QString& path() const { return m_file.path(); }
    FileController& fileController() { return m_fileController; }
    const QList<QMenu*>& menus() const { return m_menus; }
    QToolBar& commandBar() const { return *m_commandBar; }

    bool hasTrial() const;
    void endTrial();

    /// Shows the editor with its docks laid out as putAway() has described.
    void showWith(const QByteArray& layout);
    /// A floating dock that was restored before its window was shown lies behind it.
    void raiseFloatingDocks();
    /// Ends a stroke or a trial, hides the editor, and returns the layout of its docks.
    QByteArray putAway();

    /// It is a step of the history.
    void keepSolversProof(const Proof& proof);

    void markSaved() { m_document.markSaved(); }
    void markUnsaved() { m_document.markUnsaved(); }
    /// Writes the draft of the unsaved changes now, because the program is about to end.
    Result<> keepWork() { return m_draft.write(); }
    /// Takes over the work in a draft that was left behind. It fails if its own draft cannot be written.
    Result<> recover(const Draft::Orphan& orphan);
    /// Calls back once there are no unsaved changes: at once, or when the user has had them saved or discarded.
    void askToLeave(const std::function<void()>& then);

Q_SIGNALS:
    /// The level has changed, or whether it is saved has.
    void changed();
    void saved(const QString& path);
    void trialToggled();
    /// This level is to be opened in a window of its own.
    void levelWanted(const gridfire::Level& level);

private:
    QWidget* makeEditingPage(QWidget* guide, QWidget* preview);
    void addPanels(QWidget* palette, QWidget* inspector, QWidget* stamps, QWidget* look, PlaytestPanel* playtest,
                   std::vector<Phrase> fileWarnings);
    QWidget* makeLevelPanel();
    /// Without an id, it begins on the species that is being painted with, if any is.
    void openWorkshop(const std::string& speciesId);
    void addStatusBar();

    PlayContext m_context;
    DocumentFile m_file;
    LevelDocument m_document;
    Toolbox m_toolbox{m_document};
    Draft m_draft{m_document, m_file};
    FileController m_fileController{*this, m_document, m_file};
    Canvas* m_canvas;
    PackMonsters* m_packMonsters;
    ProofBar* m_proofs = nullptr;
    TrialStack* m_trials = nullptr;
    QList<QMenu*> m_menus;
    /// The window is its parent while it shows it.
    QPointer<QToolBar> m_commandBar;
};

} // namespace gridfire
