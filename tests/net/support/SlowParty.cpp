#include "tests/net/support/SlowParty.h"

namespace gridfire::test {

namespace {

void showFrame(net::RemoteFeed& feed) {
    feed.allowPrediction();
    feed.showNext();
    while (!feed.isPredicting() && feed.waiting() > 0) {
        feed.showNext();
    }
}

} // namespace

Proxy& SlowParty::newLine(const Proxy::Conditions& conditions) {
    Proxy& proxy = newProxy();
    proxy.setConditions(conditions);
    return proxy;
}

Guest& SlowParty::enterBy(const Proxy& line, net::JoinRequest request) {
    request.address = "127.0.0.1";
    request.port = line.port();
    request.hostToken = guests.empty() ? server->hostToken() : std::string();
    Guest& guest = guests.emplace_back(clock, games);
    guest.client.join(std::move(request));
    passUntil([&] { return guest.client.state() != net::Client::State::Joining; });
    if (guest.ending) {
        throw std::runtime_error(textOf(describe(*guest.ending)));
    }
    return guest;
}

void SlowParty::startOnceMeasured() {
    passUntil([this] {
        return std::ranges::all_of(
            guests, [](const Guest& guest) { return guest.client.lineOf(guest.client.computer()).has_value(); });
    });
    guests.front().client.start();
    passUntil([this] { return std::ranges::all_of(guests, [](const Guest& guest) { return guest.feed != nullptr; }); });
}

void SlowParty::passTick(const std::function<void()>& atStep) {
    for (int step = 0; step < m_stepsPerTick; ++step) {
        if (atStep) {
            atStep();
        }
        const net::Duration time =
            (net::tickTime * (step + 1) / m_stepsPerTick) - (net::tickTime * step / m_stepsPerTick);
        clock.run(time, time);
    }
    for (Guest& guest : guests) {
        if (guest.feed) {
            showFrame(*guest.feed);
        }
    }
}

void SlowParty::passTicks(int count) {
    for (; count > 0; --count) {
        passTick();
    }
}

void SlowParty::passUntil(const std::function<bool()>& holds) {
    for (int ticks = 0; !holds(); ++ticks) {
        if (ticks == 60 * ticksPerSecond) {
            throw std::runtime_error("what the party waited for did not happen");
        }
        passTick();
    }
}

void SlowParty::playOn() {
    Guest& first = guests.front();
    const MatchStatus& status = first.feed->status();
    m_ticksOfResult = status.isRoundOver() ? m_ticksOfResult + 1 : 0;
    if (m_ticksOfResult == ticksPerSecond) {
        status.phase == Phase::MatchOver ? first.client.rematch() : first.client.nextRound();
    }
}

net::ServerOptions optionsForPlayOf(const Game& game, Seed seed) {
    net::ServerOptions options = optionsFor(levelFor(game));
    options.setup.rules = firstTo(maxWinsNeeded);
    if (const std::vector<std::string> runs = runsOf(game); !runs.empty()) {
        options.setup.rules = {runs.front()};
        options.setup.levels = builtInLevelsOf(game);
    }
    options.setup.seed = seed;
    options.setup.countdownTicks = ticksPerSecond;
    return options;
}

} // namespace gridfire::test
