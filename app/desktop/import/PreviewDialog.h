#pragma once

#include "app/desktop/import/ImportChoices.h"
#include "app/desktop/import/ImportPreview.h"
#include "app/desktop/import/ProofTally.h"
#include "editor/history/LatestResult.h"
#include "editor/history/ReviewDialog.h"

#include <QCheckBox>
#include <QLineEdit>

namespace gridfire {

class ChoiceButtons;
class ComparisonView;
class NoteBox;

/// Shows what an import would do, and takes the user's choices. It changes nothing in the library.
class PreviewDialog final : public ReviewDialog {
    Q_DECLARE_TR_FUNCTIONS(Import)

public:
    /// The title is for an import that is not just one pack.
    PreviewDialog(QWidget* parent, QString title, std::shared_ptr<const ImportPreview> preview);

    /// It has all the choices that the user has made.
    const Delivery& delivery() const { return m_choices.delivery(); }
    /// Whether the latest choice has yet to be shown.
    bool isBusy() const { return m_planning.isPending(); }

private:
    QWidget* makeVerdictBar();
    QWidget* makeDetails();
    const PreviewItem* currentItem() const;
    std::vector<ImportChoice> choicesForAll() const;

    void answer(const std::vector<ImportChoice>& choices, OnConflict chosen);
    void gather();
    void takeRevision(bool takes);
    void planAgain();

    void showPreview(std::shared_ptr<const ImportPreview> preview);
    void showHeading();
    void showItem();
    void showVerdict();
    /// Returns the pack that the verdict is on: the only one, or else that of the selected item.
    std::optional<std::size_t> packInView() const;

    QString m_title;
    std::shared_ptr<const ImportPreview> m_preview;
    ImportChoices m_choices;
    QHash<QString, Badge> m_standingApart;
    LatestResult<std::shared_ptr<const ImportPreview>> m_planning;
    ProofTally m_proofs{m_preview->delivery(), m_preview->library()->catalog(), [this] { showHeading(); }};

    QLabel* m_verdict;
    QCheckBox* m_takeRevision;
    QCheckBox* m_gather;
    QLineEdit* m_packName;
    ReviewList* m_list;
    ComparisonView* m_comparison;
    NoteBox* m_warnings;
    ChoiceButtons* m_forOne;
    ChoiceButtons* m_forAll;
    QPushButton* m_dismiss;
    QPushButton* m_accept;
};

} // namespace gridfire
