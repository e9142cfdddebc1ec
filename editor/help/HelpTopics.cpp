#include "editor/help/HelpTopics.h"

#include "editor/panels/PaletteEntries.h"
#include "editor/panels/PictureList.h"
#include "gamecore/store/text/Translate.h"
#include "ui/view/TerrainPainter.h"

#include <QCoreApplication>
#include <QMenu>

namespace gridfire {
namespace {

struct EditorHelp {
    Q_DECLARE_TR_FUNCTIONS(EditorHelp)
};

QString nameOfKeys(const QList<QKeySequence>& keys) {
    QStringList names;
    for (const QKeySequence& key : keys) {
        names += key.toString(QKeySequence::NativeText);
    }
    return names.join(EditorHelp::tr(" or "));
}

void addCommandsOf(const QMenu& menu, const QString& prefix, qreal pixelRatio, std::vector<HelpEntry>& entries) {
    for (const QAction* action : menu.actions()) {
        // The icon text is the label without its mnemonic.
        const QString title = prefix + action->iconText();
        if (const QMenu* submenu = action->menu()) {
            addCommandsOf(*submenu, title + ": ", pixelRatio, entries);
        } else if (action->isVisible() && (!action->shortcuts().isEmpty() || !action->whatsThis().isEmpty())) {
            constexpr int iconSide = 20;
            entries.push_back({action->icon().pixmap({iconSide, iconSide}, pixelRatio), title,
                               nameOfKeys(action->shortcuts()), action->whatsThis()});
        }
    }
}

} // namespace

HelpTopic helpOnMenu(const QMenu& menu, qreal pixelRatio) {
    HelpTopic topic{menu.menuAction()->iconText()};
    addCommandsOf(menu, {}, pixelRatio, topic.entries);
    return topic;
}

HelpTopic helpOnCanvas() {
    return {EditorHelp::tr("Mouse and keys"),
            {{{},
              EditorHelp::tr("Paint"),
              EditorHelp::tr("Click or drag"),
              EditorHelp::tr("Uses the tool with what is chosen in the palette.")},
             {{},
              EditorHelp::tr("Edit an object"),
              EditorHelp::tr("Click it"),
              EditorHelp::tr("Drag it to move it. With Shift, the brush paints over it.")},
             {{},
              EditorHelp::tr("Straight lines"),
              EditorHelp::tr("Hold Shift"),
              EditorHelp::tr("Drag, or click each corner.")},
             {{},
              EditorHelp::tr("Pick up"),
              EditorHelp::tr("Right-click, or I"),
              EditorHelp::tr("Chooses what is in the cell.")},
             {{},
              EditorHelp::tr("Capture a stamp"),
              EditorHelp::tr("Right-drag"),
              EditorHelp::tr("The brush then puts down all of it.")},
             {{},
              EditorHelp::tr("Pan"),
              EditorHelp::tr("Middle-drag"),
              EditorHelp::tr("Or hold Space and drag, or turn the wheel.")},
             {{}, EditorHelp::tr("Zoom"), EditorHelp::tr("Ctrl+wheel"), {}},
             {{},
              EditorHelp::tr("Move the cursor"),
              EditorHelp::tr("Arrows"),
              EditorHelp::tr("With Ctrl it moves five cells. With Shift it drags.")},
             {{}, EditorHelp::tr("Click at the cursor"), nameOfKeys({Qt::Key_Return}), {}},
             {{},
              EditorHelp::tr("Cancel"),
              nameOfKeys({Qt::Key_Escape}),
              EditorHelp::tr("Drops the stroke, the selection or the stamp.")}}};
}

std::vector<HelpTopic> helpOnPalette(const Game& game, const Theme& theme, qreal pixelRatio) {
    const Schema& schema = game.info().schema;
    HelpTopic terrain{EditorHelp::tr("Terrain")};
    TerrainPainter tiles(theme, {qRound(helpPictureSide * pixelRatio), pixelRatio});
    for (const TerrainKind& kind : schema.terrain) {
        terrain.entries.push_back({tiles.sample(kind.symbol), translate(kind.label), {}, translate(kind.hint)});
    }
    std::vector<HelpTopic> topics{terrain};
    const auto entryOf = [&](const LevelObject& object, const Phrase& label, const Phrase& hint) {
        return HelpEntry{
            palettePictureOf(object, game, theme, helpPictureSide, pixelRatio), translate(label), {}, translate(hint)};
    };
    for (const PaletteEntry& entry : paletteEntriesOf(game)) {
        if (const auto* object = std::get_if<LevelObject>(&entry.paint)) {
            if (topics.back().title != translate(entry.heading)) {
                topics.push_back({translate(entry.heading)});
            }
            topics.back().entries.push_back(entryOf(*object, entry.label, entry.hint));
        }
    }
    return searchHelp(std::move(topics), {});
}

HelpTopic helpOnMissions(const Schema& schema) {
    const auto entry = [](const QString& title, const QString& keys, const QString& text) {
        return HelpEntry{{}, title, keys, text};
    };
    HelpTopic topic{
        EditorHelp::tr("Missions"),
        {entry(
             EditorHelp::tr("Set a goal"), {},
             EditorHelp::tr("Choose it under Round in the Level panel. The limits and the seed then appear below it.")),
         entry(EditorHelp::tr("Hide a thing"), {},
               EditorHelp::tr("Put a key, a gem or an exit on a box, or paint a box over it.")),
         entry(EditorHelp::tr("Join two things"), nameOfKeys({Qt::Key_W}),
               EditorHelp::tr("Drag from a plate to a gate, or click both. The arrow points at what is worked.")),
         entry(EditorHelp::tr("Cut a wire"), nameOfKeys({Qt::Key_W}),
               EditorHelp::tr("Click it, draw it again, or choose Cut in the Inspector.")),
         entry(
             EditorHelp::tr("Circuits"), {},
             EditorHelp::tr(
                 "Wires that meet share a colour, and each of their sources works each of their receivers. A relay keeps two circuits apart.")),
         entry(
             EditorHelp::tr("Waves"), nameOfKeys({Qt::Key_G}),
             EditorHelp::tr(
                 "Drag out two zones, and wire the first to the second. The second appears when the first is gone."))}};
    if (!schema.speciesProperties.empty()) {
        topic.entries.push_back(entry(
            EditorHelp::tr("Own monsters"), nameOfKeys({Qt::CTRL | Qt::Key_M}),
            EditorHelp::tr("Make them in the workshop. The palette also offers those of the pack's other levels.")));
    }
    return topic;
}

HelpTopic helpOnPuzzles() {
    return {EditorHelp::tr("Puzzles"),
            {{{},
              EditorHelp::tr("Make a puzzle"),
              {},
              EditorHelp::tr("Set the moves to win in, in the Level panel. That also switches the symmetry off.")},
             {{},
              EditorHelp::tr("Check a puzzle"),
              {},
              EditorHelp::tr(
                  "Every defence is tried after each edit. Problems says if there is no solution, or a shorter one.")},
             {{},
              EditorHelp::tr("See the solution"),
              nameOfKeys({Qt::Key_F8}),
              EditorHelp::tr("Solve numbers the moves on the board.")}}};
}

HelpTopic helpOnBattles() {
    const auto entry = [](const QString& title, const QString& keys, const QString& text) {
        return HelpEntry{{}, title, keys, text};
    };
    return {EditorHelp::tr("Battles"),
            {entry(EditorHelp::tr("Set a mode"), {},
                   EditorHelp::tr("Choose it under Round in the Level panel. F5 and the playtest then play it.")),
             entry(EditorHelp::tr("Make teams"), {},
                   EditorHelp::tr("Click a start, and then a team in the Inspector. Its mirror image joins the other "
                                  "side. The check box under Battle in the Level panel makes two teams at once.")),
             entry(EditorHelp::tr("Paint timed walls"), {},
                   EditorHelp::tr("Choose Timed wall in the palette, set its times below, and paint with any tool. Red "
                                  "marks those that come, and green those that go. The number is in seconds.")),
             entry(EditorHelp::tr("Erase timed walls"), nameOfKeys({Qt::Key_E}),
                   EditorHelp::tr("A stroke that begins on one takes away only timed walls.")),
             entry(EditorHelp::tr("Retime or move many timed walls"), nameOfKeys({Qt::Key_S}),
                   EditorHelp::tr("Click one to select all with its times, or select a rectangle. The Inspector then "
                                  "changes them together.")),
             entry(EditorHelp::tr("Objects that share a cell"), nameOfKeys({Qt::Key_V}),
                   EditorHelp::tr("Each click selects the next one. Drag a start onto another to make them share."))}};
}

HelpTopic helpOnOptions(const OptionSection& section) {
    HelpTopic topic{EditorHelp::tr("Options: %1").arg(translate(section.heading))};
    for (const PropertySpec& spec : section.specs) {
        QStringList choices;
        if (const auto* type = std::get_if<KeywordType>(&spec.type)) {
            for (const Keyword& keyword : type->keywords) {
                choices += translate(keyword.label);
            }
        }
        const QString list = choices.size() > 1 ? EditorHelp::tr("Choices: %1.").arg(choices.join(", ")) : QString();
        topic.entries.push_back({{}, translate(spec.label), {}, (translate(spec.hint) + ' ' + list).trimmed()});
    }
    return topic;
}

std::vector<HelpTopic> searchHelp(std::vector<HelpTopic> topics, const QString& words) {
    for (HelpTopic& topic : topics) {
        std::erase_if(topic.entries, [&](const HelpEntry& entry) {
            return !hasAllWords(QStringList{topic.title, entry.title, entry.keys, entry.text}.join(' '), words);
        });
    }
    std::erase_if(topics, [](const HelpTopic& topic) { return topic.entries.empty(); });
    return topics;
}

} // namespace gridfire
