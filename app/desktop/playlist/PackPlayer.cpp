#include "app/desktop/playlist/PackPlayer.h"

#include "app/desktop/campaign/EndingPage.h"
#include "app/desktop/campaign/MapPage.h"
#include "app/desktop/playlist/PackEndPage.h"
#include "app/desktop/playlist/PackSetupPage.h"
#include "app/desktop/setup/Players.h"
#include "gamecore/store/progress/PackMatches.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Dialogs.h"

namespace gridfire {

PackPlayer::PackPlayer(QWidget& window, std::function<const Library&()> library, Race& race, const PlayContext& context)
    : QObject(&window), m_window(window), m_library(std::move(library)), m_race(race), m_context(context) {}

std::optional<Playlist> PackPlayer::read(const QString& path, const std::optional<std::string>& key) const {
    Library library = m_library();
    library.refresh();
    const auto hasKey = [&key](const PackEntry& pack) { return !key || progressKeyOf(pack) == key; };
    const PackEntry* pack = library.findPack(path);
    if (key && (pack == nullptr || !hasKey(*pack))) {
        const auto found = std::ranges::find_if(library.packs(), hasKey);
        pack = found != library.packs().end() ? &*found : nullptr;
    }
    Result<Playlist> playlist =
        pack != nullptr ? Playlist::of(*pack, library) : failure(phrase("Packs", "it is no longer in your library"));
    if (!playlist) {
        showError(&m_window, tr("The pack cannot be played"), playlist.error());
        return std::nullopt;
    }
    return std::move(*playlist);
}

void PackPlayer::setUp(const QString& packPath) {
    std::optional<Playlist> playlist = read(packPath);
    if (!playlist) {
        return;
    }
    m_lastPath = packPath;
    if (playlist->isCampaign()) {
        showMap(std::move(*playlist));
        return;
    }
    auto* page = new PackSetupPage(*playlist, m_context);
    connect(page, &SeatingPage::startRequested, this, &PackPlayer::matchRequested);
    Q_EMIT pageMade(page);
}

void PackPlayer::showMap(Playlist playlist, std::optional<int> lastPlayed, SeatSet party) {
    const Profiles profiles;
    profiles.anchor(playlist.pack());
    const PackProgress progress = profiles.loadWhatThereIs(profiles.current());
    if (const Campaign campaign(playlist, progress);
        campaign.isFinished() && !progress.hasSeen(playlist.pack(), campaign.endingKey())) {
        showEnding(playlist, campaign, party);
        return;
    }
    auto* page = new MapPage(std::move(playlist), m_race, m_context, lastPlayed);
    connect(page, &MapPage::playRequested, this, [this, page](int stop, const MatchSetup& table) {
        start(page->playlist(), beginPlaythrough(page->playlist(), stop, table));
    });
    connect(page, &MapPage::hostRequested, this,
            [this, page](int stop) { Q_EMIT hostingRequested(HostChoice::ofPack(page->playlist(), stop)); });
    connect(page, &MapPage::endingRequested, this,
            [this, page](SeatSet seats) { showEnding(page->playlist(), page->campaign(), seats); });
    Q_EMIT pageMade(page);
}

void PackPlayer::showEnding(const Playlist& playlist, const Campaign& campaign, SeatSet party) {
    const Profiles profiles;
    // At worst, the ending is shown once more.
    std::ignore = profiles.change(profiles.current(), [pack = playlist.pack(), key = campaign.endingKey()](
                                                          PackProgress& progress) { progress.noteSeen(pack, key); });
    auto* page = new EndingPage(playlist, campaign, party, m_context);
    connect(page, &EndingPage::mapRequested, this, [this, path = playlist.pack().path] { setUp(path); });
    Q_EMIT pageMade(page);
}

void PackPlayer::returnToMap(const MatchSetup& setup) {
    if (std::optional<Playlist> playlist = read(m_lastPath, setup.playthrough->packKey)) {
        // A hosted match goes through many levels, so its host comes back to wherever the campaign goes on.
        const std::optional<int> played =
            setup.levelCount() > 1 ? std::nullopt : playlist->find(setup.levels.front(), setup.playthrough->firstLevel);
        showMap(std::move(*playlist), played,
                setup.playthrough->seats.empty() ? firstSeats(1) : setup.playthrough->seats);
    } else {
        Q_EMIT packLost();
    }
}

void PackPlayer::goOnInCampaign(Playlist playlist, Playthrough playthrough) {
    const Profiles profiles;
    const PackProgress progress = profiles.loadWhatThereIs(profiles.current());
    const Campaign campaign(playlist, progress);
    const int played = playthrough.firstLevel;
    const std::optional<int> next = campaign.nextRequired(played);
    // A new world, the ending, and a level that needs more players are all met on the map.
    if (next && campaign.stop(*next).isOpen && campaign.stop(*next).world == campaign.stop(played).world &&
        campaign.stop(*next).minPlayers <= playthrough.seats.size() &&
        !(campaign.stop(played).isOptional && campaign.stop(*next).isCleared()) &&
        (!campaign.isFinished() || progress.hasSeen(playlist.pack(), campaign.endingKey()))) {
        playthrough.firstLevel = *next;
        start(playlist, playthrough);
    } else {
        showMap(std::move(playlist), played, playthrough.seats);
    }
}

void PackPlayer::start(const Playlist& playlist, const Playthrough& playthrough) {
    MatchSetup setup = matchAt(playlist, playthrough);
    setup.setSeed(playlist.gameAt(playthrough.firstLevel).info(), m_context.newSeed());
    applyProfiles(setup, playlist.gameAt(playthrough.firstLevel).info());
    Q_EMIT matchRequested(setup);
}

void PackPlayer::host(const QString& packPath) {
    if (const std::optional<Playlist> playlist = read(packPath)) {
        m_lastPath = packPath;
        Q_EMIT hostingRequested(HostChoice::ofPack(*playlist));
    }
}

void PackPlayer::proceed(const Match& match, PackStep step) {
    std::optional<Playlist> playlist = read(m_lastPath, match.setup().playthrough->packKey);
    if (!playlist) {
        return;
    }
    if (playlist->isCampaign() && step == PackStep::GoOn) {
        const Playthrough here = takeStep(match, PackStep::Retry, *playlist);
        goOnInCampaign(std::move(*playlist), here);
        return;
    }
    const Playthrough next = takeStep(match, step, *playlist);
    if (next.firstLevel < playlist->size()) {
        start(*playlist, next);
        return;
    }
    const QString path = playlist->pack().path;
    auto* page = new PackEndPage(std::move(*playlist), next);
    connect(page, &PackEndPage::againRequested, this, [this, path] { setUp(path); });
    Q_EMIT pageMade(page);
}

} // namespace gridfire
