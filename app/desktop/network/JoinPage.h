#pragma once

#include "app/desktop/Page.h"
#include "gamecore/net/Client.h"
#include "gamecore/net/Search.h"
#include "ui/play/PlayContext.h"

class QLineEdit;
class QListWidget;

namespace gridfire {

/// Who joins, and where: at an address, or at a server that a search has found.
class JoinPage final : public Page {
    Q_OBJECT

public:
    JoinPage(net::Client& client, const Catalog& catalog, const PlayContext& context);

private:
    QWidget* makeSearch();
    QWidget* makeForm();
    void search();
    void list(const net::FoundServer& server);
    void join(bool plays);
    void tell(const QString& text, bool isTrouble);

    net::Client& m_client;
    const Catalog& m_catalog;
    PlayContext m_context;
    net::Search m_search;
    QTimer m_searchTime;
    QListWidget* m_servers;
    QLabel* m_searchNews;
    QLineEdit* m_name;
    QLineEdit* m_team;
    QLineEdit* m_address;
    QLineEdit* m_password;
    QLabel* m_news;
    QLabel* m_trouble;
    QPushButton* m_stopWaiting = nullptr;
    /// A match that is going on is joined, in case a seat is waiting there, and else watched.
    bool m_watchesIfLate = false;
};

} // namespace gridfire
