#pragma once

#include "gamecore/store/formats/sketch/Sketch.h"

class QWidget;

namespace gridfire {

/// Shows what each symbol of a sketch is taken for, beside the level that this gives, and lets the user correct it.
/// For a text file the user can also select the lines that hold the grid.
/// It begins with what `known` says, and returns at once. Cancel calls nothing.
void askLegend(QWidget* parent, const QString& source, const std::shared_ptr<const Sketch>& sketch, const Legend& known,
               const std::function<void(LoadedLevel, const Legend&)>& onChosen);

} // namespace gridfire
