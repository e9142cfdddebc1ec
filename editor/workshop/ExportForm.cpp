#include "editor/workshop/ExportForm.h"

#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QCheckBox>
#include <QListWidget>
#include <QRadioButton>

namespace gridfire {

ExportForm::ExportForm(PackEntry pack, ExportCheck check, QStringList unsavedNames)
    : m_pack(std::move(pack)), m_check(std::move(check)), m_unsavedNames(std::move(unsavedNames)),
      m_revision(makeWrappedLabel({}, "heading")), m_explanation(makeWrappedLabel({}, "dim")),
      m_findings(new QListWidget),
      m_solve(makeButton("solveAll", tr("Solve the missions without a proof"), [this] { requestSolving(); })),
      m_saveAll(new QCheckBox(tr("Save all changes first"))),
      m_sendBack(new QRadioButton(tr("Send my changes back to the pack's author"))),
      m_takeOver(new QRadioButton(tr("Publish them myself, as revision %1").arg(m_pack.info.revision + 1))) {
    m_revision->setObjectName("exportRevision");
    m_explanation->setObjectName("exportExplanation");
    m_findings->setObjectName("findings");
    m_findings->setAccessibleName(tr("What the check found"));
    m_findings->setProperty("role", "roomy");
    m_findings->setWordWrap(true);
    m_findings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_findings->setMinimumWidth(520);
    m_solve->setIcon(icon("route"));
    m_solve->setAutoDefault(false);
    m_saveAll->setObjectName("saveAll");
    m_saveAll->setChecked(!m_unsavedNames.isEmpty());
    m_sendBack->setObjectName("sendBack");
    m_sendBack->setChecked(true);
    m_takeOver->setObjectName("takeOver");
    makeColumn({m_revision, m_explanation, {m_findings, 1}, m_solve, m_saveAll, m_sendBack, m_takeOver},
               {this, QMargins(), 8});
    m_saveAll->setVisible(!m_unsavedNames.isEmpty());
    connect(m_saveAll, &QCheckBox::toggled, this, &ExportForm::showOutlook);
    connect(m_takeOver, &QRadioButton::toggled, this, &ExportForm::showRevision);
    showOutlook();
}

bool ExportForm::savesFirst() const {
    return m_saveAll->isChecked();
}

Publishing ExportForm::publishing() const {
    return hasChoice() && m_takeOver->isChecked() ? Publishing::TakeOver : Publishing::IfOwn;
}

void ExportForm::showRevision() {
    const QString name = shortened(m_pack.name());
    const int revision = m_pack.info.revision;
    if (hasChoice() && publishing() == Publishing::IfOwn) {
        m_revision->setText(tr("Your changes to revision %1 of \"%2\"").arg(QString::number(revision), name));
        m_explanation->setText(tr("The author imports the file, and can take your changes level by level."));
        return;
    }
    const bool isNew = outlook().isEdited && !m_pack.isBuiltIn;
    m_revision->setText(tr("Revision %1 of \"%2\"").arg(QString::number(revision + (isNew ? 1 : 0)), name));
    if (hasChoice()) {
        m_explanation->setText(tr("The pack is yours from now on. Friends who have it get this as an update."));
    } else if (isNew) {
        m_explanation->setText(tr("Friends who have an earlier revision get this as an update."));
    } else if (m_pack.isOwn && !m_pack.ledger.published.empty()) {
        m_explanation->setText(tr("Nothing has changed since the last export, so the revision stays the same."));
    } else {
        m_explanation->setText(tr("Send the file to your friends, who import it in the launcher."));
    }
}

void ExportForm::addFindings(const QString& heading, const QString& iconName, const QStringList& lines) {
    constexpr int maxLines = 200;
    constexpr int maxLetters = 300;
    if (lines.isEmpty()) {
        return;
    }
    auto* title = new QListWidgetItem(heading, m_findings);
    title->setFont(fontOf(13));
    for (QString line : lines.first(std::min<qsizetype>(lines.size(), maxLines))) {
        // A file is named from the pack's folder, since the way to that says nothing here.
        line.remove(m_pack.path + '/').remove(m_pack.path + ": ");
        m_findings->addItem(new QListWidgetItem(icon(iconName), shortened(line, maxLetters)));
    }
    if (lines.size() > maxLines) {
        m_findings->addItem(tr("… and %n more", nullptr, static_cast<int>(lines.size() - maxLines)));
    }
}

void ExportForm::requestSolving() {
    QStringList paths;
    std::ranges::transform(m_check.withUnsaved.unproved, std::back_inserter(paths), &ExportCheck::Unproved::path);
    Q_EMIT solveRequested(paths);
}

void ExportForm::showOutlook() {
    m_findings->clear();
    addFindings(savesFirst() ? tr("Unsaved changes, which are saved first") : tr("Unsaved changes, which are left out"),
                "edit", m_unsavedNames);
    addFindings(tr("Unfinished levels, which nobody can play yet"), "error", translateAll(outlook().unfinished));
    QStringList unproved;
    for (const ExportCheck::Unproved& mission : outlook().unproved) {
        unproved += translate(inFile(mission.name, mission.cause));
    }
    addFindings(tr("Missions without a winning proof"), "warning", unproved);
    // The solver works on the levels as their editors have them, and needs a folder to store its proofs in.
    m_solve->setVisible(!unproved.isEmpty() && !m_check.withUnsaved.unproved.empty() && !m_pack.isBuiltIn &&
                        !m_pack.isZipped);
    addFindings(tr("Broken files, which are left out"), "broken", translateAll(m_check.broken));
    addFindings(tr("Problems with the pack's themes"), "warning", translateAll(m_check.themeWarnings));
    if (m_findings->count() == 0) {
        m_findings->addItem(new QListWidgetItem(icon("ok"), tr("Every level is saved and can be played.")));
    }
    m_sendBack->setVisible(hasChoice());
    m_takeOver->setVisible(hasChoice());
    showRevision();
}

} // namespace gridfire
