#include "app/desktop/home/HomePage.h"

#include "app/desktop/campaign/ProfileDialog.h"
#include "app/desktop/gallery/LibraryCommands.h"
#include "app/desktop/gallery/packs/PackGrid.h"
#include "app/desktop/home/Spotlight.h"
#include "app/desktop/home/Tile.h"
#include "gamecore/store/library/Scanner.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

namespace gridfire {

HomePage::HomePage(Browser& browser)
    : m_browser(browser), m_spotlight(new Spotlight(browser)), m_packs(new PackGrid(browser, CardGrid::Flow::OneRow)) {
    m_packs->setMinimumHeight(120);
    QLayout* intents = makeIntents();
    QLayout* games = makeGames();
    makeColumn({{intents, 47}, {games, 23}, {makeColumn({makeShelfHeader(), {m_packs, 1}}, {.spacing = 0}), 35}},
               {this, QMargins(), 7});
    setFocusProxy(m_spotlight);
}

std::function<void()> HomePage::showShelf(ShelfFilter filter) {
    return [this, filter] { m_browser.go({.kind = Place::Kind::Shelf, .filter = filter}); };
}

Tile* HomePage::makeIntent(const QString& name, const QString& title, const QString& subtitle,
                           const std::function<void()>& onClick) {
    auto* tile = new Tile(name, Tile::Size::Medium, onClick);
    tile->setPoster(name, m_browser.library().get().catalog());
    tile->setCaption(title, subtitle);
    return tile;
}

QLayout* HomePage::makeIntents() {
    const auto join = [this] { m_browser.exits().join({}); };
    const auto host = [this] { startBattle(PlayRequest::Host); };
    Tile* campaign = makeIntent("campaigns", tr("Campaigns"), tr("Level by level"), showShelf(ShelfFilter::Campaigns));
    Tile* battle = makeIntent("battles", tr("Battle"), {}, showShelf(ShelfFilter::Battles));
    battle->setButtons(
        makeColumn({makeButton(
                        "play", tr("Quick battle"), [this] { startBattle(PlayRequest::QuickBattle); }, "narrow"),
                    makeButton("arenas", tr("Pick an arena"), showShelf(ShelfFilter::Battles), "narrow")},
                   {.spacing = 4}));
    Tile* online = makeIntent("online", tr("Play online"), {}, join);
    online->setButtons(
        makeColumn({makeButton("join", tr("Join"), join), makeButton("host", tr("Host"), host)}, {.spacing = 4}));

    Tile* make = makeIntent("make", tr("Make"), {}, showShelf(ShelfFilter::Own));
    QLayout* fresh = makeRow({makeButton(
                                  "new", tr("New level"), [this] { makeLevel(m_browser, nullptr); }, "narrow"),
                              makeButton("newPack", tr("New pack"), [this] { makePack(m_browser); }, "narrow")});
    QPushButton* own = makeButton("myPacks", tr("My packs"), showShelf(ShelfFilter::Own));
    own->setIcon(icon("pack"));
    make->setButtons(makeColumn({fresh, own}, {.spacing = 4}));
    return makeRow({{m_spotlight, 30}, {campaign, 16}, {battle, 16}, {online, 16}, {make, 22}}, {.spacing = 7});
}

QLayout* HomePage::makeGames() {
    const Catalog& catalog = m_browser.library().get().catalog();
    QHBoxLayout* row = makeRow({}, {.spacing = 7});
    for (const Game* game : catalog.games()) {
        const auto open = [this, game] {
            m_browser.go({.kind = Place::Kind::Game, .subject = toQString(game->info().id)});
        };
        row->addWidget(makeGameTile(*game, catalog, Tile::Size::Medium, open), 1);
    }
    return row;
}

QLayout* HomePage::makeShelfHeader() {
    QPushButton* all = makeButton("allPacks", tr("All packs"), showShelf(ShelfFilter::All), "quiet");
    QPushButton* importer = makeButton("import", tr("Import"), [this] { chooseFilesToImport(m_browser); }, "quiet");
    m_player = makeButton("person", {}, [this] { askWhoPlays(); }, "quiet");
    m_player->setIcon(icon("person"));
    m_player->setToolTip(tr("Whose stars and progress are shown"));
    all->setIcon(icon("pack"));
    importer->setIcon(icon("import"));
    return makeRow({makeLabel(tr("Your shelf"), "heading"), stretch(1), m_player, importer, all},
                   {.margins = QMargins(6, 0, 2, 0), .spacing = 4});
}

// The level is read by itself, so that a first game does not wait for a large library.
void HomePage::startBattle(PlayRequest request) {
    const Catalog& catalog = m_browser.library().get().catalog();
    const QString game = toQString(catalog.games().front()->info().id);
    const PackEntry pack = Scanner(catalog).scanPack(":/levels/" + game, nullptr);
    if (Result<LoadedLevel> loaded =
            pack.levels.empty() ? failure({}) : readOwnLevel(pack.levels.front().path, catalog)) {
        m_browser.exits().playLevels({std::move(loaded->level)}, request);
    } else {
        m_browser.go({.kind = Place::Kind::Game, .subject = game});
    }
}

void HomePage::askWhoPlays() {
    auto* dialog = new ProfileDialog(window(), seatAt(0), *m_browser.library().get().catalog().games().front());
    connect(dialog, &QDialog::finished, this, [this] {
        m_browser.library().reloadProgress();
        showPlace({});
    });
    dialog->open();
}

void HomePage::showPlace(const Place& place) {
    // Nothing is read before the first frame.
    if (const Profiles profiles; m_browser.library().hasStarted()) {
        m_player->setText(profiles.describe(profiles.current()).name.replace('&', "&&"));
    }
    m_spotlight->refresh();
    m_packs->showPlace(place);
    m_packs->setEmpty({.hint = m_browser.library().isLoaded() ? QString() : tr("Reading the library…")});
}

QStringList HomePage::selection() const {
    return m_packs->hasFocus() ? m_packs->selection() : QStringList();
}

void HomePage::select(const QStringList& paths) {
    m_packs->select(paths);
    setFocusProxy(m_packs->cards().rowOf(paths.value(0)) >= 0 ? static_cast<QWidget*>(m_packs) : m_spotlight);
}

} // namespace gridfire
