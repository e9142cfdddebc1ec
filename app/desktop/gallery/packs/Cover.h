#pragma once

#include "gamecore/store/library/Library.h"

#include <QPixmap>

namespace gridfire {

/// Draws a cover from the first of these levels that can be read, each in its own theme: a close-up of the first, with
/// its game's character in front, and small prints of the next two. Without such a level, it draws an empty box.
QPixmap drawCover(std::span<const LibraryEntry> levels, const Library& library, QSize size, qreal pixelRatio);

} // namespace gridfire
