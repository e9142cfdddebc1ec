#include "app/server/Evening.h"

#include "gamecore/match/HousePresets.h"
#include "gamecore/store/text/Translate.h"

#include <QCoreApplication>
#include <QFile>

namespace gridfire::server {
namespace {

/// Strangers who start matches and leave them must not fill the disk of a server that runs for months.
constexpr int maxAbandonedSaves = 10;

} // namespace

void tell(const Phrase& line) {
    // A line can begin with a guest's name, and must not pass for one of those that scripts look for.
    const QString text = translate(line);
    const bool isLookalike = text.startsWith("Invitation:") ||
                             text.startsWith(translate(phrase("Server", "Password: %1").arg(QString())).trimmed());
    printResult(isLookalike ? Phrase::literal("> " + text.toStdString()) : line);
    static_cast<void>(std::fflush(stdout));
}

Billing Billing::of(const MatchSetup& setup, const std::optional<net::HostedPack>& pack, const Catalog& catalog) {
    const GameInfo& game = catalog.gameOf(setup.levels.front()).info();
    const MatchTerms terms = setup.terms(game);
    std::vector<Phrase> rules = describeHouseRules(setup.rules, game);
    if (terms.changesRounds) {
        rules.insert(rules.begin(), terms.summary);
    }
    return {.game = game.title,
            .title = titleOf(terms, setup.levels.front()),
            .terms = terms,
            .seed = setup.seed,
            .place = pack ? std::optional(describePlace(pack->offer, pack->stretch)) : std::nullopt,
            .rules = std::move(rules)};
}

void Billing::printDetails() const {
    if (place) {
        printResult(phrase("Server", "Pack: %1").arg(*place));
    }
    if (!rules.empty()) {
        printResult(phrase("Server", "Rules: %1").arg(translateAll(rules).join(" · ")));
    }
    if (terms.sharesSeed) {
        printResult(phrase("Server", "Seed %1").arg(std::to_string(seed)));
    }
}

Evening::Evening(net::Server& server, const Catalog& catalog, Plan plan, Billing billing)
    : m_server(server), m_catalog(catalog), m_plan(std::move(plan)), m_billing(std::move(billing)),
      m_autosave(std::in_place, catalog, m_plan.rotation.current().savePath()) {
    narrate();
    m_saveTimer.callOnTimeout([this] {
        // The news of a start may have come after the operator had given that match up.
        if (!m_server.lobby().isPlaying) {
            m_saveTimer.stop();
        } else if (const Result<> kept = keep(); !kept) {
            printMessage(kept.error());
        }
    });
    QObject::connect(&server, &net::Server::roundStarted, &m_saveTimer, [this] {
        if (!m_saveTimer.isActive()) {
            m_saveTimer.start(autosaveInterval);
        }
    });
    QObject::connect(&server, &net::Server::matchFinished, &m_saveTimer, [this](net::Reason reason) { goOn(reason); });
    QObject::connect(&server, &net::Server::finished, [](net::Reason reason) {
        QCoreApplication::exit(reason == net::Reason::MatchOver ? Done : fail(describe(reason)));
    });
}

void Evening::narrate() {
    using net::Server;
    QObject::connect(&m_server, &Server::noticed, [](const net::Notice& notice) {
        // A new programme has a fuller line of its own.
        if (notice.kind != net::Notice::Kind::NextUp) {
            tell(describe(notice));
        }
    });
    QObject::connect(&m_server, &Server::turnedAway, [](const QString& who, net::Reason reason) {
        tell(phrase("Server", "%1 was turned away: %2").arg(who).arg(describe(reason)));
    });
    QObject::connect(&m_server, &Server::packFailed, [](const Phrase& cause) {
        printMessage(phrase("Server", "the pack cannot be sent: %1").arg(cause));
    });
    QObject::connect(&m_server, &Server::roundStarted,
                     [](int round) { tell(phrase("Server", "Round %1 starts").arg(round)); });
    QObject::connect(&m_server, &Server::roundEnded, &m_saveTimer,
                     [this](const net::Lobby& lobby, const MatchStatus& status) {
                         tell(describeResult(lobby, status, m_billing.terms));
                     });
}

Result<> Evening::play(Rotation rotation) {
    net::Programme programme = rotation.current().programme();
    programme.title = m_plan.keepsTitle ? std::string() : programme.title;
    Billing billing = Billing::of(programme.setup, programme.pack, m_catalog);
    // A full disk is no reason to stop the evening.
    if (const Result<> kept = keep(); !kept) {
        printMessage(kept.error());
    }
    const bool wasPlaying = m_server.lobby().isPlaying;
    if (Result<> changed = m_server.setProgramme(std::move(programme)); !changed) {
        return changed;
    }
    if (wasPlaying) {
        tellOfSave();
    }
    m_saveTimer.stop();
    m_plan.rotation = std::move(rotation);
    m_abandonedSaves.removeAll(m_plan.rotation.current().savePath());
    m_autosave.emplace(m_catalog, m_plan.rotation.current().savePath());
    m_billing = std::move(billing);
    printResult(phrase("Server", "Next up: %1 on \"%2\"").arg(m_billing.game).arg(m_billing.title));
    m_billing.printDetails();
    static_cast<void>(std::fflush(stdout));
    return {};
}

Result<> Evening::skip() {
    Rotation next = m_plan.rotation;
    next.advance(std::nullopt);
    return play(std::move(next));
}

void Evening::goOn(net::Reason reason) {
    // The operator may have changed the programme while this was on its way.
    const std::optional<Match> match = m_saveTimer.isActive() ? m_server.copyOfMatch() : std::nullopt;
    if (!match) {
        return;
    }
    Rotation next = m_plan.rotation;
    if (reason == net::Reason::MatchOver) {
        const bool hasMore = next.advance(match);
        ++m_matchesPlayed;
        if (m_plan.matches ? m_matchesPlayed == *m_plan.matches : !hasMore) {
            m_server.finish();
            return;
        }
    } else {
        tell(phrase("Server", "The match is given up: %1").arg(describe(reason)));
        // The same is played again, but a pack keeps the levels that were cleared.
        next.bookings[next.index].advance(match);
        noteAbandonedSave();
    }
    playFirstThatCanBe(std::move(next));
}

void Evening::noteAbandonedSave() {
    // A save that the operator has brought is not the server's to clear away.
    if (keep() && !m_autosave->savePath().isEmpty() && m_plan.rotation.current().savePath().isEmpty()) {
        m_abandonedSaves.push_back(m_autosave->savePath());
    }
    if (m_abandonedSaves.size() > maxAbandonedSaves) {
        QFile::remove(m_abandonedSaves.takeFirst());
    }
}

void Evening::playFirstThatCanBe(Rotation next) {
    // The second time that the rotation comes round, all of it has been tried.
    for (int rounds = 0; rounds < 2; rounds += next.advance(std::nullopt) ? 0 : 1) {
        const Result<> played = play(next);
        if (played) {
            return;
        }
        printMessage(inFile(next.current().name(), played.error()));
    }
    QCoreApplication::exit(Failed);
}

Result<> Evening::close() {
    Result<> kept = keep();
    if (kept && m_server.lobby().isPlaying) {
        tellOfSave();
    }
    return kept;
}

Result<> Evening::keep() {
    std::optional<Match> match = m_server.copyOfMatch();
    return !match || m_autosave->isUpToDate(*match)
               ? Result<>()
               : m_autosave->keep(Checkpoint::of(*match, m_server.replay().value_or(Replay())));
}

void Evening::tellOfSave() {
    if (const QString& path = m_autosave->savePath(); !path.isEmpty()) {
        tell(phrase("Server", "The match is saved. To go on with it, give this as LEVEL: %1").arg(path));
    }
}

} // namespace gridfire::server
