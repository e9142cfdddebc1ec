#pragma once

#include "gamecore/store/library/Library.h"

namespace gridfire {

/// Whether an export is a revision of the pack, or carries a friend's changes back to its author.
enum class Publishing : std::uint8_t {
    /// It is a revision if the pack is the user's own.
    IfOwn,
    /// It is a revision, and the pack is the user's own from now on.
    TakeOver
};

/// Whether the pack differs from the revision that was last exported or imported.
bool hasUnpublishedChanges(const PackEntry& pack);

struct ExportReport {
    int revision = 0;
    /// There is a message for each broken file that was left out.
    std::vector<Phrase> leftOut;
};

/// Zips a pack of the library. A revision gets the next number if the pack has changed since the last.
Result<ExportReport> exportPack(Library& library, const QString& packPath, const QString& output,
                                Publishing publishing = Publishing::IfOwn, const Progress& progress = {});

/// Zips all the user's packs and loose levels, however many they are, so that an import gives them back as they were.
Result<ExportReport> exportLibrary(Library& library, const QString& output, const Progress& progress = {});

} // namespace gridfire
