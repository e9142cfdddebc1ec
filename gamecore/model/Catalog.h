#pragma once

#include "gamecore/model/Game.h"

namespace gridfire {

class LevelFormat;

/// The games that a program knows, which it does not own, and the formats of their level files.
class Catalog {
public:
    using LevelFormats = std::vector<std::shared_ptr<const LevelFormat>>;

    explicit Catalog(std::vector<const Game*> games, LevelFormats levelFormats = {})
        : m_games(std::move(games)), m_levelFormats(std::move(levelFormats)) {}

    const std::vector<const Game*>& games() const { return m_games; }
    const LevelFormats& levelFormats() const { return m_levelFormats; }

    const Game* find(std::string_view id) const {
        const auto found = std::ranges::find_if(m_games, [id](const Game* game) { return game->info().id == id; });
        return found == m_games.end() ? nullptr : *found;
    }

    /// For a level that was read or made with this catalog.
    const Game& gameOf(const Level& level) const { return *find(level.game); }

private:
    std::vector<const Game*> m_games;
    LevelFormats m_levelFormats;
};

} // namespace gridfire
