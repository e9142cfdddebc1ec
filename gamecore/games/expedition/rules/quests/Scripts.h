#pragma once

#include "gamecore/games/expedition/rules/State.h"
#include "gamecore/games/expedition/rules/quests/Cast.h"

/// How each challenge and quest is played, and what those scripts share.
namespace gridfire::expedition {

struct Script {
    using Verdict = Task::Stage;

    void (*begin)(State&, Task&) = nullptr;
    /// It is called after each step, and before the time is looked at.
    Verdict (*watch)(State&, Task&) = nullptr;
    /// A journey has this, and it is called whenever the party has come into a room. Any other task is a bout, which is
    /// fought behind shut doors.
    void (*arrive)(State&, Task&) = nullptr;
    /// What it comes to when the time is up.
    Verdict atDeadline = Verdict::Lost;
    /// The sorts of item that it gives. Without any, it gives a chest.
    EnumSet<Sort> reward;
};

/// What a script returns while nothing is decided, and when it is won if that holds.
constexpr Script::Verdict wonIf(bool holds) {
    return holds ? Script::Verdict::Won : Script::Verdict::Running;
}

const Script& scriptOf(Challenge challenge);
const Script& scriptOf(Quest quest);

/// Counts one more as done.
void progress(State& state, Task& task, Point place);

/// A few cells, which take no memory from the heap, since a task begins within a step.
class Spots {
public:
    Cell* begin() { return m_cells.data(); }
    Cell* end() { return m_cells.data() + m_size; }
    const Cell* begin() const { return m_cells.data(); }
    const Cell* end() const { return m_cells.data() + m_size; }
    std::size_t size() const { return m_size; }
    /// No task takes more than there is room for.
    void add(Cell cell) { m_cells.at(m_size++) = cell; }

private:
    std::array<Cell, 16> m_cells{};
    std::size_t m_size = 0;
};

/// Returns the room's spots that can be walked to, and enough others, far apart, to make `wanted` if it has too few.
Spots spotsOf(const State& state, int min, int max, int wanted);

/// Now and then sends a local enemy, while fewer than so many fight against one hero. It may return null.
Creature* trickle(State& state, Task& task, int atOnce);

/// Makes the giver the task's subject: an ally, who is tougher with a larger party, since that meets more enemies.
void addCharge(State& state, Task& task, Extra who);

/// Each returns null if there is none.
Creature* subjectOf(State& state, const Task& task);
Fixture* fixtureHere(State& state, Fixture::Kind kind, std::optional<int> which = std::nullopt);

/// Whether a hero who is up stands within so many units of a place, along each axis.
bool isHeroAt(const State& state, Point place, int reach);

} // namespace gridfire::expedition
