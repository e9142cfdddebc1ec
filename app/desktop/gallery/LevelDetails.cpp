#include "app/desktop/gallery/LevelDetails.h"

#include "app/desktop/gallery/LibraryModel.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Retranslation.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

namespace gridfire {
namespace {

constexpr QSize pictureSize{284, 214};
constexpr int maxTextLetters = 260;

} // namespace

QString factsOf(const LibraryEntry& entry) {
    if (entry.damage) {
        return LevelDetails::tr("Broken file");
    }
    QStringList facts{LevelDetails::tr("%1 × %2").arg(entry.size.width).arg(entry.size.height),
                      entry.role != nullptr ? translate(entry.role->label)
                                            : LevelDetails::tr("%n seat(s)", nullptr, entry.seats)};
    if (entry.isBuiltIn || !entry.author.isEmpty()) {
        facts.push_back(entry.isBuiltIn ? LevelDetails::tr("built in") : shortened(entry.author, 24));
    }
    return facts.join(" · ");
}

LevelDetails::LevelDetails()
    : m_picture(makeLabel()), m_name(makeWrappedLabel({}, "heading")), m_facts(makeWrappedLabel({}, "dim")),
      m_description(makeWrappedLabel()), m_trouble(makeWrappedLabel({}, "alert")),
      m_alone(makeLastingButton("alone", phrase("LevelDetails", "Play only this room"),
                                [this] { Q_EMIT chosen(Command::Play); })) {
    setProperty("role", "panel");
    setFixedWidth(pictureSize.width() + 28);
    m_picture->setMinimumHeight(pictureSize.height() / 2); // a low window crops it
    m_picture->setAlignment(Qt::AlignCenter);
    m_trouble->setObjectName("trouble");
    m_description->setAlignment(Qt::AlignTop);
    m_description->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    QPushButton* play = addButton(Command::Play, "play", phrase("LevelDetails", "Play"), "primary");
    QPushButton* run = addButton(Command::Run, "run", phrase("LevelDetails", "Set out"), "primary");
    run->setIcon(icon("play"));
    setLastingToolTip(*run, phrase("LevelDetails", "Start a run through many rooms"));
    QPushButton* host = addButton(Command::Host, "host", phrase("LevelDetails", "Host"));
    setLastingToolTip(*host, phrase("LevelDetails", "Play it with friends at other computers"));
    host->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    // Its text depends on the selection.
    m_buttons[Command::Edit] = makeButton("edit", {}, [this] { Q_EMIT chosen(Command::Edit); });

    QPushButton* exporter = addButton(Command::Export, "export", phrase("LevelDetails", "Export"));
    QLayout* lesser = makeRow({addButton(Command::Duplicate, "duplicate", phrase("LevelDetails", "Duplicate"), "key"),
                               addButton(Command::Rename, "rename", phrase("LevelDetails", "Rename"), "key"),
                               addButton(Command::Delete, "delete", phrase("LevelDetails", "Delete"), "key")});
    makeColumn({m_picture,
                m_name,
                m_facts,
                m_trouble,
                {m_description, 1},
                makeRow({play, run, host}),
                m_alone,
                makeRow({m_buttons[Command::Edit], exporter}),
                lesser},
               {this, QMargins() + 14});
}

QPushButton* LevelDetails::addButton(Command command, const QString& name, const Phrase& text, const char* role) {
    return m_buttons[command] = makeLastingButton(name, text, [this, command] { Q_EMIT chosen(command); }, role);
}

bool LevelDetails::allows(Command command) const {
    return m_buttons.at(command)->isEnabled();
}

LevelDetails::Command LevelDetails::usualCommand() const {
    if (!allows(Command::Play)) {
        return Command::Edit;
    }
    return m_buttons.at(Command::Run)->isHidden() ? Command::Play : Command::Run;
}

void LevelDetails::showSelection(const std::vector<LibraryEntry>& entries, const Library& library) {
    const bool isSingle = entries.size() == 1;
    const bool areSound = !entries.empty() && std::ranges::none_of(entries, [](const LibraryEntry& entry) {
        return entry.damage.has_value();
    });
    const bool areOwn = !entries.empty() && std::ranges::none_of(entries, &LibraryEntry::isBuiltIn);
    QString trouble;
    const Keyword* role = entries.empty() ? nullptr : entries.front().role;
    m_picture->clear();
    if (!entries.empty()) {
        if (const Result<LoadedLevel> loaded = library.load(entries.front())) {
            const Game& game = library.catalog().gameOf(loaded->level);
            m_picture->setPixmap(thumbnailOf(loaded->level, game, pictureSize, devicePixelRatio(), Slant::Tilted));
            const Problems problems = game.validate(loaded->level);
            if (const Problem* error = firstError(problems); error != nullptr && isSingle) {
                trouble = tr("Unfinished: %1").arg(translate(error->message));
            }
        } else {
            m_picture->setPixmap(icon("broken").pixmap({96, 96}, devicePixelRatio()));
            trouble = translate(loaded.error()).remove(library.levelsFolder() + '/');
        }
    }
    const int count = static_cast<int>(entries.size());
    m_name->setText(isSingle ? m_name->fontMetrics().elidedText(shortened(entries.front().name), Qt::ElideRight,
                                                                pictureSize.width())
                             : (count == 0 ? QString() : tr("%n level(s)", nullptr, count)));
    if (isSingle) {
        m_facts->setText(factsOf(entries.front()));
    } else if (count > 0) {
        m_facts->setText(role != nullptr ? tr("Dealt as one dungeon, or exported as one pack.")
                                         : tr("Played in turn, or exported as one pack."));
    } else {
        m_facts->clear();
    }
    m_description->setText(isSingle ? shortened(descriptionOf(entries.front()), maxTextLetters) : QString());
    m_trouble->setText(shortened(trouble, maxTextLetters));
    m_trouble->setVisible(!trouble.isEmpty());

    for (QPushButton* button : {m_buttons[Command::Play], m_buttons[Command::Run], m_buttons[Command::Host], m_alone}) {
        button->setEnabled(areSound && trouble.isEmpty());
    }
    m_buttons[Command::Play]->setVisible(role == nullptr);
    m_buttons[Command::Run]->setVisible(role != nullptr);
    m_alone->setVisible(role != nullptr && isSingle);
    m_buttons[Command::Edit]->setEnabled(areSound && isSingle);
    m_buttons[Command::Edit]->setText(isSingle && !areOwn ? tr("Edit a copy") : tr("Edit"));
    m_buttons[Command::Export]->setEnabled(areSound);
    m_buttons[Command::Duplicate]->setEnabled(areSound && isSingle);
    m_buttons[Command::Rename]->setEnabled(areSound && isSingle && areOwn);
    m_buttons[Command::Delete]->setEnabled(areOwn);
}

} // namespace gridfire
