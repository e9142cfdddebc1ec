#pragma once

#include "gamecore/base/Phrase.h"

#include <QByteArray>
#include <QSize>

/// The PNG pictures of a pack's themes. They may come from anybody, so only this code decodes them.
namespace gridfire {

inline constexpr int maxPictureSide = 1024;
inline constexpr int maxPictureMiB = 16;
/// The views draw a picture with at most this many pixels a side.
inline constexpr int drawnPictureSide = 256;

struct Pixels {
    QSize size;
    /// The rows run from the top. A pixel is four bytes: red, green, blue, and an alpha that is not multiplied in.
    QByteArray rgba;
};

/// Refuses a picture that is over maxPictureSide before it decodes anything. The caller adds the file to an error.
Result<Pixels> decodePicture(const QByteArray& png);

/// Does the same, and scales the picture down if it is larger than drawnPictureSide.
Result<Pixels> decodeForDrawing(const QByteArray& png);

Result<QByteArray> encodePicture(const Pixels& pixels);

} // namespace gridfire
