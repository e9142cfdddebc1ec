#pragma once

#include "gamecore/store/library/Import.h"
#include "gamecore/store/packs/Pack.h"

#include <QWidget>

namespace gridfire {

/// Reads the files, asks for the legends that they need, shows what is in them, asks about each name that is taken, and
/// imports. Afterwards `onImported` gets the library as it then is, and what became of each level, in the order of the
/// files.
void askImport(QWidget* parent, const QStringList& paths, const Library& library,
               const std::function<void(Library, const std::vector<ImportStep>&)>& onImported);

} // namespace gridfire
