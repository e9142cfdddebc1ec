#pragma once

#include "editor/panels/OptionSections.h"
#include "gamecore/model/Game.h"

#include <QPixmap>

class QMenu;

/// What the editor's help says. It is gathered from the menus and the game's schema, so it cannot fall behind them.
namespace gridfire {

class Theme;

struct HelpEntry {
    /// The picture and the keys may be empty.
    QPixmap picture;
    QString title;
    QString keys;
    QString text;
};

struct HelpTopic {
    QString title;
    std::vector<HelpEntry> entries;
};

inline constexpr int helpPictureSide = 28;

/// Lists the menu's commands that have a key or an explanation, which is an action's "What's this?" text.
HelpTopic helpOnMenu(const QMenu& menu, qreal pixelRatio);
/// Lists what the mouse and the keys do on the canvas, which no menu shows.
HelpTopic helpOnCanvas();
/// Says how to give a level a goal, wires, waves and, if the schema has them, own monsters.
HelpTopic helpOnMissions(const Schema& schema);
HelpTopic helpOnPuzzles();
HelpTopic helpOnBattles();
HelpTopic helpOnOptions(const OptionSection& section);
/// Lists the game's terrain, objects and items. Topics without entries are left out.
std::vector<HelpTopic> helpOnPalette(const Game& game, const Theme& theme, qreal pixelRatio);

/// Keeps the entries that have each of the words, in any letter case, in themselves or in their topic's title.
std::vector<HelpTopic> searchHelp(std::vector<HelpTopic> topics, const QString& words);

} // namespace gridfire
