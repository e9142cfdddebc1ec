#pragma once

#include <QByteArray>
#include <QStringList>

namespace gridfire {

/// Returns the nearest tint with one hexadecimal digit a channel. Each tint costs a sheet in memory for as long as its
/// theme lives, and a colour picker that is dragged would ask for thousands.
constexpr int coarseTint(int tint) {
    int coarse = 0;
    for (const int shift : {16, 8, 0}) {
        coarse |= ((((tint >> shift) & 0xff) + 8) / 0x11 * 0x11) << shift;
    }
    return coarse;
}

/// Recolours the text of a sheet or of a file of models. The first of the `tones` becomes the tint, which is 0xRRGGBB.
/// Each of the others becomes as much lighter or darker than the tint as it was than the first. Other colours stay.
QByteArray dyed(const QByteArray& text, const QStringList& tones, int tint);

} // namespace gridfire
