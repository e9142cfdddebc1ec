#pragma once

#include <QColor>
#include <QImage>

/// What a designer does to a pack's look, in the editor that is active.
namespace gridfire::test {

/// Writes a picture of one colour, in the format that the path's ending names, and gives the path.
QString writePicture(const QString& path, const QColor& colour, QSize size = {48, 48});

/// Drags a file from outside the program onto the palette's entry that has this text.
void dropOnPalette(const QString& entry, const QString& path);

/// Gives the open level a wall of this colour, by a picture that is written to `path`, and saves the level.
void giveWallPicture(const QString& path, const QColor& colour = Qt::magenta);

int countPixels(const QImage& picture, const QColor& colour);

} // namespace gridfire::test
