#pragma once

#include "gamecore/model/Schema.h"
#include "gamecore/store/json/JsonValue.h"

/// The values that level files and Tiled's properties write in the same way.
namespace gridfire {

/// A key that is none of the keywords is kept, and its weight is shown to `noteUnknown`.
Weights readWeights(const JsonValue& value, const WeightsType& type,
                    const std::function<void(const JsonValue&)>& noteUnknown);

Interval readInterval(const JsonValue& value, const IntervalType& type);

Result<std::string> readCharacter(std::string_view text, const CharacterType& type);

} // namespace gridfire
