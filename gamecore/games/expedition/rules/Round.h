#pragma once

#include "gamecore/games/expedition/rules/State.h"

namespace gridfire::expedition {

/// A whole run, or one room.
class Round final : public Simulation {
public:
    explicit Round(const RoundSetup& setup) : m_state(setup) {}

    void step(const Inputs& inputs) override;
    Scene scene(Viewer viewer) const override;
    Outcome outcome() const override { return m_state.outcome; }
    void fields(Archive& archive) override { m_state.fields(archive); }

    const State& state() const { return m_state; }
    State& state() { return m_state; }

private:
    State m_state;
};

} // namespace gridfire::expedition
