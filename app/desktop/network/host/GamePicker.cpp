#include "app/desktop/network/host/GamePicker.h"

#include "app/desktop/gallery/CardGrid.h"
#include "app/desktop/gallery/levels/LevelCards.h"
#include "app/desktop/gallery/packs/PackCards.h"
#include "app/desktop/home/Tile.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"

#include <QLineEdit>

namespace gridfire {

GamePicker::GamePicker(LiveLibrary& library, const Game& game)
    : m_library(library), m_levels(new LevelCards(library)), m_packs(new PackCards(library)),
      m_levelGrid(new CardGrid(m_levels, {156, 108})), m_packGrid(new CardGrid(m_packs, {176, 108})),
      m_search(new QLineEdit), m_name(makeLabel({}, "heading")), m_hint(makeWrappedLabel({}, "dim")),
      m_complaint(makeWrappedLabel({}, "alert")),
      m_open(makeButton("open", tr("Pick its levels"),
                        [this] {
                            const QString path = m_packGrid->selection().value(0);
                            go({.kind = path == m_library.get().levelsFolder() ? Place::Kind::Loose : Place::Kind::Pack,
                                .subject = path});
                        })),
      m_choose(makeButton("choose", {}, [this] { showsPacks() ? choosePack() : chooseLevels(); }, "primary")) {
    m_levelGrid->setObjectName("levels");
    m_levelGrid->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_packGrid->setObjectName("packs");
    for (const CardGrid* each : {m_levelGrid, m_packGrid}) {
        connect(each, &CardGrid::selected, this, &GamePicker::showSelection);
        connect(each, &CardGrid::opened, this, [this] { (m_choose->isEnabled() ? m_choose : m_open)->click(); });
    }
    layOut(tr("What next?"), {makeTabs(), {m_levelGrid, 1}, {m_packGrid, 1}, makeFoot()}, 8);
    connect(&library, &LiveLibrary::changed, this, &GamePicker::showCards);
    go({.kind = Place::Kind::Game, .subject = toQString(game.info().id)});
}

QLayout* GamePicker::makeTabs() {
    const Catalog& catalog = m_library.get().catalog();
    QHBoxLayout* row = makeRow({}, {.spacing = 4});
    const auto add = [this, row](const QString& id, Tile* tile) {
        tile->setFocusPolicy(Qt::TabFocus);
        tile->setCheckable(true);
        tile->setMinimumHeight(74);
        row->addWidget(m_tabs[id] = tile, 1);
    };
    for (const Game* game : catalog.games()) {
        const QString id = toQString(game->info().id);
        add(id, makeGameTile(*game, catalog, Tile::Size::Small,
                             [this, id] { go({.kind = Place::Kind::Game, .subject = id}); }));
    }
    auto* packs =
        new Tile("allPacks", Tile::Size::Small, [this] { go({.kind = Place::Kind::Shelf, .isHosting = true}); });
    packs->setPoster("campaigns", catalog);
    packs->setCaption(tr("Packs"));
    add({}, packs);
    return row;
}

QWidget* GamePicker::makeFoot() {
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_complaint->setObjectName("complaint");
    m_search->setObjectName("search");
    m_search->setProperty("role", "search");
    m_search->setPlaceholderText(tr("Search levels"));
    m_search->setFixedWidth(170);
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    connect(m_search, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_place = {.kind = Place::Kind::Search, .subject = text.trimmed()};
        showCards();
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] { grid().setFocus(); });
    QFrame* panel = makePanel();
    makeRow({{makeColumn({m_name, m_hint, m_complaint}, {.spacing = 0}), 1}, m_search, m_open, m_choose},
            {panel, QMargins(14, 8, 10, 8), 8});
    return panel;
}

void GamePicker::go(Place place) {
    m_place = std::move(place);
    m_search->clear();
    showCards();
    focusFirst(&grid());
    grid().setFocus();
}

void GamePicker::showCards() {
    showsPacks() ? m_packs->showPlace(m_place) : m_levels->showPlace(m_place);
    m_packGrid->setVisible(showsPacks());
    m_levelGrid->setVisible(!showsPacks());
    grid().setEmpty({m_library.isLoaded() ? tr("There is nothing here.") : tr("Reading the library…")});
    for (const auto& [id, tile] : m_tabs) {
        const bool isOfPack = m_place.kind != Place::Kind::Game && m_place.kind != Place::Kind::Search;
        tile->setChecked(id.isEmpty() ? isOfPack : m_place.kind == Place::Kind::Game && id == m_place.subject);
    }
    showSelection();
}

void GamePicker::showSelection() {
    const QStringList paths = grid().selection();
    const PackEntry* pack = showsPacks() ? m_library.get().findPack(paths.value(0)) : nullptr;
    const bool hasMap = pack != nullptr && pack->info.play == PlayStyle::Campaign;
    m_name->setText(paths.size() == 1 ? shortened(grid().cards().rowAt(grid().cards().rowOf(paths.front())).name)
                                      : countOfLevels(static_cast<int>(paths.size())));
    if (showsPacks()) {
        m_hint->setText(tr("Guests who lack the pack are offered it."));
        m_choose->setText(hasMap ? tr("Open the map") : tr("Play this pack"));
    } else {
        m_hint->setText(tr("Hold Ctrl to pick several levels."));
        m_choose->setText(paths.size() > 1 ? tr("Play these levels") : tr("Play this level"));
    }
    m_choose->setEnabled(showsPacks() ? pack != nullptr : !paths.isEmpty());
    m_open->setVisible(showsPacks() && !paths.isEmpty() && !hasMap);
    m_hint->show();
    m_complaint->hide();
}

void GamePicker::choosePack() {
    const Library& library = m_library.get();
    const Result<Playlist> playlist = Playlist::of(*library.findPack(m_packGrid->selection().front()), library);
    playlist ? Q_EMIT packChosen(*playlist) : complain(playlist.error());
}

void GamePicker::chooseLevels() {
    std::vector<Level> levels;
    for (const QString& path : m_levelGrid->selection()) {
        Result<LoadedLevel> loaded = m_library.get().load(*m_library.get().findByPath(path));
        if (!loaded) {
            complain(loaded.error());
            return;
        }
        if (!levels.empty() && levels.front().game != loaded->level.game) {
            complain(phrase("Network", "pick levels of one game"));
            return;
        }
        levels.push_back(std::move(loaded->level));
    }
    Q_EMIT levelsChosen(levels);
}

void GamePicker::complain(const Phrase& cause) {
    constexpr int maxLetters = 160;
    m_complaint->setText(shortened(translateSentence(cause), maxLetters));
    m_complaint->show();
    m_hint->hide();
}

} // namespace gridfire
