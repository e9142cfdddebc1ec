#pragma once

#include "editor/document/LevelDocument.h"
#include "editor/panels/fields/ChoiceBox.h"

namespace gridfire {

/// The kinds that come in sets, and then the own monsters of the level and its pack.
std::vector<BoxChoice> monsterChoicesOf(const LevelDocument& document);

} // namespace gridfire
