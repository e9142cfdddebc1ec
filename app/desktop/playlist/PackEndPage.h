#pragma once

#include "app/desktop/Page.h"
#include "gamecore/match/Playthrough.h"
#include "gamecore/store/progress/Playlist.h"

namespace gridfire {

/// Ends a pack: it says who has won the most over all its matches, and which levels have been won.
class PackEndPage final : public Page {
    Q_OBJECT

public:
    PackEndPage(Playlist playlist, const Playthrough& playthrough);

Q_SIGNALS:
    void againRequested();

private:
    Playlist m_playlist;
};

} // namespace gridfire
