#include "editor/panels/ProblemsPanel.h"

#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"

#include <QEvent>
#include <QtConcurrentRun>

namespace gridfire {

ProblemsPanel::ProblemsPanel(const LevelDocument& document, const DocumentFile& file, std::vector<Phrase> fileWarnings)
    : m_document(document), m_fileWarnings(std::move(fileWarnings)),
      m_unknownTheme(unknownTheme(document.level().theme, document.schema())), m_themeCheck(document, file) {
    setObjectName("problems");
    setFrameShape(NoFrame);
    setIconSize({18, 18});
    setWordWrap(true);
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(60));
    connect(&document, &LevelDocument::changed, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, &ProblemsPanel::startCheck);
    connect(&m_themeCheck, &ThemeCheck::warningsChanged, this, &ProblemsPanel::startCheck);
    connect(&m_check, &QFutureWatcherBase::finished, this, [this] {
        m_isChecking = false;
        showProblems(m_check.result());
    });
    const auto lead = [this](const QListWidgetItem* item) {
        if (item != nullptr && row(item) < std::ssize(m_problems)) {
            Q_EMIT cellsChosen(m_problems[row(item)].cells);
        }
    };
    connect(this, &QListWidget::itemClicked, this, lead);
    connect(this, &QListWidget::itemActivated, this, lead);
    startCheck();
}

// Another program may have changed the theme's files while the user was elsewhere.
bool ProblemsPanel::event(QEvent* event) {
    if (event->type() == QEvent::WindowActivate || event->type() == QEvent::Show) {
        m_themeCheck.start();
    }
    return QListWidget::event(event);
}

void ProblemsPanel::setProofProblems(Problems problems) {
    if (!m_proofProblems.empty() || !problems.empty()) {
        m_proofProblems = std::move(problems);
        startCheck();
    }
}

void ProblemsPanel::startCheck() {
    m_isChecking = true;
    // Watching a new check drops the result of one that is still running.
    m_check.setFuture(
        QtConcurrent::run([&game = m_document.game(), level = m_document.level()] { return game.validate(level); }));
}

void ProblemsPanel::showProblems(Problems problems) {
    constexpr std::size_t maxRows = 200;
    m_problems = std::move(problems);
    m_problems.insert(m_problems.end(), m_proofProblems.begin(), m_proofProblems.end());
    for (const Phrase& warning : m_themeCheck.warnings()) {
        m_problems.push_back({Severity::Warning, warning});
    }
    const Level& level = m_document.level();
    const bool isThemeUnknown = !level.packTheme && m_themeCheck.warnings().empty() &&
                                m_unknownTheme == unknownTheme(level.theme, m_document.schema());
    for (const Phrase& warning : m_fileWarnings) {
        if (isThemeUnknown || warning != m_unknownTheme) {
            m_problems.push_back({Severity::Warning, warning});
        }
    }
    clear();
    for (const Problem& problem : std::span(m_problems).first(std::min(m_problems.size(), maxRows))) {
        addItem(new QListWidgetItem(icon(problem.severity == Severity::Error ? "error" : "warning"),
                                    translateSentence(problem.message)));
    }
    if (m_problems.size() > maxRows) {
        addItem(tr("… and %n more", nullptr, static_cast<int>(m_problems.size() - maxRows)));
    } else if (m_problems.empty()) {
        addItem(new QListWidgetItem(icon("ok"), tr("No problems. Press F5 to play.")));
    }
    Q_EMIT checked(m_problems);
}

} // namespace gridfire
