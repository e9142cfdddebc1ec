#include "gamecore/devices/Vocabulary.h"
#include "gamecore/games/tanks/TanksGame.h"
#include "gamecore/games/tanks/rules/Rules.h"

namespace gridfire::tanks {
namespace {

class TanksDesignAid final : public DesignAid {
public:
    FieldAdvice adviseOn(PropertyList list, std::string_view key, const Properties& values) const override {
        FieldAdvice advice{.countsTicks = key.ends_with("Ticks")};
        const bool isMission = goals::Terms::of(values).isMission();
        if (key == word::mazes) {
            advice.applies = !isMission;
        } else if (key == goals::word::parSeconds || key == goals::word::minPlayers || key == goals::word::seed) {
            advice.applies = isMission;
        } else if (key == devices::word::needs || key == devices::word::inverted) {
            advice.applies = list == PropertyList::Object || values.contains(devices::word::channel);
        }
        return advice;
    }

    std::span<const Grouping> optionGroups() const override {
        static const std::array groups{
            Grouping{phrase("Tanks", "Round"),
                     {goals::word::goal, word::version, word::difficulty, word::mazes, goals::word::timeLimit,
                      goals::word::lives, goals::word::parSeconds, goals::word::minPlayers, goals::word::seed}},
            Grouping{phrase("Tanks", "Supplies"), {word::missiles, word::dropChance}}};
        return groups;
    }

    std::optional<Level> firstMission() const override {
        constexpr auto rows = std::to_array<std::string_view>({"#########################", //
                                                               "#.......#.......#.......#", //
                                                               "#.......+.......#.......#", //
                                                               "#.......+...............#", //
                                                               "#.......+.......#.......#", //
                                                               "#.......#.......#.......#", //
                                                               "####.####_______####.####", //
                                                               "#.......#_______#.......#", //
                                                               "#.......#___.___#.......#", //
                                                               "#.......#_______#.......#", //
                                                               "#.......#_______#.......#", //
                                                               "#########################"});
        Level level = blankLevel(game(), {}, {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
        for (const Cell cell : level.terrain.cells()) {
            level.terrain[cell] = rows.at(cell.y)[cell.x];
        }
        const Properties wired{{devices::word::channel, 1}};
        level.objects = {{word::start, {3, 3}, {{word::seat, 1}}},
                         {goals::word::key, {2, 9}},
                         {goals::word::gem, {6, 9}},
                         {devices::word::blastSwitch, {12, 8}, wired},
                         {devices::word::gate, {16, 3}, wired},
                         {nameOf(Species::Gunner), {22, 2}},
                         {goals::word::door, {20, 6}},
                         {goals::word::exit, {20, 9}}};
        level.options[goals::word::goal] = nameOf(goals::Goal::Exit);
        return level;
    }
};

} // namespace

const DesignAid& tanksDesignAid() {
    static const TanksDesignAid instance;
    return instance;
}

} // namespace gridfire::tanks
