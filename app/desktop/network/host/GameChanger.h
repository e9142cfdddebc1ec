#pragma once

#include "app/desktop/Page.h"
#include "app/desktop/gallery/LiveLibrary.h"
#include "app/desktop/network/host/HostChoice.h"
#include "ui/clears/Race.h"
#include "ui/play/PlayContext.h"

namespace gridfire {

class GamePicker;
class Hosting;
class MapPage;

/// Leads a host from the lobby to something else to play: through the cards, and for a campaign on to its map. It is
/// closed once the server has the new choice, or the host has gone back.
class GameChanger final : public Page {
    Q_OBJECT

public:
    /// With `opensMap`, it begins and ends at the map of the campaign that is being hosted.
    GameChanger(Hosting& hosting, LiveLibrary& library, const PlayContext& context, bool opensMap);
    ~GameChanger() override;

private:
    void showMap(const Playlist& playlist);
    void closeMap();
    void choose(HostChoice choice);

    Hosting& m_hosting;
    PlayContext m_context;
    /// The map asks for one, though no ghost is raced online.
    Race m_race;
    GamePicker* m_picker = nullptr;
    MapPage* m_map = nullptr;
};

} // namespace gridfire
