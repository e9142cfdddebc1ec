#pragma once

#include "app/desktop/gallery/Command.h"
#include "gamecore/model/Game.h"

#include <QCoreApplication>

namespace gridfire {

/// Whose hero it is: that of the person with these controls, or of the bot in this seat.
struct HeroOwner {
    Seat number{};
    bool isBot = false;
};

/// Returns the id of the hero that was last chosen for this owner. It is empty if there is none, or if that is locked.
std::string rememberedHero(const GameInfo& game, HeroOwner owner, const std::vector<std::string>& locked);
void rememberHero(const GameInfo& game, HeroOwner owner, const std::string& id);

/// The choice of one seat's hero, on a set-up page or in a lobby.
struct HeroChoice {
    const Game* game = nullptr;
    QString playerName;
    int team = 0;
    std::string current;
    std::vector<std::string> locked;
    std::function<void(const std::string&)> choose;

    /// `way` is -1 or 1.
    bool canStep(int way) const;
    /// Chooses the next hero that way who is not locked, and returns whether there is one.
    bool step(int way) const;
    /// Returns the command that opens a dialog with all heroes over this page.
    Command command(QWidget& page) const;

private:
    Q_DECLARE_TR_FUNCTIONS(HeroChoice)
};

} // namespace gridfire
