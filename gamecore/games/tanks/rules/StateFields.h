#pragma once

#include "gamecore/base/Heading.h"
#include "gamecore/codec/Archive.h"

namespace gridfire::tanks {

/// A heading or none, as the state and the bots save it.
void headingField(Archive& archive, std::string_view name, std::optional<Heading>& heading);

} // namespace gridfire::tanks
