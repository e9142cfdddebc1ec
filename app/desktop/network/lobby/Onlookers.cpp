#include "app/desktop/network/lobby/Onlookers.h"

#include "app/desktop/network/lobby/SeatCommands.h"
#include "gamecore/store/text/Translate.h"
#include "ui/network/Connection.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

namespace gridfire {

Onlookers::Onlookers(const net::Client& client, const SeatCommands& commands, QWidget* parent)
    : QWidget(parent), m_client(client), m_commands(commands) {
    constexpr int buttonCount = 3;
    QHBoxLayout* row = makeRow({}, {this, QMargins(), 4});
    for (int place = 0; place < buttonCount; ++place) {
        QPushButton* button =
            makeButton("onlooker" + QString::number(place + 1), {}, [this, place] { showCommands(place); }, "small");
        button->setMinimumWidth(1);
        row->addWidget(m_buttons.emplace_back(button));
    }
    row->addStretch();
    connect(&client, &net::Client::lobbyChanged, this, &Onlookers::refresh);
    connect(&client, &net::Client::linesChanged, this, &Onlookers::refresh);
    refresh();
}

std::vector<Onlookers::Entry> Onlookers::entries() const {
    const net::Lobby& lobby = m_client.lobby();
    std::vector<Entry> all;
    all.reserve(lobby.waiting.size() + lobby.spectators.size());
    for (const net::WaitingPerson& person : lobby.waiting) {
        all.push_back({person.computer, toQString(person.name), true});
    }
    for (const net::Spectator& spectator : lobby.spectators) {
        if (std::ranges::count(lobby.waiting, spectator.computer, &net::WaitingPerson::computer) == 0) {
            all.push_back({spectator.computer, spectator.name.empty() ? tr("Somebody") : toQString(spectator.name)});
        }
    }
    return all;
}

QString Onlookers::textOf(const Entry& entry) const {
    QString text = (entry.isWaiting ? tr("%1 waits for a seat") : tr("%1 watches")).arg(entry.name);
    if (const std::optional<Delay> delay = delayOf(m_client, entry.computer)) {
        text += " · " + delay->text();
    }
    return text.replace('&', "&&");
}

void Onlookers::showCommands(int place) {
    const std::vector<Entry> all = entries();
    const bool isLast = place + 1 == std::ssize(m_buttons);
    const bool isCrowd = isLast && all.size() > m_buttons.size();
    Commands commands;
    for (const Entry& entry : all | std::views::drop(place) | std::views::take(isLast ? std::ssize(all) : 1)) {
        if (isCrowd) {
            commands.push_back({"who", "spectate", textOf(entry), false, [] {}, {}, !commands.empty()});
        }
        std::ranges::move(m_commands.forOnlooker(entry.computer, entry.name), std::back_inserter(commands));
    }
    showMenu(*m_buttons[place], commands, m_buttons[place]->mapToGlobal(m_buttons[place]->rect().bottomLeft()));
}

void Onlookers::refresh() {
    const std::vector<Entry> all = entries();
    for (std::size_t place = 0; place < m_buttons.size(); ++place) {
        m_buttons[place]->setVisible(place < all.size());
        if (place < all.size()) {
            m_buttons[place]->setText(textOf(all[place]));
            m_buttons[place]->setIcon(icon(all[place].isWaiting ? "history" : "spectate"));
        }
    }
    if (all.size() > m_buttons.size()) {
        m_buttons.back()->setText(tr("%n more", nullptr, static_cast<int>(all.size() - m_buttons.size()) + 1));
    }
    setVisible(!all.empty());
}

} // namespace gridfire
