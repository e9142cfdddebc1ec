#include "gamecore/model/Schema.h"

#include <charconv>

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

template <typename Number>
std::optional<Number> numberIn(std::string_view digits, int base) {
    Number number = 0;
    const auto [end, error] =
        std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), number, base);
    return error == std::errc() && end == std::to_address(digits.end()) ? std::optional(number) : std::nullopt;
}

} // namespace

Value PropertySpec::fallback() const {
    struct Fallback {
        Value operator()(const NumberType& number) const { return number.fallback; }
        Value operator()(const KeywordType& keyword) const { return keyword.keywords.front().id; }
        Value operator()(const WeightsType& weights) const { return weights.fallback; }
        Value operator()(const IntervalType& interval) const { return interval.fallback; }
        Value operator()(const CharacterType& character) const { return character.characters.substr(0, 1); }
        Value operator()(const KeywordListType& /*list*/) const { return KeywordList(); }
        Value operator()(const TextType& /*text*/) const { return std::string(); }
        Value operator()(const MonsterType& monster) const { return monster.fallback; }
        Value operator()(const ColourType& /*colour*/) const { return "#ffffff"; }
        Value operator()(const SeedType& /*seed*/) const { return 1; }
        Value operator()(const AreaType& /*area*/) const { return Area{{}, {1, 1}}; }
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

const ObjectKind& Schema::kindOf(const LevelObject& object) const {
    const ObjectKind* kind = findObject(object.kind);
    return kind != nullptr ? *kind : ownMonster;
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

Phrase labelOfKind(const Level& level, const Schema& schema, const std::string& kind) {
    if (const ObjectKind* known = schema.findObject(kind)) {
        return known->label;
    }
    const OwnSpecies* species = findById(level.species, kind);
    const auto* name = species != nullptr ? findProperty<std::string>(species->properties, nameKey) : nullptr;
    return Phrase::literal(name != nullptr && !name->empty() ? *name : kind);
}

std::optional<Seed> seedProperty(const Properties& properties, std::string_view key) {
    if (const int* number = findProperty<int>(properties, key)) {
        return static_cast<Seed>(*number);
    }
    const auto* digits = findProperty<std::string>(properties, key);
    return digits != nullptr ? numberIn<Seed>(*digits, 10) : std::nullopt;
}

std::optional<int> colourProperty(const Properties& properties, std::string_view key) {
    const auto* text = findProperty<std::string>(properties, key);
    return text != nullptr && text->starts_with('#') ? numberIn<int>(std::string_view(*text).substr(1), 16)
                                                     : std::nullopt;
}

} // namespace gridfire
