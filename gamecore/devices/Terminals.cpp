#include "gamecore/devices/Terminals.h"

#include "gamecore/devices/Devices.h"
#include "gamecore/model/LevelObjects.h"

namespace gridfire::devices {

std::vector<Terminal> terminalsOf(const Level& level) {
    std::vector<Terminal> terminals;
    for (const auto& [number, object] : numberedObjects(level)) {
        const Properties& values = object.properties;
        if (object.kind == word::plate || object.kind == word::blastSwitch || object.kind == word::timer) {
            terminals.push_back({.device = &object, .sends = channelIn(values)});
        } else if (object.kind == word::gate || object.kind == word::nest) {
            terminals.push_back({.device = &object, .receiver = receiverIn(values)});
        } else if (object.kind == word::relay) {
            terminals.push_back(
                {.device = &object, .receiver = receiverIn(values, word::from), .sends = channelIn(values)});
        }
    }
    for (int number = 0; const MonsterSet& set : level.monsters) {
        terminals.push_back({nullptr, ++number, receiverIn(set.properties), channelIn(set.properties, word::whenGone)});
    }
    return terminals;
}

} // namespace gridfire::devices
