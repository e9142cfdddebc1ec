#include "app/desktop/network/join/NearbyGames.h"

#include "app/desktop/gallery/CardGrid.h"
#include "app/desktop/home/Poster.h"
#include "gamecore/net/Endpoint.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

namespace gridfire {

class NearbyGames::Cards final : public CardModel {
public:
    explicit Cards(const Catalog& catalog) : m_catalog(catalog) {}

    void show(std::vector<net::FoundServer> servers) {
        m_servers = std::move(servers);
        std::vector<Row> rows;
        for (const net::FoundServer& server : m_servers) {
            const QString address = toQString(net::Endpoint::of(server.address, server.port).text());
            rows.push_back({address, server.isSameVersion ? toQString(server.title) : address, toQString(server.game)});
        }
        setRows(std::move(rows));
    }

    Card cardAt(int row) const override {
        const net::FoundServer& server = m_servers[row];
        Card card{.title = rowAt(row).name, .hasMenu = false};
        if (!server.isSameVersion) {
            card.damage = NearbyGames::tr("Another version of Gridfire");
            return card;
        }
        const Game* game = m_catalog.find(server.game);
        card.subtitle = (game != nullptr ? translate(game->info().title) : toQString(server.game)) + " · " +
                        toQString(server.level);
        card.count = NearbyGames::tr("%1 of %2 seats").arg(server.players).arg(server.capacity);
        if (server.isPlaying) {
            card.marks.push_back({NearbyGames::tr("Playing"), colour::success});
        }
        if (server.needsPassword) {
            card.marks.push_back({NearbyGames::tr("Password"), colour::accent});
        }
        return card;
    }

    Artwork draw(int row, QSize size, qreal pixelRatio) const override {
        const bool isKnown = m_catalog.find(m_servers[row].game) != nullptr;
        return {
            Poster(isKnown ? rowAt(row).stamp : QString("online"), m_catalog).draw(size, size.height(), pixelRatio)};
    }

private:
    const Catalog& m_catalog;
    std::vector<net::FoundServer> m_servers;
};

NearbyGames::NearbyGames(const Catalog& catalog, const PlayContext& context)
    : m_loopbackPort(context.loopbackSearchPort), m_cards(new Cards(catalog)),
      m_grid(new CardGrid(m_cards, {176, 110})) {
    setProperty("role", "panel");
    m_grid->setObjectName("servers");
    m_grid->setAccessibleName(tr("Games that were found"));
    m_grid->setFocusPolicy(Qt::NoFocus);
    m_grid->setEmpty({.title = tr("In the same home?"),
                      .hint = tr("Then you need no invitation. Nothing is sent until you search."),
                      .picture = Poster("nearby", catalog).vignette(devicePixelRatio())});
    connect(m_grid, &CardGrid::selected, this, [this] {
        if (selection() != nullptr) {
            Q_EMIT selected(m_grid->selection().front());
        }
    });
    connect(m_grid, &CardGrid::opened, this, [this] {
        if (const net::FoundServer* server = selection()) {
            Q_EMIT selected(m_grid->selection().front());
            Q_EMIT opened(*server);
        }
    });
    connect(&m_search, &net::Search::found, this, &NearbyGames::showFound);
    m_searchTime.setSingleShot(true);
    connect(&m_searchTime, &QTimer::timeout, this, [this] {
        m_grid->setEmpty({tr("No game was found."),
                          tr("Has the host opened the lobby? A firewall may hide it. Then ask for the invitation.")});
    });
    QPushButton* button = makeButton("search", tr("Search the local network"), [this] { search(); });
    makeColumn({makeRow({{makeLabel(tr("Games nearby"), "heading"), 1}, button}), {m_grid, 1}},
               {this, QMargins(14, 10, 14, 6), 2});
}

void NearbyGames::search() {
    constexpr std::chrono::milliseconds answerTime{1200};
    const bool hasAsked = m_loopbackPort ? m_search.ask({QHostAddress::LocalHost}, *m_loopbackPort)
                                         : m_search.ask(net::Search::localNetworks());
    showFound();
    m_grid->setEmpty({hasAsked ? tr("Searching…") : tr("This computer is on no network.")});
    if (hasAsked) {
        m_searchTime.start(answerTime);
    }
}

void NearbyGames::showFound() {
    m_searchTime.stop();
    m_cards->show(m_search.servers());
    m_grid->setFocusPolicy(m_search.servers().empty() ? Qt::NoFocus : Qt::StrongFocus);
    if (m_search.servers().size() == 1) {
        m_grid->setFocus();
    }
}

const net::FoundServer* NearbyGames::selection() const {
    const int row = m_cards->rowOf(m_grid->selection().value(0));
    return row >= 0 && row < std::ssize(m_search.servers()) ? &m_search.servers()[row] : nullptr;
}

} // namespace gridfire
