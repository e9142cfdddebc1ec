#pragma once

#include <QPixmap>

namespace gridfire {

/// A picture without its transparent margins.
struct Trimmed {
    QPixmap picture;
    /// Where it lay in the whole picture, in device pixels.
    QPoint corner;
};

/// A frame that has room for a swing is mostly empty, and blending all of it would take several times as long. Each
/// picture is trimmed once. For the GUI thread only.
Trimmed trimmed(const QPixmap& picture);

} // namespace gridfire
