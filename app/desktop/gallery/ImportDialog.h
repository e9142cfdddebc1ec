#pragma once

#include "gamecore/store/library/Library.h"

#include <QWidget>

namespace gridfire {

/// Imports the files. Afterwards `onImported` gets the library as it then is, and the paths of the levels.
void askImport(QWidget* parent, const QStringList& paths, const Library& library,
               const std::function<void(Library, const QStringList&)>& onImported);

} // namespace gridfire
