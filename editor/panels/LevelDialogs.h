#pragma once

#include "gamecore/store/packs/PackWriter.h"

class QWidget;

namespace gridfire {

/// Asks where, and writes these levels as a pack. A single one that is not described as a pack may also become a level
/// file or a Tiled map.
void askExport(QWidget* parent, const Catalog& catalog, std::vector<Level> levels, const std::optional<PackInfo>& info,
               const std::function<void(const QString& path)>& onExported);

} // namespace gridfire
