#include "gamecore/games/arena/design/ArenaDesignAid.h"

#include "gamecore/devices/Vocabulary.h"
#include "gamecore/games/arena/ArenaGame.h"
#include "gamecore/games/arena/design/OptionAdvice.h"
#include "gamecore/games/arena/rules/Rules.h"
#include "gamecore/games/arena/rules/Species.h"

namespace gridfire::arena {
namespace {

bool listsAbility(const Properties& species, const char* key, Ability ability) {
    return std::ranges::count(propertyOr(species, key, KeywordList()), nameOf(ability)) > 0;
}

FieldAdvice adviceOnSpecies(std::string_view key, const Properties& species) {
    if (key == word::speed) {
        const auto habit = named<Habit>(propertyOr<std::string>(species, word::base, {}));
        return {.fallback = unitsPerTickOf(habit.value_or(Habit::Walker))};
    }
    if (key == word::minion) {
        return {listsAbility(species, word::abilities, Ability::Summons) ||
                listsAbility(species, word::enraged, Ability::Summons)};
    }
    if (key == word::colour) {
        return {propertyOr<std::string>(species, word::drops, {}) == word::key};
    }
    return {key != word::enraged || propertyOr(species, word::boss, 0) != 0};
}

Level levelDrawnAs(const std::vector<std::string_view>& rows, Goal goal) {
    Level level = blankLevel(game(), {}, {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
    for (const Cell cell : level.terrain.cells()) {
        level.terrain[cell] = rows[cell.y][cell.x];
    }
    level.options[word::goal] = std::string(nameOf(goal));
    level.objects.push_back({word::start, {1, 1}, {{word::seat, 1}}});
    return level;
}

class ArenaDesignAid final : public DesignAid {
public:
    FieldAdvice adviseOn(PropertyList list, std::string_view key, const Properties& values) const override {
        FieldAdvice advice;
        if (list == PropertyList::Options) {
            advice = adviceOnOption(key, values);
        } else if (list == PropertyList::Species) {
            advice = adviceOnSpecies(key, values);
        } else if (key == devices::word::needs || key == devices::word::inverted) {
            advice.applies = list == PropertyList::Object || values.contains(devices::word::channel);
        }
        advice.countsTicks = key.ends_with("Ticks");
        return advice;
    }

    std::span<const Grouping> optionGroups() const override { return groupsOfOptions(); }
    std::span<const Grouping> itemGroups() const override { return groupsOfItems(); }

    Properties usualProperties(const ObjectKind& kind) const override {
        constexpr int usualSeconds = 30;
        return kind.id == word::timedWall ? Properties{{word::comeSeconds, usualSeconds}} : Properties();
    }

    bool mayShareCell(const ObjectKind& kind) const override { return kind.id == word::start; }

    Schedule scheduleOf(const LevelObject& object) const override {
        return {propertyOr(object.properties, word::comeSeconds, 0), propertyOr(object.properties, word::goSeconds, 0)};
    }

    bool mayHover(const OwnSpecies& species, char terrain) const override {
        return (terrain == symbol::pit || terrain == symbol::water) &&
               listsAbility(species.properties, word::abilities, Ability::Flies);
    }

    std::optional<Level> firstMission() const override {
        Level level = levelDrawnAs({"###############", //
                                    "#...+..#......#", //
                                    "#.#.#+.#.#..#.#", //
                                    "#..+...#...+..#", //
                                    "#+#.#.....#.#.#", //
                                    "#......#..+...#", //
                                    "#......####.###", //
                                    "#......#......#", //
                                    "#.__...#......#", //
                                    "#.__.+.#......#", //
                                    "###############"},
                                   Goal::Exit);
        const Properties wired{{devices::word::channel, 1}};
        level.objects.insert(level.objects.end(), {{word::block, {3, 6}},
                                                   {devices::word::plate, {5, 6}, wired},
                                                   {devices::word::gate, {7, 4}, wired},
                                                   {word::gem, {5, 9}},
                                                   {word::key, {13, 1}},
                                                   {std::string(nameOf(Habit::Walker)), {11, 1}},
                                                   {word::door, {11, 6}},
                                                   {word::exit, {9, 8}}});
        level.options[word::lives] = 3;
        return level;
    }

    std::optional<Level> stageFor(const std::string& id, const std::vector<OwnSpecies>& species) const override {
        Level level = levelDrawnAs({"#############", //
                                    "#...........#", //
                                    "#.#.#.......#", //
                                    "#...........#", //
                                    "#.#...__....#", //
                                    "#.....__....#", //
                                    "#...........#", //
                                    "#...........#", //
                                    "#...........#", //
                                    "#############"},
                                   Goal::Monsters);
        level.species = species;
        level.objects.push_back({id, {10, 2}, {{word::facing, "w"}}});
        level.options[word::lives] = maxLives;
        return level;
    }
};

} // namespace

const DesignAid& arenaDesignAid() {
    static const ArenaDesignAid instance;
    return instance;
}

} // namespace gridfire::arena
