#pragma once

#include "editor/look/LookEditor.h"

#include <QPoint>

namespace gridfire {

/// Returns the key of the PictureSlot that a widget shows at this point, if it shows one there.
using PictureKeyAt = std::function<std::optional<std::string>(QPoint)>;

/// Lets the user drop a picture's file onto the things that a widget shows, and gives each a context menu for its
/// picture. `currentKey` gives the thing that the keyboard's menu key is for.
void takePictures(QWidget& widget, LookEditor& editor, const PictureKeyAt& keyAt,
                  const std::function<std::optional<std::string>()>& currentKey);

} // namespace gridfire
