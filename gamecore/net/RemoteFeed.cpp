#include "gamecore/net/RemoteFeed.h"

#include "gamecore/model/parts/Steering.h"
#include "gamecore/net/Client.h"

namespace gridfire::net {
namespace {

/// Up to this round trip, the server's own scene answers a key within two ticks, and a buffer would only add delay.
constexpr std::chrono::milliseconds slowRoundTrip{15};
/// It is well below the other, so that a line near the limit does not change its ways in every round.
constexpr std::chrono::milliseconds fastRoundTrip{8};

} // namespace

RemoteFeed::RemoteFeed(std::shared_ptr<RemoteMatch> match, const Clock& clock)
    : m_match(std::move(match)), m_clock(clock), m_frame{*m_match->ticks.taken.scene, m_match->ticks.taken.status} {}

bool RemoteFeed::advance(const Inputs& inputs) {
    send(inputs);
    return showNext();
}

void RemoteFeed::proceed() {
    Client* client = m_match->client;
    if (client != nullptr && client->isHost() && m_match->latestStatus().phase == MatchStatus::Phase::RoundOver) {
        client->nextRound();
    }
}

bool RemoteFeed::canRetry() const {
    const Client* client = m_match->client;
    // The server may have begun another try already, which this computer is still to see.
    return client != nullptr && client->state() == Client::State::Joined &&
           status().isSameTry(m_match->latestStatus()) &&
           mayRetry(client->lobby(), client->computer(), status(), terms());
}

void RemoteFeed::retry() {
    if (canRetry()) {
        m_match->client->retry();
    }
}

bool RemoteFeed::canSkip() const {
    return m_match->client != nullptr && m_match->client->isHost() && canSkipRound(terms(), m_match->latestStatus());
}

void RemoteFeed::skip() {
    if (canSkip()) {
        m_match->client->skipRound();
    }
}

void RemoteFeed::send(const Inputs& inputs) {
    Client* client = m_match->client;
    if (client == nullptr) {
        return;
    }
    std::vector<SeatInput> changes;
    SeatSet quitting;
    for (const Seat seat : ownSeats()) {
        const Input& input = inputs[*controlsOf(seat)];
        if (std::exchange(m_match->held[seat], input.held) != input.held || !input.pressed.empty()) {
            changes.push_back({seat, {input.held, input.pressed}});
        }
        // People who take turns may share their controls.
        if (input.choice && std::ranges::count(turnsOf(scene()).choices, seat, &Choice::seat) > 0) {
            client->send(Choose{seat, *input.choice, status().round, scene().tick});
        }
        if (input.quits) {
            quitting.insert(seat);
        }
    }
    sendInputs(std::move(changes));
    if (!quitting.empty()) {
        client->send(Resign{quitting});
    }
}

void RemoteFeed::sendInputs(std::vector<SeatInput> changes) {
    if (isPredicting()) {
        changes = m_predicted->stamp(changes, {m_clock.now(), isHalted()});
    }
    if (m_match->client != nullptr && !changes.empty()) {
        m_match->client->send(Controls{std::move(changes)});
    }
}

bool RemoteFeed::takeNext() {
    TickQueue& ticks = m_match->ticks;
    if (ticks.waiting.empty()) {
        return false;
    }
    ticks.takeNext();
    m_frame.status = ticks.taken.status;
    if (ticks.taken.hasNewScene) {
        m_frame.scene = *ticks.taken.scene;
    }
    return ticks.taken.hasNewScene;
}

bool RemoteFeed::showNext() {
    m_framesDue = std::max(m_framesDue - 1, 0);
    followLine();
    if (!isPredicting()) {
        return takeNext();
    }
    sendInputs({});
    return m_predicted->advance(m_frame, {m_clock.now() - (m_framesDue * tickTime), isHalted()});
}

void RemoteFeed::followLine() {
    const Client* client = m_match->client;
    const auto* prediction = game().info().parts.find<part::Prediction>();
    const std::optional<LineQuality> line = client != nullptr ? client->lineOf(client->computer()) : std::nullopt;
    if (!m_mayPredict || prediction == nullptr || !line) {
        return;
    }
    const std::chrono::milliseconds roundTrip(line->milliseconds);
    if (!isPredicting() && roundTrip > slowRoundTrip) {
        m_predicted = std::make_unique<PredictedPlay>(
            m_match->ticks, prediction->makePredictor(),
            InputStamper::Start{.seats = ownSeats(),
                                .stopAction = game().info().parts.get<part::Steering>().stopAction,
                                .held = m_match->held,
                                .roundTrip = roundTrip,
                                .lastNumber = m_lastStampNumber});
    } else if (isPredicting() && roundTrip < fastRoundTrip && status().isRoundOver()) {
        // Only now does nobody's character jump back.
        m_lastStampNumber = std::exchange(m_predicted, nullptr)->stamper().lastNumber();
        m_match->client->send(m_match->heldControls());
    }
}

bool RemoteFeed::isHalted() const {
    return m_match->client == nullptr || m_match->client->lobby().isHalted;
}

} // namespace gridfire::net
