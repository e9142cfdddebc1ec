#pragma once

#include "gamecore/store/formats/LevelFormat.h"
#include "gamecore/store/packs/PackReader.h"

/// Chooses among the formats of a catalog: by content for reading, and by ending for writing.
namespace gridfire {

/// Reads the level of a file in any format. Errors give the place and the cause; the caller adds the file.
FoundLevel readAnyLevel(const Source& source, const Catalog& catalog, const Legend& legend);

Likeness likenessOf(const Source& source, const Catalog& catalog);

/// Returns the format that writes files with this path's ending, or null.
const LevelFormat* writerFor(const QString& path, const Catalog& catalog);

/// The endings of levels and packs, without their dots.
QStringList usualEndings(const Catalog& catalog);
/// Lists those that can be written, as in ".json, .gfpack or .zip".
Phrase listWritableEndings(const Catalog& catalog);

} // namespace gridfire
