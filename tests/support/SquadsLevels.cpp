#include "tests/support/SquadsLevels.h"

namespace gridfire::test {

const Game& squadsGame() {
    return *catalog().find("squads");
}

LevelObject squadsStart(int team, int slot, Cell at) {
    return {"start", at, {{"team", team}, {"slot", slot}}};
}

LevelObject squadsSpawn(Weights items, Interval delay, Cell at) {
    return {"spawn", at, {{"items", std::move(items)}, {"delay", delay}}};
}

Level squadsLevel(const std::vector<std::string>& rows, const std::string& name) {
    Level level =
        blankLevel(squadsGame(), name, {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
    std::map<char, int> slots;
    for (const Cell cell : level.terrain.cells()) {
        const char symbol = rows[cell.y].at(cell.x);
        level.terrain[cell] = symbol == '#' ? '#' : '.';
        if (symbol >= '1' && symbol <= '4') {
            level.objects.push_back(squadsStart(symbol - '0', ++slots[symbol], cell));
        } else if (symbol != level.terrain[cell]) {
            level.objects.push_back(squadsSpawn({{{symbol}, 1}}, {}, cell));
        }
    }
    return level;
}

Level randomSquadsLevel(Random& random) {
    Level level = blankLevel(squadsGame(), "Random", {random.between(6, 11), random.between(6, 9)});
    std::vector<Cell> cells;
    for (const Cell cell : level.terrain.cells()) {
        level.terrain[cell] = '.';
        cells.push_back(cell);
    }
    random.shuffle(std::span(cells));
    const auto take = [&] {
        const Cell cell = cells.back();
        cells.pop_back();
        return cell;
    };
    const int teams = random.between(2, 4);
    for (int index = random.between(2, 4 * teams) - 1; index >= 0; --index) {
        level.objects.push_back(squadsStart((index % teams) + 1, (index / teams) + 1, take()));
    }
    for (auto count = cells.size() / 3; count > 0; --count) {
        // With capacity and skill to be had everywhere, no round is left without a bomb that can go off.
        Weights items{{"B", 1}, {"C", 1}, {"k", 1}};
        for (int more = 0; more < 3; ++more) {
            items[{std::string_view("bBmMCKScks")[random.below(10)]}] += random.between(1, 3);
        }
        const int min = random.below(2);
        level.objects.push_back(squadsSpawn(items, {min, min + random.below(2)}, take()));
    }
    for (auto count = cells.size() / 5; count > 0; --count) {
        level.terrain[take()] = '#';
    }
    return level;
}

} // namespace gridfire::test
