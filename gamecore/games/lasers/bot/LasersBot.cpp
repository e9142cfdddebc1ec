#include "gamecore/games/lasers/LasersGame.h"
#include "gamecore/games/lasers/bot/Search.h"
#include "gamecore/games/lasers/puzzle/Prover.h"
#include "gamecore/games/lasers/rules/Notation.h"
#include "gamecore/games/lasers/rules/Round.h"

namespace gridfire::lasers {
namespace {

Effort effortOf(Skill skill, Seed seed) {
    constexpr std::array efforts{Effort{.depth = 1, .blur = 40}, Effort{.depth = 3, .blur = 24},
                                 Effort{.depth = 12, .nodes = 2'000'000, .blur = 3, .reduces = true}};
    Effort effort = efforts[static_cast<std::size_t>(skill)];
    effort.seed = seed;
    return effort;
}

int tableBitsOf(Skill skill) {
    return std::array{4, 12, 18}[static_cast<std::size_t>(skill)];
}

class LasersBot final : public Bot {
public:
    LasersBot(const Round& round, Seat seat, Skill skill, Seed seed)
        : m_round(round), m_seat(seat), m_effort(effortOf(skill, seed)), m_search(tableBitsOf(skill)) {}

    Input decide() override {
        if (m_round.outcome().isOver() || seatOf(m_round.position().mover()) != m_seat) {
            return {};
        }
        if (const std::optional<Input> proved = m_round.isPuzzle() ? solvePuzzle() : std::nullopt) {
            return *proved;
        }
        const Verdict verdict = m_search.run(m_round.position(), m_round.recentKeys(), m_effort);
        return {.choice = static_cast<ChoiceId>(verdict.move.number())};
    }
    void hurry() override {
        m_isHurried = true;
        m_search.hurry();
    }
    /// The bot remembers nothing from move to move.
    void fields(Archive& /*archive*/) override {}

private:
    /// Gives up if no win is left, and returns nothing if it cannot tell.
    std::optional<Input> solvePuzzle() const {
        constexpr std::int64_t positions = 100'000'000;
        Prover prover(m_round.position(), m_round.recentKeys(),
                      {positions, [this](std::int64_t) { return !m_isHurried; }});
        if (const std::optional<Prover::Win> win = prover.shortestWin(m_round.movesLeft())) {
            return Input{.choice = static_cast<ChoiceId>(win->first.number())};
        }
        return prover.hasGivenUp() ? std::nullopt : std::optional(Input{.quits = true});
    }

    const Round& m_round;
    Seat m_seat;
    Effort m_effort;
    Search m_search;
    std::atomic<bool> m_isHurried = false;
};

} // namespace

std::unique_ptr<Bot> makeLasersBot(const Simulation& round, Seat seat, Skill skill, Seed seed) {
    return std::make_unique<LasersBot>(dynamic_cast<const Round&>(round), seat, skill, seed);
}

} // namespace gridfire::lasers
