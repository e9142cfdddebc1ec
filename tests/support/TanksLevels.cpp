#include "tests/support/TanksLevels.h"

#include "gamecore/games/tanks/TanksGame.h"
#include "gamecore/games/tanks/rules/Round.h"

namespace gridfire::test {

const Game& tanksGame() {
    return tanks::game();
}

Level tanksLevel(const std::vector<std::string>& rows, Properties options) {
    static const std::map<char, std::string> kinds{
        {'B', "base"},   {'F', "fuel"},  {'M', "mine"},    {'D', "drone"},     {'G', "gunner"},
        {'C', "chaser"}, {'H', "heavy"}, {'S', "skimmer"}, {'E', "exit"},      {'K', "key"},
        {'N', "nest"},   {'*', "gem"},   {'|', "door"},    {'@', "checkpoint"}};
    static const std::map<char, std::string> pickups{{'m', "missiles"}, {'w', "spread"}, {'r', "ricochet"},
                                                     {'s', "shield"},   {'l', "life"},   {'p', "pontoons"}};
    static const std::map<char, std::string> wired{{'=', "plate"}, {'!', "switch"}, {'/', "gate"}};
    Level level =
        blankLevel(tanksGame(), "Test", {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
    level.options = std::move(options);
    for (const Cell cell : level.terrain.cells()) {
        const char symbol = rows[cell.y].at(cell.x);
        level.terrain[cell] = std::string_view("#+%_").contains(symbol) ? symbol : '.';
        if (kinds.contains(symbol)) {
            level.objects.push_back({kinds.at(symbol), cell});
        } else if (pickups.contains(symbol)) {
            level.objects.push_back({"pickup", cell, {{"item", pickups.at(symbol)}}});
        } else if (wired.contains(symbol)) {
            level.objects.push_back({wired.at(symbol), cell, {{"channel", 1}}});
        } else if (symbol >= '1' && symbol <= '4') {
            level.objects.push_back({"start", cell, {{"seat", symbol - '0'}}});
        }
    }
    return level;
}

Level randomTanksLevel(Random& random) {
    for (;;) {
        const Size size{random.between(11, 24), random.between(9, 18)};
        std::string symbols =
            std::string("1234").substr(0, random.between(1, tanks::maxSeats)) + "BBFFMMDGCHSN++++%%____mwrslp*K|@=!//";
        symbols.append(size.area() / random.between(5, 12), '#');
        symbols.resize(size.area(), '.');
        random.shuffle(std::span(symbols));
        std::vector<std::string> rows;
        for (std::size_t first = 0; first < symbols.size(); first += size.width) {
            rows.push_back(symbols.substr(first, size.width));
        }
        Level level = tanksLevel(rows, {{"version", nameOf(tanks::allVersions[random.below(3)])},
                                        {"difficulty", random.between(1, tanks::maxDifficulty)},
                                        {"mazes", random.between(1, 2)}});
        level.monsters = {{nameOf(tanks::allSpecies[random.below(5)]), random.between(1, 3)}};
        if (firstError(tanksGame().validate(level)) == nullptr) {
            return level;
        }
    }
}

Level randomTanksMission(Random& random) {
    for (;;) {
        Level level = randomTanksLevel(random);
        level.options.erase("mazes");
        level.options["goal"] = std::array{"bases", "exit", "gems", "monsters", "survive"}[random.below(5)];
        level.options["timeLimit"] = random.between(10, 60);
        std::vector<Cell> free = tanks::freeCellsOf(level);
        random.shuffle(std::span(free));
        level.objects.insert(
            level.objects.end(),
            {{"exit", free.at(0)},
             {"sign", free.at(1), {{"text", "Mind the gate"}}},
             {"timer", free.at(2), {{"channel", 2}, {"offTicks", random.between(1, 200)}}},
             {"relay", free.at(3), {{"from", 2}, {"channel", 3}, {"delayTicks", random.between(1, 90)}}},
             {"gate", free.at(4), {{"channel", 3}, {"inverted", random.below(2)}}}});
        level.monsters.push_back({"drone", 3, {{"channel", 2}, {"whenGone", 1}, {"zone", Area{{0, 0}, {8, 8}}}}});
        if (firstError(tanksGame().validate(level)) == nullptr) {
            return level;
        }
    }
}

Level generatedMaze(Seed seed, Properties settings) {
    return tanksGame().generator()->generate({tanks::usualSize, std::move(settings), seed}).value();
}

BotRuns runTanksBot(Skill skill, int mazes, const Properties& settings) {
    constexpr int maxTicks = 10 * 60 * ticksPerSecond;
    constexpr Seat seat = seatNumbered(1);
    BotRuns runs;
    for (Seed seed = 0; std::cmp_less(seed, mazes); ++seed) {
        tanks::Round round({generatedMaze(seed, settings), {seat}, seed});
        const auto bot = tanksGame().bots()->makeBot(round, seat, skill, ~seed);
        for (Inputs inputs; !round.outcome().isOver() && round.state().tick < maxTicks;) {
            inputs[seat] = bot->decide();
            round.step(inputs);
        }
        runs.wins += round.outcome().winners.size();
        runs.unfinished += round.outcome().isOver() ? 0 : 1;
        runs.livesLost += tanks::startingLives - round.state().tankOf(seat).lives;
        runs.ticks += round.state().tick;
    }
    return runs;
}

} // namespace gridfire::test
