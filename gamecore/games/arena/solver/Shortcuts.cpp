#include "gamecore/games/arena/solver/Playout.h"
#include "gamecore/games/arena/solver/Solver.h"

#include <set>

namespace gridfire::arena::solver {
namespace {

/// What a clear makes use of.
struct Means {
    bool wins = false;
    int bombs = 0;
    int ticks = 0;
    /// The keys that it has picked up, by colour.
    Party keys;
    std::set<Cell> switches;
    std::set<Cell> plates;
};

template <typename Devices>
void noteThoseOn(const Devices& devices, std::set<Cell>& cells) {
    for (const devices::Placed& device : devices) {
        if (device.isOn) {
            cells.insert(device.cell);
        }
    }
}

/// A key counts only once it has opened a door.
Means meansOf(const Level& level, const Clear& clear) {
    const SolveRequest unlimited;
    Effort effort(unlimited);
    const State dealt = dealMission(level, clear.players, clear.seed);
    Means means;
    const State end = playScript(dealt, clear.script, effort, [&](const State& state) {
        noteThoseOn(state.devices.switches, means.switches);
        noteThoseOn(state.devices.plates, means.plates);
    });
    means.wins = end.outcome.state == Outcome::State::Won;
    means.bombs = end.parties.front().bombsPut;
    means.ticks = end.tick;
    for (const KeyColour colour : allKeyColours) {
        means.keys.keysOf(colour) = static_cast<int>(std::ranges::count(dealt.doors, colour, &Door::colour) -
                                                     std::ranges::count(end.doors, colour, &Door::colour));
    }
    return means;
}

Phrase withBombs(int bombs) {
    if (bombs <= 1) {
        return bombs == 0 ? phrase("Solver", "without a bomb") : phrase("Solver", "with one bomb");
    }
    return phrase("Solver", "with %1 bombs").arg(bombs);
}

Phrase withoutKey(KeyColour colour, bool usesSome) {
    const std::array none{phrase("Solver", "without the red key"), phrase("Solver", "without the blue key"),
                          phrase("Solver", "without the green key"), phrase("Solver", "without the yellow key")};
    const std::array fewer{phrase("Solver", "with fewer red keys"), phrase("Solver", "with fewer blue keys"),
                           phrase("Solver", "with fewer green keys"), phrase("Solver", "with fewer yellow keys")};
    return (usesSome ? fewer : none)[static_cast<std::size_t>(colour)];
}

/// Adds what is said of the devices that only the author works, unless the other works as many others instead.
void addUnworked(std::vector<Phrase>& savings, const std::set<Cell>& authors, const std::set<Cell>& others,
                 const Phrase& ofOne, const Phrase& ofSeveral) {
    std::vector<Cell> unworked;
    std::ranges::set_difference(authors, others, std::back_inserter(unworked));
    if (others.size() < authors.size()) {
        savings.push_back(unworked.size() == 1 ? ofOne.arg(unworked.front()) : ofSeveral.arg(std::ssize(unworked)));
    }
}

int secondsOf(int ticks) {
    return std::max(ticks / ticksPerSecond, 1);
}

/// A solver never hesitates, so only a large gain says anything about the level.
bool isMuchFaster(int ticks, int authorsTicks) {
    constexpr int leastGainTicks = 5 * ticksPerSecond;
    return 2 * ticks <= authorsTicks && authorsTicks - ticks >= leastGainTicks;
}

Phrase sentenceOf(const std::vector<Phrase>& savings) {
    if (savings.size() == 1) {
        return phrase("Solver", "This can be cleared %1.").arg(savings.front());
    }
    Phrase list = savings.front();
    for (const Phrase& saving : std::span(savings).subspan(1, savings.size() - 2)) {
        list = phrase("Solver", "%1, %2").arg(list).arg(saving);
    }
    return phrase("Solver", "This can be cleared %1, and %2.").arg(list).arg(savings.back());
}

} // namespace

std::optional<Phrase> describeShortcut(const Level& level, const Clear& author, const Clear& other) {
    const Means authors = meansOf(level, author);
    const Means others = meansOf(level, other);
    std::vector<Phrase> savings;
    if (other.players < author.players) {
        savings.push_back(other.players == 1 ? phrase("Solver", "by one player")
                                             : phrase("Solver", "by %1 players").arg(other.players));
    }
    if (others.bombs < authors.bombs) {
        savings.push_back(withBombs(others.bombs));
    }
    for (const KeyColour colour : allKeyColours) {
        if (others.keys.keysOf(colour) < authors.keys.keysOf(colour)) {
            savings.push_back(withoutKey(colour, others.keys.keysOf(colour) > 0));
        }
    }
    addUnworked(savings, authors.switches, others.switches, phrase("Solver", "without the switch at %1"),
                phrase("Solver", "without %1 of the switches"));
    addUnworked(savings, authors.plates, others.plates, phrase("Solver", "without the plate at %1"),
                phrase("Solver", "without %1 of the plates"));
    if (isMuchFaster(others.ticks, authors.ticks)) {
        savings.push_back(
            phrase("Solver", "in %1 s instead of %2 s").arg(secondsOf(others.ticks)).arg(secondsOf(authors.ticks)));
    }
    return authors.wins && others.wins && !savings.empty() ? std::optional(sentenceOf(savings)) : std::nullopt;
}

} // namespace gridfire::arena::solver
