#pragma once

#include "editor/document/LevelDocument.h"

class QWidget;

namespace gridfire {

/// Shows the level as each of its parts would make it, and applies the symmetry from the part that the user chooses.
/// The level must have a symmetry.
void askToApplySymmetry(QWidget* parent, LevelDocument& document);

} // namespace gridfire
