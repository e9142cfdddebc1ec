#pragma once

#include "editor/document/LevelDocument.h"

#include <QFutureWatcher>
#include <QListWidget>
#include <QTimer>

namespace gridfire {

/// The level's problems, kept current. The check runs on another thread once the drawing pauses, so that a stroke
/// costs the same on a level of any size.
class ProblemsPanel final : public QListWidget {
    Q_OBJECT

public:
    /// `fileWarnings` are about the file that the level came from, and are listed last.
    ProblemsPanel(const LevelDocument& document, std::vector<Phrase> fileWarnings);

    /// Whether the list describes the level as it is now.
    bool isCurrent() const { return !m_pause.isActive() && !m_isChecking; }

    QSize sizeHint() const override { return {400, 72}; }

Q_SIGNALS:
    void checked(const gridfire::Problems& problems);
    void cellsChosen(const std::vector<gridfire::Cell>& cells);

private:
    void startCheck();
    void showProblems(Problems problems);

    const LevelDocument& m_document;
    std::vector<Phrase> m_fileWarnings;
    Problems m_problems;
    QTimer m_pause;
    QFutureWatcher<Problems> m_check;
    bool m_isChecking = false;
};

} // namespace gridfire
