#include "app/desktop/setup/rules/StoredRules.h"

#include "app/desktop/setup/SetupSettings.h"
#include "gamecore/match/HousePresets.h"
#include "gamecore/store/io/Settings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridfire {
namespace {

QJsonValue jsonOfRule(const Value& value) {
    if (const auto* ids = std::get_if<KeywordList>(&value)) {
        QJsonArray list;
        std::ranges::for_each(*ids, [&list](const std::string& id) { list.append(toQString(id)); });
        return list;
    }
    if (const auto* weights = std::get_if<Weights>(&value)) {
        QJsonObject counts;
        for (const auto& [id, count] : *weights) {
            counts[toQString(id)] = count;
        }
        return counts;
    }
    const auto* keyword = std::get_if<std::string>(&value);
    return keyword != nullptr ? QJsonValue(toQString(*keyword)) : QJsonValue(std::get<int>(value));
}

Value ruleFromJson(const QJsonValue& json) {
    if (json.isArray()) {
        KeywordList ids;
        for (const QString& id : json.toVariant().toStringList()) {
            ids.push_back(id.toStdString());
        }
        return ids;
    }
    if (json.isObject()) {
        Weights weights;
        for (const QString& id : json.toObject().keys()) {
            weights[id.toStdString()] = json[id].toInt();
        }
        return weights;
    }
    return json.isString() ? Value(json.toString().toStdString()) : Value(json.toInt(-1));
}

bool isSamePresetName(const QString& one, const QString& other) {
    return one.compare(other, Qt::CaseInsensitive) == 0;
}

} // namespace

Properties commonRulesIn(const Properties& values, const GameInfo& game) {
    Properties fitting = values;
    std::erase_if(fitting, [&](const auto& value) { return !checkRules(game, {.options = {value}}, 1); });
    Properties changes = houseRulesIn({.options = fitting}, game);
    for (const PropertySpec& spec : commonOptionsOf(game)) {
        if (const auto value = fitting.find(spec.key);
            value != fitting.end() && std::holds_alternative<FlagType>(spec.type) && value->second != spec.fallback()) {
            changes.insert(*value);
        }
    }
    return changes;
}

QString textOfRules(const Properties& values) {
    QJsonObject object;
    for (const auto& [key, value] : values) {
        object[toQString(key)] = jsonOfRule(value);
    }
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

Properties rulesFromText(const QString& text, const GameInfo& game) {
    const QJsonObject object = QJsonDocument::fromJson(text.toUtf8()).object();
    Properties values;
    for (const PropertySpec& spec : commonOptionsOf(game)) {
        if (object.contains(toQString(spec.key))) {
            values[spec.key] = ruleFromJson(object[toQString(spec.key)]);
        }
    }
    return commonRulesIn(values, game);
}

std::vector<OwnPreset> OwnPresets::all() const {
    UserSettings settings;
    std::vector<OwnPreset> presets;
    const int count = std::min(settings.beginReadArray(setupSettingOf(m_game, "presets")), maxPresets);
    for (int index = 0; index < count; ++index) {
        settings.setArrayIndex(index);
        if (const QString name = settings.value("name").toString().simplified().left(maxNameLetters); !name.isEmpty()) {
            presets.push_back({name, rulesFromText(settings.value("rules").toString(), m_game.info())});
        }
    }
    settings.endArray();
    return presets;
}

Result<> OwnPresets::store(const std::vector<OwnPreset>& presets) const {
    UserSettings settings;
    settings.remove(setupSettingOf(m_game, "presets"));
    settings.beginWriteArray(setupSettingOf(m_game, "presets"));
    for (int index = 0; const OwnPreset& preset : presets) {
        settings.setArrayIndex(index++);
        settings.setValue("name", preset.name);
        settings.setValue("rules", textOfRules(preset.values));
    }
    settings.endArray();
    return settings.store();
}

Result<> OwnPresets::keep(const QString& name, const Properties& values, const QString& replaced) const {
    const QString plain = name.simplified();
    if (plain.isEmpty() || plain.size() > maxNameLetters) {
        return failure(phrase("Presets", "a preset needs a name of up to %1 letters").arg(maxNameLetters));
    }
    std::vector<OwnPreset> presets = all();
    std::erase_if(presets, [&](const OwnPreset& preset) { return preset.name == replaced; });
    if (std::ranges::any_of(presets, [&](const OwnPreset& preset) { return isSamePresetName(preset.name, plain); }) ||
        std::ranges::any_of(m_game.info().parts.get<part::HouseRules>().presets,
                            [&](const auto& preset) { return isSamePresetName(translate(preset.label), plain); })) {
        return failure(phrase("Presets", "there is a preset called \"%1\" already").arg(plain.toStdString()));
    }
    if (std::ssize(presets) >= maxPresets) {
        return failure(phrase("Presets", "there are too many presets: the limit is %1").arg(maxPresets));
    }
    presets.insert(presets.begin(), {plain, values});
    return store(presets);
}

Result<> OwnPresets::remove(const QString& name) const {
    std::vector<OwnPreset> presets = all();
    std::erase_if(presets, [&](const OwnPreset& preset) { return preset.name == name; });
    return store(presets);
}

} // namespace gridfire
