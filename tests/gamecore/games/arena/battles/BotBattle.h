#pragma once

#include "gamecore/games/arena/rules/BombMotion.h"
#include "gamecore/match/BotTeam.h"
#include "tests/gamecore/games/arena/battles/Battle.h"

namespace gridfire::test {

/// A round in which the first seats are bots, and the others stand still.
class BotBattle {
public:
    BotBattle(const Level& level, const std::vector<Skill>& skills, Seed seed = 1, const std::vector<int>& teams = {})
        : m_round([&] {
              RoundSetup setup = setupOf(level, teams);
              setup.seed = seed;
              return arena::dealRound(setup);
          }()) {
        for (int index = 0; const Skill skill : skills) {
            const Seat seat = seatAt(index++);
            m_bots.add(seat, arenaGame().bots()->makeBot(m_round, seat, skill, seedOfBot(seed, seat)));
        }
    }

    arena::State& state() { return m_round.state(); }
    arena::Player& player(Seat seat = seat1) { return *state().playerAt(seat); }
    int count(const std::string& pose) { return m_events[pose]; }

    BotBattle& run(int ticks) {
        for (; ticks > 0 && !m_round.outcome().isOver(); --ticks) {
            Inputs inputs;
            m_bots.decide(inputs);
            m_round.step(inputs);
            for (const arena::Happening& happening : state().happenings) {
                ++m_events[arena::eventOf(state(), happening).pose];
            }
        }
        return *this;
    }

    /// Lays a bomb of seat 2's.
    BotBattle& threaten(Cell cell, int range = 4) {
        arena::addBomb(state(), cell, seat2, range, state().tick + 120);
        return *this;
    }

private:
    arena::Round m_round;
    BotTeam m_bots;
    std::map<std::string, int> m_events;
};

inline Level withKit(const Rows& rows, const Weights& kit, Properties options = {}) {
    options["startItems"] = kit;
    return withOptions(arenaLevel(rows), options);
}

} // namespace gridfire::test
