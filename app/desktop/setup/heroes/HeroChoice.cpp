#include "app/desktop/setup/heroes/HeroChoice.h"

#include "app/desktop/setup/SetupSettings.h"
#include "app/desktop/setup/heroes/HeroDialog.h"
#include "gamecore/present/Heroes.h"
#include "gamecore/store/io/Settings.h"

namespace gridfire {
namespace {

QString heroSettingOf(const GameInfo& game, HeroOwner owner) {
    return setupSettingOf(game, (owner.isBot ? "botHero" : "hero") + QString::number(numberOf(owner.number)));
}

} // namespace

std::string rememberedHero(const GameInfo& game, HeroOwner owner, const std::vector<std::string>& locked) {
    const std::string id = UserSettings().value(heroSettingOf(game, owner)).toString().toStdString();
    return findHero(game, id) != nullptr && std::ranges::count(locked, id) == 0 ? id : std::string();
}

void rememberHero(const GameInfo& game, HeroOwner owner, const std::string& id) {
    UserSettings().setValue(heroSettingOf(game, owner), toQString(id));
}

bool HeroChoice::canStep(int way) const {
    return heroBeside(game->info(), current, way, locked) != nullptr;
}

bool HeroChoice::step(int way) const {
    const Keyword* next = heroBeside(game->info(), current, way, locked);
    if (next != nullptr) {
        choose(next->id);
    }
    return next != nullptr;
}

Command HeroChoice::command(QWidget& page) const {
    return {"hero", "team", tr("Choose a hero…"), true,
            [&page, choice = *this] { (new HeroDialog(choice, page))->open(); }};
}

} // namespace gridfire
