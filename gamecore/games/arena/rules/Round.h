#pragma once

#include "gamecore/base/DistanceField.h"
#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

class Round final : public Simulation {
public:
    explicit Round(State state)
        : m_state(std::move(state)), m_scratch(m_state.hadMonsters ? m_state.tiles.size() : Size{}) {}

    void step(const Inputs& inputs) override;
    Scene scene(Viewer viewer) const override;
    Outcome outcome() const override { return m_state.outcome; }
    void fields(Archive& archive) override { m_state.fields(archive); }

    const State& state() const { return m_state; }

private:
    State m_state;
    DistanceField m_scratch;
};

} // namespace gridfire::arena
