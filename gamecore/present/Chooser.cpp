#include "gamecore/present/Chooser.h"

#include <limits>

namespace gridfire {
namespace {

using Gesture = Choice::Gesture;

/// The pieces as they would stand after a choice.
void foresee(Scene& scene, const Choice& choice) {
    for (Entity& entity : scene.entities) {
        const Cell cell = entity.position.cell();
        if (cell != choice.from && cell != choice.to) {
            continue;
        }
        entity.position = centreOf(cell == choice.from ? choice.to : choice.from);
        if (entity.facing && choice.gesture != Gesture::Move) {
            const Direction turned = clockwise(*entity.facing);
            entity.facing = choice.gesture == Gesture::TurnClockwise ? turned : opposite(turned);
        }
        entity.statuses.push_back({"foreseen", std::numeric_limits<int>::max()});
    }
}

} // namespace

void Chooser::offer(const Scene& scene, SeatSet seats) {
    if (hasChoices()) {
        m_cursors[m_choices.front().seat] = m_state.cursor;
    }
    m_choices = turnsOf(scene).choices;
    std::erase_if(m_choices, [seats](const Choice& choice) { return !seats.contains(choice.seat); });
    m_size = scene.terrain.size();
    m_state = {.showsCursor = m_state.showsCursor};
    if (hasChoices()) {
        const Choice& first = m_choices.front();
        const auto seat = std::ranges::find(scene.seats, first.seat, &SeatState::seat);
        const std::optional<Cell> last = m_cursors[first.seat];
        const Cell home = seat != scene.seats.end() ? seat->position.cell() : first.from;
        m_state.cursor = last && m_size.contains(*last) ? *last : home;
    }
}

void Chooser::turnRound() {
    const auto opposite = [this](Cell cell) { return Cell{m_size.width - 1 - cell.x, m_size.height - 1 - cell.y}; };
    m_state.cursor = opposite(m_state.cursor);
    for (const Seat seat : firstSeats(maxSeats)) {
        m_cursors[seat] = m_cursors[seat].transform(opposite);
    }
}

const Choice* Chooser::find(std::optional<ChoiceId> id) const {
    const auto found = std::ranges::find(m_choices, id, &Choice::id);
    return found == m_choices.end() ? nullptr : &*found;
}

bool Chooser::canPick(Cell cell) const {
    return std::ranges::find(m_choices, cell, &Choice::from) != m_choices.end();
}

void Chooser::pick(std::optional<Cell> cell) {
    m_state.picked = cell && canPick(*cell) ? cell : std::nullopt;
    m_state.cursor = m_state.picked.value_or(m_state.cursor);
    m_state.aimed.reset();
    m_state.carried.reset();
}

const Choice* Chooser::moveTo(Cell cell) const {
    const auto found = std::ranges::find_if(m_choices, [&](const Choice& choice) {
        return choice.from == picked() && choice.to == cell && choice.gesture == Gesture::Move;
    });
    return found == m_choices.end() ? nullptr : &*found;
}

const Choice* Chooser::turn(Gesture gesture) const {
    const auto found = std::ranges::find_if(
        m_choices, [&](const Choice& choice) { return choice.from == picked() && choice.gesture == gesture; });
    return found == m_choices.end() ? nullptr : &*found;
}

const Choice* Chooser::aimed() const {
    return find(m_state.aimed);
}

void Chooser::aimAt(const Choice* choice) {
    m_state.aimed = choice != nullptr ? std::optional(choice->id) : std::nullopt;
}

void Chooser::suggest(ChoiceId id) {
    m_state.suggested = id;
    if (const Choice* choice = find(id); choice != nullptr && !picked()) {
        pick(choice->from);
        m_state.aimed = id;
        m_state.cursor = choice->to;
    }
}

bool Chooser::showCursor() {
    return std::exchange(m_state.showsCursor, true) || picked();
}

void Chooser::moveCursor(Direction way) {
    if (showCursor() && m_size.contains(m_state.cursor.next(way))) {
        m_state.cursor = m_state.cursor.next(way);
        aimAt(moveTo(m_state.cursor));
    }
}

std::optional<Choice> Chooser::confirm() {
    if (const Choice* choice = aimed()) {
        return *choice;
    }
    if (showCursor()) {
        pick(m_state.cursor != picked() ? std::optional(m_state.cursor) : std::nullopt);
    }
    return std::nullopt;
}

std::optional<Choice> Chooser::pressTurn(Gesture gesture) {
    if (showCursor() && !picked()) {
        pick(m_state.cursor);
    }
    const Choice* choice = turn(gesture);
    const Choice* before = aimed();
    if (choice != nullptr && choice == before) {
        return *choice;
    }
    // The other way takes a turn that is only shown back.
    aimAt(before != nullptr && before->gesture != Gesture::Move ? nullptr : choice);
    m_state.cursor = picked().value_or(m_state.cursor);
    return std::nullopt;
}

void Chooser::addMarks(Scene& scene) const {
    const auto add = [&](const char* pose, Cell cell) {
        // By its cell, so that picking another piece is something new, with a sound.
        const auto id =
            static_cast<EntityId>(firstMarkId::ofChoices + (scene.marks.size() << 16U) + scene.terrain.indexOf(cell));
        scene.marks.emplace_back(id, choiceLook, pose, centreOf(cell));
    };
    if (picked()) {
        add(choicePose::picked, *picked());
    }
    for (const Choice& choice : m_choices) {
        if (choice.from == picked() && choice.gesture == Gesture::Move) {
            const bool isTaken =
                std::ranges::find(scene.entities, centreOf(choice.to), &Entity::position) != scene.entities.end();
            add(isTaken ? choicePose::swap : choicePose::step, choice.to);
        }
    }
    if (const Choice* choice = suggested()) {
        add(choicePose::hint, choice->from);
        add(choicePose::hint, choice->to);
    }
    if (m_state.showsCursor && hasChoices()) {
        add(choicePose::cursor, m_state.cursor);
    }
}

Scene Chooser::dress(Scene scene, bool previews) const {
    scene.events.clear();
    addMarks(scene);
    const Choice* choice = aimed();
    std::vector<Beam>& beams = scene.parts.edit<part::Beams>().all;
    if (!previews || choice != nullptr) {
        std::erase_if(beams, [](const Beam& beam) { return !beam.until; });
    }
    if (choice != nullptr && previews) {
        for (const std::optional<Beam>& beam : {choice->beam, choice->reply}) {
            if (beam) {
                beams.push_back(*beam);
            }
        }
    }
    if (choice != nullptr && (previews || choice->gesture != Gesture::Move)) {
        foresee(scene, *choice);
    } else if (m_state.carried) {
        for (Entity& entity : scene.entities) {
            entity.position = entity.position.cell() == picked() ? *m_state.carried : entity.position;
        }
    }
    return scene;
}

} // namespace gridfire
