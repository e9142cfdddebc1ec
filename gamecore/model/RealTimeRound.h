#pragma once

#include "gamecore/model/Game.h"

#include <functional>

namespace gridfire {

/// A round whose rules are functions over one State, which has a `tick`, an `outcome` and a list of `happenings`.
template <typename State, auto PlayTick, auto SceneOf, auto Fields>
class RealTimeRound final : public Simulation {
public:
    explicit RealTimeRound(State state) : m_state(std::move(state)) {}
    explicit RealTimeRound(const RoundSetup& setup) : m_state(setup) {}

    void step(const Inputs& inputs) override {
        if (!m_state.outcome.isOver()) {
            ++m_state.tick;
            m_state.happenings.clear();
            PlayTick(m_state, inputs);
        }
    }
    Scene scene(Viewer viewer) const override { return SceneOf(m_state, viewer); }
    Outcome outcome() const override { return m_state.outcome; }
    void fields(Archive& archive) override { std::invoke(Fields, m_state, archive); }

    const State& state() const { return m_state; }
    State& state() { return m_state; }

private:
    State m_state;
};

/// Makes bots that watch the state of a RealTimeRound.
template <typename Round, typename GameBot>
class RealTimeBotMaker final : public BotMaker {
public:
    std::unique_ptr<Bot> makeBot(const Simulation& round, Seat seat, Skill skill, Seed seed) const override {
        return std::make_unique<GameBot>(dynamic_cast<const Round&>(round).state(), seat, skill, seed);
    }
};

} // namespace gridfire
