#pragma once

#include <QIcon>
#include <QPainter>

namespace gridfire {

namespace colour {
inline constexpr QColor window{0x17, 0x1a, 0x2b};
inline constexpr QColor shadow{0x10, 0x12, 0x20};
inline constexpr QColor panel{0x23, 0x27, 0x3d};
inline constexpr QColor raised{0x32, 0x38, 0x57};
inline constexpr QColor line{0x44, 0x4b, 0x73};
inline constexpr QColor text{0xe8, 0xea, 0xf6};
inline constexpr QColor dim{0xa3, 0xa9, 0xcc};
inline constexpr QColor accent{0xff, 0xb0, 0x20};
inline constexpr QColor ember{0xf2, 0x6b, 0x1d};
inline constexpr QColor coal{0x5a, 0x18, 0x6e};
inline constexpr QColor axis{0x5c, 0xe1, 0xff};
inline constexpr QColor success{0x5f, 0xe0, 0x8a};
inline constexpr QColor danger{0xff, 0x6b, 0x6b};
} // namespace colour

/// Gives the whole application the suite's look, and keeps its dialogs within the screen.
void applyStyle();

/// Makes a page opaque, with the suite's faint pattern behind what is on it.
void giveWallpaper(QWidget& page);

/// Returns an icon from resources/icons.
QIcon icon(const QString& name);

/// Returns a null icon if there is none of that name.
QIcon iconIfAny(const QString& name);

/// Returns the application's font at this many pixels.
QFont fontOf(int pixels, QFont::Weight weight = QFont::Bold);

QColor withAlpha(QColor colour, int alpha);

/// Returns the colour with this share of `tint` in it.
QColor mixed(const QColor& colour, const QColor& tint, float share);

/// These two leave the painter with the pen, and with the brush or font, that they were given.
void drawBox(QPainter& painter, const QRectF& area, qreal radius, const QBrush& fill, const QPen& outline = Qt::NoPen);
void drawText(QPainter& painter, const QRectF& area, const QString& text, const QFont& font, const QColor& colour,
              Qt::Alignment alignment = Qt::AlignCenter);

/// Draws one line of text, which is elided if it is too long.
void drawLine(QPainter& painter, const QRect& area, const QString& text, const QFont& font, const QColor& colour,
              Qt::Alignment alignment = Qt::AlignLeft);

/// Returns how many of the device's pixels there are to one of the painter's units.
qreal ratioOf(const QPainter& painter);

} // namespace gridfire
