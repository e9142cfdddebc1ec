#include "gamecore/model/Schema.h"

namespace gridfire {
namespace {

auto identifiersOf(const ObjectKind& kind) {
    return kind.properties | std::views::filter(&PropertySpec::identifies);
}

int leastOf(const PropertySpec& identifier) {
    return std::get<NumberType>(identifier.type).least;
}

int countOf(const PropertySpec& identifier) {
    return std::get<NumberType>(identifier.type).most - leastOf(identifier) + 1;
}

} // namespace

Value PropertySpec::fallback() const {
    struct Fallback {
        Value operator()(const NumberType& number) const { return number.fallback; }
        Value operator()(const KeywordType& keyword) const { return keyword.keywords.front().id; }
        Value operator()(const WeightsType& weights) const { return weights.fallback; }
        Value operator()(const IntervalType& interval) const { return interval.fallback; }
        Value operator()(const CharacterType& character) const { return character.characters.substr(0, 1); }
    };
    return std::visit(Fallback(), type);
}

const PropertySpec* ObjectKind::identifier() const {
    const auto found = std::ranges::find(properties, true, &PropertySpec::identifies);
    return found == properties.end() ? nullptr : &*found;
}

int ObjectKind::mostNumber() const {
    int count = 1;
    for (const PropertySpec& spec : identifiersOf(*this)) {
        count *= countOf(spec);
    }
    return count;
}

std::optional<int> ObjectKind::numberIn(const Properties& values) const {
    int number = 1;
    int worth = 1;
    for (const PropertySpec& spec : identifiersOf(*this)) {
        const int* value = findProperty<int>(values, spec.key);
        if (value == nullptr) {
            return std::nullopt;
        }
        number += (*value - leastOf(spec)) * worth;
        worth *= countOf(spec);
    }
    return number;
}

void ObjectKind::setNumber(Properties& values, int number) const {
    int rest = number - 1;
    for (const PropertySpec& spec : identifiersOf(*this)) {
        values[spec.key] = leastOf(spec) + (rest % countOf(spec));
        rest /= countOf(spec);
    }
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
