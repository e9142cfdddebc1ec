#include "app/desktop/gallery/levels/RoomFilter.h"

#include "app/desktop/gallery/Command.h"
#include "app/desktop/setup/rules/Switches.h"
#include "gamecore/model/parts/Rooms.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QButtonGroup>

namespace gridfire {

RoomFilter::RoomFilter()
    : m_themes(new QButtonGroup(this)), m_chips(makeRow({}, {.spacing = 3})),
      m_roleButton(makeButton("roomRole", {}, [this] { askForRole(); }, "chip")) {
    m_roleButton->setIcon(icon("chevron-down"));
    m_roleButton->setFocusPolicy(Qt::TabFocus);
    makeRow({m_chips, stretch(1), m_roleButton}, {this, QMargins(5, 2, 16, 0), 3});
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void RoomFilter::showGame(const Game* game) {
    const bool hasRooms = game != nullptr && game->info().parts.find<part::Deck>() != nullptr;
    setVisible(hasRooms);
    if (std::exchange(m_game, game) == game) {
        return;
    }
    qDeleteAll(m_themes->buttons());
    if (hasRooms) {
        addThemeChip({}, tr("All"));
        for (const Keyword& theme : game->info().schema.themes) {
            addThemeChip(theme.id, translate(theme.label));
        }
    }
    widen();
}

void RoomFilter::widen() {
    m_theme.clear();
    setRole(nullptr);
    if (!m_themes->buttons().isEmpty()) {
        m_themes->buttons().front()->setChecked(true);
    }
}

void RoomFilter::addThemeChip(const std::string& id, const QString& label) {
    QPushButton* chip = makeChip("rooms." + toQString(id), label, [this, id] {
        m_theme = id;
        Q_EMIT changed();
    });
    // A click leaves the focus with the levels, where Enter plays.
    chip->setFocusPolicy(Qt::TabFocus);
    m_themes->addButton(chip);
    m_chips->addWidget(chip);
}

void RoomFilter::setRole(const Keyword* role) {
    m_role = role;
    m_roleButton->setText(role != nullptr ? translate(role->label) : tr("Every role"));
}

void RoomFilter::askForRole() {
    Commands commands;
    const auto offer = [&](const Keyword* role, const QString& label) {
        commands.push_back({"role." + (role != nullptr ? toQString(role->id) : QString()),
                            role == m_role ? "check" : "grid", label, true, [this, role] {
                                setRole(role);
                                Q_EMIT changed();
                            }});
    };
    offer(nullptr, tr("Every role"));
    const GameInfo& game = m_game->info();
    for (const Keyword& role : game.schema.keywordsOf(game.parts.get<part::Deck>().roleOption)) {
        offer(&role, translate(role.label));
    }
    showMenu(*m_roleButton, commands, m_roleButton->mapToGlobal(m_roleButton->rect().bottomLeft()));
}

bool RoomFilter::passes(const LibraryEntry& level) const {
    if (!isNarrowed()) {
        return true;
    }
    // A level whose theme is not one of the game's is drawn in the first, or in its pack's own.
    const std::vector<Keyword>& themes = m_game->info().schema.themes;
    const std::string& theme = findById(themes, level.theme) != nullptr ? level.theme : themes.front().id;
    return (m_theme.empty() || theme == m_theme) && (m_role == nullptr || level.role == m_role);
}

} // namespace gridfire
