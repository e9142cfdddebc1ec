#pragma once

#include "gamecore/games/squads/rules/State.h"

namespace gridfire::squads {

class Round final : public Simulation {
public:
    explicit Round(State state) : m_state(std::move(state)) {}

    void step(const Inputs& inputs) override;
    Scene scene(Viewer viewer) const override;
    Outcome outcome() const override { return m_state.outcome; }
    void fields(Archive& archive) override { m_state.fields(archive); }

    const State& state() const { return m_state; }

private:
    State m_state;
};

} // namespace gridfire::squads
