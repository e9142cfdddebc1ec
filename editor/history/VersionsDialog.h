#pragma once

#include "editor/history/HistoryDialog.h"
#include "editor/history/LatestResult.h"
#include "editor/history/ReviewDialog.h"
#include "editor/history/VersionList.h"
#include "editor/history/VersionReview.h"

namespace gridfire {

class ComparisonView;

/// The history window. It closes once it has restored a version.
class VersionsDialog final : public ReviewDialog {
    Q_DECLARE_TR_FUNCTIONS(History)

public:
    VersionsDialog(QWidget* parent, std::shared_ptr<const VersionList> list, OnRestored onRestored);

    /// Whether the version that is selected has yet to be compared.
    bool isBusy() const { return m_reviewing.isPending(); }

private:
    QLayout* makeBody();
    QLayout* makeEmptyBody() const;
    void selectVersion(int row);
    void showReview(std::shared_ptr<const VersionReview> review);
    void restore();

    std::shared_ptr<const VersionList> m_list;
    OnRestored m_onRestored;
    std::shared_ptr<const VersionReview> m_review;
    LatestResult<std::shared_ptr<const VersionReview>> m_reviewing;
    QPushButton* m_restore;
    // These are null if there are no versions.
    ReviewList* m_versions = nullptr;
    QLabel* m_story = nullptr;
    ReviewList* m_parts = nullptr;
    ComparisonView* m_comparison = nullptr;
};

} // namespace gridfire
