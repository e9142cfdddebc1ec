#pragma once

#include "gamecore/store/import/LoosePlanner.h"
#include "gamecore/store/import/PackMerge.h"

namespace gridfire {

/// What an import does with a pack.
struct PackPlan {
    enum class Kind : std::uint8_t {
        Added,
        /// The library has it, and it brings nothing new.
        Unchanged,
        /// These three are the relations of MergeRules.h.
        Update,
        Changes,
        Earlier,
        /// It cannot be imported, and nothing changes.
        Refused,
        /// It is only a wrapping round one level that the library has a namesake of. That level has a step of its own.
        LooseLevel
    };

    Kind kind = Kind::Added;
    /// The path of the library's pack. For a new pack, it is set only by the import itself.
    QString path;
    /// The library's pack as it was, and the incoming one.
    std::optional<PackInfo> mine;
    PackInfo theirs;
    std::vector<PackChange> changes;
    std::optional<Phrase> refusal;
    bool writes = false;

    /// Says in one line what becomes of the pack.
    Phrase describe() const;
};

struct ImportPlan {
    /// There is one for each level of the delivery, but only those that come in as loose levels have a step.
    std::vector<std::optional<ImportStep>> steps;
    /// There is one for each pack of the delivery.
    std::vector<PackPlan> packs;

    bool writes() const;
};

/// Says what an import would do. The library must have been refreshed.
ImportPlan planImport(const Library& library, const Delivery& delivery);

/// Imports all that the plan lists or, on a failure, nothing. If the program is killed, each pack and each loose level
/// is either as it was or as it should be. It does not refresh the library afterwards.
Result<ImportPlan> importDelivery(Library& library, const Delivery& delivery, const Progress& progress = {});

} // namespace gridfire
