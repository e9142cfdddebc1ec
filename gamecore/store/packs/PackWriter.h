#pragma once

#include "gamecore/store/packs/Pack.h"

namespace gridfire {

/// Is given a file of a pack: its path from the pack's folder, and its content.
using FileVisitor = std::function<void(const QString& path, const QByteArray& bytes)>;

/// Visits the manifest, the levels and the files of the themes. The pack must hold no outlines.
void forEachFile(const Pack& pack, const FileVisitor& visit);

/// Writes a zip of the files that `produce` shows to its visitor. `produce` may throw a FormatError.
Result<> saveZip(const QString& path, const Catalog& catalog, const std::function<void(const FileVisitor&)>& produce);

/// The same pack gives the same bytes. A pack without a name takes that of its first level, and one with an empty
/// ledger is published as it is.
Result<> savePack(const QString& path, Pack pack, const Catalog& catalog, const Progress& progress = {});
Result<> savePack(const QString& path, PackInfo info, const std::vector<Level>& levels, const Catalog& catalog,
                  const Progress& progress = {});

} // namespace gridfire
