#include "app/common/RuleFlag.h"

#include "gamecore/match/MatchRules.h"

#include <QStringList>

namespace gridfire {
namespace {

constexpr const char* offPrefix = "no-";

QStringList entriesOf(const QString& text) {
    return text.trimmed().compare("none", Qt::CaseInsensitive) == 0 ? QStringList() : text.split(',');
}

/// An id may be written as level files have it, or with dashes.
std::string parseKeyword(const QString& text, const QString& option, const std::vector<Keyword>& keywords) {
    const auto dashed = std::ranges::find(keywords, text.trimmed().toLower(),
                                          [](const Keyword& keyword) { return dashedName(keyword.id); });
    return dashed != keywords.end() ? dashed->id : parseChoice(text, option, keywords, &Keyword::id).id;
}

} // namespace

QString dashedName(std::string_view id) {
    QString name;
    for (const QChar letter : toQString(id)) {
        name += letter.isUpper() ? QString('-' + letter.toLower()) : QString(letter);
    }
    return name;
}

RuleFlag::RuleFlag(PropertySpec spec) : m_spec(std::move(spec)), m_name(dashedName(m_spec.key).section('.', -1)) {}

QStringList RuleFlag::names() const {
    QStringList names{m_name};
    if (isSwitch()) {
        names.push_back(offPrefix + m_name);
    }
    return names;
}

void RuleFlag::addTo(CommandLine& line, const int* usual) const {
    const bool isOnByDefault = isSwitch() && m_spec.fallback() == Value(1);
    Phrase help =
        isOnByDefault ? phrase("Program", "%1: off.").arg(m_spec.label) : phrase("Program", "%1.").arg(m_spec.label);
    if (usual != nullptr) {
        help = phrase("Program", "%1; %2 unless given.").arg(m_spec.label).arg(*usual);
    } else if (!m_spec.hint.source().empty() && !isOnByDefault) {
        help = phrase("Program", "%1. %2").arg(m_spec.label).arg(m_spec.hint);
    }
    if (isSwitch()) {
        line.addOption({names()[isOnByDefault ? 1 : 0]}, help);
        line.addUnlistedOption(names()[isOnByDefault ? 0 : 1]);
    } else if (const auto* type = std::get_if<KeywordType>(&m_spec.type)) {
        line.addOption({m_name}, help, toQString(joinNames(type->keywords, &Keyword::id)).replace(", ", "|"));
    } else if (std::holds_alternative<KeywordListType>(m_spec.type)) {
        line.addOption({m_name}, help, "ID,...|none");
    } else {
        line.addOption({m_name}, help, std::holds_alternative<WeightsType>(m_spec.type) ? "ID[=N],..." : "N");
    }
}

std::optional<Value> RuleFlag::readFrom(const CommandLine& line) const {
    if (isSwitch()) {
        return readSwitch(line);
    }
    if (!line.has(m_name)) {
        return std::nullopt;
    }
    if (const auto* type = std::get_if<KeywordType>(&m_spec.type)) {
        return parseKeyword(line.text(m_name), m_name, type->keywords);
    }
    if (const auto* type = std::get_if<KeywordListType>(&m_spec.type)) {
        return parseList(line.text(m_name), *type);
    }
    if (const auto* type = std::get_if<WeightsType>(&m_spec.type)) {
        return parseCounts(line.text(m_name), *type);
    }
    return line.number(m_name, rangeOf(m_spec).min, rangeOf(m_spec).max);
}

std::optional<Value> RuleFlag::readSwitch(const CommandLine& line) const {
    const bool isOn = line.has(m_name);
    const bool isOff = line.has(offPrefix + m_name);
    if (isOn && isOff) {
        throw UsageError(phrase("Program", "--%1 and --no-%1 cannot go together").arg(m_name));
    }
    return isOn || isOff ? std::optional<Value>(isOn ? 1 : 0) : std::nullopt;
}

KeywordList RuleFlag::parseList(const QString& text, const KeywordListType& type) const {
    KeywordList ids;
    for (const QString& entry : entriesOf(text)) {
        if (std::string id = parseKeyword(entry, m_name, type.keywords); std::ranges::count(ids, id) == 0) {
            ids.push_back(std::move(id));
        }
    }
    return ids;
}

Weights RuleFlag::parseCounts(const QString& text, const WeightsType& type) const {
    const int max = type.maxCount.value_or(WeightsType::maxWeight);
    Weights counts;
    for (const QString& entry : entriesOf(text)) {
        int& count = counts[parseKeyword(entry.section('=', 0, 0), m_name, type.keywords)];
        count += entry.contains('=') ? CommandLine::parseNumber(entry.section('=', 1), m_name, 0, max) : 1;
        if (count > max) {
            throw UsageError(phrase("Program", "--%1 can have at most %2 of each").arg(m_name).arg(max));
        }
    }
    return counts;
}

} // namespace gridfire
