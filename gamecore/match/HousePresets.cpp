#include "gamecore/match/HousePresets.h"

#include "gamecore/model/parts/MadeUpLevels.h"

#include <ranges>

namespace gridfire {
namespace {

/// Returns nothing for a value that changes nothing.
std::optional<Value> changeBy(Value value, const PropertySpec& spec) {
    if (auto* weights = std::get_if<Weights>(&value)) {
        std::erase_if(*weights, [](const auto& each) { return each.second == 0; });
    }
    const auto* ids = std::get_if<KeywordList>(&value);
    const auto* list = std::get_if<KeywordListType>(&spec.type);
    if (ids != nullptr && list != nullptr) {
        KeywordList ordered;
        for (const Keyword& keyword : list->keywords) {
            if (std::ranges::count(*ids, keyword.id) > 0) {
                ordered.push_back(keyword.id);
            }
        }
        return ordered;
    }
    // A keyword's default is to be left out.
    const bool isDefault = !std::holds_alternative<std::string>(value) && value == spec.fallback();
    return isDefault ? std::nullopt : std::optional(std::move(value));
}

Properties changesIn(const Properties& values, std::span<const PropertySpec> specs) {
    Properties changes;
    for (const PropertySpec& spec : specs) {
        const auto value = values.find(spec.key);
        if (std::optional<Value> change = value != values.end() ? changeBy(value->second, spec) : std::nullopt) {
            changes[spec.key] = std::move(*change);
        }
    }
    return changes;
}

Phrase listOfThings(const std::vector<Phrase>& things) {
    Phrase list = things.empty() ? phrase("Match", "none") : things.front();
    for (const Phrase& thing : things | std::views::drop(1)) {
        list = phrase("Match", "%1, %2").arg(list).arg(thing);
    }
    return list;
}

Phrase describeValue(const Value& value, const PropertySpec& spec) {
    constexpr std::size_t maxThingsNamed = 4;
    std::vector<Phrase> things;
    if (const auto* type = std::get_if<KeywordType>(&spec.type)) {
        return findById(type->keywords, std::get<std::string>(value))->label;
    }
    if (const auto* type = std::get_if<KeywordListType>(&spec.type)) {
        for (const std::string& id : std::get<KeywordList>(value)) {
            things.push_back(findById(type->keywords, id)->label);
        }
        return things.size() > maxThingsNamed
                   ? phrase("Match", "%1 of %2").arg(std::ssize(things)).arg(std::ssize(type->keywords))
                   : listOfThings(things);
    }
    if (const auto* type = std::get_if<WeightsType>(&spec.type)) {
        for (const auto& [id, count] : std::get<Weights>(value)) {
            const Phrase& label = findById(type->keywords, id)->label;
            things.push_back(count > 1 ? phrase("Match", "%1 ×%2").arg(label).arg(count) : label);
        }
        return listOfThings(things);
    }
    return std::holds_alternative<FlagType>(spec.type) ? phrase("Match", "off")
                                                       : Phrase::literal(std::to_string(std::get<int>(value)));
}

/// Returns nothing if `to` leaves something to the level that `from` sets, since only a flag has words for that.
std::optional<std::vector<Phrase>> differencesBetween(const Properties& from, const Properties& to,
                                                      std::span<const PropertySpec> specs) {
    std::vector<Phrase> parts;
    for (const PropertySpec& spec : specs) {
        const bool isFlag = std::holds_alternative<FlagType>(spec.type);
        const bool isSet = to.contains(spec.key);
        const bool wasSet = from.contains(spec.key);
        if (isSet == wasSet && (!isSet || to.at(spec.key) == from.at(spec.key))) {
            continue;
        }
        if (!isSet && !isFlag) {
            return std::nullopt;
        }
        const Value value = isSet ? to.at(spec.key) : spec.fallback();
        parts.push_back(isFlag && value == Value(1)
                            ? spec.label
                            : phrase("Match", "%1: %2").arg(spec.label).arg(describeValue(value, spec)));
    }
    return parts;
}

} // namespace

Properties houseRulesIn(const MatchRules& rules, const GameInfo& game) {
    Properties changes = changesIn(rules.options, game.parts.get<part::HouseRules>().options);
    if (const auto& madeUp = game.parts.get<part::MadeUpLevels>(); !changes.contains(madeUp.option)) {
        std::ranges::for_each(madeUp.settings, [&](const std::string& key) { changes.erase(key); });
    }
    return changes;
}

MatchRules withHouseRules(MatchRules rules, const GameInfo& game, const Properties& houseRules) {
    for (const PropertySpec& spec : game.parts.get<part::HouseRules>().options) {
        rules.options.erase(spec.key);
    }
    rules.options.merge(houseRulesIn({.options = houseRules}, game));
    return rules;
}

const part::HouseRules::Preset* findPreset(const GameInfo& game, std::string_view id) {
    return findById(game.parts.get<part::HouseRules>().presets, id);
}

const part::HouseRules::Preset* presetOf(const MatchRules& rules, const GameInfo& game) {
    const Properties own = houseRulesIn(rules, game);
    for (const part::HouseRules::Preset& preset : game.parts.get<part::HouseRules>().presets) {
        if (houseRulesIn({.options = preset.values}, game) == own) {
            return &preset;
        }
    }
    return nullptr;
}

const part::HouseRules::Handicap* findHandicap(const GameInfo& game, int value) {
    const auto& all = game.parts.get<part::HouseRules>().handicaps;
    const auto found = std::ranges::find(all, value, &part::HouseRules::Handicap::value);
    return found != all.end() ? &*found : nullptr;
}

std::vector<Phrase> describeHouseRules(const MatchRules& rules, const GameInfo& game) {
    const std::vector<PropertySpec> specs = commonOptionsOf(game);
    const Properties changes = changesIn(rules.options, specs);
    std::vector<Phrase> shortest = *differencesBetween({}, changes, specs);
    for (const part::HouseRules::Preset& preset : game.parts.get<part::HouseRules>().presets) {
        const std::optional<std::vector<Phrase>> rest =
            differencesBetween(changesIn(preset.values, specs), changes, specs);
        if (rest && rest->size() < shortest.size() && !preset.values.empty()) {
            shortest = {preset.label};
            shortest.insert(shortest.end(), rest->begin(), rest->end());
        }
    }
    return shortest;
}

} // namespace gridfire
