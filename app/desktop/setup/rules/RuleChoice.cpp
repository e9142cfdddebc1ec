#include "app/desktop/setup/rules/RuleChoice.h"

#include "app/desktop/setup/SetupSettings.h"
#include "app/desktop/setup/rules/StoredRules.h"
#include "gamecore/model/parts/HouseRules.h"
#include "gamecore/model/parts/Missions.h"
#include "gamecore/store/io/Settings.h"

#include <ranges>

namespace gridfire {
namespace {

constexpr const char* commonRulesSetting = "rules";

bool isFlagOption(const PropertySpec& spec) {
    return std::holds_alternative<FlagType>(spec.type);
}

bool listsOption(const std::vector<PropertySpec>& specs, const std::string& key) {
    return std::ranges::count(specs, key, &PropertySpec::key) > 0;
}

/// Returns nothing unless the setting holds a value that fits the option.
std::optional<Value> valueOfSetting(const QVariant& setting, const PropertySpec& spec) {
    if (const auto* type = std::get_if<KeywordType>(&spec.type)) {
        const Keyword* keyword = findById(type->keywords, setting.toString().toStdString());
        return keyword != nullptr ? std::optional<Value>(keyword->id) : std::nullopt;
    }
    const int number = isFlagOption(spec) ? static_cast<int>(setting.toBool()) : setting.toInt();
    return setting.isValid() ? std::optional<Value>(std::clamp(number, rangeOf(spec).min, rangeOf(spec).max))
                             : std::nullopt;
}

QVariant settingOfValue(const Value& value) {
    const auto* keyword = std::get_if<std::string>(&value);
    return keyword != nullptr ? QVariant(toQString(*keyword)) : QVariant(std::get<int>(value));
}

} // namespace

RuleChoice::RuleChoice(const Game& game, std::span<const Level> levels)
    : m_game(game), m_levelCount(static_cast<int>(levels.size())), m_formats(formatsFor(game, levels)),
      m_format(m_formats.front()),
      m_commonOptions(missionOf(game, levels.front()) ? std::vector<PropertySpec>() : commonOptionsOf(game.info())) {}

bool RuleChoice::changesRounds(const MatchFormat& format) const {
    return format.terms({}, m_levelCount).changesRounds;
}

std::string RuleChoice::slotOf(const MatchFormat& format, const PropertySpec& option) const {
    return changesRounds(format) && !isFlagOption(option) ? format.id() + '.' + option.key : option.key;
}

MatchRules RuleChoice::rules() const {
    MatchRules rules{m_format->id(), m_common};
    for (const PropertySpec& spec : m_format->options(m_levelCount)) {
        const auto slot = m_slots.find(slotOf(*m_format, spec));
        rules.options[spec.key] = slot != m_slots.end() ? slot->second : spec.fallback();
    }
    return rules;
}

std::vector<const MatchFormat*> RuleChoice::modes() const {
    std::vector<const MatchFormat*> found = m_formats;
    std::erase_if(found, [this](const auto* format) { return format != m_formats.front() && !changesRounds(*format); });
    return found;
}

std::vector<const MatchFormat*> RuleChoice::variants() const {
    std::vector<const MatchFormat*> found = m_formats;
    std::erase_if(found, [this](const auto* format) { return format == m_formats.front() || changesRounds(*format); });
    return found;
}

void RuleChoice::chooseFormat(const MatchFormat& format) {
    m_format = m_isReadOnly ? m_format : &format;
    Q_EMIT changed();
}

bool RuleChoice::playsThrough() const {
    return m_format->terms(rules().options, m_levelCount).lastRound == m_levelCount;
}

/// Formats do not say how they are asked to, so this tries the variants and the flags.
void RuleChoice::turnToPlayingThrough() {
    for (const MatchFormat* variant : changesRounds(*m_format) ? std::vector<const MatchFormat*>() : variants()) {
        if (!playsThrough() && variant->terms({}, m_levelCount).lastRound == m_levelCount) {
            m_format = variant;
        }
    }
    for (const PropertySpec& spec : m_format->options(m_levelCount)) {
        if (!playsThrough() && isFlagOption(spec) &&
            m_format->terms({{spec.key, 1}}, m_levelCount).lastRound == m_levelCount) {
            m_slots[spec.key] = 1;
        }
    }
}

void RuleChoice::turnFromPlayingThrough() {
    m_format = &mode();
    for (const PropertySpec& spec : m_format->options(m_levelCount)) {
        if (isFlagOption(spec) && m_format->terms({{spec.key, 1}}, m_levelCount).lastRound == m_levelCount) {
            m_slots[spec.key] = 0;
        }
    }
}

void RuleChoice::chooseMode(const MatchFormat& mode) {
    if (!m_isReadOnly && &mode != &this->mode()) {
        const bool playedThrough = playsThrough();
        m_format = &mode;
        playedThrough ? turnToPlayingThrough() : turnFromPlayingThrough();
    }
    Q_EMIT changed();
}

void RuleChoice::shuffleLevels() {
    turnFromPlayingThrough();
    set(MatchFormat::shuffleKey, 1);
}

void RuleChoice::playThrough() {
    for (const PropertySpec& spec : formatOptions()) {
        if (isFlagOption(spec)) {
            m_slots[spec.key] = spec.fallback();
        }
    }
    turnToPlayingThrough();
    Q_EMIT changed();
}

std::vector<PropertySpec> RuleChoice::formatOptions() const {
    std::vector<PropertySpec> specs;
    for (const MatchFormat* format : m_formats) {
        for (PropertySpec& spec : format->options(m_levelCount)) {
            if (!listsOption(specs, spec.key)) {
                specs.push_back(std::move(spec));
            }
        }
    }
    return specs;
}

bool RuleChoice::belongsToMode(const std::string& key) const {
    return std::ranges::any_of(m_formats, [&](const MatchFormat* format) {
        const bool isOfMode = changesRounds(*m_format) ? format == m_format : !changesRounds(*format);
        return isOfMode && listsOption(format->options(m_levelCount), key);
    });
}

bool RuleChoice::hasEffect(const std::string& key) const {
    if (!listsOption(m_commonOptions, key)) {
        const std::vector<PropertySpec> options = m_format->options(m_levelCount);
        const auto spec = std::ranges::find(options, key, &PropertySpec::key);
        return spec != options.end() && (!std::holds_alternative<NumberType>(spec->type) || !playsThrough());
    }
    const Switches off = switchedOffBy(rules(), m_game.info());
    return std::ranges::none_of(m_game.info().parts.get<part::HouseRules>().conditions, [&](const auto& condition) {
        // The key of an optional rule's switch ends with the rule's id.
        return (key == condition.key || key.ends_with('.' + condition.key)) &&
               ((condition.needsTeams && !m_hasTeams) || off.contains(condition.neededRule) ||
                std::ranges::count(condition.idleModes, m_format->id()) > 0);
    });
}

std::optional<Value> RuleChoice::value(const std::string& key) const {
    const Properties values = rules().options;
    for (const Properties* source : {&values, &m_slots}) {
        if (const auto found = source->find(key); found != source->end()) {
            return found->second;
        }
    }
    return std::nullopt;
}

int RuleChoice::number(const PropertySpec& spec) const {
    return std::get<int>(value(spec.key).value_or(spec.fallback()));
}

void RuleChoice::set(const std::string& key, std::optional<Value> value) {
    Properties common = m_common;
    common.erase(key);
    const std::vector<PropertySpec> options = m_format->options(m_levelCount);
    if (const auto spec = std::ranges::find(options, key, &PropertySpec::key); spec != options.end() && !m_isReadOnly) {
        m_slots[slotOf(*m_format, *spec)] = value.value_or(spec->fallback());
    } else if (value) {
        common[key] = std::move(*value);
    }
    setCommonRules(common);
}

void RuleChoice::setCommonRules(const Properties& values) {
    if (!m_isReadOnly && !m_commonOptions.empty()) {
        m_common = commonRulesIn(values, m_game.info());
    }
    Q_EMIT changed();
}

void RuleChoice::follow(const MatchRules& rules) {
    m_isReadOnly = true;
    m_format = termsOf(m_game.info(), rules, m_levelCount).format;
    m_common = commonRulesIn(rules.options, m_game.info());
    m_slots.clear();
    for (const PropertySpec& spec : m_format->options(m_levelCount)) {
        if (const auto value = rules.options.find(spec.key); value != rules.options.end()) {
            m_slots[slotOf(*m_format, spec)] = value->second;
        }
    }
    Q_EMIT changed();
}

/// Each format but the first has a flag. That of a variant stays on while too few levels are chosen for it.
void RuleChoice::recallFormat(const QString& prefix) {
    const UserSettings settings;
    const auto isOn = [&](const MatchFormat* format) {
        return settings.value(setupSettingOf(m_game, prefix + toQString(format->id())), format == m_format).toBool();
    };
    std::vector<const MatchFormat*> others(m_formats.begin() + 1, m_formats.end());
    std::ranges::stable_partition(others, [this](const MatchFormat* format) { return changesRounds(*format); });
    const auto found = std::ranges::find_if(others, isOn);
    m_format = found != others.end() ? *found : m_formats.front();
}

void RuleChoice::recall(const QString& prefix) {
    const UserSettings settings;
    const auto read = [&](const std::string& name, const PropertySpec& spec, Properties& values) {
        if (std::optional<Value> value =
                valueOfSetting(settings.value(setupSettingOf(m_game, prefix + toQString(name))), spec)) {
            values[name] = std::move(*value);
        }
    };
    recallFormat(prefix);
    for (const MatchFormat* format : m_formats) {
        for (const PropertySpec& spec : format->options(m_levelCount)) {
            read(slotOf(*format, spec), spec, m_slots);
        }
    }
    const QVariant text = settings.value(setupSettingOf(m_game, prefix + commonRulesSetting));
    Properties common = text.isValid() ? rulesFromText(text.toString(), m_game.info()) : m_common;
    // Each switch has a setting of its own.
    for (const PropertySpec& spec : switchOptionsOf(m_game.info())) {
        read(spec.key, spec, common);
    }
    setCommonRules(common);
}

void RuleChoice::remember(const QString& prefix, bool withLength) const {
    UserSettings settings;
    const auto write = [&](const std::string& name, const QVariant& value) {
        settings.setValue(setupSettingOf(m_game, prefix + toQString(name)), value);
    };
    for (const MatchFormat* format : m_formats | std::views::drop(1)) {
        if (withLength || changesRounds(*format)) {
            write(format->id(), format == m_format);
        }
    }
    for (const auto& [slot, value] : withLength ? m_slots : Properties()) {
        write(slot, settingOfValue(value));
    }
    if (!m_commonOptions.empty()) {
        Properties rest = m_common;
        for (const PropertySpec& spec : switchOptionsOf(m_game.info())) {
            write(spec.key, number(spec));
            rest.erase(spec.key);
        }
        write(commonRulesSetting, textOfRules(rest));
    }
}

} // namespace gridfire
