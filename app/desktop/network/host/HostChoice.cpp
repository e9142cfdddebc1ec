#include "app/desktop/network/host/HostChoice.h"

#include "gamecore/net/PackHosting.h"
#include "gamecore/store/progress/Campaign.h"

namespace gridfire {

HostChoice HostChoice::ofLevels(std::vector<Level> levels, const Library& library) {
    HostChoice choice{.setup = {.levels = std::move(levels)}};
    choice.pack = net::hostedPackOf(choice.setup, library);
    return choice;
}

HostChoice HostChoice::ofPack(const Playlist& playlist, int firstLevel) {
    net::Programme programme = net::programmeAt(playlist, firstLevel);
    return {.setup = std::move(programme.setup), .pack = std::move(programme.pack), .playlist = playlist};
}

HostChoice HostChoice::ofPack(const Playlist& playlist) {
    const PackProgress progress = PackProgress::load().value_or(PackProgress());
    return ofPack(playlist, playlist.isCampaign() ? Campaign(playlist, progress).frontier() : 0);
}

HostChoice HostChoice::ofSave(const MatchSetup& setup, const QString& path, const Library& library) {
    HostChoice choice{.setup = setup, .pack = net::hostedPackOf(setup, library), .savePath = path};
    const PackEntry* pack = choice.pack && setup.playthrough ? net::findOffered(choice.pack->offer, library) : nullptr;
    if (Result<Playlist> playlist = pack != nullptr ? Playlist::of(*pack, library) : failure({})) {
        choice.playlist = std::move(*playlist);
    }
    return choice;
}

std::optional<HostChoice> HostChoice::after(const Match& match, const Library& library) const {
    if (playlist) {
        // A pack that has been played to its end begins again.
        return ofPack(*playlist, net::levelAfter(match, *playlist).value_or(0));
    }
    return isSave() ? std::optional(ofLevels(setup.levels, library)) : std::nullopt;
}

} // namespace gridfire
