#include "app/terminal/input/Turns.h"

namespace gridfire::terminal {

void Turns::offer(const Scene& scene, SeatSet own) {
    m_offered = scene;
    m_chooser.offer(scene, own);
    if (!m_chooser.state().showsCursor) {
        m_chooser.moveCursor(Direction::North); // this only shows it: there is no mouse to make way for
    }
    m_dressed = m_chooser.dress(m_offered, m_previews);
}

std::optional<ChoiceId> Turns::press(Key key) {
    using enum Choice::Gesture;
    const std::optional<Action> action = actionOf(key, m_game);
    std::optional<Choice> made;
    if (const std::optional<Direction> way = directionOf(key)) {
        m_chooser.moveCursor(*way);
    } else if (action == Action::Primary) {
        made = m_chooser.confirm();
    } else if (action == Action::Secondary || action == Action::Use) {
        made = m_chooser.pressTurn(action == Action::Use ? TurnClockwise : TurnAnticlockwise);
    } else if (key == key::preview) {
        m_previews = !m_previews;
    }
    if (made || key == key::escape || key == key::backspace) {
        m_chooser.pick({});
    }
    m_dressed = m_chooser.dress(m_offered, m_previews);
    return made ? std::optional(made->id) : std::nullopt;
}

std::optional<Cell> Turns::cursor() const {
    return m_chooser.hasChoices() ? std::optional(m_chooser.state().cursor) : std::nullopt;
}

Phrase Turns::advice() const {
    if (const Choice* aimed = m_chooser.aimed()) {
        return phrase("Terminal", "Space plays %1.").arg(aimed->text);
    }
    if (m_chooser.picked()) {
        return phrase("Terminal", "Go to a marked square, or turn it with X or C.");
    }
    return m_chooser.canPick(m_chooser.state().cursor) ? phrase("Terminal", "Space picks this piece.")
                                                       : phrase("Terminal", "Go to one of your pieces.");
}

const GuideEntry* Turns::lesson() const {
    const std::optional<Cell> cell = m_chooser.picked() ? m_chooser.picked() : cursor();
    const auto piece =
        std::ranges::find(m_offered.entities, cell, [](const Entity& entity) { return entity.position.cell(); });
    return piece == m_offered.entities.end() ? nullptr : guideTo(m_game, piece->look);
}

const GuideEntry* guideTo(const GameInfo& game, std::string_view look, std::string_view pose) {
    const GuideEntry* found = nullptr;
    for (const GuideEntry& entry : game.guide) {
        found = entry.look == look && (pose.empty() || entry.pose == pose) ? &entry : found;
    }
    return found;
}

} // namespace gridfire::terminal
