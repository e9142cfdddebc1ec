#include "app/desktop/gallery/packs/PackPage.h"

#include "app/desktop/WindowSize.h"
#include "app/desktop/gallery/packs/Cover.h"
#include "app/desktop/gallery/packs/PackCards.h"
#include "app/desktop/gallery/packs/PackCommands.h"
#include "app/desktop/home/Poster.h"
#include "gamecore/store/text/Descriptions.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QProgressBar>

namespace gridfire {
namespace {

constexpr QSize largeCoverSize{290, 186};
constexpr int packPanelMargin = 12;
constexpr int maxPackTextLetters = 300;

} // namespace

PackPage::PackPage(Browser& browser)
    : m_browser(browser), m_levels(browser, LevelDetails::Form::Bar), m_cover(makeLabel()),
      m_name(makeWrappedLabel({}, "heading")), m_facts(makeWrappedLabel({}, "dim")),
      m_count(makeWrappedLabel({}, "dim")), m_progress(new QProgressBar), m_trouble(makeWrappedLabel({}, "alert")),
      m_description(makeWrappedLabel()), m_panel(makeSidePanel()) {
    makeRow({m_panel, {makeColumn({{m_levels.grid(), 1}, m_levels.details()}), 1}}, {this, QMargins()});
    setFocusProxy(m_buttons.at("play"));
}

QPushButton* PackPage::addButton(const QString& command, const QString& text, const char* role) {
    QPushButton* button =
        makeButton(command, text, [this, command] { runCommand(packCommands(m_browser, m_path), command); }, role);
    button->setObjectName(command + "Pack");
    return m_buttons[command] = button;
}

QFrame* PackPage::makeSidePanel() {
    m_cover->setAlignment(Qt::AlignCenter);
    m_cover->setMinimumHeight(largeCoverSize.height() / 2); // a low window crops it
    m_facts->setObjectName("packFacts");
    m_count->setObjectName("packCount");
    m_trouble->setObjectName("packTrouble");
    m_progress->setProperty("role", "thin");
    m_progress->setTextVisible(false);
    m_description->setAlignment(Qt::AlignTop);
    m_description->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    QPushButton* more = makeButton("more", {}, {});
    more->setToolTip(tr("More"));
    more->setAccessibleName(more->toolTip());
    connect(more, &QPushButton::clicked, this, [this, more] {
        showMenu(*more, packCommands(m_browser, m_path), more->mapToGlobal(more->rect().topRight()));
    });
    QPushButton* play = addButton("play", tr("Play"), "primary");
    QPushButton* host = addButton("host", tr("Host"));
    host->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);

    QFrame* panel = makePanel();
    panel->setFixedWidth(largeCoverSize.width() + (2 * packPanelMargin));
    makeColumn({m_cover,
                makeColumn({m_name, m_facts, m_count}, {.spacing = 1}),
                m_progress,
                m_trouble,
                {m_description, 1},
                makeRow({play, host}),
                makeRow({{addButton("edit", tr("Edit")), 1}, more}),
                makeRow({addButton("export", tr("Export")), addButton("history", tr("History"))})},
               {panel, QMargins() + packPanelMargin});
    return panel;
}

void PackPage::showPlace(const Place& place) {
    m_path = place.subject;
    m_levels.showPlace(place);
    const Library& library = m_browser.library().get();
    const PackEntry* pack = library.findPack(m_path);
    if (pack == nullptr) {
        return;
    }
    showFacts(*pack);
    showCover();
    for (const Command& command : packCommands(m_browser, m_path)) {
        if (const auto button = m_buttons.find(command.name); button != m_buttons.end()) {
            button->second->setEnabled(command.isEnabled);
            button->second->setText(command.label);
        }
    }
    if (!focusProxy()->isEnabled()) {
        setFocusProxy(pack->damage ? findChild<QPushButton*>("more") : m_buttons.at("edit"));
    }
    if (pack->damage) {
        m_levels.grid()->setEmpty({tr("This pack cannot be read"),
                                   tr("Import it again, or restore a version from its history."),
                                   Poster("nothing", library.catalog()).vignette(devicePixelRatio())});
    } else if (pack->levels.empty()) {
        m_levels.grid()->setEmpty({tr("This pack has no levels yet"), tr("Click Edit to draw its first one."),
                                   Poster("make", library.catalog()).vignette(devicePixelRatio())});
    }
}

void PackPage::showFacts(const PackEntry& pack) {
    const Library& library = m_browser.library().get();
    const Card card = PackCards::cardOf(pack, m_browser.library());
    m_title = card.title;
    m_name->setText(shortened(card.title, 50));
    m_facts->setText(card.subtitle);
    QStringList words{card.count};
    if (!pack.damage && isCampaign(pack, library.catalog())) {
        words.push_back(tr("Campaign"));
    }
    std::ranges::transform(card.marks, std::back_inserter(words), &CardMark::text);
    m_count->setText(words.join(" · "));
    m_progress->setValue(qRound(card.progress * m_progress->maximum()));
    m_progress->setVisible(card.progress > 0);
    const QString trouble = pack.warnings.empty() ? card.damage : describeDamage(pack.warnings.front(), library);
    m_trouble->setText(shortened(trouble, maxPackTextLetters));
    m_trouble->setVisible(!trouble.isEmpty());
    m_description->setText(shortened(descriptionOf(pack), maxPackTextLetters));
}

void PackPage::showCover() {
    const Library& library = m_browser.library().get();
    const PackEntry* pack = library.findPack(m_path);
    const QSize size = largeCoverSize * zoomOf(*this);
    if (pack == nullptr || m_coverDrawnFor == std::pair(pack->stamp, size)) {
        return;
    }
    m_coverDrawnFor = {pack->stamp, size};
    m_panel->setFixedWidth(size.width() + (2 * packPanelMargin));
    m_cover->setPixmap(pack->damage ? icon("broken").pixmap({96, 96}, devicePixelRatio())
                                    : withRoundCorners(drawCover(pack->levels, library, size, devicePixelRatio()), 10));
}

void PackPage::select(const QStringList& paths) {
    m_levels.grid()->select(paths);
    if (m_levels.grid()->cards().rowOf(paths.value(0)) >= 0) {
        setFocusProxy(m_levels.grid());
    }
}

void PackPage::resizeEvent(QResizeEvent* /*event*/) {
    showCover();
}

} // namespace gridfire
