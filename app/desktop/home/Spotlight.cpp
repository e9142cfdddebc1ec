#include "app/desktop/home/Spotlight.h"

#include "app/desktop/gallery/packs/Cover.h"
#include "app/desktop/gallery/packs/PackCards.h"
#include "app/desktop/home/Tile.h"
#include "app/desktop/matches/MatchCards.h"
#include "gamecore/store/matches/MatchShelf.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

namespace gridfire {
namespace {

/// Returns the newest pack of which the player has won some levels but not all, or null. The built-in battles do not
/// count, since nobody plays those to get to their end.
const PackEntry* findPackUnderWay(const LiveLibrary& library) {
    const PackEntry* newest = nullptr;
    for (const PackEntry& pack : library.get().packs()) {
        const bool isOlder = newest != nullptr && (pack.isBuiltIn || pack.modified < newest->modified);
        if (isOlder || (pack.isBuiltIn && !isCampaign(pack, library.get().catalog()))) {
            continue;
        }
        if (const PackProgress::Summary summary = library.progress().summaryOf(pack);
            summary.won > 0 && summary.won < summary.levels) {
            newest = &pack;
        }
    }
    return newest;
}

/// Returns a picture of the tile's size, which has this one at its top.
QPixmap onStage(const QPixmap& stage, QSize size) {
    QPixmap picture = blankPicture(size, stage.devicePixelRatio());
    picture.fill(colour::shadow);
    QPainter(&picture).drawPixmap(0, 0, stage);
    return picture;
}

} // namespace

Spotlight::Spotlight(Browser& browser)
    : m_browser(browser), m_tile(new Tile("spotlight", Tile::Size::Large, [this] { m_button->click(); })),
      m_button(makeButton({}, {}, [this] { std::invoke(std::function(m_action)); }, "primary")) {
    m_tile->setButtons(makeRow({m_button}));
    makeRow({m_tile}, {this, QMargins()});
    setFocusProxy(m_button);
}

void Spotlight::refresh() {
    const QStringList saves = MatchShelf(MatchFileKind::Save).automaticPaths();
    if (!saves.isEmpty()) {
        offerSave(saves.front());
    } else if (const PackEntry* pack = findPackUnderWay(m_browser.library())) {
        offerPack(*pack);
    } else {
        offerBattle();
    }
}

void Spotlight::offer(const QString& buttonName, const QString& label, std::function<void()> action) {
    m_button->setObjectName(buttonName);
    m_button->setText(label);
    m_action = std::move(action);
}

void Spotlight::offerSave(const QString& path) {
    offer("continue", tr("Continue"), [this, path] { m_browser.exits().loadSave(path); });
    // Nothing is read before the first frame.
    const Result<MatchFile> file =
        m_browser.library().hasStarted() ? readMatchFile(path, MatchFileKind::Save) : failure({});
    if (!file) {
        m_tile->setCaption(tr("Go on"), tr("The match that you left"));
        m_tile->setPicture({.colour = colour::ember});
        return;
    }
    const MatchSummary& summary = file->summary;
    const Catalog& catalog = m_browser.library().get().catalog();
    m_tile->setCaption(shortened(summary.levelName), describeMatch(summary));
    m_tile->setPicture({path + summary.date.toString(Qt::ISODateWithMs), colour::ember,
                        [summary, &catalog](QSize size, int stageHeight, qreal pixelRatio) {
                            return onStage(drawMatch(summary, catalog, {size.width(), stageHeight}, pixelRatio), size);
                        }});
}

void Spotlight::offerPack(const PackEntry& pack) {
    const Library& library = m_browser.library().get();
    offer("continue", tr("Continue"),
          [this, path = pack.path] { m_browser.exits().playPack(path, PlayRequest::EachOnce); });
    const Card card = PackCards::cardOf(pack, m_browser.library());
    m_tile->setCaption(shortened(card.title), card.count);
    m_tile->setPicture({pack.path + pack.stamp, colour::ember,
                        [levels = pack.levels, &library](QSize size, int stageHeight, qreal pixelRatio) {
                            return onStage(drawCover(levels, library, {size.width(), stageHeight}, pixelRatio), size);
                        }});
}

void Spotlight::offerBattle() {
    offer("play", tr("Play"), [this] { startBattle(); });
    m_tile->setCaption(tr("Quick battle"), tr("Against friends or bots"));
    m_tile->setPoster("quick", m_browser.library().get().catalog());
}

// The level is read by itself, so that a first game does not wait for a large library.
void Spotlight::startBattle() {
    const Catalog& catalog = m_browser.library().get().catalog();
    const QString game = toQString(catalog.games().front()->info().id);
    const PackEntry pack = Scanner(catalog).scanPack(":/levels/" + game, nullptr);
    if (Result<LoadedLevel> loaded =
            pack.levels.empty() ? failure({}) : readOwnLevel(pack.levels.front().path, catalog)) {
        m_browser.exits().playLevels({std::move(loaded->level)}, PlayRequest::AsLastTime);
    } else {
        m_browser.go({.kind = Place::Kind::Game, .subject = game});
    }
}

} // namespace gridfire
