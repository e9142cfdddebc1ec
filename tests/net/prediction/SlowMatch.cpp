#include "tests/net/prediction/SlowMatch.h"

#include "gamecore/model/parts/Steering.h"

namespace gridfire::test {
namespace {

Match matchOn(const Level& level, const SlowMatch::Options& options) {
    MatchSetup setup{.levels = {level}, .seed = options.seed, .countdownTicks = options.countdownTicks};
    if (options.otherLevel) {
        setup.levels.push_back(*options.otherLevel);
    }
    setup.rules = firstTo(maxWinsNeeded);
    setup.seat(options.seats, 0);
    return must(Match::create(*catalog().find(level.game), std::move(setup)));
}

} // namespace

SlowMatch::SlowMatch(const Level& level, const Options& options)
    : hosted(matchOn(level, options)), roundTrip(options.roundTrip), m_options(options), m_random(options.seed),
      m_nextServerTick(m_now + net::tickTime), m_sender(options.skipsStillScenes),
      m_remote{.game = &hosted.match().game(), .begins = {1, hosted.setup()}} {
    publish(true);
    while (!m_remote.hasScene()) {
        passTick();
    }
    const GameInfo& game = m_remote.game->info();
    m_frame = {*m_remote.ticks.taken.scene, m_remote.ticks.taken.status};
    m_play.emplace(m_remote.ticks, game.parts.get<part::Prediction>().makePredictor(),
                   net::InputStamper::Start{.seats = options.own,
                                            .stopAction = game.parts.get<part::Steering>().stopAction,
                                            .roundTrip = roundTrip});
}

void SlowMatch::send(const Input& input, Seat seat) {
    m_remote.held[seat] = input.held;
    sendStamped({{seat, input}});
}

void SlowMatch::sendStamped(const std::vector<net::SeatInput>& changes) {
    for (const net::SeatInput& input : m_play->stamp(changes, {m_now, m_isHalted})) {
        post(m_up, [this, input](net::Time /*time*/) {
            spareTicks.push_back(input.stamp->serverTick - hosted.serverTick() - 1);
            hosted.control(input);
        });
    }
}

bool SlowMatch::frame() {
    passTick();
    sendStamped({});
    const bool isNew = m_play->advance(m_frame, {m_now, m_isHalted});
    std::ranges::copy(m_play->foresight().corrections(), std::back_inserter(corrections));
    if (isNew) {
        std::ranges::copy(shown().events, std::back_inserter(eventsShown));
    }
    return isNew;
}

void SlowMatch::frames(int count, const std::function<void()>& afterEach) {
    for (; count > 0; --count) {
        frame();
        if (afterEach) {
            afterEach();
        }
    }
}

void SlowMatch::sleep(int ticks) {
    for (; ticks > 0; --ticks) {
        passTick();
    }
}

void SlowMatch::setPaused(bool isPaused) {
    hosted.setPaused(isPaused);
    post(m_down, [this, isPaused](net::Time /*time*/) { m_isHalted = isPaused; });
}

void SlowMatch::leaveRound(net::HostedMatch::Onward onward) {
    hosted.leaveRound(onward);
    publish(true);
}

void SlowMatch::passTick() {
    const net::Time end = m_now + net::tickTime;
    for (; m_nextServerTick <= end; m_nextServerTick += serverTickTime) {
        m_now = m_nextServerTick;
        deliver(m_up, m_now);
        if (!isServerFrozen && !hosted.isPaused() && hosted.needsTicks()) {
            publish(hosted.tick());
        }
    }
    m_now = end;
    deliver(m_down, m_now);
}

void SlowMatch::publish(bool hasNewScene) {
    const Scene scene = truth();
    if (hasNewScene) {
        std::ranges::copy(scene.events, std::back_inserter(eventsPlayed));
    }
    for (net::ServerMessage& message : m_sender.next(hosted, m_options.own, hasNewScene ? &scene : nullptr)) {
        ++messagesToClient;
        post(m_down, [this, bytes = net::encode(std::move(message))](net::Time time) {
            const net::ServerMessage read = net::decodeFromServer(bytes).value();
            const auto* update = std::get_if<net::Update>(&read);
            if (const auto* news = std::get_if<net::TickNews>(&read)) {
                m_remote.take(*news);
            } else if (!(update != nullptr ? m_remote.take(*update, time)
                                           : m_remote.take(std::get<net::NextScene>(read), time))) {
                throw std::runtime_error("the client has refused a tick");
            }
        });
    }
}

void SlowMatch::post(Way& way, std::function<void(net::Time)> deliver) {
    constexpr int steps = 100;
    const net::Duration jitter = m_options.jitter * (m_random.below((2 * steps) + 1) - steps) / steps;
    const net::Time time = std::max(m_now, way.stalledUntil) + (roundTrip / 2) + jitter;
    way.deliveries.emplace_back(way.deliveries.empty() ? time : std::max(time, way.deliveries.back().first),
                                std::move(deliver));
}

void SlowMatch::deliver(Way& way, net::Time until) {
    for (; !way.deliveries.empty() && way.deliveries.front().first <= until; way.deliveries.pop_front()) {
        way.deliveries.front().second(way.deliveries.front().first);
    }
}

Point positionIn(const Scene& scene, Seat seat) {
    return std::ranges::find(scene.seats, seat, &SeatState::seat)->position;
}

} // namespace gridfire::test
