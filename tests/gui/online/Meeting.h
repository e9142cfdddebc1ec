#pragma once

#include "app/desktop/network/NetworkPage.h"
#include "app/desktop/network/lobby/LobbyPage.h"
#include "tests/gui/support/Browsing.h"

/// What users do to play together. Their launchers are in one process, and meet on loopback.
namespace gridfire::test {

/// A launcher with a library of its own. Settings and progress are those of the computer that was made last.
struct Laptop {
    explicit Laptop(const std::optional<Level>& own = {}) : installed(own ? install(*own) : QString()) {}
    /// `prepare` fills its home before the program starts.
    explicit Laptop(const std::function<QString()>& prepare) : installed(prepare()) {}

    void use() { activate(program.launcher); }

    Home home;
    QString installed;
    Program program;
};

/// Waits for a label, or a button such as a seat's card, to say this.
void waitForText(const QString& name, const QString& text);
/// Clicks a button that opens a menu, and then the item.
void pickFromMenu(const QString& button, const QString& item);
void pickFromOpenMenu(const QString& item);

/// From the page Host, as Ann.
void openLobby(const QString& password = {});
/// Hosts a level, to be played to one win.
void hostLevel(const QString& game, const QString& level, const QString& password = {});
/// Hosts a level in a window to which every guest is at another computer.
std::unique_ptr<NetworkPage> hostStrangers(Program& program, const Level& level);
/// Clicks Copy, and returns the invitation.
QString copyInvitation();
/// From the host's lobby.
void changeToLevel(const QString& game, const QString& level);
void changeToPack(const QString& pack);

/// Leaves the page Join with the host's game selected.
void findHost(const QString& name);
void joinBySearch(const QString& name);
void joinByPasting(const QString& name);

void waitInMatch(const std::function<bool()>& holds, const char* what);
/// Returns the title of the result.
QString waitForPanel();
/// The player in the active window gives up a game of Lasers.
void resignGame();

} // namespace gridfire::test
