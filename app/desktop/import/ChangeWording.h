#pragma once

#include "editor/history/ReviewList.h"
#include "gamecore/store/import/Import.h"

#include <QCoreApplication>

namespace gridfire {

/// What the import preview says about one level or theme.
struct ChangeWording {
    Q_DECLARE_TR_FUNCTIONS(Import)

public:
    static ChangeWording of(const PackChange& change, PackPlan::Kind planKind);
    /// `namesake` is the library's level that the step names, or null.
    static ChangeWording of(const ImportStep& step, const LibraryEntry* namesake, bool isReplaceable);
    /// This is for a level that the user's later revision has changed, and the earlier one has as it was then.
    static ChangeWording ofOlderVersion();

    /// Says how it differs.
    Badge badge;
    /// Says in a few words what becomes of it.
    QString detail;
    /// Says both in whole sentences.
    QString explanation;

private:
    static ChangeWording ofAddition(const PackChange& change, PackPlan::Kind planKind);
    static ChangeWording ofNewContent(const PackChange& change, PackPlan::Kind planKind);
    static ChangeWording ofNewName(const PackChange& change);
    static ChangeWording ofRemoval(const PackChange& change, PackPlan::Kind planKind);
};

} // namespace gridfire
