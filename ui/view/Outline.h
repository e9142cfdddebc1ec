#pragma once

#include <QColor>
#include <QPixmap>

namespace gridfire {

/// Returns a band of this colour round the solid part of a picture, with room for `rank` other bands inside it. It is
/// larger than the picture by the same on every side. Each is worked out once.
QPixmap outlineOf(const QPixmap& picture, const QColor& colour, int rank);

} // namespace gridfire
