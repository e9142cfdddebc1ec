#pragma once

#include "gamecore/store/library/Library.h"

class QWidget;

/// The dialogs that write levels and packs to files for friends. They begin in the folder of the last export.
namespace gridfire {

/// Offers to solve missions that are not proved, asks where, and writes these levels as a pack. A single one may also
/// become a level file or a Tiled map.
void askExport(QWidget* parent, const Catalog& catalog, std::vector<Level> levels,
               const std::function<void(const QString& path)>& onExported);

/// Checks a pack of the library, with the unsaved changes in its window, and shows what it has found. It then asks
/// where, and exports the pack. It works on a copy of the library, so the caller's is out of date afterwards.
void askExportPack(QWidget* parent, const Library& library, const QString& packPath,
                   std::function<void(const QString& news)> onExported);

} // namespace gridfire
