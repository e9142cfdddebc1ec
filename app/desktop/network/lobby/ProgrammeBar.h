#pragma once

#include "app/desktop/setup/FootPanel.h"
#include "gamecore/net/Client.h"

namespace gridfire {

class Hosting;
class Library;
class MatchForm;

/// The foot of the lobby: the picture of what is played, and its rules, which the host sets and the others read.
class ProgrammeBar final : public FootPanel {
    Q_OBJECT

public:
    /// `hosting` is null unless this computer is the host. `mainButton` goes at its end.
    ProgrammeBar(const net::Client& client, const Library& library, const Hosting* hosting, QWidget* mainButton);

private:
    void showHostsRules();
    /// A guest sees the host's form if that has modes, and else only words.
    void showGuestsRules();
    void refresh();

    const net::Client& m_client;
    const Library& m_library;
    const Hosting* m_hosting;
    QLabel* m_facts;
    QLabel* m_goal;
    QLabel* m_levels;
    QWidget* m_words;
    MatchForm* m_guestsForm = nullptr;
    /// That form was made for this game, and for so many levels.
    std::pair<const Game*, std::size_t> m_formKind;
};

} // namespace gridfire
