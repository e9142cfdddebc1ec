#include "gamecore/games/expedition/rules/rooms/Settings.h"

#include "gamecore/games/expedition/rules/rooms/Words.h"

namespace gridfire::expedition {
namespace {

std::vector<SettingKind> gatherSettings() {
    std::vector<SettingKind> kinds{{"castle", word::theme, phrase("Expedition", "The castle")},
                                   {"forest", "forest", phrase("Expedition", "The forest")},
                                   {"desert", "desert", phrase("Expedition", "The desert")},
                                   {"ice", "ice", phrase("Expedition", "The ice")},
                                   {"catacombs", "catacombs", phrase("Expedition", "The catacombs")}};
    for (const SpeciesKind& species : bestiary()) {
        if (species.setting) {
            SettingKind& home = kinds[static_cast<std::size_t>(*species.setting)];
            (species.isBoss() ? home.bosses : home.enemies).push_back(&species);
        }
    }
    return kinds;
}

std::optional<Setting> settingWhose(const char* SettingKind::* name, std::string_view value) {
    const auto* found = std::ranges::find(allSettings, value, [name](Setting each) { return kindOf(each).*name; });
    return found == allSettings.end() ? std::nullopt : std::optional(*found);
}

} // namespace

const SettingKind& kindOf(Setting setting) {
    static const std::vector<SettingKind> kinds = gatherSettings();
    return kinds[static_cast<std::size_t>(setting)];
}

std::optional<Setting> settingOf(const Level& level) {
    const auto* id = findProperty<std::string>(level.options, word::setting);
    return id != nullptr ? settingWhose(&SettingKind::id, *id) : std::nullopt;
}

Setting nativeSettingOf(const Level& level) {
    return settingOf(level).value_or(settingWhose(&SettingKind::theme, level.theme).value_or(Setting::Castle));
}

} // namespace gridfire::expedition
