#include "app/desktop/import/PreviewDialog.h"

#include "app/desktop/import/ChoiceButtons.h"
#include "app/desktop/import/ImportSummary.h"
#include "app/desktop/import/PackItems.h"
#include "editor/history/ComparisonView.h"
#include "editor/history/NoteBox.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Widgets.h"

#include <QFileInfo>

namespace gridfire {

PreviewDialog::PreviewDialog(QWidget* parent, QString title, std::shared_ptr<const ImportPreview> preview)
    : ReviewDialog(parent, tr("Import")), m_title(std::move(title)), m_preview(std::move(preview)),
      m_choices(m_preview->delivery()),
      m_planning([this](const std::shared_ptr<const ImportPreview>& planned) { showPreview(planned); }),
      m_verdict(makeWrappedLabel({}, "story")), m_takeRevision(new QCheckBox),
      m_gather(new QCheckBox(tr("Import as one pack"))), m_packName(new QLineEdit),
      m_list(new ReviewList(m_preview->library()->catalog(), Qt::Vertical, [this](int /*row*/) { showItem(); })),
      m_comparison(new ComparisonView(m_preview->library()->catalog())),
      m_warnings(new NoteBox("warnings", tr("Warnings"), "warnings")),
      m_forOne(new ChoiceButtons({}, [this](OnConflict chosen) { answer({*currentItem()->choice}, chosen); })),
      m_forAll(new ChoiceButtons("ForAll", [this](OnConflict chosen) { answer(choicesForAll(), chosen); })),
      m_dismiss(makeButton("cancel", {}, [this] { reject(); })),
      m_accept(makeButton("accept", {}, [this] { accept(); }, "primary")) {
    m_list->setObjectName("incoming");
    m_list->setAccessibleName(tr("What comes in"));
    layOut(makeColumn({makeVerdictBar(), {makeRow({m_list, {makeDetails(), 1}}), 1}}), m_forAll, m_dismiss, m_accept);
    // The choice for a level is one Tab away from the list.
    QWidget* previous = m_list;
    for (QPushButton* button : m_forOne->findChildren<QPushButton*>()) {
        setTabOrder(std::exchange(previous, button), button);
    }
    showPreview(m_preview);
    m_list->setFocus();
    if (const std::optional<QString> name = delivery().collectionName(); name && m_choices.canGather()) {
        m_gather->setChecked(true);
        m_packName->setText(*name);
        m_packName->show();
        gather();
    }
}

QWidget* PreviewDialog::makeVerdictBar() {
    m_verdict->setObjectName("verdict");
    m_takeRevision->setObjectName("takeRevision");
    m_gather->setObjectName("gather");
    for (QCheckBox* box : {m_takeRevision, m_gather}) {
        box->setProperty("role", "large");
    }
    m_packName->setObjectName("packName");
    m_packName->setAccessibleName(tr("Pack name"));
    m_packName->setPlaceholderText(tr("Pack name"));
    m_packName->setText(QFileInfo(m_title).suffix().isEmpty() ? QString() : QFileInfo(m_title).completeBaseName());
    m_packName->setFixedWidth(200);
    m_packName->hide();
    connect(m_takeRevision, &QCheckBox::clicked, this, &PreviewDialog::takeRevision);
    connect(m_packName, &QLineEdit::textEdited, this, &PreviewDialog::gather);
    connect(m_gather, &QCheckBox::clicked, this, [this](bool gathers) {
        m_packName->setVisible(gathers);
        if (gathers) {
            m_packName->setFocus();
            m_packName->selectAll();
        }
        gather();
    });
    QFrame* bar = makePanel();
    bar->setMinimumHeight(44);
    makeRow({{m_verdict, 1}, m_takeRevision, m_gather, m_packName},
            {.owner = bar, .margins = QMargins(14, 4, 14, 4), .spacing = 12});
    m_gather->setVisible(m_choices.canGather());
    return bar;
}

QWidget* PreviewDialog::makeDetails() {
    QFrame* panel = makePanel();
    makeColumn({{m_comparison, 1}, m_warnings, m_forOne},
               {.owner = panel, .margins = QMargins(14, 10, 14, 10), .spacing = 6});
    return panel;
}

const PreviewItem* PreviewDialog::currentItem() const {
    return m_list->currentRow() < 0 ? nullptr : &m_preview->items()[m_list->currentRow()];
}

std::vector<ImportChoice> PreviewDialog::choicesForAll() const {
    std::vector<ImportChoice> choices;
    for (const PreviewItem& item : m_preview->items()) {
        if (item.choice && item.choice->followsAll) {
            choices.push_back(*item.choice);
        }
    }
    return choices;
}

void PreviewDialog::answer(const std::vector<ImportChoice>& choices, OnConflict chosen) {
    for (const ImportChoice& choice : choices) {
        // The preview may still show a gathered pack that the user has just taken apart.
        if (choice.key.isEmpty() || choice.index < delivery().packs.size()) {
            choice.answerIn(m_choices.delivery(), chosen);
        }
    }
    planAgain();
}

void PreviewDialog::gather() {
    const QString name = m_packName->text().trimmed();
    m_choices.gatherAs(m_gather->isChecked() ? std::optional(name) : std::nullopt);
    m_accept->setDisabled(m_gather->isChecked() && name.isEmpty());
    planAgain();
}

void PreviewDialog::takeRevision(bool takes) {
    const std::size_t pack = *packInView();
    m_choices.setTakesRevision(pack, takes, m_preview->plan().packs[pack], *m_preview->library());
    m_standingApart.removeIf([&](const auto& apart) { return apart.key().startsWith(PackItems::idPrefixOf(pack)); });
    planAgain();
}

void PreviewDialog::planAgain() {
    m_planning.request([library = m_preview->library(), chosen = delivery(), apart = m_standingApart] {
        return std::make_shared<const ImportPreview>(library, chosen, apart);
    });
}

void PreviewDialog::showPreview(std::shared_ptr<const ImportPreview> preview) {
    const QString selected = currentItem() != nullptr ? currentItem()->id : QString();
    std::vector<ReviewRow> rows;
    std::ranges::transform(preview->items(), std::back_inserter(rows), &PreviewItem::row);
    m_list->setRows(std::move(rows), preview->rowToShow(selected));
    m_preview = std::move(preview);
    m_standingApart = m_preview->standingApart();

    const ImportPlan& plan = m_preview->plan();
    showHeading();
    const std::vector<ImportChoice> all = choicesForAll();
    m_forAll->showChoices(tr("For all %1:").arg(all.size()), all.size() > 1 ? all : std::vector<ImportChoice>());
    m_accept->setText(ImportSummary::actionOf(plan));
    m_accept->setVisible(plan.writes());
    m_dismiss->setText(plan.writes() ? tr("Cancel") : tr("Close"));
    (plan.writes() ? m_accept : m_dismiss)->setDefault(true);
    showItem();
}

void PreviewDialog::showHeading() {
    const ImportPlan& plan = m_preview->plan();
    if (const PackPlan* pack = onlyPackOf(plan)) {
        setHeading("pack", pack->theirs.name.empty() ? m_title : toQString(pack->theirs.name),
                   ImportSummary::revisionOf(*pack),
                   ImportSummary::factsOf(*pack, m_preview->levelCountOf(0), m_proofs.text()));
    } else {
        setHeading("import", m_title, {}, ImportSummary::factsOf(plan, m_proofs.text()));
    }
}

void PreviewDialog::showItem() {
    const PreviewItem none;
    const PreviewItem& item = currentItem() != nullptr ? *currentItem() : none;
    m_comparison->showComparison(item.comparison);
    // Without a picture, there is room for many lines.
    constexpr int linesOfTally = 14;
    m_warnings->setLines(item.warnings, item.isTally ? linesOfTally : NoteBox::usualLines);
    m_forOne->showChoices(tr("For this one:"), item.choice ? std::vector{*item.choice} : std::vector<ImportChoice>());
    showVerdict();
}

void PreviewDialog::showVerdict() {
    const std::optional<std::size_t> index = packInView();
    if (!index) {
        m_verdict->setText(ImportSummary::verdictOnLooseLevels(m_preview->plan()));
        m_takeRevision->hide();
        return;
    }
    const PackPlan& pack = m_preview->plan().packs[*index];
    const QString verdict = ImportSummary::verdictOn(pack);
    const bool isAlone = onlyPackOf(m_preview->plan()) != nullptr;
    m_verdict->setText(
        shortened(isAlone ? verdict : shortened(toQString(pack.theirs.name), 30) + " · " + verdict, 300));

    const bool takes = m_preview->delivery().packs[*index].onConflict == OnConflict::Replace;
    const bool isEarlier = pack.mine && pack.theirs.revision < pack.mine->revision;
    // An author is not updated unasked, not even by a later revision from another computer of theirs.
    const bool isLater = pack.kind == PackPlan::Kind::Changes && pack.theirs.revision > pack.mine->revision;
    m_takeRevision->setText(isEarlier ? tr("Go back to this revision") : tr("Update to this revision"));
    m_takeRevision->setChecked(takes);
    m_takeRevision->setVisible(takes || isLater || pack.kind == PackPlan::Kind::Earlier);
}

std::optional<std::size_t> PreviewDialog::packInView() const {
    if (onlyPackOf(m_preview->plan()) != nullptr) {
        return 0;
    }
    return currentItem() != nullptr ? currentItem()->pack : std::nullopt;
}

} // namespace gridfire
