#pragma once

#include "gamecore/store/library/Library.h"
#include "gamecore/store/packs/Pack.h"

namespace gridfire {

/// What to do with a level whose name is taken by one with other content. A built-in level, or one of another game, is
/// never replaced: both are kept.
enum class OnConflict { KeepBoth, Replace, Skip };

struct Incoming {
    Level level;
    OnConflict onConflict = OnConflict::KeepBoth;
};

struct ImportStep {
    enum class Kind {
        Added,
        /// The library has this very level.
        Unchanged,
        KeptBoth,
        Replaced,
        Skipped
    };

    Kind kind = Kind::Added;
    /// Under which name the library has the level afterwards; for a skipped one, the name that was taken.
    QString name;
    /// Once a level has been replaced: the path of the copy that was kept of it.
    QString copyOfReplaced;

    bool isClash() const { return kind != Kind::Added && kind != Kind::Unchanged; }
    bool writes() const { return kind != Kind::Unchanged && kind != Kind::Skipped; }
};

/// As readLevels, but a pack.json stands for its folder, which a file dialog cannot choose. A level that could not be
/// stored fails here, alone, and an unfinished one has a first warning that says so.
Result<Pack> readForImport(const QString& path, const Catalog& catalog, const Progress& progress = {},
                           const Legend& legend = {});

/// Those same checks, for a level that a legend has completed since.
void checkForImport(FoundLevel& found, const Catalog& catalog);

/// What an import would do, level by level.
std::vector<ImportStep> planImport(const Library& library, const std::vector<Incoming>& levels);

/// Imports all of the levels or, on a failure, none.
Result<std::vector<ImportStep>> importLevels(Library& library, const std::vector<Incoming>& levels,
                                             const Progress& progress = {});

} // namespace gridfire
