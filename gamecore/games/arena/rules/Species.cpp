#include "gamecore/games/arena/rules/Species.h"

#include "gamecore/devices/Vocabulary.h"
#include "gamecore/games/arena/rules/Surface.h"
#include "gamecore/model/Schema.h"

namespace gridfire::arena {
namespace {

Abilities abilitiesIn(const Properties& properties, const char* key) {
    Abilities abilities;
    for (const std::string& name : propertyOr(properties, key, KeywordList())) {
        if (const auto ability = named<Ability>(name)) {
            abilities.insert(*ability);
        }
    }
    return abilities;
}

/// A dropped key fits the first door that has no key of its own, unless the designer has chosen a colour.
KeyColour neededColour(const Level& level) {
    EnumSet<KeyColour> keys;
    std::vector<KeyColour> doors;
    for (const LevelObject& object : level.objects) {
        if (object.kind == word::key) {
            keys.insert(colourIn(object.properties));
        } else if (object.kind == word::door) {
            doors.push_back(colourIn(object.properties));
        }
    }
    const auto keyless = std::ranges::find_if(doors, [&](KeyColour colour) { return !keys.contains(colour); });
    return keyless != doors.end() ? *keyless : (doors.empty() ? KeyColour::Red : doors.front());
}

Item dropIn(const Properties& properties, const Level& level) {
    const auto name = propertyOr<std::string>(properties, word::drops, {});
    if (name == word::key) {
        return keyOf(properties.contains(word::colour) ? colourIn(properties) : neededColour(level));
    }
    return named<Item>(name).value_or(Item::None);
}

} // namespace

KeyColour colourIn(const Properties& properties) {
    return named<KeyColour>(propertyOr<std::string>(properties, word::colour, {})).value_or(KeyColour::Red);
}

bool Species::canStartOn(char terrain) const {
    return holdsObjects(terrain) || (abilities.contains(Ability::Flies) && !givesFooting(surfaceOf(terrain)));
}

Bestiary::Bestiary(const Level& level) {
    for (const std::string_view name : namesOf<Habit>) {
        const Habit habit = *named<Habit>(name);
        m_all.push_back({std::string(name), habit, unitsPerTickOf(habit)});
    }
    for (const OwnSpecies& own : level.species) {
        const Properties& values = own.properties;
        const Habit habit = named<Habit>(propertyOr<std::string>(values, word::base, {})).value_or(Habit::Walker);
        m_all.push_back({.id = own.id,
                         .habit = habit,
                         .speed = propertyOr(values, word::speed, unitsPerTickOf(habit)),
                         .health = propertyOr(values, word::health, 1),
                         .abilities = abilitiesIn(values, word::abilities),
                         .enraged = abilitiesIn(values, word::enraged),
                         .isBoss = propertyOr(values, word::boss, 0) != 0,
                         .drops = dropIn(values, level),
                         .tint = colourProperty(values, word::tint)});
    }
    for (std::size_t index = namesOf<Habit>.size(); const OwnSpecies& own : level.species) {
        m_all[index++].minion = indexOf(propertyOr<std::string>(own.properties, word::minion, {})).value_or(0);
    }
}

std::optional<int> Bestiary::indexOf(std::string_view kind) const {
    const auto found = std::ranges::find(m_all, kind, &Species::id);
    return found != m_all.end() ? std::optional(static_cast<int>(found - m_all.begin())) : std::nullopt;
}

const Species* Bestiary::find(std::string_view kind) const {
    return findById(m_all, kind);
}

const Species* Bestiary::madeBy(const LevelObject& nest) const {
    return find(propertyOr(nest.properties, devices::word::monster, m_all.front().id));
}

} // namespace gridfire::arena
