#pragma once

#include "editor/document/LevelDocument.h"
#include "gamecore/store/Library.h"

class QWidget;

namespace gridfire {

/// Asks for a name and a size, and gives a blank level that is not saved yet.
void askNewLevel(QWidget* parent, const Game& game, const Library& library, const std::function<void(Level)>& onCreate);

void askResize(QWidget* parent, LevelDocument& document);

/// Asks where, and writes these levels as a pack, or a single one as JSON if the user chooses that.
void askExport(QWidget* parent, const Catalog& catalog, std::vector<Level> levels,
               const std::function<void(const QString& path)>& onExported);

/// For a file dialog.
QString levelFilesFilter();

} // namespace gridfire
