#include "tests/gamecore/foresight/Recording.h"

namespace gridfire::test {

Recording::Recording(const Level& level, SeatSet seats, SeatSet own, Seed seed, int ticks, const Keys& keys)
    : m_game(&catalog().gameOf(level)), m_own(own), m_inputs(1) {
    const auto round = m_game->start({level, seats, seed, {}, seats.without(own)});
    std::map<Seat, std::unique_ptr<Bot>> bots;
    for (const Seat seat : seats.without(own)) {
        bots[seat] = m_game->bots()->makeBot(*round, seat, Skill::Normal, seed + indexOf(seat));
    }
    for (int tick = 1;; ++tick) {
        m_scenes.push_back(round->scene({own}));
        Motions& motions = m_motions.emplace_back();
        for (const Seat seat : own) {
            motions[seat] = m_game->info().parts.get<part::Prediction>().motionOf(*round, seat);
        }
        if (tick > ticks || round->outcome().isOver()) {
            return;
        }
        Inputs& inputs = m_inputs.emplace_back(keys(tick, *round));
        for (const auto& [seat, bot] : bots) {
            inputs[seat] = bot->decide();
        }
        round->step(inputs);
    }
}

Point Recording::positionAt(int tick, Seat seat) const {
    return std::ranges::find(scene(tick).seats, seat, &SeatState::seat)->position;
}

std::unique_ptr<Predictor> Recording::makePredictor() const {
    return m_game->info().parts.get<part::Prediction>().makePredictor();
}

void Recording::foresee(Predictor& predictor, int from, int to) const {
    predictor.reset(scene(from), motions(from));
    for (int tick = from + 1; tick <= to; ++tick) {
        predictor.step(inputsInto(tick));
    }
}

Recording::Keys randomKeys(const Game& game, SeatSet seats, Seed seed) {
    return [&game, seats, random = Random(seed), last = Inputs()](int, const Simulation& round) mutable {
        return last = randomInputs(random, round, game, seats, last);
    };
}

Recording::Keys sloppyBotKeys(const Game& game, SeatSet seats, Seed seed) {
    constexpr int slipTicks = 12;
    constexpr int ticksPerSlip = 100;
    return [&game, seats, seed, slips = randomKeys(game, seats, seed),
            bots = PerSeat<std::shared_ptr<Bot>>()](int tick, const Simulation& round) mutable {
        Inputs inputs = slips(tick, round);
        for (const Seat seat : seats) {
            if (!bots[seat]) {
                bots[seat] = game.bots()->makeBot(round, seat, Skill::Normal, seed + indexOf(seat));
            }
            const Input meant = bots[seat]->decide();
            inputs[seat] = tick % ticksPerSlip < slipTicks ? inputs[seat] : meant;
        }
        return inputs;
    };
}

Recording::Keys scriptedKeys(std::map<int, ActionSet> heldFrom) {
    heldFrom.emplace(0, ActionSet());
    return [heldFrom](int tick, const Simulation&) {
        const auto heldAt = [&](int then) { return std::prev(heldFrom.upper_bound(then))->second; };
        Inputs inputs;
        inputs[seat1] = Input::holding(heldAt(tick), heldAt(tick - 1));
        return inputs;
    };
}

std::vector<Scene> framesOf(const Recording& recording, const std::function<int(int tick)>& aheadAt) {
    const auto predictor = recording.makePredictor();
    std::vector<Scene> frames;
    for (int tick = 0; tick <= recording.lastTick(); ++tick) {
        const int newest = std::max(tick - aheadAt(tick), 0);
        recording.foresee(*predictor, newest, tick);
        predictor->layOver(frames.emplace_back(recording.scene(std::max(newest - ticksBehind, 0))), {});
    }
    return frames;
}

std::vector<Entity> withLook(const std::vector<Entity>& entities, std::string_view look) {
    std::vector<Entity> found;
    std::ranges::copy_if(entities, std::back_inserter(found), [&](const Entity& each) { return each.look == look; });
    return found;
}

} // namespace gridfire::test
