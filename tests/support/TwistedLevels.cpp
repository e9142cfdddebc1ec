#include "tests/support/TwistedLevels.h"

#include "tests/support/MissionLevels.h"
#include "tests/support/Support.h"

namespace gridfire::test {
namespace {

class Twister {
public:
    Twister(Level& level, Random& random) : m_level(level), m_random(random) {}

    void twist() {
        chooseOptions();
        for (LevelObject& object : m_level.objects) {
            changeObject(object);
        }
        if (m_level.monsters.empty()) {
            addWallsAndCrown();
        }
    }

private:
    static const Schema& schema() { return arenaGame().info().schema; }

    std::string anyOf(const std::vector<Keyword>& keywords) {
        return keywords[m_random.below(static_cast<int>(keywords.size()))].id;
    }

    std::optional<Value> valueFor(const PropertySpec& spec) {
        constexpr int highestNumber = 100;
        if (const auto* flag = std::get_if<FlagType>(&spec.type)) {
            return 1 - flag->fallback;
        }
        if (const auto* number = std::get_if<NumberType>(&spec.type)) {
            return m_random.between(number->min, std::min(number->max, highestNumber));
        }
        if (const auto* choice = std::get_if<KeywordType>(&spec.type)) {
            return anyOf(choice->keywords);
        }
        const auto* table = std::get_if<WeightsType>(&spec.type);
        if (table == nullptr) {
            return std::nullopt;
        }
        Weights weights;
        for (int count = m_random.between(1, table->maxCount ? 3 : 12); count > 0; --count) {
            weights[anyOf(table->keywords)] = m_random.between(1, 2);
        }
        return weights;
    }

    /// The options that make a level a mission, or set its pace, stay as they are.
    void chooseOptions() {
        constexpr auto kept = std::to_array<std::string_view>({"goal", "timeLimit", "bombLimit", "lives", "parSeconds",
                                                               "minPlayers", "seed", "startBombs", "startRange",
                                                               "fuseTicks", "shrinkSeconds", "dropChance"});
        for (const PropertySpec& spec : schema().options) {
            const std::optional<Value> value = valueFor(spec);
            if (value && std::ranges::count(kept, spec.key) == 0 && m_random.chance(1, 3)) {
                m_level.options[spec.key] = *value;
            }
        }
        if (m_random.chance(1, 10)) {
            m_level.options["startRange"] = 0;
        }
    }

    void changeObject(LevelObject& object) {
        if (object.kind == "start" && m_random.chance(2, 3)) {
            object.properties["team"] = m_random.between(1, 3);
        }
        if (object.kind == "start" && m_random.chance(1, 8)) {
            object.at = std::ranges::find(m_level.objects, "start", &LevelObject::kind)->at;
        } else if (object.kind == "keg" && m_random.chance(1, 2)) {
            object.properties["fuseTicks"] = m_random.between(1, 300);
        } else if (object.kind == "pickup" && m_random.chance(1, 2)) {
            object.properties["item"] = valueFor(schema().findObject("pickup")->properties.front()).value();
        }
    }

    /// These take free cells, which monster sets may need.
    void addWallsAndCrown() {
        const int wallsInTen = m_random.below(4);
        bool needsCrown = m_random.chance(1, 2);
        for (const Cell cell : m_level.terrain.cells()) {
            const bool isFree =
                m_level.terrain[cell] == '.' && std::ranges::count(m_level.objects, cell, &LevelObject::at) == 0;
            if (isFree && m_random.chance(1, 5) && std::exchange(needsCrown, false)) {
                m_level.objects.push_back({"crown", cell});
            }
            if (m_level.terrain[cell] == ' ' || !m_random.chance(wallsInTen, 10)) {
                continue;
            }
            Properties times;
            for (const char* key : {"comeSeconds", "goSeconds"}) {
                if (m_random.chance(2, 3)) {
                    times[key] = m_random.between(1, 8);
                }
            }
            m_level.objects.push_back({"timedWall", cell, std::move(times)});
        }
    }

    Level& m_level;
    Random& m_random;
};

} // namespace

Level withRandomTwists(Level level, Random& random) {
    Twister(level, random).twist();
    return level;
}

Level randomTwistedBattle(Random& random) {
    return withRandomTwists(randomArenaLevel(random), random);
}

Level randomTwistedMission(Random& random) {
    return withRandomTwists(randomArenaMission(random), random);
}

} // namespace gridfire::test
