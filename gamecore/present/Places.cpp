#include "gamecore/present/Places.h"

#include "gamecore/model/parts/Rooms.h"

namespace gridfire {

const Level* levelWithThemeOf(const Scene& scene, const Level& played, const MatchSetup& setup) {
    const auto& place = scene.parts.get<part::Place>();
    if (place.packTheme.empty()) {
        return place.theme.empty() ? &played : nullptr;
    }
    auto level = std::ranges::find(setup.levels, place.packTheme,
                                   [](const Level& each) -> const std::string& { return each.packTheme.digest; });
    // A theme's large pictures shrink on their way into a file or to a guest, and its digest changes with them.
    if (level == setup.levels.end()) {
        level = std::ranges::find_if(setup.levels,
                                     [&](const Level& each) { return each.packTheme && each.theme == place.theme; });
    }
    return level != setup.levels.end() ? &*level : nullptr;
}

std::optional<Phrase> placeNameOf(const Scene& scene, const GameInfo& game) {
    const Keyword* theme = findById(game.schema.themes, scene.parts.get<part::Place>().theme);
    return theme != nullptr ? std::optional(theme->label) : std::nullopt;
}

} // namespace gridfire
