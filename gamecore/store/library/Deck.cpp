#include "gamecore/store/library/Deck.h"

#include "gamecore/model/parts/Rooms.h"
#include "gamecore/store/packs/PackReader.h"

namespace gridfire {

std::vector<Level> playableLevels(const Library& library, const Game& game, Origin origin) {
    std::vector<Level> levels;
    for (const LibraryEntry& entry : library.entries()) {
        if (entry.game != game.info().id || (origin == Origin::BuiltIn ? !entry.isStock() : entry.isBuiltIn)) {
            continue;
        }
        if (Result<LoadedLevel> loaded = library.load(entry);
            loaded && firstError(game.validate(loaded->level)) == nullptr) {
            levels.push_back(std::move(loaded->level));
        }
    }
    return levels;
}

QString stockPackPathOf(const GameInfo& game) {
    return ":/levels/" + QString::fromStdString(game.id);
}

std::vector<Level> stockLevelsOf(const GameInfo& game, const Catalog& catalog) {
    Findings findings = readPackFolder(stockPackPathOf(game), catalog).value_or(Findings());
    std::vector<Level> levels;
    for (FoundLevel& found : findings.levels) {
        if (found.content) {
            levels.push_back(std::move(found.content->level));
        }
    }
    return levels;
}

bool isStockDeck(std::span<const Level> levels, const Catalog& catalog) {
    return std::ranges::is_permutation(levels, stockLevelsOf(catalog.gameOf(levels.front()).info(), catalog));
}

const Keyword* roleOf(const Level& level, const GameInfo& game) {
    return game.schema.keywordOf(level, game.parts.get<part::Deck>().roleOption);
}

std::vector<Keyword> rolesLackingIn(std::span<const Level> levels, const GameInfo& game) {
    std::vector<Keyword> lacking;
    for (const Keyword& role : game.schema.keywordsOf(game.parts.get<part::Deck>().roleOption)) {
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

void addBuiltInLevels(std::vector<Level>& levels, Library& library) {
    library.refresh();
    for (Level& level : playableLevels(library, library.catalog().gameOf(levels.front()), Origin::BuiltIn)) {
        if (level != levels.front()) {
            levels.push_back(std::move(level));
        }
    }
}

} // namespace gridfire
