#include "gamecore/store/Deck.h"

namespace gridfire {
namespace {

std::span<const Keyword> rolesOf(const GameInfo& game) {
    const auto option = std::ranges::find(game.schema.options, game.dealsBy, &PropertySpec::key);
    return option == game.schema.options.end() ? std::span<const Keyword>()
                                               : std::get<KeywordType>(option->type).keywords;
}

} // namespace

std::vector<Level> playableLevels(const Library& library, const Game& game, Shelf shelf) {
    std::vector<Level> levels;
    for (const LibraryEntry& entry : library.entries()) {
        if (entry.game != game.info().id || entry.isBuiltIn != (shelf == Shelf::BuiltIn)) {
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
    const std::span<const Keyword> roles = rolesOf(game);
    const auto named = std::ranges::find(roles, propertyOr(level.options, game.dealsBy, std::string()), &Keyword::id);
    return named != roles.end() ? &*named : roles.data();
}

std::vector<Keyword> rolesLackingIn(std::span<const Level> levels, const GameInfo& game) {
    std::vector<Keyword> lacking;
    for (const Keyword& role : rolesOf(game)) {
        if (std::ranges::none_of(levels, [&](const Level& level) { return roleOf(level, game) == &role; })) {
            lacking.push_back(role);
        }
    }
    return lacking;
}

std::vector<Level> withStandIns(std::vector<Level> levels, const Library& library, const Game& game) {
    const std::vector<Keyword> lacking = rolesLackingIn(levels, game.info());
    for (Level& level : lacking.empty() ? std::vector<Level>() : playableLevels(library, game, Shelf::BuiltIn)) {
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
    for (Level& level : playableLevels(library, game, Shelf::BuiltIn)) {
        if (level != setup.levels.front()) {
            setup.levels.push_back(std::move(level));
        }
    }
    setup.mode = mode;
    return {};
}

} // namespace gridfire
