#include "app/desktop/network/host/Hosting.h"

#include "app/desktop/network/host/RulesRow.h"
#include "app/desktop/setup/Players.h"
#include "app/desktop/setup/RandomLevels.h"
#include "gamecore/store/io/Settings.h"
#include "gamecore/store/matches/MatchStore.h"
#include "gamecore/store/progress/Unlocks.h"
#include "gamecore/store/text/Translate.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gridfire {
namespace {

constexpr const char* relaySetting = "network/relay";
/// Several clicks on a stepper are to reach the guests as one change.
constexpr std::chrono::milliseconds rulesSettlingTime{400};

Result<net::Programme> programmeOf(const HostChoice& choice, const RulesRow& rules, const Catalog& catalog, Seed seed) {
    net::Programme programme{.setup = rules.setup(seed), .pack = choice.pack};
    programme.setup.locked = lockedFor(catalog.gameOf(programme.setup.levels.front()).info(), Profiles().current());
    if (choice.isSave()) {
        Result<Match> saved = loadMatch(choice.savePath, catalog);
        if (!saved) {
            return failure(saved.error());
        }
        programme.saved = std::move(*saved);
    }
    return programme;
}

} // namespace

Result<std::unique_ptr<Hosting>> Hosting::open(HostChoice choice, const std::function<net::ServerOptions()>& options,
                                               std::optional<std::uint16_t> port, const Library& library,
                                               const PlayContext& context) {
    auto rules = std::make_unique<RulesRow>(choice, library);
    const auto openAt = [&](std::uint16_t number) -> Result<std::unique_ptr<net::Server>> {
        Result<net::Programme> programme = programmeOf(choice, *rules, library.catalog(), context.newSeed());
        if (!programme) {
            return failure(programme.error());
        }
        net::ServerOptions all = options();
        all.setup = std::move(programme->setup);
        all.saved = std::move(programme->saved);
        all.pack = std::move(programme->pack);
        all.port = number;
        return net::Server::open(library.catalog(), std::move(all));
    };
    Result<std::unique_ptr<net::Server>> server = openAt(port.value_or(net::usualPort));
    if (!server && !port) {
        server = openAt(0);
    }
    if (!server) {
        return failure(server.error());
    }
    std::unique_ptr<Hosting> hosting(new Hosting(std::move(*server), library, context));
    hosting->adopt(std::move(choice), std::move(rules));
    return hosting;
}

Hosting::Hosting(std::unique_ptr<net::Server> server, const Library& library, const PlayContext& context)
    : m_library(library), m_context(context), m_server(std::move(server)) {
    m_settling.setSingleShot(true);
    connect(&m_settling, &QTimer::timeout, this, &Hosting::sendRules);
    connect(m_server.get(), &net::Server::reachChanged, this, &Hosting::reachChanged);
}

Hosting::~Hosting() {
    delete m_rules;
}

net::JoinRequest Hosting::requestOf(const std::string& name) const {
    const MatchSetup& setup = m_choice.setup;
    const bool plays = !m_choice.isSave() || std::ranges::any_of(setup.people(), [&](Seat seat) {
        return net::isSameName(setup.names[seat], name);
    });
    return {.address = m_server->localAddress().toString(),
            .port = m_server->port(),
            .hostToken = m_server->hostToken(),
            .people = std::vector<net::Person>(plays ? 1 : 0, {.name = name, .character = characterAt(seatAt(0))}),
            .spectatorName = name,
            .computerKey = net::ownComputerKey()};
}

RulesRow& Hosting::rules() const {
    return *m_rules;
}

void Hosting::adopt(HostChoice choice, std::unique_ptr<RulesRow> rules) {
    m_settling.stop();
    m_choice = std::move(choice);
    delete m_rules;
    m_rules = rules.release();
    connect(m_rules, &RulesRow::changed, this, [this] { m_settling.start(rulesSettlingTime); });
    Q_EMIT choiceChanged();
}

Result<> Hosting::serve(const HostChoice& choice, const RulesRow& rules) {
    Result<net::Programme> programme = programmeOf(choice, rules, m_library.catalog(), m_context.newSeed());
    return programme ? m_server->setProgramme(std::move(*programme)) : failure(programme.error());
}

Result<> Hosting::choose(HostChoice choice) {
    auto rules = std::make_unique<RulesRow>(choice, m_library);
    return change(std::move(choice), std::move(rules));
}

Result<> Hosting::chooseRandomLevels(SeatSet seats) {
    const Game& game = m_library.catalog().gameOf(m_choice.setup.levels.front());
    std::vector<Level> levels = levelsThatFit(battleLevels(m_library, game), game, seats);
    HostChoice choice = HostChoice::ofLevels(levels.empty() ? m_choice.setup.levels : std::move(levels), m_library);
    auto rules = std::make_unique<RulesRow>(choice, m_library);
    rules->shuffleLevels();
    return change(std::move(choice), std::move(rules));
}

Result<> Hosting::change(HostChoice choice, std::unique_ptr<RulesRow> rules) {
    Result<> served = serve(choice, *rules);
    if (served) {
        adopt(std::move(choice), std::move(rules));
    }
    return served;
}

bool Hosting::serveUnlocks(const MatchSetup& played) {
    const GameInfo& game = m_library.catalog().gameOf(played.levels.front()).info();
    return !m_choice.isSave() && lockedFor(game, Profiles().current()) != played.locked && serve(m_choice, *m_rules);
}

void Hosting::settleRules() {
    if (m_settling.isActive()) {
        m_settling.stop();
        sendRules();
    }
}

void Hosting::sendRules() {
    if (const Result<> served = serve(m_choice, *m_rules); !served) {
        Q_EMIT rulesRefused(served.error());
    }
}

void Hosting::setOverInternet(bool isOverInternet) {
    m_isOverInternet = isOverInternet;
    applyReach();
}

std::optional<net::HostAndPort> Hosting::relay() {
    const Result<net::HostAndPort> place =
        net::HostAndPort::parse(UserSettings().value(relaySetting).toString(), net::usualRelayPort);
    return place ? std::optional(*place) : std::nullopt;
}

Result<> Hosting::setRelay(const QString& text) {
    QString stored;
    if (!text.trimmed().isEmpty()) {
        const Result<net::HostAndPort> place = net::HostAndPort::parse(text, net::usualRelayPort);
        if (!place) {
            return failure(place.error());
        }
        stored = toQString(place->text());
    }
    UserSettings().setValue(relaySetting, stored);
    applyReach();
    return {};
}

void Hosting::applyReach() {
    m_server->setReachOptions({.asksRouter = m_isOverInternet && !m_context.loopbackSearchPort,
                               .relay = m_isOverInternet ? relay() : std::nullopt});
    Q_EMIT reachChanged();
}

bool Hosting::canCopyInvitation() const {
    return m_server->reach().verdict != net::Reach::Verdict::Checking;
}

QString Hosting::copyInvitation() {
    if (!canCopyInvitation()) {
        return tr("The invitation is not ready yet. Try again in a few seconds.");
    }
    m_copied = m_server->invitation();
    QGuiApplication::clipboard()->setText(toQString(m_copied->text()));
    Q_EMIT reachChanged();
    const net::Reach::Verdict verdict = m_server->reach().verdict;
    return verdict == net::Reach::Verdict::LocalOnly || verdict == net::Reach::Verdict::Unreachable
               ? tr("The invitation is copied. It works only on your own network.")
               : tr("The invitation is copied. Send it to your friends.");
}

} // namespace gridfire
