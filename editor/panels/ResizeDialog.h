#pragma once

#include "editor/document/LevelDocument.h"

class QWidget;

namespace gridfire {

void askResize(QWidget* parent, LevelDocument& document);

} // namespace gridfire
