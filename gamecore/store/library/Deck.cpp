#include "gamecore/store/library/Deck.h"

namespace gridfire {

std::vector<Level> playableLevels(const Library& library, const Game& game, Origin origin) {
    std::vector<Level> levels;
    for (const LibraryEntry& entry : library.entries()) {
        if (entry.game != game.info().id || entry.isBuiltIn != (origin == Origin::BuiltIn)) {
            continue;
        }
        if (Result<LoadedLevel> loaded = library.load(entry);
            loaded && firstError(game.validate(loaded->level)) == nullptr) {
            levels.push_back(std::move(loaded->level));
        }
    }
    return levels;
}

const Keyword* roleOf(const Level& level, const GameInfo& game) {
    return game.schema.keywordOf(level, game.dealsBy);
}

std::vector<Keyword> rolesLackingIn(std::span<const Level> levels, const GameInfo& game) {
    std::vector<Keyword> lacking;
    for (const Keyword& role : game.schema.keywordsOf(game.dealsBy)) {
        if (std::ranges::none_of(levels, [&](const Level& level) { return roleOf(level, game) == &role; })) {
            lacking.push_back(role);
        }
    }
    return lacking;
}

std::vector<Level> withStandIns(std::vector<Level> levels, const Library& library, const Game& game) {
    const std::vector<Keyword> lacking = rolesLackingIn(levels, game.info());
    for (Level& level : lacking.empty() ? std::vector<Level>() : playableLevels(library, game, Origin::BuiltIn)) {
        if (std::ranges::count(lacking, roleOf(level, game.info())->id, &Keyword::id) > 0) {
            levels.push_back(std::move(level));
        }
    }
    return levels;
}

Result<> setMode(MatchSetup& setup, const QString& name, Library& library) {
    const Game& game = library.catalog().gameOf(setup.levels.front());
    const std::string mode = name.trimmed().toLower().toStdString();
    if (game.info().findMode(mode) == nullptr) {
        std::string ids;
        for (const Mode& each : game.info().modes) {
            ids += (ids.empty() ? "" : ", ") + each.id;
        }
        return failure(
            ids.empty()
                ? phrase("Match", "%1 has no modes").arg(game.info().title)
                : phrase("Match", "%1 has no mode \"%2\"; it has %3").arg(game.info().title).arg(mode).arg(ids));
    }
    library.refresh();
    for (Level& level : playableLevels(library, game, Origin::BuiltIn)) {
        if (level != setup.levels.front()) {
            setup.levels.push_back(std::move(level));
        }
    }
    setup.mode = mode;
    return {};
}

} // namespace gridfire
