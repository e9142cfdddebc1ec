#pragma once

#include "gamecore/match/MatchSetup.h"
#include "gamecore/store/library/Entries.h"
#include "ui/input/Devices.h"

#include <QWidget>

class QKeyEvent;

namespace gridfire {

class PartySeat;

/// Who plays a campaign at this computer. Friends join and leave by their own keys or gamepads, or through a click on a
/// seat. The first seat always has a person, and the map shows that player's progress.
class PartyBar final : public QWidget {
    Q_OBJECT

public:
    /// The game gives the figures. All must outlive the bar.
    PartyBar(const Game& game, const PackEntry& pack, const Devices& devices);

    /// Returns a set-up that has only the seats and the bots.
    MatchSetup table() const;
    /// Seats bots until the party has this many.
    void fillUpTo(int players);

    /// Both return whether somebody has joined or left by it.
    bool useKey(const QKeyEvent& event);
    bool usePad(const PadEvent& event);

Q_SIGNALS:
    /// The party has changed, or somebody's profile has.
    void changed();

private:
    void askAbout(PartySeat& seat);
    void noteChange();

    const Game& m_game;
    const PackEntry& m_pack;
    const Devices& m_devices;
    std::vector<PartySeat*> m_seats;
};

} // namespace gridfire
