#include "gamecore/games/arena/solver/Polish.h"
#include "gamecore/games/arena/solver/Refutation.h"
#include "gamecore/games/arena/solver/Search.h"
#include "tests/gamecore/games/arena/solver/Puzzle.h"

#include <deque>
#include <set>

namespace gridfire::test::puzzles {
namespace {

/// Puts each of `once` on a cell of its own, and draws the other cells from `fill`.
Picture randomPicture(Random& random, Size inside, std::string_view once, std::string_view fill) {
    std::string letters(once);
    while (std::ssize(letters) < inside.area()) {
        letters += fill[random.below(static_cast<int>(fill.size()))];
    }
    random.shuffle(std::span(letters));
    Picture picture(inside.height + 2, std::string(inside.width + 2, '#'));
    for (std::size_t index = 0; const Cell cell : cellsOf(inside)) {
        picture[cell.y + 1][cell.x + 1] = letters[index++];
    }
    return picture;
}

/// A plain search of the picture itself, which shares nothing with the solver or the rules. It knows boxes, blocks,
/// pits, water, cracked floor, red keys and doors, and one bomb at a time, which goes off when the player likes.
class PlainSearch {
public:
    explicit PlainSearch(const Picture& picture) : m_width(static_cast<int>(picture.front().size())) {
        Place first;
        for (const std::string& row : picture) {
            first.cells += row;
        }
        first.player = static_cast<int>(first.cells.find('1'));
        first.cells[first.player] = '.';
        m_queue.emplace_back(first, 0);
    }

    std::optional<int> fewestBombs() {
        while (!m_queue.empty()) {
            const auto [place, bombs] = m_queue.front();
            m_queue.pop_front();
            if (place.cells[place.player] == 'X') {
                return bombs;
            }
            if (m_seen.insert(place).second) {
                expand(place, bombs);
            }
        }
        return std::nullopt;
    }

private:
    struct Place {
        /// A block on cracked floor is a semicolon.
        std::string cells;
        int player = 0;
        int bomb = -1;
        int keys = 0;

        auto operator<=>(const Place&) const = default;
    };

    void expand(const Place& place, int bombs) {
        for (const int step : {-1, 1, -m_width, m_width}) {
            if (const std::optional<Place> next = moved(place, step)) {
                m_queue.emplace_front(*next, bombs);
            }
        }
        if (place.bomb < 0 && place.cells[place.player] == '.') {
            m_queue.emplace_back(place, bombs + 1).first.bomb = place.player;
        } else if (const std::optional<Place> next = place.bomb < 0 ? std::nullopt : exploded(place)) {
            m_queue.emplace_front(*next, bombs);
        }
    }

    static std::optional<Place> moved(Place place, int step) {
        const int to = place.player + step;
        char& ahead = place.cells[to];
        if (ahead == 'R' && place.keys-- > 0) {
            ahead = '.';
        } else if (ahead == 'B' || ahead == ';') {
            char& beyond = place.cells[to + step];
            const std::size_t kind = std::string_view(".:o").find(beyond);
            if (kind == std::string_view::npos || to + step == place.bomb) {
                return std::nullopt;
            }
            beyond = std::string_view("B;.")[kind];
            ahead = ahead == 'B' ? '.' : ':';
        } else if (std::string_view(".:rX").contains(ahead) && to != place.bomb) {
            place.keys += ahead == 'r' ? 1 : 0;
            ahead = ahead == 'r' ? '.' : ahead;
            char& left = place.cells[std::exchange(place.player, to)];
            left = left == ':' ? 'o' : left;
        } else {
            return std::nullopt;
        }
        return place;
    }

    std::optional<Place> exploded(Place place) const {
        const int bomb = std::exchange(place.bomb, -1);
        bool isHit = bomb == place.player;
        for (const int step : {-1, 1, -m_width, m_width}) {
            for (const int cell : {bomb + step, bomb + (2 * step)}) {
                isHit = isHit || cell == place.player;
                if (char& letter = place.cells[cell]; std::string_view("#+B;R").contains(letter)) {
                    letter = letter == '+' ? '.' : letter;
                    break;
                }
            }
        }
        return isHit ? std::nullopt : std::optional(place);
    }

    int m_width;
    std::deque<std::pair<Place, int>> m_queue;
    std::set<Place> m_seen;
};

TEST(RandomPuzzles, SolverAgreesWithAPlainSearch) {
    int withBombs = 0;
    int unclearable = 0;
    int proved = 0;
    for (Seed seed = 1; seed <= 200; ++seed) {
        Random random(seed);
        const Picture picture = randomPicture(random, {6, 3}, "1X", ".......###+++++BBo_:rR");
        SCOPED_TRACE(testing::PrintToString(picture));
        const int limit = random.below(4);
        const Level level = puzzle(picture, {{"bombLimit", limit}, {"fuseTicks", 400}});
        const std::optional<int> fewest = PlainSearch(picture).fewestBombs();
        const Solution solution = solved(level, requestFor(1, 20'000));
        if (fewest && (limit == 0 || *fewest <= limit)) {
            const Judgement judgement = judged(level, solution);
            EXPECT_TRUE(judgement.wins());
            EXPECT_EQ(judgement.bombs, *fewest);
            withBombs += *fewest > 0 ? 1 : 0;
        } else {
            EXPECT_NE(solution.verdict, Verdict::Solved);
            ++unclearable;
            proved += solution.verdict == Verdict::Impossible ? 1 : 0;
        }
    }
    EXPECT_GE(withBombs, 20);
    EXPECT_GE(unclearable, 40);
    EXPECT_GE(proved * 100, unclearable * 75);
    RecordProperty("proved", std::to_string(proved) + " of " + std::to_string(unclearable));
}

/// Holds keys at random, for a few ticks each, as no search would.
KeyChanges randomKeys(Random& random, int players, int ticks) {
    KeyChanges script;
    for (int tick = 0; tick < ticks; tick += random.between(0, 20 / players)) {
        ActionSet held{actionFor(allDirections[random.below(4)])};
        held.insert(random.chance(1, 4) ? actionFor(allDirections[random.below(4)]) : *held.begin());
        held.insert(random.chance(1, 25) ? Action::Primary : *held.begin());
        script.push_back({tick, seatAt(random.below(players)), held});
    }
    return script;
}

Level randomMission(Random& random) {
    constexpr auto mixtures =
        std::to_array<std::string_view>({"pGGBB+o", "ppAIB+", "sGI++K_", "pyHG:+", "qHpG::C", "rR::Bo*", "++Kab_*",
                                         "~~~oB+pG", "tG+dfi", "ENoB*pG", "khg+sG_", "mpG+:"});
    const std::string fill = "......##" + std::string(mixtures[random.below(static_cast<int>(mixtures.size()))]);
    const Picture picture = randomPicture(random, {6, 3}, random.chance(1, 5) ? "12X*ww" : "12X*", fill);
    return puzzle(picture, {{"goal", random.chance(1, 2) ? "gems" : "exit"},
                            {"lives", random.chance(1, 4) ? 2 : 1},
                            {"timeLimit", 30},
                            {"fuseTicks", random.chance(1, 3) ? random.between(10, 60) : 150},
                            {"startRange", random.chance(1, 8) ? 12 : random.between(1, 3)},
                            {"startBombs", random.between(0, 2)}});
}

/// The ends of the clears that a search and random keys come upon.
std::vector<arena::State> someClears(const arena::State& dealt, Random& random, arena::solver::Effort& effort) {
    using namespace arena::solver;
    const int players = static_cast<int>(dealt.players.size());
    std::vector<arena::State> ends;
    if (const auto moves =
            Search(dealt, {.breadth = Style::Breadth::Thorough, .movers = players, .haste = 8}, effort).run(500'000)) {
        ends.push_back(playScript(dealt, scriptOf(dealt, *moves, effort), effort));
    }
    for (int tries = 0; tries < 10; ++tries) {
        ends.push_back(playScript(dealt, randomKeys(random, players, 600), effort));
    }
    std::erase_if(ends, [](const arena::State& end) { return end.outcome.state != Outcome::State::Won; });
    return ends;
}

TEST(RandomPuzzles, NoClearThatHasBeenPlayedIsRefuted) {
    using namespace arena::solver;
    const SolveRequest unlimited;
    Effort effort(unlimited);
    int clears = 0;
    for (Seed seed = 1; seed <= 400; ++seed) {
        Random random(seed);
        Level level = randomMission(random);
        const int players = random.chance(1, 3) ? 2 : 1;
        for (const arena::State& end : someClears(dealMission(level, players, 1), random, effort)) {
            // The limits are drawn as tight as this clear allows.
            level.options["timeLimit"] = (end.tick + ticksPerSecond - 1) / ticksPerSecond;
            const arena::State dealt = dealMission(level, players, 1);
            const auto cause = refute({dealt, false, end.parties.front().bombsPut}, effort, 300'000).cause;
            EXPECT_EQ(textOf(cause.value_or(Phrase())), "") << "seed " << seed;
            ++clears;
        }
    }
    EXPECT_GE(clears, 200);
}

} // namespace
} // namespace gridfire::test::puzzles
