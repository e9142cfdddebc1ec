#include "gamecore/match/MatchRules.h"

#include "gamecore/match/format/Coop.h"
#include "gamecore/match/format/Versus.h"
#include "gamecore/model/parts/Missions.h"
#include "gamecore/model/parts/OptionalRules.h"

namespace gridfire {
namespace {

constexpr int maxOptions = 256;
constexpr int maxIdBytes = 64;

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

bool fits(const Value& value, const PropertySpec& spec) {
    if (const auto* type = std::get_if<KeywordType>(&spec.type)) {
        const auto* id = std::get_if<std::string>(&value);
        return id != nullptr && findById(type->keywords, *id) != nullptr;
    }
    const int* number = std::get_if<int>(&value);
    return number != nullptr && *number >= rangeOf(spec).min && *number <= rangeOf(spec).max;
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
        bool isKeyword = std::holds_alternative<std::string>(value);
        archive.field("option.isKeyword", isKeyword);
        if (isKeyword) {
            value = archive.isLoading() ? std::string() : value;
            archive.field("option.keyword", std::get<std::string>(value), maxIdBytes);
        } else {
            archive.field("option.number", std::get<int>(value), -maxInt, maxInt);
        }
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

Interval rangeOf(const PropertySpec& option) {
    const auto* number = std::get_if<NumberType>(&option.type);
    return number != nullptr ? Interval{number->min, number->max} : Interval{0, 1};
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
    for (const PropertySpec& spec : format->options(levelCount)) {
        if (const auto value = rules.options.find(spec.key);
            value != rules.options.end() && !fits(value->second, spec)) {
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
