#include "gamecore/store/formats/Misfits.h"

#include "gamecore/model/parts/Missions.h"

namespace gridfire {

void Misfits::take(JsonObject& object, const std::string& key, UnknownKeys& kept,
                   const std::function<void(const JsonValue&)>& read) {
    constexpr std::size_t maxCauses = 20;
    const std::optional<JsonValue> value = object.take(key);
    if (!value) {
        return;
    }
    const Result<bool> taken = catchFormatError([&] {
        read(*value);
        return true;
    });
    if (!taken) {
        kept[key] = value->compact();
        if (m_causes.size() < maxCauses) {
            m_causes.push_back(taken.error());
        }
    }
}

void Misfits::take(JsonObject& object, const PropertySpec& spec, Properties& properties, UnknownKeys& kept,
                   const UnknownKeyHandler& onUnknown) {
    take(object, spec.key, kept,
         [&](const JsonValue& value) { properties.emplace(spec.key, readValue(value, spec, onUnknown)); });
}

void Misfits::report(const Game& game, LoadedLevel& loaded) const {
    for (const Phrase& cause : m_causes) {
        if (missionOf(game, loaded.level)) {
            throw FormatError(cause);
        }
        loaded.warnings.push_back(phrase("Store", "%1; the value is kept as it is, and not used").arg(cause));
    }
}

} // namespace gridfire
