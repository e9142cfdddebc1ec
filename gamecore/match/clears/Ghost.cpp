#include "gamecore/match/clears/Ghost.h"

namespace gridfire {
namespace {

/// This is beyond a game's own ids, and before those of firstMarkId.
constexpr std::uint32_t firstGhostId = 0xC000'0000U;

} // namespace

void Ghost::haunt(Scene& scene) {
    if (!m_player || (*m_player && (*m_player)->ticks() > scene.tick)) {
        m_player = ClearPlayer::create(*m_game, m_level, m_clear);
    }
    Result<ClearPlayer>& player = *m_player;
    while (player && !player->isOver() && player->ticks() < scene.tick) {
        player->step();
    }
    if (!player || player->isOver()) {
        return;
    }
    const Scene own = player->scene();
    for (const SeatState& seat : own.seats) {
        if (const auto character = std::ranges::find(own.entities, seat.character, &Entity::id);
            character != own.entities.end()) {
            Entity& ghost = scene.entities.emplace_back(*character);
            ghost.id = EntityId{firstGhostId + static_cast<std::uint32_t>(indexOf(seat.seat))};
            ghost.statuses.clear();
            ghost.styling = Styling{.isFaint = true};
        }
    }
}

} // namespace gridfire
