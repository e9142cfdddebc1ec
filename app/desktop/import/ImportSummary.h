#pragma once

#include "editor/history/ReviewList.h"
#include "gamecore/store/import/Import.h"

#include <QCoreApplication>

namespace gridfire {

/// What the import preview says about a whole pack, and about the whole import.
class ImportSummary {
    Q_DECLARE_TR_FUNCTIONS(Import)

public:
    /// Returns "revision 2", or "revision 1 → 2" for an update.
    static QString revisionOf(const PackPlan& pack);
    static Badge badgeOf(const PackPlan& pack);
    /// Gives the pack's author, its number of levels, what is known of proofs, and its description.
    static QString factsOf(const PackPlan& pack, int levels, const QString& proofs = {});
    /// Says in a sentence or two what the import does with the pack.
    static QString verdictOn(const PackPlan& pack);

    /// Counts the packs and the loose levels.
    static QString factsOf(const ImportPlan& plan, const QString& proofs);
    static QString verdictOnLooseLevels(const ImportPlan& plan);
    /// Returns the text of the button that carries the plan out.
    static QString actionOf(const ImportPlan& plan);

    /// Whether the plan takes the pack back to an earlier revision.
    static bool goesBack(const PackPlan& pack);

private:
    static QString tallyOf(const PackPlan& pack);
};

/// Returns null unless the import holds one pack and nothing else.
const PackPlan* onlyPackOf(const ImportPlan& plan);

} // namespace gridfire
