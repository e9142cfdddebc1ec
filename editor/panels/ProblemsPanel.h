#pragma once

#include "editor/document/LevelDocument.h"
#include "editor/look/ThemeCheck.h"

#include <QFutureWatcher>
#include <QListWidget>
#include <QTimer>

namespace gridfire {

/// The level's problems, kept current. The check runs on another thread once the drawing pauses, so that a stroke
/// costs the same on a level of any size.
class ProblemsPanel final : public QListWidget {
    Q_OBJECT

public:
    /// `fileWarnings` are about the file that the level came from, and are listed last, after those about its theme.
    ProblemsPanel(const LevelDocument& document, const DocumentFile& file, std::vector<Phrase> fileWarnings);

    /// Whether the list describes the level as it is now.
    bool isCurrent() const { return !m_pause.isActive() && !m_isChecking && m_themeCheck.isCurrent(); }

    /// These are listed after the game's own problems.
    void setProofProblems(Problems problems);

    QSize sizeHint() const override { return {400, 72}; }

Q_SIGNALS:
    void checked(const gridfire::Problems& problems);
    void cellsChosen(const std::vector<gridfire::Cell>& cells);

protected:
    bool event(QEvent* event) override;

private:
    void startCheck();
    void showProblems(Problems problems);

    const LevelDocument& m_document;
    std::vector<Phrase> m_fileWarnings;
    /// The warning that the file has got if its theme could not be found.
    Phrase m_unknownTheme;
    ThemeCheck m_themeCheck;
    Problems m_proofProblems;
    Problems m_problems;
    QTimer m_pause;
    QFutureWatcher<Problems> m_check;
    bool m_isChecking = false;
};

} // namespace gridfire
