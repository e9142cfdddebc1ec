#include "tests/support/LasersDuel.h"

#include "tests/support/Support.h"

namespace gridfire::test {
namespace {

constexpr int openingMoves = 4;
constexpr int maxDuelMoves = 600;

} // namespace

DuelScore duel(Skill first, Skill second, int firstGame, int endGame) {
    const std::array setups{builtInLevel("Classic"), builtInLevel("Imhotep"), builtInLevel("Dynasty")};
    DuelScore score;
    for (int number = firstGame; number < endGame; ++number) {
        const Level& level = setups.at(number / 2 % setups.size());
        const Game& game = catalog().gameOf(level);
        const auto round = game.start({level, firstSeats(2)});
        Random random(number / 2);
        Inputs inputs;
        for (int move = 0; move < openingMoves; ++move) {
            std::vector<Choice> choices = turnsOf(round->scene({})).choices;
            std::erase_if(choices, [](const Choice& choice) { return choice.beam->end == Beam::End::Destroys; });
            const Choice& choice = choices[random.below(static_cast<int>(choices.size()))];
            inputs[choice.seat].choice = choice.id;
            round->step(inputs);
        }
        const Seat seat = seatAt(number % 2);
        PerSeat<std::optional<Skill>> skills;
        skills[seat1] = skills[seat2] = second;
        skills[seat] = first;
        BotTeam bots(game, *round, skills, number);
        for (int move = 0; move < maxDuelMoves && !round->outcome().isOver(); ++move, ++score.moves) {
            bots.decide(inputs);
            round->step(inputs);
        }
        score.wins += round->outcome().winners.contains(seat) ? 1 : 0;
        score.draws += round->outcome().winners.empty() ? 1 : 0;
    }
    return score;
}

} // namespace gridfire::test
