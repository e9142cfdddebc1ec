#pragma once

#include "ui/sound/synth/Tune.h"

#include <QJsonObject>

#include <optional>

namespace gridfire {

/// Lays a score out in time, and synthesises its notes with the instruments in `folder`. Nothing if it is broken.
std::optional<Tune> arrange(const QJsonObject& score, const QString& folder);

} // namespace gridfire
