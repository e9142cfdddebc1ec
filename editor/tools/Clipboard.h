#pragma once

#include "editor/tools/Paint.h"
#include "gamecore/model/Catalog.h"

/// On the clipboard a stamp is the text of a level file, so it passes between programs, and a whole level can be
/// pasted.
namespace gridfire {

Result<> copyToClipboard(const Stamp& stamp, const Game& game, const Catalog& catalog);
Result<Stamp> stampOnClipboard(const Game& game, const Catalog& catalog);

} // namespace gridfire
