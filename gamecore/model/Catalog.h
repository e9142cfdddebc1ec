#pragma once

#include "gamecore/model/Game.h"

namespace gridfire {

/// The games that a program knows. It does not own them.
class Catalog {
public:
    explicit Catalog(std::vector<const Game*> games) : m_games(std::move(games)) {}

    const std::vector<const Game*>& games() const { return m_games; }

    const Game* find(std::string_view id) const {
        const auto found = std::ranges::find_if(m_games, [id](const Game* game) { return game->info().id == id; });
        return found == m_games.end() ? nullptr : *found;
    }

    /// For a level that was read or made with this catalog.
    const Game& gameOf(const Level& level) const { return *find(level.game); }

private:
    std::vector<const Game*> m_games;
};

} // namespace gridfire
