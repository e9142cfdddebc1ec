#pragma once

#include "gamecore/net/Programme.h"
#include "gamecore/store/progress/Playlist.h"

namespace gridfire {

/// What a host has chosen to play: some levels, a stretch of a pack, or a save.
struct HostChoice {
    /// There is at least one level, and all are of one game.
    static HostChoice ofLevels(std::vector<Level> levels, const Library& library);
    static HostChoice ofPack(const Playlist& playlist, int firstLevel);
    /// Begins a campaign where the user has come to, and any other pack at its first level.
    static HostChoice ofPack(const Playlist& playlist);
    static HostChoice ofSave(const MatchSetup& setup, const QString& path, const Library& library);

    /// Returns what follows this match, which may be unfinished, or nothing if the choice stays as it is.
    std::optional<HostChoice> after(const Match& match, const Library& library) const;

    bool isSave() const { return !savePath.isEmpty(); }
    bool isCampaign() const { return setup.playthrough && setup.playthrough->isCampaign; }

    /// Only a save's has seats.
    MatchSetup setup;
    /// Guests are offered this.
    std::optional<net::HostedPack> pack;
    /// It is set if the evening goes on through a pack.
    std::optional<Playlist> playlist;
    QString savePath;
};

} // namespace gridfire
