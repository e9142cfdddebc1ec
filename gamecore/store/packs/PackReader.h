#pragma once

#include "gamecore/store/packs/Findings.h"

namespace gridfire {

/// Reads a pack, or a zip of levels and packs as people make them. Fails as a whole if the archive is damaged or over a
/// limit; a bad level in a sound archive fails alone.
Result<Findings> readPack(QFile& file, const Catalog& catalog, const ReadOptions& options = {});

/// Reads a folder as readPack would read a zip of it.
Result<Findings> readPackFolder(const QString& path, const Catalog& catalog, const ReadOptions& options = {});

/// Returns a warning, which names the file, for each unknown key of the manifest, and each part of a theme that cannot
/// be used.
std::vector<Phrase> checkPack(const FoundPack& pack, const Catalog& catalog);

bool hasPackEnding(const QString& path);

/// Whether a file with this name, which begins with these bytes, is to be read as a pack.
bool isPack(const QString& name, const QByteArray& head);

} // namespace gridfire
