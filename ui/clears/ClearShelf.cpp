#include "ui/clears/ClearShelf.h"

namespace gridfire {

ClearShelf::ClearShelf(const Game& game, Level level)
    : m_game(game), m_level(std::move(level)), m_work([this](const std::vector<Won>& won) {
          m_won = won;
          Q_EMIT changed();
      }) {
    // A puzzle has no ghost to race, and its solution is given away only by hints.
    if (std::optional<NamedClear> proof = game.info().isTurnBased() ? std::nullopt : proofToShow(m_game, m_level)) {
        add(std::move(*proof));
    }
}

void ClearShelf::add(NamedClear shown) {
    m_added.push_back(std::move(shown));
    m_work.start([&game = m_game, level = m_level, added = m_added](const std::stop_token& stop) {
        std::vector<Won> won;
        for (const NamedClear& each : added) {
            if (const Judgement judgement = judgeClear(game, level, each.clear, stop); judgement.wins()) {
                won.push_back({each, judgement.ticks});
            }
        }
        return won;
    });
}

} // namespace gridfire
