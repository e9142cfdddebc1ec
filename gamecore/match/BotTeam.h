#pragma once

#include "gamecore/model/Game.h"

namespace gridfire {

/// The bots must not share the round's own stream of chance.
constexpr Seed seedOfBot(Seed roundSeed, Seat seat) {
    Random seeds(~roundSeed);
    for (int earlier = 0; earlier < indexOf(seat); ++earlier) {
        seeds.next();
    }
    return seeds.next();
}

/// All the bots of one round.
class BotTeam {
public:
    BotTeam() = default;

    /// If any seat has a skill, the game must have bots.
    BotTeam(const Game& game, const Simulation& round, const PerSeat<std::optional<Skill>>& skills, Seed roundSeed) {
        for (const Seat seat : firstSeats(maxSeats)) {
            if (skills[seat]) {
                m_bots.emplace_back(seat, game.bots()->makeBot(round, seat, *skills[seat], seedOfBot(roundSeed, seat)));
            }
        }
    }

    void add(Seat seat, std::unique_ptr<Bot> bot) { m_bots.emplace_back(seat, std::move(bot)); }

    void decide(Inputs& inputs) {
        for (const auto& [seat, bot] : m_bots) {
            inputs[seat] = bot->decide();
        }
    }

    void fields(Archive& archive) {
        for (const auto& [seat, bot] : m_bots) {
            bot->fields(archive);
        }
    }

private:
    std::vector<std::pair<Seat, std::unique_ptr<Bot>>> m_bots;
};

} // namespace gridfire
