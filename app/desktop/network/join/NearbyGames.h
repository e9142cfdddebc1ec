#pragma once

#include "gamecore/model/Catalog.h"
#include "gamecore/net/Search.h"
#include "ui/play/PlayContext.h"

#include <QFrame>
#include <QTimer>

class QLabel;

namespace gridfire {

class CardGrid;

/// Searches the local network when the user asks, and shows a card for each game that answers.
class NearbyGames final : public QFrame {
    Q_OBJECT

public:
    NearbyGames(const Catalog& catalog, const PlayContext& context);

Q_SIGNALS:
    void selected(const QString& address);
    /// The selected game is to be joined.
    void opened(const gridfire::net::FoundServer& server);

private:
    class Cards;

    void search();
    void showFound();
    const net::FoundServer* selection() const;

    std::optional<std::uint16_t> m_loopbackPort;
    net::Search m_search;
    QTimer m_searchTime;
    Cards* m_cards;
    CardGrid* m_grid;
};

} // namespace gridfire
