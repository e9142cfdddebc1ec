#include "gamecore/store/formats/PropertyValues.h"

namespace gridfire {
namespace {

std::string trimmed(std::string_view text) {
    return toQString(text).trimmed().toStdString();
}

} // namespace

Weights readWeights(const JsonValue& value, const WeightsType& type,
                    const std::function<void(const JsonValue&)>& noteUnknown) {
    const auto spelling = type.hasLetters ? trimmed : foldKeyword;
    const JsonObject object = value.object();
    Weights weights;
    for (const auto& [key, weight] : object.leftOver()) {
        weights[key] = weight.integer(0, WeightsType::maxWeight);
    }
    for (const auto& [key, weight] : object.leftOver()) {
        const auto known =
            std::ranges::find(type.keywords, spelling(key), [&](const Keyword& each) { return spelling(each.id); });
        if (known == type.keywords.end() || (known->id != key && weights.contains(known->id))) {
            noteUnknown(weight);
        } else {
            const int taken = weights.extract(key).mapped();
            weights[known->id] = taken;
        }
    }
    return weights;
}

Interval readInterval(const JsonValue& value, const IntervalType& type) {
    const std::vector<JsonValue> ends = value.elements();
    if (ends.size() != 2) {
        value.fail(phrase("Store", "expected two numbers: [least, most]"));
    }
    const Interval interval{ends[0].integer(type.bounds.min, type.bounds.max),
                            ends[1].integer(type.bounds.min, type.bounds.max)};
    if (interval.min > interval.max) {
        value.fail(phrase("Store", "the least, %1, is more than the most, %2").arg(interval.min).arg(interval.max));
    }
    return interval;
}

Result<std::string> readCharacter(std::string_view text, const CharacterType& type) {
    std::string character = trimmed(text);
    if (character.size() != 1 || !type.characters.contains(character)) {
        return failure(phrase("Store", "expected one of the characters %1, found \"%2\"")
                           .arg(type.characters)
                           .arg(excerptOf(text)));
    }
    return character;
}

} // namespace gridfire
