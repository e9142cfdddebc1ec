#include "app/desktop/gallery/Gallery.h"

#include "app/desktop/gallery/LibraryCommands.h"
#include "app/desktop/gallery/levels/RoomFilter.h"
#include "app/desktop/gallery/packs/PackGrid.h"
#include "app/desktop/home/Poster.h"
#include "app/desktop/home/Tile.h"
#include "gamecore/model/parts/Journal.h"
#include "gamecore/store/matches/HighScores.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Widgets.h"

namespace gridfire {

Gallery::Gallery(Browser& browser, const Place& place)
    : m_browser(browser), m_place(place), m_levels(browser, LevelDetails::Form::Panel), m_filter(new RoomFilter) {
    QVBoxLayout* cards = makeColumn({m_filter, {m_levels.grid(), 5}}, {.spacing = 4});
    QVBoxLayout* side = makeColumn({{m_levels.details(), 1}});
    if (place.kind == Place::Kind::Search) {
        m_packs = new PackGrid(browser, CardGrid::Flow::OneRow);
        cards->insertWidget(0, m_packs, 2);
    } else {
        m_scores = makeButton("trophy", {}, [this] { m_browser.exits().showScores(*game()); });
        m_scores->setToolTip(tr("High scores"));
        m_scores->setAccessibleName(m_scores->toolTip());
        side->insertLayout(
            0, makeRow({m_scores,
                        {makeButton("new", tr("New level"), [this] { makeLevel(m_browser, game()); }), 1},
                        {makeButton("import", tr("Import"), [this] { chooseFilesToImport(m_browser); }), 1}}));
        m_journal = makeJournalRow();
        side->insertWidget(1, m_journal);
        side->addStretch();
    }
    if (place.kind == Place::Kind::Game) {
        cards->insertLayout(0, makeGameRow(), 1);
    }
    makeRow({{cards, 1}, side}, {this, QMargins()});
    setFocusProxy(m_levels.grid());
    connect(m_filter, &RoomFilter::changed, this, [this] {
        showPlace(m_place);
        m_levels.grid()->select(m_levels.grid()->selection());
    });
}

/// A level that has just been made or imported must not be hidden by the filter.
void Gallery::select(const QStringList& paths) {
    const auto isHidden = [this](const QString& path) { return m_levels.grid()->cards().rowOf(path) < 0; };
    if (m_filter->isNarrowed() && std::ranges::any_of(paths, isHidden)) {
        m_filter->widen();
        showPlace(m_place);
    }
    m_levels.grid()->select(paths);
}

QLayout* Gallery::makeGameRow() {
    QHBoxLayout* row = makeRow({}, {.margins = QMargins(3, 0, 14, 0), .spacing = 4});
    const Catalog& catalog = m_browser.library().get().catalog();
    for (const Game* each : catalog.games()) {
        Tile* tile = makeGameTile(*each, catalog, Tile::Size::Small, [this, each] {
            m_browser.go({.kind = Place::Kind::Game, .subject = toQString(each->info().id)});
        });
        // A click leaves the focus with the levels, where Enter plays.
        tile->setFocusPolicy(Qt::TabFocus);
        tile->setCheckable(true);
        m_games[each] = tile;
        row->addWidget(tile, 1);
    }
    return row;
}

QWidget* Gallery::makeJournalRow() {
    const auto opener = [this](JournalPart part) {
        return [this, part] { m_browser.exits().showJournal(*game(), part); };
    };
    QPushButton* scores = makeButton("trophy", {}, opener(JournalPart::Scores));
    scores->setToolTip(tr("High scores"));
    scores->setAccessibleName(scores->toolTip());
    auto* row = new QWidget;
    makeRow({scores,
             makeButton("book", tr("Book"), opener(JournalPart::Book)),
             {makeButton("medal", tr("Achievements"), opener(JournalPart::Feats)), 1}},
            {row, QMargins()});
    return row;
}

const Game* Gallery::game() const {
    const Catalog& catalog = m_browser.library().get().catalog();
    return m_place.kind == Place::Kind::Game ? catalog.find(m_place.subject.toStdString()) : nullptr;
}

void Gallery::showPlace(const Place& place) {
    m_place = place;
    m_filter->showGame(game());
    m_levels.showPlace(place, [this](const LibraryEntry& level) { return m_filter->passes(level); });
    for (const auto& [each, tile] : m_games) {
        tile->setChecked(each == game());
    }
    if (m_scores != nullptr) {
        m_scores->setVisible(game() != nullptr && keepsScores(game()->info()));
        m_journal->setVisible(game() != nullptr && game()->info().parts.find<part::Journal>() != nullptr);
    }
    const bool hasLevels = m_levels.grid()->cards().rowCount() > 0;
    if (m_packs != nullptr) {
        m_packs->showPlace(place);
        const bool hasPacks = m_packs->cards().rowCount() > 0;
        m_packs->setVisible(hasPacks);
        setFocusProxy(hasPacks && !hasLevels ? m_packs : m_levels.grid());
    }
    if (!hasLevels) {
        m_levels.grid()->setEmpty(describeEmpty());
    }
}

CardGrid::Empty Gallery::describeEmpty() const {
    const Catalog& catalog = m_browser.library().get().catalog();
    if (!m_browser.library().isLoaded()) {
        return {tr("Reading the library…")};
    }
    if (m_filter->isNarrowed()) {
        return {
            tr("No room has this theme and this role."), {}, Poster("nothing", catalog).vignette(devicePixelRatio())};
    }
    if (m_place.kind == Place::Kind::Search) {
        return {tr("No level matches this search."), tr("It looks at names, authors and descriptions."),
                Poster("nothing", catalog).vignette(devicePixelRatio())};
    }
    return {tr("No levels here yet"), tr("Click New level to draw one, or press Ctrl+V to paste one from a chat."),
            Poster("make", catalog).vignette(devicePixelRatio())};
}

QString Gallery::title() const {
    if (game() != nullptr) {
        return translate(game()->info().title);
    }
    return m_place.kind == Place::Kind::Search ? tr("Search") : tr("Loose levels");
}

} // namespace gridfire
