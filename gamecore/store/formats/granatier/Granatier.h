#pragma once

#include "gamecore/store/formats/Source.h"
#include "gamecore/store/formats/sketch/Sketch.h"

/// Granatier keeps an arena's cells in an XML file, and its texts in a .desktop file. Either leads to the other.
namespace gridfire {

Sketch readGranatierArena(const Source& source, const Game& game);

bool isGranatierDesktop(const QString& text);
Sketch readGranatierDesktop(const Source& source, const Game& game);

} // namespace gridfire
