#pragma once

#include "ui/theme/Clip.h"

/// Makes the clips of a pack's theme, from a designer's picture or from a clip of the base. The base's clips must
/// outlive them.
namespace gridfire {

/// Returns the same frames and models in the tint's colours.
Clip tintedClip(const Clip& base, const Tint& tint);

/// Ground fills its cell with the middle of the picture. What is transparent shows `under`, unless that is null.
Clip groundClip(const QImage& picture, const Clip* under);

/// A block is `body` in colour where the picture is transparent, since nobody may run into a wall that does not show.
Clip blockTopClip(const QImage& picture, const QColor& body);
/// Returns the same block as the tilted view shows it, with a shaded front.
Clip tiltedBlockClip(const QImage& picture, const QColor& body);

/// Returns the whole picture, standing on the lower edge of a square frame, with nothing added.
Clip portraitClip(const QImage& picture);

/// Returns a pose of an object or a monster. It has the timing and the sounds of `base`, and the size of `atRest`.
Clip figureClip(const Clip::Figure& figure, const Clip& base, const Clip& atRest);

} // namespace gridfire
