#pragma once

#include "app/desktop/import/PreviewItem.h"
#include "gamecore/store/import/Import.h"

#include <QCoreApplication>

namespace gridfire {

/// Makes the preview's items for one pack. They refer to the library, the delivery and the plan, which must outlive
/// them.
class PackItems {
    Q_DECLARE_TR_FUNCTIONS(Import)

public:
    PackItems(const Library& library, const IncomingPack& incoming, const PackPlan& plan, std::size_t index);

    /// The ids of the items of a pack's changes begin with this.
    static QString idPrefixOf(std::size_t pack) { return QString("change %1 ").arg(pack); }

    /// Returns the item that stands for the whole pack. Its notes say how the pack's texts and order differ.
    PreviewItem packItem(int levelCount) const;
    /// Returns an item for each change. The levels that are the same in both packs come last.
    std::vector<PreviewItem> changeItems(const QHash<QByteArray, QStringList>& warningsByDigest) const;

private:
    PreviewItem itemOf(const PackChange& change) const;
    std::optional<ImportChoice> choiceOf(const PackChange& change) const;
    const LibraryEntry* myLevelOf(const PackChange& change) const;
    bool isOlderVersion(const PackChange& change) const;
    void setSources(Comparison& comparison, const PackChange& change) const;
    LevelSource sampleOf(const SharedTheme& theme) const;

    const Library& m_library;
    const IncomingPack& m_incoming;
    const PackPlan& m_plan;
    std::size_t m_index;
    /// It is null if the library does not have the pack.
    const PackEntry* m_mine;
    std::vector<SharedTheme> m_myThemes;
};

} // namespace gridfire
