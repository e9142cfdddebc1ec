#include "editor/history/LevelSources.h"

#include "gamecore/store/packs/Pack.h"

namespace gridfire {

LevelSource sourceOf(const LibraryEntry& entry, const Library& library) {
    return [&entry, &library]() -> Result<Level> {
        Result<LoadedLevel> loaded = library.load(entry);
        return loaded ? Result<Level>(std::move(loaded->level)) : failure(loaded.error());
    };
}

LevelSource sourceOf(const LevelText& text, const PackThemes& themes, const Catalog& catalog) {
    return [&text, &themes, &catalog] {
        Result<Level> level = text.level(catalog);
        if (level) {
            level->packTheme = findTheme(themes, level->theme);
        }
        return level;
    };
}

LevelSource sampleFor(const SharedTheme& theme, const PackEntry* pack, const Library& library) {
    if (pack != nullptr) {
        const auto user = std::ranges::find(pack->levels, themeKeyOf(theme->name),
                                            [](const LibraryEntry& level) { return themeKeyOf(level.theme); });
        if (user != pack->levels.end()) {
            return sourceOf(*user, library);
        }
    }
    const std::vector<const Game*>& games = library.catalog().games();
    const auto owner = std::ranges::find_if(
        games, [&](const Game* each) { return findById(each->info().schema.themes, theme->base) != nullptr; });
    const Game* game = owner != games.end() ? *owner : games.front();
    const auto builtIn = std::ranges::find_if(
        library.entries(), [&](const LibraryEntry& entry) { return entry.isBuiltIn && entry.game == game->info().id; });
    if (builtIn != library.entries().end()) {
        return sourceOf(*builtIn, library);
    }
    return [game] { return Result<Level>(blankLevel(*game, {}, game->info().schema.usualSize)); };
}

LevelSource drawnIn(LevelSource sample, SharedTheme theme) {
    return [sample = std::move(sample), theme = std::move(theme)] {
        Result<Level> level = sample();
        if (level && theme) {
            level->theme = theme->name;
            level->packTheme = theme;
        }
        return level;
    };
}

} // namespace gridfire
