#pragma once

#include "editor/document/LevelDocument.h"

class QWidget;

namespace gridfire {

/// Asks for a new size, and shows what it would add and cut off.
void askResize(QWidget* parent, LevelDocument& document);

} // namespace gridfire
