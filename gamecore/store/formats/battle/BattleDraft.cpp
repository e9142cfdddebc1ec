#include "gamecore/store/formats/battle/BattleDraft.h"

#include <QRegularExpression>

namespace gridfire {
namespace {

std::string withoutControls(QString text) {
    static const QRegularExpression controls(R"(\p{Cc}+)");
    return text.replace(controls, " ").trimmed().toStdString();
}

const PropertySpec& specOfOption(const Schema& schema, std::string_view option) {
    return *std::ranges::find(schema.options, option, &PropertySpec::key);
}

} // namespace

BattleDraft::BattleDraft(const Game& game, std::string fallbackName, Size size)
    : level{.game = game.info().id,
            .name = std::move(fallbackName),
            .theme = game.info().schema.themes.front().id,
            .terrain = Grid<char>(size, wall)},
      m_schema(game.info().schema) {}

void BattleDraft::setTexts(const QString& name, const QString& author, const QString& description) {
    if (std::string own = withoutControls(name); !own.empty()) {
        level.name = std::move(own);
    }
    level.author = withoutControls(author);
    level.description = withoutControls(description);
}

void BattleDraft::setNumber(const char* option, int value) {
    const auto* bounds = std::get_if<NumberType>(&specOfOption(m_schema, option).type);
    level.options[option] = bounds == nullptr ? value : std::clamp(value, bounds->min, bounds->max);
}

void BattleDraft::setKeyword(const char* option, std::string_view keyword) {
    if (!keyword.empty()) {
        level.options[option] = std::string(keyword);
    }
}

void BattleDraft::addToKit(std::string_view item, int count) {
    if (count <= 0) {
        return;
    }
    const int maxCount = std::get<WeightsType>(specOfOption(m_schema, "startItems").type).maxCount.value_or(1);
    Weights kit = propertyOr(level.options, "startItems", Weights());
    int& held = kit[std::string(item)];
    held = std::min(held + std::min(count, maxCount), maxCount);
    level.options["startItems"] = std::move(kit);
}

void BattleDraft::addPickup(Cell cell, std::string_view item) {
    level.objects.push_back({"pickup", cell, {{"item", std::string(item)}}});
}

void BattleDraft::addStart(Cell cell, int seat, int team) {
    level.objects.push_back({"start", cell, {{"seat", seat}}});
    if (team > 0) {
        level.objects.back().properties["team"] = team;
    }
}

void BattleDraft::hideItems(Weights drops, int percent) {
    std::erase_if(drops, [](const auto& drop) { return drop.second <= 0; });
    for (int& weight : drops | std::views::values) {
        weight = std::min(weight, WeightsType::maxWeight);
    }
    setNumber("dropChance", drops.empty() ? 0 : percent);
    if (!drops.empty()) {
        level.options["drops"] = std::move(drops);
    }
}

void BattleDraft::hideItemsByCount(const Weights& tenths) {
    const auto cells = level.terrain.values();
    const long long hundredthsOfBoxes =
        (100 * std::ranges::count(cells, box)) +
        (propertyOr(level.options, "maybeChance", 0) * std::ranges::count(cells, maybeBox));
    long long total = 0;
    for (const int count : tenths | std::views::values) {
        total += std::max(count, 0);
    }
    const long long percent =
        hundredthsOfBoxes == 0 ? 0 : ((1000 * total) + (hundredthsOfBoxes / 2)) / hundredthsOfBoxes;
    hideItems(tenths, static_cast<int>(std::clamp(percent, 1LL, 100LL)));
}

void BattleDraft::warn(Phrase warning) {
    if (std::ranges::find(m_warnings, warning) == m_warnings.end()) {
        m_warnings.push_back(std::move(warning));
    }
}

LoadedLevel BattleDraft::finish() && {
    return {.level = std::move(level), .warnings = std::move(m_warnings), .isForeign = true};
}

} // namespace gridfire
