#include "app/desktop/gallery/levels/LevelDetails.h"

#include "app/desktop/WindowSize.h"
#include "app/desktop/gallery/levels/LevelCards.h"
#include "gamecore/store/text/Descriptions.h"
#include "gamecore/store/text/Translate.h"
#include "ui/clears/ProofCache.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

namespace gridfire {
namespace {

constexpr QSize detailsPictureSize{284, 214};
constexpr int detailsMargin = 14;
constexpr int maxDetailsLetters = 260;

} // namespace

LevelDetails::LevelDetails(const Library& library, Form form)
    : m_library(library), m_form(form), m_picture(makeLabel()), m_name(makeLabel({}, "heading")),
      m_facts(makeWrappedLabel({}, "dim")), m_description(makeWrappedLabel()), m_trouble(makeWrappedLabel({}, "alert")),
      m_play(addButton("play", "play", tr("Play"), true)), m_run(addButton("run", "run", tr("Set out"), true)),
      m_alone(addButton("alone", "play", tr("Play only this room"))), m_host(addButton("host", "host", tr("Host"))),
      m_edit(addButton("edit", "edit", tr("Edit"))) {
    setProperty("role", "panel");
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_facts->setObjectName("levelFacts");
    connect(&ProofCache::instance(), &ProofCache::judged, this, &LevelDetails::showFacts);
    m_trouble->setObjectName("trouble");
    m_run->setToolTip(tr("Start a run through many rooms"));
    m_host->setToolTip(tr("Play it with friends at other computers"));
    if (form == Form::Bar) {
        for (QWidget* unused : std::array<QWidget*, 2>{m_picture, m_description}) {
            unused->setParent(this);
            unused->hide();
        }
        makeRow({{makeColumn({m_name, m_facts, m_trouble}, {.spacing = 0}), 1}, m_edit, m_host, m_alone, m_run, m_play},
                {this, QMargins(detailsMargin, 8, 10, 8)});
        return;
    }
    setFixedWidth(detailsPictureSize.width() + (2 * detailsMargin));
    m_picture->setMinimumHeight(detailsPictureSize.height() / 2); // a low window crops it
    m_picture->setAlignment(Qt::AlignCenter);
    m_description->setAlignment(Qt::AlignTop);
    m_description->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    makeColumn({m_picture,
                m_name,
                m_facts,
                m_trouble,
                {m_description, 1},
                makeRow({{m_play, 1}, {m_run, 1}, m_host}),
                m_alone,
                makeRow({m_edit, addButton("export", "export", tr("Export"))})},
               {this, QMargins() + detailsMargin});
}

QPushButton* LevelDetails::addButton(const QString& name, const QString& command, const QString& text, bool isMain) {
    // The commands are copied, since running one may replace them.
    const auto run = [this, command] { runCommand(Commands(m_commands), command); };
    QPushButton* button = makeButton(name, text, run, isMain && m_form == Form::Panel ? "primary" : nullptr);
    m_buttons.emplace_back(button, command);
    return button;
}

void LevelDetails::runUsualCommand() {
    QPushButton* main = m_run->isHidden() ? m_play : m_run;
    (main->isEnabled() ? main : m_edit)->click();
}

QString LevelDetails::showPicture(const LibraryEntry* first) {
    m_picture->clear();
    if (first == nullptr) {
        return {};
    }
    const Result<LoadedLevel> loaded = m_library.load(*first);
    if (!loaded) {
        m_picture->setPixmap(icon("broken").pixmap({96, 96}, devicePixelRatio()));
        return describeDamage(loaded.error(), m_library);
    }
    const Game& game = m_library.catalog().gameOf(loaded->level);
    ProofCache::instance().request(first->digest, game, loaded->level);
    if (m_form == Form::Panel) {
        const QSize size =
            detailsPictureSize.scaled(minimumWidth() - (2 * detailsMargin), QWIDGETSIZE_MAX, Qt::KeepAspectRatio);
        m_picture->setPixmap(thumbnailOf(loaded->level, game, size, devicePixelRatio(), Slant::Tilted));
    }
    const std::optional<Phrase> trouble = troubleOf(loaded->level, game);
    return trouble && m_paths.size() == 1 ? translate(*trouble) : QString();
}

void LevelDetails::showFacts() {
    const LibraryEntry* level = m_paths.size() == 1 ? m_library.findByPath(m_paths.front()) : nullptr;
    if (level == nullptr) {
        return;
    }
    QStringList facts{factsOf(*level)};
    if (const std::optional<ProofLine> proof = ProofCache::instance().find(level->digest)) {
        facts += translate(proof->headline);
    }
    m_facts->setText(facts.join(m_form == Form::Panel ? "\n" : " · "));
}

void LevelDetails::showSelection(const QStringList& paths, Commands commands) {
    m_paths = paths;
    m_commands = std::move(commands);
    const LibraryEntry* first = m_library.findByPath(paths.value(0));
    const int count = first != nullptr ? static_cast<int>(paths.size()) : 0;
    const bool isRoom = first != nullptr && first->role != nullptr;
    const QString trouble = showPicture(first);
    setVisible(count > 0);
    if (count == 1) {
        m_name->setText(m_name->fontMetrics().elidedText(shortened(shownNameOf(*first)), Qt::ElideRight,
                                                         detailsPictureSize.width()));
        showFacts();
        m_description->setText(shortened(descriptionOf(*first), maxDetailsLetters));
    } else {
        m_name->setText(countOfLevels(count));
        m_facts->setText(isRoom ? tr("Dealt as one dungeon, or exported as one pack.")
                                : tr("Played in turn, or exported as one pack."));
        m_description->clear();
    }
    m_trouble->setText(shortened(trouble, maxDetailsLetters));
    m_trouble->setVisible(!trouble.isEmpty());

    for (const auto& [button, command] : m_buttons) {
        const bool plays = button == m_play || button == m_run || button == m_alone || button == m_host;
        button->setEnabled(findEnabled(m_commands, command) != nullptr && (!plays || trouble.isEmpty()));
    }
    m_play->setVisible(!isRoom);
    m_run->setVisible(isRoom && (m_form == Form::Panel || count > 1));
    m_alone->setVisible(isRoom && count == 1);
    m_edit->setText(count == 1 && first->isBuiltIn ? tr("Edit a copy") : tr("Edit"));
    if (m_form == Form::Bar) {
        m_play->setText(count == 1 ? tr("Play this level") : tr("Play these levels"));
    }
}

void LevelDetails::resizeEvent(QResizeEvent* /*event*/) {
    const int wanted = qRound(detailsPictureSize.width() * zoomOf(*this)) + (2 * detailsMargin);
    if (m_form == Form::Panel && wanted != minimumWidth()) {
        setFixedWidth(wanted);
        showPicture(m_library.findByPath(m_paths.value(0)));
    }
}

} // namespace gridfire
