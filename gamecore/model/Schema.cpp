#include "gamecore/model/Schema.h"

namespace gridfire {

const PropertySpec* ObjectKind::identifier() const {
    const auto found = std::ranges::find(properties, true, &PropertySpec::identifies);
    return found == properties.end() ? nullptr : &*found;
}

const TerrainKind* Schema::findTerrain(char symbol) const {
    const auto found = std::ranges::find(terrain, symbol, &TerrainKind::symbol);
    return found == terrain.end() ? nullptr : &*found;
}

const ObjectKind* Schema::findObject(std::string_view id) const {
    const auto found = std::ranges::find(objects, id, &ObjectKind::id);
    return found == objects.end() ? nullptr : &*found;
}

std::vector<const ObjectKind*> Schema::setKinds() const {
    std::vector<const ObjectKind*> kinds;
    for (const ObjectKind& kind : objects) {
        if (kind.comesInSets) {
            kinds.push_back(&kind);
        }
    }
    return kinds;
}

} // namespace gridfire
