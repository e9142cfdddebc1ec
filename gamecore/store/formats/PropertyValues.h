#pragma once

#include "gamecore/model/Schema.h"
#include "gamecore/store/json/JsonText.h"
#include "gamecore/store/json/JsonValue.h"

/// The values of a level that Gridfire's files and Tiled's custom properties both hold. The readers of JSON throw
/// FormatError.
namespace gridfire {

/// Is shown each key that the schema does not know. Such keys are kept, so that a save loses nothing.
using UnknownKeyHandler = std::function<void(const JsonValue&)>;

Value readValue(const JsonValue& value, const PropertySpec& spec, const UnknownKeyHandler& onUnknown = {});
/// Takes from the object those of the properties that it has.
Properties takeProperties(JsonObject& object, const std::vector<PropertySpec>& specs,
                          const UnknownKeyHandler& onUnknown = {});
/// Reads a number, or a text of digits, which a large seed needs.
Seed readSeed(const JsonValue& value);
/// Keeps the members that no reader has taken from the object.
UnknownKeys unknownKeysOf(const JsonObject& object, const UnknownKeyHandler& onUnknown = {});

/// Weights follow `order`, and those that it lacks follow the alphabet.
std::string valueJson(const Value& value, std::span<const Keyword> order = {});
/// Appends the properties that are set, in the order of their specs.
json::Parts withProperties(json::Parts members, const Properties& properties, const std::vector<PropertySpec>& specs);
/// A value that was kept because it did not fit gives way once its key has been set.
json::Parts withUnknownKeys(json::Parts members, const UnknownKeys& unknown);

/// The symmetry that has this name, whatever its case and the spaces around it.
std::optional<Symmetry> symmetryNamed(const std::string& name);

/// Finds a property by its key in any letter case, or returns null.
const PropertySpec* findSpec(const std::vector<PropertySpec>& specs, const QString& key);

/// A value as text is its JSON, except that a keyword or any other text has no quotes. An error names the property.
Result<Value> valueOfText(const QString& text, const PropertySpec& spec);
QString textOfValue(const Value& value);

/// Escapes the two characters that JSON may hold and XML may not.
QString xmlSafeJson(const std::string& text);

/// Names the property in front of the cause.
Phrase inProperty(const QString& name, Phrase cause);

} // namespace gridfire
