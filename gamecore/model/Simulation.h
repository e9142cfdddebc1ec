#pragma once

#include "gamecore/codec/Archive.h"
#include "gamecore/model/Scene.h"

namespace gridfire {

struct Outcome {
    /// Lost is for players who were all on one side.
    enum class State : std::uint8_t { Running, Won, Draw, Lost };

    State state = State::Running;
    SeatSet winners;

    bool isOver() const { return state != State::Running; }
    bool operator==(const Outcome&) const = default;

    void fields(Archive& archive) {
        archive.field("outcome.state", state, State::Running, State::Lost);
        archive.field("outcome.winners", winners, maxSeats);
    }
};

/// One round of a game. The same set-up and inputs give the same states on every computer.
class Simulation : public Archivable {
public:
    /// The only way that play changes. It does nothing once the round is over, and it ignores input that is not
    /// legal. In steady state it allocates nothing.
    virtual void step(const Inputs& inputs) = 0;

    virtual Scene scene(Viewer viewer) const = 0;
    virtual Outcome outcome() const = 0;
};

} // namespace gridfire
