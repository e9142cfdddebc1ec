#pragma once

#include "gamecore/net/Client.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;

namespace gridfire {

class Hosting;

/// The foot of the lobby: the picture of what is played, and its rules, which the host sets and the others read.
class ProgrammeBar final : public QFrame {
    Q_OBJECT

public:
    /// `hosting` is null unless this computer is the host. `mainButton` goes at its end.
    ProgrammeBar(const net::Client& client, const Hosting* hosting, QWidget* mainButton);

private:
    void showPicture();
    void showRules();
    void showWords();

    const net::Client& m_client;
    const Hosting* m_hosting;
    QLabel* m_picture;
    QLabel* m_facts;
    QLabel* m_goal;
    QLabel* m_levels;
    QWidget* m_words;
    QHBoxLayout* m_row;
};

} // namespace gridfire
