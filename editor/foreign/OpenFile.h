#pragma once

#include "gamecore/store/library/Library.h"

class QWidget;

namespace gridfire {

/// Reads the level of a file in any format, and says why if it cannot. For a plain grid, or a Tiled map with unclear
/// layers, it returns at once and asks for the legend first. `catalog` must outlive that.
void openLevelFile(QWidget* parent, const QString& path, const Catalog& catalog,
                   const std::function<void(NamedLevel)>& onOpened);

/// Returns a filter for file dialogs, with the usual endings of all that can be read.
QString readableFilesFilter(const Catalog& catalog);

} // namespace gridfire
