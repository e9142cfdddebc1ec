#pragma once

#include "app/terminal/glyphs/Glyphs.h"

namespace gridfire::terminal {

/// Reads a game's glyphs from the files that are built in.
Result<Glyphs> loadGlyphs(const GameInfo& game, Charset charset);
/// Adds a file's content to the glyphs.
Result<> readGlyphs(Glyphs& glyphs, const QByteArray& json, const GameInfo& game, Charset charset);

} // namespace gridfire::terminal
