#include "app/server/ServerAutosave.h"

#include "app/common/Program.h"

namespace gridfire::server {

ServerAutosave::ServerAutosave(const net::Server& server, const Catalog& catalog, QString savePath)
    : m_server(server), m_autosave(catalog, std::move(savePath)) {
    // The timer starts with the match, so that nothing wakes a server that is waiting for players.
    QObject::connect(&server, &net::Server::roundStarted, &m_timer, [this] {
        if (!m_timer.isActive()) {
            m_timer.start(autosaveInterval);
        }
    });
    QObject::connect(&m_timer, &QTimer::timeout, [this] {
        if (const Result<QString> kept = keep(); !kept) {
            printMessage(kept.error());
        }
    });
}

Result<QString> ServerAutosave::keep() {
    std::optional<Match> match = m_server.copyOfMatch();
    if (!match) {
        return QString();
    }
    const Result<> kept = m_autosave.isUpToDate(*match)
                              ? Result<>()
                              : m_autosave.keep(Checkpoint::of(*match, m_server.replay().value_or(Replay())));
    return kept ? Result<QString>(m_autosave.savePath()) : failure(kept.error());
}

} // namespace gridfire::server
