#include "app/desktop/playlist/PackPlayer.h"

#include "app/desktop/playlist/PackEndPage.h"
#include "app/desktop/playlist/PackSetupPage.h"
#include "gamecore/net/wire/Messages.h"
#include "gamecore/store/progress/PackMatches.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Dialogs.h"

namespace gridfire {
namespace {

MatchSetup hostedPartOf(const Playlist& playlist, const Game& game, bool isOfMissions) {
    MatchSetup setup{.playthrough =
                         Playthrough{.packKey = progressKeyOf(playlist.pack()), .levelsInPack = playlist.size()}};
    for (const Level& level : playlist.levels()) {
        if (level.game == game.info().id && missionOf(game, level).has_value() == isOfMissions &&
            setup.levelCount() < net::maxLevels) {
            setup.levels.push_back(level);
        }
    }
    return setup;
}

} // namespace

PackPlayer::PackPlayer(QWidget& window, std::function<const Library&()> library, const PlayContext& context)
    : QObject(&window), m_window(window), m_library(std::move(library)), m_context(context) {}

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
    if (const std::optional<Playlist> playlist = read(packPath)) {
        m_lastPath = packPath;
        auto* page = new PackSetupPage(*playlist, m_context);
        connect(page, &SeatingPage::startRequested, this, &PackPlayer::matchRequested);
        Q_EMIT pageMade(page);
    }
}

void PackPlayer::host(const QString& packPath) {
    const std::optional<Playlist> playlist = read(packPath);
    if (!playlist) {
        return;
    }
    std::vector<Answer> answers;
    for (const Game* game : playlist->games()) {
        for (const bool isOfMissions : {false, true}) {
            if (const MatchSetup setup = hostedPartOf(*playlist, *game, isOfMissions); !setup.levels.empty()) {
                const QString label = isOfMissions ? tr("%1: missions (%2)") : tr("%1 (%2)");
                answers.push_back({isOfMissions ? QString("missions") : toQString(game->info().id),
                                   label.arg(translate(game->info().title)).arg(setup.levelCount()),
                                   [this, setup] { Q_EMIT hostingRequested(setup); }});
            }
        }
    }
    if (answers.size() == 1) {
        answers.front().action();
    } else {
        ask(&m_window, tr("Host a pack"),
            tr("This pack mixes kinds of levels, and a hosted match is of one kind. Which do you want to host?"),
            answers);
    }
}

void PackPlayer::proceed(const Match& match, PackStep step) {
    std::optional<Playlist> playlist = read(m_lastPath, match.setup().playthrough->packKey);
    if (!playlist) {
        return;
    }
    const Playthrough next = takeStep(match, step, *playlist);
    if (next.firstLevel < playlist->size()) {
        MatchSetup setup = matchAt(*playlist, next);
        setup.setSeed(playlist->gameAt(next.firstLevel).info(), m_context.newSeed());
        Q_EMIT matchRequested(setup);
        return;
    }
    const QString path = playlist->pack().path;
    auto* page = new PackEndPage(std::move(*playlist), next);
    connect(page, &PackEndPage::againRequested, this, [this, path] { setUp(path); });
    Q_EMIT pageMade(page);
}

} // namespace gridfire
