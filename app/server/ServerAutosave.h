#pragma once

#include "gamecore/net/Server.h"
#include "gamecore/store/matches/Autosave.h"

#include <QTimer>

namespace gridfire::server {

/// Keeps the served match and its replay among the user's own, as the launcher does for a match that it hosts.
class ServerAutosave {
public:
    /// The server outlives it. `savePath` is the file that the match was loaded from, if any.
    ServerAutosave(const net::Server& server, const Catalog& catalog, QString savePath);

    /// Gives the path of the save, which is empty if the match has not begun or is over.
    Result<QString> keep();

private:
    const net::Server& m_server;
    Autosave m_autosave;
    QTimer m_timer;
};

} // namespace gridfire::server
