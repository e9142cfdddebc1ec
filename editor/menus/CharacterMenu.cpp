#include "editor/menus/CharacterMenu.h"

#include "editor/menus/Commands.h"
#include "gamecore/model/parts/Characters.h"
#include "gamecore/store/io/Settings.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

#include <QActionGroup>

namespace gridfire {

CharacterMenu* CharacterMenu::makeFor(const Game& game, QWidget* parent) {
    const auto* characters = game.info().parts.find<part::Characters>();
    return characters != nullptr && characters->differInPlay ? new CharacterMenu(game, characters->all, parent)
                                                             : nullptr;
}

CharacterMenu::CharacterMenu(const Game& game, const std::vector<Keyword>& characters, QWidget* parent)
    : QMenu(tr("Play &as"), parent) {
    constexpr int pictureSide = 32;
    menuAction()->setObjectName("playAs");
    setProperty("role", "commands");
    setToolTipsVisible(true);
    const QString key = "editor/character/" + toQString(game.info().id);
    const Keyword* stored = findById(characters, UserSettings().value(key).toString().toStdString());
    auto* group = new QActionGroup(this);
    for (const Keyword& character : characters) {
        const QIcon picture(pictureOf(Entity{.look = character.id, .pose = "idle", .team = 1}, Theme::of(game),
                                      pictureSide, devicePixelRatio()));
        const auto choose = [this, &character, picture] {
            m_chosen = character.id;
            setIcon(picture);
            menuAction()->setToolTip(plainToolTip(tr("Play as: %1").arg(translate(character.label))));
        };
        QAction* action =
            addCommand(this, "playAs." + toQString(character.id), translate(character.label), {}, [this, choose, key] {
                choose();
                UserSettings().setValue(key, toQString(m_chosen));
            });
        action->setIcon(picture);
        action->setToolTip(plainToolTip(translate(character.hint)));
        group->addAction(action)->setCheckable(true);
        if (&character == (stored != nullptr ? stored : &characters.front())) {
            action->setChecked(true);
            choose();
        }
    }
}

} // namespace gridfire
