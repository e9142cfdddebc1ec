#pragma once

#include "editor/tools/Toolbox.h"
#include "editor/wiring/Wires.h"

/// Ties the link fields of a form to the wires of an object or a set.
namespace gridfire {

class PropertyForm;

/// Makes the fields' buttons begin and cut the wires of whatever `owner` returns then.
void connectWireFields(PropertyForm& form, const LevelDocument& document, Toolbox& toolbox,
                       const std::function<std::optional<WireOwner>()>& owner);
/// Has each field say in words what is at the other ends.
void showWireFields(PropertyForm& form, const LevelDocument& document, WireOwner owner);

} // namespace gridfire
