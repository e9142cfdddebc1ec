#include "gamecore/model/Schema.h"

namespace gridfire {
namespace {

auto identifiersOf(const ObjectKind& kind) {
    return kind.properties | std::views::filter(&PropertySpec::identifies);
}

int minOf(const PropertySpec& identifier) {
    return std::get<NumberType>(identifier.type).min;
}

int countOf(const PropertySpec& identifier) {
    return std::get<NumberType>(identifier.type).max - minOf(identifier) + 1;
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

int ObjectKind::maxNumber() const {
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
        number += (*value - minOf(spec)) * worth;
        worth *= countOf(spec);
    }
    return number;
}

void ObjectKind::setNumber(Properties& values, int number) const {
    int rest = number - 1;
    for (const PropertySpec& spec : identifiersOf(*this)) {
        values[spec.key] = minOf(spec) + (rest % countOf(spec));
        rest /= countOf(spec);
    }
}

const TerrainKind* Schema::findTerrain(char symbol) const {
    const auto found = std::ranges::find(terrain, symbol, &TerrainKind::symbol);
    return found == terrain.end() ? nullptr : &*found;
}

const ObjectKind* Schema::findObject(std::string_view id) const {
    return findById(objects, id);
}

std::span<const Keyword> Schema::keywordsOf(std::string_view key) const {
    const auto option = std::ranges::find(options, key, &PropertySpec::key);
    return option == options.end() ? std::span<const Keyword>() : std::get<KeywordType>(option->type).keywords;
}

const Keyword* Schema::keywordOf(const Level& level, std::string_view key) const {
    const std::span<const Keyword> keywords = keywordsOf(key);
    const auto named = std::ranges::find(keywords, propertyOr(level.options, key, std::string()), &Keyword::id);
    return named != keywords.end() ? &*named : keywords.data();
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
