#pragma once

#include "gamecore/model/Game.h"

namespace gridfire {

/// All the bots of one round.
class BotTeam {
public:
    BotTeam() = default;

    /// If any seat has a skill, the game must have bots.
    BotTeam(const Game& game, const Simulation& round, const PerSeat<std::optional<Skill>>& skills, Seed roundSeed) {
        // The bots must not share the round's own stream of chance.
        Random seeds(~roundSeed);
        for (const Seat seat : firstSeats(maxSeats)) {
            if (const Seed seed = seeds.next(); skills[seat]) {
                m_bots.emplace_back(seat, game.bots()->makeBot(round, seat, *skills[seat], seed));
            }
        }
    }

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
