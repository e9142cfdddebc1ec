#pragma once

#include "editor/proofs/ProofKeeper.h"
#include "editor/proofs/RouteFinder.h"
#include "ui/play/PlayContext.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QMenu;
class QProgressBar;
class QPushButton;

namespace gridfire {

class Canvas;
class Trial;

/// A strip below the canvas of a mission. It says whether that is proved, and what the solver has found, and has the
/// commands for both.
class ProofBar final : public QFrame {
    Q_OBJECT

public:
    ProofBar(LevelDocument& document, Canvas& canvas, const PlayContext& context);

    ProofKeeper& keeper() { return m_keeper; }
    void addCommandsTo(QMenu& menu);
    /// Offers each win of this trial as the proof, and tells the trial what came of that.
    void follow(Trial& trial);
    /// Makes a proof by the solver the level's, as a step of the history.
    void keep(const Proof& proof);

Q_SIGNALS:
    /// The receiver takes ownership of the trial.
    void watchReady(gridfire::Trial* trial);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
    void showEvent(QShowEvent* /*event*/) override { tellNews(); }

private:
    /// A command, and the button that shows while it can be used.
    struct Control {
        QAction* action = nullptr;
        QPushButton* button = nullptr;

        void offer(bool isOffered) const;
    };

    Control addControl(const QString& name, const QString& command, const QString& label, const QKeySequence& keys,
                       const std::function<void()>& act);
    void refresh();
    /// The buttons go below the text where they would leave it too little room.
    void arrange();
    /// A trial hides the editor, so news waits for its end.
    void tellNews();
    /// It is empty unless the solver is running, or its result is showing.
    QString solversNews() const;
    void showStatus();

    void watch();
    void keepRoute();
    void stopOrHide();

    LevelDocument& m_document;
    Canvas& m_canvas;
    PlayContext m_context;
    ProofKeeper m_keeper{m_document};
    RouteFinder m_finder{m_document};
    QLabel* m_icon;
    QLabel* m_text;
    QProgressBar* m_progress;
    QBoxLayout* m_buttons = nullptr;
    QString m_news;
    QTimer m_progressTimer;
    Control m_solve;
    Control m_watch;
    Control m_keep;
    Control m_stop;
    QAction* m_forget;
};

} // namespace gridfire
