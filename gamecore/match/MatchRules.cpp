#include "gamecore/match/MatchRules.h"

#include "gamecore/match/format/Coop.h"
#include "gamecore/match/format/Versus.h"
#include "gamecore/match/seating/TeamChoice.h"
#include "gamecore/model/parts/HouseRules.h"
#include "gamecore/model/parts/Missions.h"
#include "gamecore/model/parts/OptionalRules.h"

namespace gridfire {
namespace {

constexpr int maxOptions = 256;
constexpr int maxIdBytes = 64;
constexpr const char* shuffleStartsKey = "shuffleStarts";

std::string keyOfSwitch(const Keyword& rule) {
    return "switch." + rule.id;
}

const MatchFormat* findFormat(const GameInfo& game, const std::string& id) {
    if (id == MissionRow::formatId) {
        static const MissionRow missions;
        return &missions;
    }
    const auto found =
        std::ranges::find_if(game.formats, [&](const auto& format) { return id.empty() || format->id() == id; });
    return found != game.formats.end() ? found->get() : nullptr;
}

bool hasEachOnce(KeywordList ids) {
    std::ranges::sort(ids);
    return std::ranges::adjacent_find(ids) == ids.end();
}

/// Visits whether the value is of this type, and makes it so on a load. Returns null if it is of another.
template <typename T>
T* visitedAs(Archive& archive, std::string_view name, Value& value) {
    bool isOfType = std::holds_alternative<T>(value);
    archive.field(name, isOfType);
    if (isOfType && archive.isLoading()) {
        value = T();
    }
    return isOfType ? &std::get<T>(value) : nullptr;
}

void weightsFields(Archive& archive, Weights& weights) {
    std::vector<std::pair<std::string, int>> entries(weights.begin(), weights.end());
    archive.list("option.weights", entries, maxOptions, [&](auto& entry) {
        archive.field("option.weighted", entry.first, maxIdBytes);
        archive.field("option.weight", entry.second, 0, WeightsType::maxWeight);
    });
    weights = {entries.begin(), entries.end()};
}

void valueFields(Archive& archive, Value& value) {
    if (auto* keyword = visitedAs<std::string>(archive, "option.isKeyword", value)) {
        archive.field("option.keyword", *keyword, maxIdBytes);
    } else if (auto* ids = visitedAs<KeywordList>(archive, "option.isList", value)) {
        archive.list("option.list", *ids, maxOptions,
                     [&](std::string& id) { archive.field("option.listed", id, maxIdBytes); });
    } else if (auto* weights = visitedAs<Weights>(archive, "option.isWeights", value)) {
        weightsFields(archive, *weights);
    } else {
        int number = std::holds_alternative<int>(value) ? std::get<int>(value) : 0;
        archive.field("option.number", number, -maxInt, maxInt);
        value = number;
    }
}

} // namespace

MatchRules MatchRules::singleRound() {
    return {.options = {{FirstTo::winsKey, 1}}};
}

void MatchRules::fields(Archive& archive) {
    archive.field("rules.format", format, maxIdBytes);
    std::vector<std::pair<std::string, Value>> values(options.begin(), options.end());
    archive.list("rules.options", values, maxOptions, [&](auto& option) {
        auto& [key, value] = option;
        archive.field("option.key", key, maxIdBytes);
        valueFields(archive, value);
    });
    if (archive.isLoading()) {
        options = {values.begin(), values.end()};
    }
}

std::vector<const MatchFormat*> formatsFor(const GameInfo& game, int levelCount) {
    std::vector<const MatchFormat*> offered;
    for (const auto& format : game.formats) {
        if (format->suits(levelCount)) {
            offered.push_back(format.get());
        }
    }
    return offered;
}

std::vector<const MatchFormat*> formatsFor(const Game& game, std::span<const Level> levels) {
    return missionOf(game, levels.front()) ? std::vector{findFormat(game.info(), MissionRow::formatId)}
                                           : formatsFor(game.info(), static_cast<int>(levels.size()));
}

MatchRules rulesOn(const Game& game, const Level& level, MatchRules rules) {
    // A mission is played as its designer made it, so none of the game's rules can be switched off.
    if (missionOf(game, level)) {
        return {.format = MissionRow::formatId};
    }
    if (rules.format == MissionRow::formatId) {
        rules.format.clear();
    }
    return rules;
}

bool areOfOneKind(const Game& game, const Level& one, const Level& other) {
    return one.game == other.game && missionOf(game, one).has_value() == missionOf(game, other).has_value();
}

std::vector<PropertySpec> switchOptionsOf(const GameInfo& game) {
    std::vector<PropertySpec> specs;
    for (const Keyword& rule : game.parts.get<part::OptionalRules>().all) {
        specs.push_back({keyOfSwitch(rule), rule.label, FlagType(true)});
    }
    return specs;
}

std::optional<PropertySpec> shuffleStartsOptionOf(const GameInfo& game) {
    if (!hasTeamChoice(game)) {
        return std::nullopt;
    }
    return PropertySpec{.key = shuffleStartsKey,
                        .label = phrase("Match", "Shuffle starts"),
                        .type = FlagType(),
                        .hint = phrase("Match", "Who starts where is drawn anew for each round.")};
}

bool shufflesStarts(const GameInfo& game, const MatchRules& rules) {
    return hasTeamChoice(game) && propertyOr(rules.options, shuffleStartsKey, 0) != 0;
}

std::vector<PropertySpec> commonOptionsOf(const GameInfo& game) {
    std::vector<PropertySpec> specs = game.parts.get<part::HouseRules>().options;
    std::ranges::move(switchOptionsOf(game), std::back_inserter(specs));
    if (std::optional<PropertySpec> shuffle = shuffleStartsOptionOf(game)) {
        specs.push_back(std::move(*shuffle));
    }
    return specs;
}

Interval rangeOf(const PropertySpec& option) {
    const auto* number = std::get_if<NumberType>(&option.type);
    return number != nullptr ? Interval{number->min, number->max} : Interval{0, 1};
}

bool fitsOption(const Value& value, const PropertySpec& spec) {
    if (const auto* type = std::get_if<KeywordType>(&spec.type)) {
        const auto* id = std::get_if<std::string>(&value);
        return id != nullptr && findById(type->keywords, *id) != nullptr;
    }
    if (const auto* type = std::get_if<KeywordListType>(&spec.type)) {
        const auto* ids = std::get_if<KeywordList>(&value);
        const auto isKnown = [&](const std::string& id) { return findById(type->keywords, id) != nullptr; };
        return ids != nullptr && std::ranges::all_of(*ids, isKnown) && hasEachOnce(*ids);
    }
    if (const auto* type = std::get_if<WeightsType>(&spec.type)) {
        const auto* weights = std::get_if<Weights>(&value);
        return weights != nullptr && std::ranges::all_of(*weights, [&](const auto& each) {
                   return findById(type->keywords, each.first) != nullptr && each.second >= 0 &&
                          each.second <= type->maxCount.value_or(WeightsType::maxWeight);
               });
    }
    const int* number = std::get_if<int>(&value);
    return number != nullptr && *number >= rangeOf(spec).min && *number <= rangeOf(spec).max;
}

Switches switchedOffBy(const MatchRules& rules, const GameInfo& game) {
    Switches off;
    for (const Keyword& rule : game.parts.get<part::OptionalRules>().all) {
        if (propertyOr(rules.options, keyOfSwitch(rule), 1) == 0) {
            off.insert(rule.id);
        }
    }
    return off;
}

Result<> checkRules(const GameInfo& game, const MatchRules& rules, int levelCount) {
    const MatchFormat* format = findFormat(game, rules.format);
    if (format == nullptr) {
        return failure(phrase("Match", "%1 has no mode \"%2\"").arg(game.title).arg(rules.format));
    }
    std::vector<PropertySpec> specs = format->options(levelCount);
    std::ranges::move(commonOptionsOf(game), std::back_inserter(specs));
    for (const PropertySpec& spec : specs) {
        if (const auto value = rules.options.find(spec.key);
            value != rules.options.end() && !fitsOption(value->second, spec)) {
            return failure(phrase("Match", "the option \"%1\" has a value that it cannot take").arg(spec.label));
        }
    }
    return {};
}

MatchTerms termsOf(const GameInfo& game, const MatchRules& rules, int levelCount) {
    const MatchFormat* format = findFormat(game, rules.format);
    MatchTerms terms = format->terms(rules.options, levelCount);
    terms.format = format;
    return terms;
}

MatchTerms termsOn(const Game& game, const Level& level) {
    return termsOf(game.info(), rulesOn(game, level));
}

} // namespace gridfire
