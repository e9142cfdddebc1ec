#pragma once

#include "gamecore/store/formats/PropertyValues.h"
#include "gamecore/store/formats/gridfire/LevelJson.h"

namespace gridfire {

/// The first release kept any key that it did not know, so a stored level may use a key of missions for something else,
/// such as `"goal": "Have fun"`. In a level that is no mission, such a value stays an unknown key, with a warning.
class Misfits {
public:
    /// Takes the key from the object, and has `read` read it. If that fails, the value goes into `kept`.
    void take(JsonObject& object, const std::string& key, UnknownKeys& kept,
              const std::function<void(const JsonValue&)>& read);
    /// Does the same for a property that is not required.
    void take(JsonObject& object, const PropertySpec& spec, Properties& properties, UnknownKeys& kept,
              const UnknownKeyHandler& onUnknown);

    /// Adds the warnings. For a mission it throws FormatError instead, since there the value is a mistake.
    void report(const Game& game, LoadedLevel& loaded) const;

private:
    std::vector<Phrase> m_causes;
};

} // namespace gridfire
