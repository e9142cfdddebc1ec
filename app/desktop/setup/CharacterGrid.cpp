#include "app/desktop/setup/CharacterGrid.h"

#include "app/desktop/setup/rules/Switches.h"
#include "gamecore/model/parts/Characters.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

#include <QDialog>
#include <QGridLayout>

#include <span>

namespace gridfire {

CharacterGrid::CharacterGrid(const Game& game) : m_game(game) {
    constexpr int columns = 5;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    const auto& characters = game.info().parts.get<part::Characters>();
    for (const Keyword& character : characters.differInPlay ? std::span<const Keyword>() : characters.all) {
        auto* button = new PictureButton("character." + toQString(character.id), translate(character.label));
        button->setMinimumSize(104, 96);
        button->setIconSize({72, 72});
        connect(button, &PictureButton::clicked, this, [this, id = character.id] { Q_EMIT chosen(id); });
        grid->addWidget(button, grid->count() / columns, grid->count() % columns);
        m_buttons[character.id] = button;
    }
}

void CharacterGrid::showChosen(const std::string& character, int team) {
    for (const auto& [id, button] : m_buttons) {
        button->setIcon(pictureOfCharacter(m_game, id, team, button->iconSize().width(), devicePixelRatio()));
        button->setChecked(id == character);
    }
}

void askCharacter(QWidget& parent, const QString& title, const Game& game, const std::string& current, int team,
                  const std::function<void(const std::string&)>& onChosen) {
    auto* dialog = new QDialog(&parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(plainTitle(title));
    auto* grid = new CharacterGrid(game);
    grid->showChosen(current, team);
    QObject::connect(grid, &CharacterGrid::chosen, dialog, [dialog, onChosen](const std::string& character) {
        dialog->accept();
        onChosen(character);
    });
    QPushButton* cancel = makeButton("cancel", CharacterGrid::tr("Cancel"), [dialog] { dialog->reject(); });
    makeColumn({makeLabel(shortened(title, 36), "title"), grid, {cancel, 0, Qt::AlignRight}},
               {dialog, QMargins() + 16, 10});
    dialog->open();
}

} // namespace gridfire
