#pragma once

#include "tests/net/support/Party.h"

namespace gridfire::test {

/// Plays a guest's seats at random, from nothing but its feed.
class RandomPlayer {
public:
    RandomPlayer(Guest& guest, Seed seed) : m_guest(&guest), m_random(seed) {}

    /// A real-time player takes to another key about five times a second.
    void play() {
        net::RemoteFeed& feed = *m_guest->feed;
        const std::vector<NamedAction>& actions = feed.game().info().actions;
        const std::vector<Choice>& choices = turnsOf(feed.scene()).choices;
        for (const Seat seat : feed.ownSeats()) {
            Input& input = m_inputs[*feed.controlsOf(seat)];
            input = {input.held};
            if (!choices.empty() && m_chosenAt != feed.scene().tick) {
                const Choice& choice = choices[m_random.below(static_cast<int>(choices.size()))];
                input.choice = choice.seat == seat ? std::optional(choice.id) : std::nullopt;
            } else if (feed.game().info().pacing == Pacing::RealTime && m_random.chance(1, 12)) {
                input = Input::holding({actions[m_random.below(static_cast<int>(actions.size()))].action}, {});
            }
        }
        m_chosenAt = feed.scene().tick;
        feed.send(m_inputs);
    }

private:
    Guest* m_guest;
    Random m_random;
    Inputs m_inputs;
    int m_chosenAt = -1;
};

} // namespace gridfire::test
