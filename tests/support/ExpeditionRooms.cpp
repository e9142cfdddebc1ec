#include "tests/support/ExpeditionRooms.h"

#include "gamecore/games/expedition/ExpeditionGame.h"
#include "gamecore/games/expedition/rules/Round.h"
#include "tests/support/Support.h"

namespace gridfire::test {

const Game& expeditionGame() {
    return expedition::game();
}

Level expeditionRoom(const std::vector<std::string>& rows, const std::string& role) {
    static const std::map<char, std::string> kinds{
        {'C', "chest"}, {'S', "stall"},    {'g', "goblin"}, {'B', "brute"}, {'s', "slinger"}, {'h', "shaman"},
        {'b', "bat"},   {'k', "skeleton"}, {'O', "ogre"},   {'L', "lich"},  {'D', "dragon"}};
    Level level =
        blankLevel(expeditionGame(), "Test", {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
    level.options = {{"role", role}};
    for (const Cell cell : level.terrain.cells()) {
        const char symbol = rows[cell.y].at(cell.x);
        level.terrain[cell] = std::string_view("#+o=*\":_^%").contains(symbol) ? symbol : '.';
        if (kinds.contains(symbol)) {
            level.objects.push_back({kinds.at(symbol), cell});
        } else if (symbol >= '1' && symbol <= '4') {
            level.objects.push_back({"start", cell, {{"seat", symbol - '0'}}});
        }
    }
    return level;
}

Level randomExpeditionRoom(Random& random) {
    for (;;) {
        const Size inside{random.between(9, 21), random.between(5, 12)};
        std::string symbols = std::string("1234").substr(random.below(4)) + "CSgBshbk" + "OLD..."[random.below(6)];
        for (int count = inside.area() / random.between(5, 12); count > 0; --count) {
            symbols += "#+o="[random.below(4)];
        }
        symbols.resize(inside.area(), '.');
        random.shuffle(std::span(symbols));
        std::vector rows(inside.height + 2, std::string(inside.width + 2, '#'));
        for (const Cell cell : cellsOf(inside)) {
            rows[cell.y + 1][cell.x + 1] = symbols[(cell.y * inside.width) + cell.x];
        }
        Level level = expeditionRoom(rows, random.chance(1, 3) ? "challenge" : "fight");
        level.monsters = {{"goblin", random.between(1, 3)}};
        if (expeditionGame().validate(level).empty()) {
            return level;
        }
    }
}

const std::vector<Level>& expeditionDeck() {
    static const std::vector<Level> deck = builtInLevelsOf(expeditionGame());
    return deck;
}

Expeditions sendCompanions(SeatSet seats, Skill skill, int runs, Seed firstSeed) {
    constexpr int maxTicksInRoom = 4 * 60 * ticksPerSecond;
    PerSeat<std::optional<Skill>> skills;
    for (const Seat seat : seats) {
        skills[seat] = skill;
    }
    Expeditions result;
    for (Seed seed = firstSeed; seed < firstSeed + runs; ++seed) {
        expedition::Round round({expeditionDeck().front(), seats, seed, {}, seats, "roguelike", expeditionDeck()});
        const expedition::State& state = round.state();
        BotTeam bots(expeditionGame(), round, skills, seed);
        // Going back and forth between rooms that are done is being stuck too.
        const auto progress = [&] {
            return std::pair(state.floor, std::ranges::count(state.plan, true, &expedition::Chamber::isCleared));
        };
        int progressedAt = 0;
        for (Inputs inputs; !round.outcome().isOver() && state.tick < progressedAt + maxTicksInRoom;) {
            const auto before = progress();
            bots.decide(inputs);
            round.step(inputs);
            progressedAt = progress() == before ? progressedAt : state.tick;
        }
        result.pastFirstFloor += state.floor > 0 ? 1 : 0;
        result.won += round.outcome().winners.empty() ? 0 : 1;
        result.stuck += round.outcome().isOver() ? 0 : 1;
        result.ticks += state.tick;
    }
    return result;
}

} // namespace gridfire::test
