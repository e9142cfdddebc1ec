#include "tests/support/ExpeditionRooms.h"

#include "gamecore/games/expedition/ExpeditionGame.h"
#include "gamecore/games/expedition/rules/Round.h"
#include "tests/support/Support.h"

#include <ranges>

namespace gridfire::test {
namespace {

void noteWhatWasDealt(const expedition::State& state, BotRun& run) {
    for (const expedition::Chamber& chamber : state.plan) {
        if (chamber.level >= 0) {
            run.rooms.insert(state.deck[chamber.level].name);
        }
    }
    for (const expedition::ItemKind& kind : expedition::itemKinds()) {
        if (state.record.dealt[rowOf(itemOf(kind))]) {
            run.items.insert(kind.id);
        }
    }
    for (const expedition::SpeciesKind& kind : expedition::bestiary()) {
        if (kind.isBoss() && state.record.hasMet(kind)) {
            run.bosses.insert(kind.id);
        }
    }
}

BotRun playRun(int heroes, Skill skill, int number) {
    constexpr int maxTicksInRoom = 4 * 60 * ticksPerSecond;
    const SeatSet seats = firstSeats(heroes);
    BotRun run;
    RoundSetup setup{expeditionDeck().front(), seats, static_cast<Seed>(number), {}, seats, "roguelike",
                     expeditionDeck()};
    PerSeat<std::optional<Skill>> skills;
    // In each ten runs, every hero has every seat once, beside other friends than in the ten before.
    auto callings = expedition::allCallings;
    Random((number - 1) / callings.size()).shuffle(std::span<expedition::Calling>(callings));
    for (const Seat seat : seats) {
        skills[seat] = skill;
        setup.characters[seat] =
            run.heroes.emplace_back(kindOf(callings[(number + indexOf(seat)) % callings.size()]).id);
    }
    expedition::Round round(setup);
    const expedition::State& state = round.state();
    BotTeam bots(expeditionGame(), round, skills, setup.seed);
    // Going back and forth between rooms that are done is being stuck too.
    const auto progress = [&] {
        return std::pair(state.floor, std::ranges::count(state.plan, true, &expedition::Chamber::isCleared));
    };
    int progressedAt = 0;
    for (Inputs inputs; !round.outcome().isOver() && state.tick < progressedAt + maxTicksInRoom;) {
        const auto before = progress();
        bots.decide(inputs);
        round.step(inputs);
        if (progress() != before) {
            progressedAt = state.tick;
            noteWhatWasDealt(state, run);
        }
    }
    run.isWon = !round.outcome().winners.empty();
    run.isStuck = !round.outcome().isOver();
    run.floor = state.floor;
    run.ticks = state.tick;
    return run;
}

} // namespace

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

std::vector<BotRun> sendCompanions(int heroes, Skill skill, int runs) {
    std::vector<BotRun> results;
    results.reserve(runs);
    for (int number = 1; number <= runs; ++number) {
        results.push_back(playRun(heroes, skill, number));
    }
    return results;
}

double sharedBetweenWins(const std::vector<BotRun>& runs, std::set<std::string> BotRun::* seen) {
    double sum = 0;
    int pairs = 0;
    const BotRun* last = nullptr;
    for (const BotRun& run : runs | std::views::filter(&BotRun::isWon)) {
        if (last != nullptr) {
            const auto shared =
                std::ranges::count_if(run.*seen, [&](const std::string& each) { return (last->*seen).contains(each); });
            sum += static_cast<double>(shared) / static_cast<double>((run.*seen).size());
            ++pairs;
        }
        last = &run;
    }
    return pairs > 0 ? sum / pairs : 1;
}

} // namespace gridfire::test
