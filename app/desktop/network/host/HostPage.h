#pragma once

#include "app/desktop/Page.h"
#include "app/desktop/network/host/Hosting.h"

class QLineEdit;
class QSpinBox;

namespace gridfire {

class NameCard;
class Tile;

/// Asks the host's name, where the friends are and by which rules they play, and opens the server.
class HostPage final : public Page {
    Q_OBJECT

public:
    using Opened = std::function<void(std::unique_ptr<Hosting> hosting, const std::string& name)>;

    HostPage(HostChoice choice, const Library& library, const PlayContext& context, Opened onOpened);

private:
    Tile* makeReachTile(const QString& name, const QString& poster, bool isOverInternet);
    void chooseReach(bool isOverInternet);
    QWidget* makeOptions();
    QWidget* makeFoot();
    net::ServerOptions serverOptions() const;
    void open();
    void complain(const Phrase& cause);

    HostChoice m_choice;
    const Library& m_library;
    PlayContext m_context;
    Opened m_onOpened;
    NameCard* m_name;
    Tile* m_nearby;
    Tile* m_anywhere;
    QLabel* m_hint;
    QLabel* m_complaint;
    QLineEdit* m_password;
    QSpinBox* m_port;
    QPushButton* m_isListed;
    QPushButton* m_open;
};

} // namespace gridfire
