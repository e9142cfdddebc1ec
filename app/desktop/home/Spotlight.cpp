#include "app/desktop/home/Spotlight.h"

#include "app/desktop/campaign/WorldPainter.h"
#include "app/desktop/gallery/packs/Cover.h"
#include "app/desktop/gallery/packs/PackCards.h"
#include "app/desktop/home/Tile.h"
#include "app/desktop/matches/MatchCards.h"
#include "gamecore/store/matches/MatchShelf.h"
#include "gamecore/store/progress/Profiles.h"
#include "gamecore/store/text/Descriptions.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QFileInfo>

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

/// Returns the campaign in which the player has last cleared a new level, of those that have levels left, or null.
const PackEntry* findCampaignUnderWay(const LiveLibrary& library) {
    std::set<std::string> tried;
    for (const LevelRecord& record : library.progress().records | std::views::reverse) {
        const std::vector<PackEntry>& packs = library.get().packs();
        const auto pack =
            tried.insert(record.pack).second ? std::ranges::find(packs, record.pack, progressKeyOf) : packs.end();
        if (pack != packs.end() && pack->info.play == PlayStyle::Campaign) {
            if (const PackProgress::Summary summary = library.progress().summaryOf(*pack);
                summary.won < summary.levels) {
                return &*pack;
            }
        }
    }
    return nullptr;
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
    const PackEntry* campaign = findCampaignUnderWay(m_browser.library());
    // A mission that was left long ago must not hide the campaign that has gone on since.
    if (!saves.isEmpty() && (campaign == nullptr ||
                             QFileInfo(saves.front()).lastModified() >= Profiles().lastChanged(Profiles().current()))) {
        offerSave(saves.front());
    } else if (const PackEntry* pack = campaign != nullptr ? campaign : findPackUnderWay(m_browser.library())) {
        offerPack(*pack);
    } else {
        offerCampaign();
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
    offer("continue", tr("Continue"),
          [this, path = pack.path] { m_browser.exits().playPack(path, PlayRequest::EachOnce); });
    const PackProgress::Summary summary = m_browser.library().progress().summaryOf(pack);
    const QString count = PackCards::cardOf(pack, m_browser.library()).count;
    const bool isMapped = pack.info.play == PlayStyle::Campaign;
    m_tile->setCaption(shortened(titleOf(pack)), isMapped ? count + " · ★ " + QString::number(summary.stars) : count);
    picturePack(pack);
}

// Only its manifest is read, so that the first frame does not wait for its levels.
void Spotlight::offerCampaign() {
    offer("campaign", tr("Play"), [this] { m_browser.exits().playPack(builtInCampaignPath, PlayRequest::EachOnce); });
    const Result<Manifest> manifest =
        readManifest(readFile(QString(builtInCampaignPath) + '/' + manifestName, 1).value_or(QByteArray()));
    m_tile->setCaption(titleOf({.isBuiltIn = true, .info = manifest.value_or(Manifest()).info}),
                       tr("The campaign, for one to four"));
    if (const PackEntry* pack = m_browser.library().get().findPack(builtInCampaignPath)) {
        picturePack(*pack);
    } else {
        m_tile->setPicture({.colour = colour::ember});
    }
}

void Spotlight::picturePack(const PackEntry& pack) {
    const LiveLibrary& library = m_browser.library();
    const PackProgress::Summary summary = library.progress().summaryOf(pack);
    const auto draw = [pack, &library](QSize size, int stageHeight, qreal pixelRatio) {
        // A map takes all its pack's levels.
        constexpr int maxLevelsMapped = 200;
        const bool isMapped = pack.info.play == PlayStyle::Campaign && pack.levels.size() <= maxLevelsMapped;
        if (const Result<Playlist> playlist = isMapped ? Playlist::of(pack, library.get()) : failure({})) {
            return glimpseOfMap(*playlist, library.progress(), size, stageHeight, pixelRatio);
        }
        return onStage(drawCover(pack.levels, library.get(), {size.width(), stageHeight}, pixelRatio), size);
    };
    m_tile->setPicture(
        {QString("%1|%2|%3|").arg(summary.won).arg(summary.stars).arg(pack.stamp) + pack.path, colour::ember, draw});
}

} // namespace gridfire
