#pragma once

#include "gamecore/store/library/Library.h"

namespace gridfire {

/// What a designer should know before a pack is exported.
struct ExportCheck {
    struct Unproved {
        QString path;
        QString name;
        Phrase cause;
    };

    /// What depends on whether the unsaved changes are saved first.
    struct Outlook {
        /// There is one for each level that cannot be played. It names the level and its first error.
        std::vector<Phrase> unfinished;
        /// There is one for each finished mission whose proof does not win.
        std::vector<Unproved> unproved;
        /// Whether the pack differs from the revision that was last exported or imported.
        bool isEdited = false;
    };

    Outlook asSaved;
    Outlook withUnsaved;
    /// There is one for each file that the export leaves out.
    std::vector<Phrase> broken;
    std::vector<Phrase> themeWarnings;
};

/// Reads and checks all of a pack. `unsaved` has the levels that differ in their editors, by their paths.
Result<ExportCheck> checkForExport(const PackEntry& pack, const std::map<QString, Level>& unsaved,
                                   const Catalog& catalog, const Progress& progress = {});

} // namespace gridfire
