#pragma once

#include "gamecore/net/Client.h"

#include <QFrame>

namespace gridfire {

/// All that has been said and has happened at a server, for as long as this computer is there.
class Chat final : public QObject {
    Q_OBJECT

public:
    explicit Chat(net::Client& client);

    /// Makes a box with the lines so far and a focused field to say more. Boxes may come and go: what is half typed
    /// passes from one to the next.
    QFrame* makeBox();
    /// Adds a line that only this computer sees.
    void hear(const QString& line);

Q_SIGNALS:
    void heard(const QString& line);
    void draftChanged(const QString& text);

private:
    net::Client& m_client;
    QStringList m_lines;
    QString m_draft;
};

} // namespace gridfire
