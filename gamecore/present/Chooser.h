#pragma once

#include "gamecore/model/parts/Turns.h"

namespace gridfire {

/// How a player gets from a scene's choices to one of them, whatever they point with: a piece is picked, one of its
/// choices is aimed at, and that is made. What gives a Choice has made it.
class Chooser {
public:
    /// Of the scene's choices, those of these seats. Nothing is picked any more.
    void offer(const Scene& scene, SeatSet seats);
    /// Call this before the first offer of a board that has been turned round. Each cursor stays on its square.
    void turnRound();
    bool hasChoices() const { return !m_choices.empty(); }

    std::optional<Cell> picked() const { return m_state.picked; }
    bool canPick(Cell cell) const;
    /// With nothing, or a cell that has no choices, nothing is picked.
    void pick(std::optional<Cell> cell);

    /// These are the picked piece's; null if it has no such choice.
    const Choice* moveTo(Cell cell) const;
    const Choice* turn(Choice::Gesture gesture) const;

    const Choice* aimed() const;
    void aimAt(const Choice* choice);

    /// The picked piece is drawn here, while it is dragged.
    void carry(std::optional<Point> position) { m_state.carried = position; }

    /// Marks its cells until the next offer. Unless the player has picked a piece, it also picks its own and aims at
    /// it.
    void suggest(ChoiceId id);
    const Choice* suggested() const { return find(m_state.suggested); }

    // For keys and pads.
    void moveCursor(Direction way);
    void hideCursor() { m_state.showsCursor = false; }
    std::optional<Choice> confirm();
    /// The first press shows the turn, and the second makes it.
    std::optional<Choice> pressTurn(Choice::Gesture gesture);

    /// All that dress() shows, to tell when that changes.
    struct State {
        std::optional<Cell> picked;
        std::optional<ChoiceId> aimed;
        std::optional<ChoiceId> suggested;
        std::optional<Point> carried;
        Cell cursor;
        bool showsCursor = false;

        bool operator==(const State&) const = default;
    };
    const State& state() const { return m_state; }

    /// The scene with marks for all this. With `previews`, it has the beams that have not been fired.
    Scene dress(Scene scene, bool previews) const;

private:
    const Choice* find(std::optional<ChoiceId> id) const;
    /// Returns whether it was there already.
    bool showCursor();
    void addMarks(Scene& scene) const;

    std::vector<Choice> m_choices;
    Size m_size;
    /// Where each seat left its cursor.
    PerSeat<std::optional<Cell>> m_cursors;
    State m_state;
};

} // namespace gridfire
