#include "app/terminal/Session.h"

#include "app/terminal/glyphs/GlyphFiles.h"
#include "app/terminal/pages/BattleLines.h"
#include "gamecore/match/HousePresets.h"
#include "gamecore/store/text/Translate.h"

#include <QCoreApplication>

#include <unistd.h>

#include <csignal>

namespace gridfire::terminal {
namespace {

using std::chrono::milliseconds;
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, ticksPerSecond>>;

constexpr int lingerTicks = 2 * ticksPerSecond;

Waiting waitingAt(const QString& address, const net::Client& client) {
    const std::vector<Level>& levels = client.levels();
    Waiting waiting{address, translate(titleOf(client.terms(), levels.front())), client.secondsToStart()};
    const MatchTerms terms = client.terms();
    const QStringList houseRules = translateAll(describeHouseRules(client.lobby().rules, client.game().info()));
    waiting.rules = (QStringList{translateSentence(terms.summary)} + houseRules).join(" · ");
    waiting.goal = terms.changesRounds ? translate(terms.format->hint()) : QString();
    if (levels.size() > 1 && !client.terms().title) {
        waiting.level = translate(phrase("Terminal", "%1 and %2 more").arg(waiting.level).arg(std::ssize(levels) - 1));
        waiting.levels = translateAll(net::describeLevels(client.lobby(), client.game(), levels));
    }
    return waiting;
}

} // namespace

Session::Session(const Catalog& catalog, Options options)
    : m_options(std::move(options)), m_signals({SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH},
                                               std::bind_front(&Session::takeSignals, this)),
      m_client(catalog) {
    using net::Client;
    m_clock.start();
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout([this] { refresh(); });
    QObject::connect(&m_keys, &QSocketNotifier::activated, [this] { takeKeys(); });
    QObject::connect(&m_client, &Client::awaitingHost, [this] {
        printMessage(phrase("Terminal", "Waiting for the host at %1 to let you in. Ctrl-C gives up.").arg(address()));
    });
    QObject::connect(&m_client, &Client::joined, [this] { enter(); });
    QObject::connect(&m_client, &Client::ended, [this](net::Reason reason) { takeEnd(reason); });
    m_client.join(m_options.request);
}

int Session::now() const {
    return static_cast<int>(std::chrono::floor<Ticks>(milliseconds(m_clock.elapsed())).count());
}

QString Session::address() const {
    const QString& host = m_options.request.address;
    if (host.isEmpty()) {
        const std::string& title = m_client.lobby().title;
        return title.empty() ? translate(phrase("Terminal", "the invitation's server")) : QString::fromStdString(title);
    }
    return (host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(m_options.request.port);
}

void Session::enter() {
    if (!takeGlyphs()) {
        return;
    }
    printMessage(phrase("Terminal", "Connected to %1").arg(address()));
    // The terminal is opened only now, so that a refusal is told as such wherever the output goes.
    Result<std::unique_ptr<Terminal>> terminal = Terminal::open(m_options.mayUseColour);
    if (!terminal) {
        finish(terminal.error());
        return;
    }
    m_terminal = std::move(*terminal);
    m_display.emplace(m_client.game().info(), m_glyphs, m_options.charset);
    m_display->resize(m_terminal->size());
    m_keys.setSocket(STDIN_FILENO);
    m_keys.setEnabled(true);
    followClient();
    takeLobby();
    refresh();
}

void Session::followClient() {
    using net::Client;
    const auto on = [this](auto signal, auto slot) {
        QObject::connect(&m_client, signal, slot);
        QObject::connect(&m_client, signal, [this] { refresh(); });
    };
    on(&Client::lobbyChanged, [this] { takeLobby(); });
    on(&Client::programmeChanged, [this] { takeProgramme(); });
    on(&Client::linesChanged, [this] { takeLines(); });
    on(&Client::noticed, [this](const net::Notice& notice) { m_display->note(describe(notice)); });
    on(&Client::refused, [this](net::Reason reason) { m_display->note(describe(reason)); });
    on(&Client::matchStarted, [this] {
        endMatch();
        m_feed = m_client.makeFeed();
        m_display->beginMatch(*m_feed, now());
        m_frames.emplace(*m_feed, *m_display->match());
    });
    QObject::connect(&m_client, &Client::sceneArrived, [this] { refresh(); });
    on(&Client::interrupted, [this](net::Reason reason) {
        m_interruption = reason;
        takeLines();
    });
    on(&Client::returned, [this] {
        m_interruption.reset();
        takeLines();
    });
}

bool Session::takeGlyphs() {
    Result<Glyphs> glyphs = loadGlyphs(m_client.game().info(), m_options.charset);
    if (!glyphs) {
        finish(glyphs.error());
        return false;
    }
    m_glyphs = std::move(*glyphs);
    return true;
}

void Session::takeProgramme() {
    endMatch();
    if (takeGlyphs()) {
        m_display->changeGame(m_client.game().info(), m_glyphs);
        takeLobby();
    }
}

void Session::takeLines() {
    std::vector<net::LineQuality> lines;
    for (const net::Player& player : m_client.lobby().players) {
        if (const std::optional<net::LineQuality> line = m_client.lineOf(player.computer)) {
            lines.push_back(*line);
        }
    }
    m_display->setLines(std::move(lines));
    if (m_interruption) {
        m_display->warn(phrase("Terminal", "Trying to get back: %1").arg(describe(*m_interruption)));
    } else {
        m_display->warn(m_client.isStalled() ? phrase("Terminal", "No signal from the server") : Phrase());
    }
}

void Session::endMatch() {
    if (!m_feed) {
        return;
    }
    // The lobby of the next match still says how this one ended.
    if (m_result) {
        m_display->note(*std::exchange(m_result, {}));
    }
    m_frames.reset();
    m_display->endMatch();
    m_feed.reset();
}

void Session::takeSignals(std::set<int> pending) {
    if (pending.contains(SIGTSTP)) {
        if (m_terminal) {
            Terminal::release();
        }
        SignalPipe::raiseUnhandled(SIGTSTP);
        // A job that is killed while it is stopped must end, not reach for the terminal and be stopped again.
        pending.merge(SignalPipe::takePending());
    }
    if (std::ranges::any_of(std::array{SIGINT, SIGTERM, SIGHUP, SIGQUIT},
                            [&](int number) { return pending.contains(number); })) {
        finish();
    } else if (m_terminal) {
        // The screen has another size, or has come back with any content.
        m_display->resize(m_terminal->size());
        refresh();
    }
}

void Session::takeLobby() {
    m_display->setLobby(m_client.lobby(), m_client.computer(), now());
    takeLines();
    if (!m_client.lobby().isPlaying) {
        endMatch();
    }
}

void Session::takeKeys() {
    const std::optional<std::vector<Key>> keys = m_terminal->readKeys();
    for (const Key key : keys.value_or(std::vector<Key>())) {
        if (!m_display->wantsToQuit()) {
            m_display->press(key, now());
        }
    }
    if (!keys || m_display->wantsToQuit()) {
        finish();
    }
    refresh();
}

void Session::takeEnd(net::Reason reason) {
    if (m_frames) {
        m_frames->drain(now());
        m_frames.reset();
        m_result = result();
    }
    if (reason == net::Reason::MatchOver && m_result) {
        m_isLingering = true;
        refresh();
    } else if (m_display) {
        finish(describe(reason));
    } else {
        finish(phrase("Terminal", "cannot join %1: %2").arg(address()).arg(describe(reason)));
    }
}

void Session::send(const Request& request) {
    if (const auto* said = std::get_if<Said>(&request)) {
        m_client.say(said->text);
    } else if (const auto* readiness = std::get_if<Readiness>(&request)) {
        m_client.setReady(readiness->isReady);
    } else if (const auto* change = std::get_if<TeamChange>(&request)) {
        for (const net::Player& player : m_client.lobby().playersAt(m_client.computer())) {
            m_client.changeTeam(player.id, {.number = change->team});
        }
    } else if (const auto* hero = std::get_if<HeroChange>(&request)) {
        for (const net::Player& player : m_client.lobby().playersAt(m_client.computer())) {
            m_client.setCharacter(player.id, hero->id);
        }
    } else if (m_feed && std::holds_alternative<Retry>(request)) {
        m_feed->retry();
    } else if (m_feed) {
        Inputs inputs;
        inputs[net::Person().controls] = std::get<Input>(request);
        m_feed->send(inputs);
    }
}

void Session::refresh() {
    if (!m_terminal) {
        return;
    }
    const int time = now();
    if (const std::optional<Request> request = m_display->outbox().take(time)) {
        send(*request);
    }
    Soonest next;
    if (m_frames) {
        next.add(m_frames->show(time));
        m_result = result();
    } else if (!m_feed) {
        m_display->setWaiting(waitingAt(address(), m_client));
    }
    next.add(m_display->draw(time));
    m_terminal->show(m_display->canvas());

    if (m_isLingering && !m_leaveAt) {
        MatchPage& match = *m_display->match();
        match.keepTime(time);
        m_leaveAt = match.isShowing() ? std::nullopt : std::optional(time + lingerTicks);
        next.add(time + lingerTicks);
    }
    if (m_leaveAt && time >= *m_leaveAt) {
        finish();
        return;
    }
    next.add(m_leaveAt);
    next.add(m_display->outbox().isEmpty() ? std::nullopt : std::optional(time + 1));
    wakeAt(next.time());
}

void Session::wakeAt(std::optional<int> time) {
    std::optional<milliseconds> wait;
    if (time) {
        wait = std::chrono::ceil<milliseconds>(Ticks(*time)) - milliseconds(m_clock.elapsed());
    }
    if (const std::optional<milliseconds> left = m_client.timeToStart(); !m_feed && left > milliseconds()) {
        const milliseconds toNextSecond = ((*left - milliseconds(1)) % std::chrono::seconds(1)) + milliseconds(1);
        wait = std::min(wait.value_or(toNextSecond), toNextSecond);
    }
    if (wait) {
        m_timer.start(std::clamp<milliseconds>(*wait, milliseconds(1), std::chrono::hours(1)));
    } else {
        m_timer.stop();
    }
}

std::optional<Phrase> Session::result() const {
    if (!m_feed || m_feed->status().phase != MatchStatus::Phase::MatchOver) {
        return std::nullopt;
    }
    Phrase verdict = describeResult(m_client.lobby(), m_feed->status(), m_feed->terms());
    if (const std::optional<MissionResult> mission = MissionResult::of(*m_feed)) {
        const auto stars = std::ranges::count_if(mission->stars, &MissionResult::Star::isEarned);
        return phrase("Terminal", "%1 Time: %2. Stars: %3 of 3.").arg(verdict).arg(mission->summary).arg(stars);
    }
    return verdict;
}

void Session::finish(const std::optional<Phrase>& failure) {
    if (std::exchange(m_isFinished, true)) {
        return;
    }
    m_keys.setEnabled(false);
    m_timer.stop();
    m_terminal.reset();
    ExitStatus status = Done;
    if (m_result) {
        // The screen that had the summary is gone now.
        std::ranges::for_each(m_feed ? summaryInWords(*m_feed) : std::vector<Phrase>(), printMessage);
        printResult(*m_result);
    } else if (failure) {
        status = fail(*failure);
    } else if (m_display) {
        printMessage(phrase("Terminal", "You have left the game"));
    }
    m_client.leave();
    QCoreApplication::exit(status);
}

} // namespace gridfire::terminal
