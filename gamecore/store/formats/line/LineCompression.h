#pragma once

#include "gamecore/base/Phrase.h"

#include <QByteArray>

/// Raw deflate with a preset dictionary of what most levels' JSON says.
namespace gridfire {

QByteArray compressForLine(QByteArray json);

/// Never unpacks more than a level file may hold.
Result<QByteArray> expandFromLine(QByteArray packed);

} // namespace gridfire
