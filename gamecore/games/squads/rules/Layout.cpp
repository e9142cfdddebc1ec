#include "gamecore/games/squads/rules/Layout.h"

#include <numeric>

namespace gridfire::squads {

std::vector<Start> startsOf(const Level& level) {
    std::vector<Start> starts;
    for (const LevelObject& object : level.objects) {
        if (object.kind == word::start) {
            starts.push_back({propertyOr(object.properties, word::slot, 1),
                              propertyOr(object.properties, word::team, 1), object.at});
        }
    }
    std::ranges::sort(starts);
    return starts;
}

int SpawnTable::totalWeight() const {
    return std::accumulate(weights.begin(), weights.end(), 0);
}

int SpawnTable::maxRadius() const {
    for (const Item bomb : {Item::HugeBomb, Item::LargeBomb, Item::MediumBomb, Item::SmallBomb}) {
        if (weightOf(bomb) > 0) {
            return radiusOf(bomb);
        }
    }
    return 0;
}

SpawnTable tableOf(const LevelObject& spawn) {
    SpawnTable table{.seconds = propertyOr(spawn.properties, word::delay, Interval{})};
    if (const auto* weights = findProperty<Weights>(spawn.properties, word::items)) {
        for (int index = 0; index < itemCount; ++index) {
            const auto weight = weights->find(letterOf(static_cast<Item>(index)));
            table.weights[index] = weight != weights->end() ? weight->second : 0;
        }
    }
    return table;
}

} // namespace gridfire::squads
