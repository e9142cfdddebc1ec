#pragma once

#include "app/terminal/input/Keys.h"
#include "gamecore/present/Chooser.h"

namespace gridfire::terminal {

/// The keys of a turn-based game, and what they show.
class Turns {
public:
    explicit Turns(const GameInfo& game) : m_game(game) {}

    void offer(const Scene& scene, SeatSet own);
    void turnRound() { m_chooser.turnRound(); }
    /// Returns the choice, if the key has made one.
    std::optional<ChoiceId> press(Key key);

    /// Returns the last scene that was offered, with the cursor and all that is picked and aimed at.
    const Scene& scene() const { return m_dressed; }
    /// Returns nothing unless it is the player's turn.
    std::optional<Cell> cursor() const;
    /// Returns what the player can do next, if it is their turn.
    Phrase advice() const;
    /// Returns what the game's guide says of the piece that is picked or pointed at; or null if there is none.
    const GuideEntry* lesson() const;

private:
    const GameInfo& m_game;
    Chooser m_chooser;
    bool m_previews = true;
    Scene m_offered;
    Scene m_dressed;
};

/// Returns the last entry for this look, and for this pose unless that is empty; or null if there is none.
const GuideEntry* guideTo(const GameInfo& game, std::string_view look, std::string_view pose = {});

} // namespace gridfire::terminal
