#include "gamecore/games/arena/bot/partner/GateWork.h"

namespace gridfire::arena {
namespace {

/// A partner follows a signal back through this many relays, and looks at this many receivers in all.
constexpr int maxRelayDepth = 3;
constexpr int maxReceivers = 16;

class SourceFinder {
public:
    SourceFinder(const State& state, const Player& player, const Routes& routes)
        : m_state(state), m_player(player), m_routes(routes) {}

    std::optional<GateWork> find(const devices::Gate& gate) && {
        m_isOpen = gate.isOn;
        want(gate.receiver, true, GateWork::Kind::HoldPlate, 0);
        return m_best;
    }

private:
    void offer(GateWork work, int cost) {
        if (cost < std::min(m_bestCost, Routes::gateCost)) {
            m_best = work;
            m_bestCost = cost;
        }
    }

    int costToStrike(Cell target) const {
        int cost = never;
        for (const Direction way : allDirections) {
            for (int steps = 1;
                 steps <= m_player.range && m_state.tileAt(target.next(way, steps)).ground <= Ground::Box; ++steps) {
                cost = std::min(cost, m_routes.costTo(target.next(way, steps)));
            }
        }
        return cost;
    }

    void wantPlates(const devices::Receiver& receiver, GateWork::Kind kind) {
        const auto isHeldByOther = [&](const devices::Plate& plate) {
            return plate.channel == receiver.channel && plate.isOn && plate.cell != m_player.cell();
        };
        if (!receiver.needsAll && std::ranges::any_of(m_state.devices.plates, isHeldByOther)) {
            return;
        }
        for (const devices::Plate& plate : m_state.devices.plates) {
            if (plate.channel == receiver.channel && (plate.cell == m_player.cell() || (!plate.isOn && !m_isOpen))) {
                offer({kind, plate.cell}, m_routes.costTo(plate.cell));
            }
        }
    }

    void want(const devices::Receiver& receiver, bool on, GateWork::Kind kind, int depth) {
        if (!receiver.isWired() || ++m_receivers > maxReceivers) {
            return;
        }
        const bool sourcesOn = on != receiver.isInverted;
        if (sourcesOn) {
            wantPlates(receiver, kind);
        }
        for (const devices::Switch& each : m_state.devices.switches) {
            if (!m_isOpen && each.channel == receiver.channel && each.isOn != sourcesOn) {
                offer({GateWork::Kind::StrikeSwitch, each.cell}, costToStrike(each.cell));
            }
        }
        for (const devices::Relay& relay : m_state.devices.relays) {
            if (relay.channel == receiver.channel && depth < maxRelayDepth && !(relay.latches && relay.isOn)) {
                const bool lasts = relay.latches || relay.delayTicks >= ticksPerSecond;
                want(relay.receiver, sourcesOn, lasts ? GateWork::Kind::TouchPlate : kind, depth + 1);
            }
        }
    }

    const State& m_state;
    const Player& m_player;
    const Routes& m_routes;
    bool m_isOpen = false;
    int m_receivers = 0;
    std::optional<GateWork> m_best;
    int m_bestCost = never;
};

} // namespace

std::optional<GateWork> findGateWork(const State& state, Cell gate, const Player& player, const Routes& routes) {
    return SourceFinder(state, player, routes)
        .find(*std::ranges::find(state.devices.gates, gate, &devices::Gate::cell));
}

} // namespace gridfire::arena
