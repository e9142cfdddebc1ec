#pragma once

#include "app/desktop/import/PreviewItem.h"
#include "gamecore/store/import/Import.h"

#include <QCoreApplication>

namespace gridfire {

/// The plan of an import, as the items that its window shows. It never changes, and can be made on any thread.
class ImportPreview {
    Q_DECLARE_TR_FUNCTIONS(Import)

public:
    /// `standingApart` is what the preview before this one has returned, if there was one.
    ImportPreview(std::shared_ptr<const Library> library, Delivery delivery, QHash<QString, Badge> standingApart);
    Q_DISABLE_COPY_MOVE(ImportPreview)
    ~ImportPreview() = default;

    const std::shared_ptr<const Library>& library() const { return m_library; }
    const Delivery& delivery() const { return m_delivery; }
    const ImportPlan& plan() const { return m_plan; }
    int levelCountOf(std::size_t pack) const { return m_levelCounts[pack]; }
    /// What cannot be imported comes first, so that it is seen. The packs follow, and then the loose levels.
    const std::vector<PreviewItem>& items() const { return m_items; }
    /// Maps the ids of the items whose choices do not follow one for all to their badges. They have to be remembered,
    /// since the plan lists such a level as any other change once the user has asked for their version.
    const QHash<QString, Badge>& standingApart() const { return m_standingApart; }

    /// Returns the index of the item with this id or, if there is none, of the one that most needs the user's eye.
    int rowToShow(const QString& id) const;

private:
    void addProblems();
    void addProblem(const QString& title, const QString& cause, const QString& iconName, bool isFault);
    void addTally();
    void addPacks();
    PreviewItem looseItemOf(std::size_t index) const;

    std::shared_ptr<const Library> m_library;
    Delivery m_delivery;
    ImportPlan m_plan;
    QHash<QString, Badge> m_standingApart;
    std::vector<int> m_levelCounts;
    std::vector<PreviewItem> m_items;
};

} // namespace gridfire
