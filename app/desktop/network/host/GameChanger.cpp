#include "app/desktop/network/host/GameChanger.h"

#include "app/desktop/campaign/MapPage.h"
#include "app/desktop/network/host/GamePicker.h"
#include "app/desktop/network/host/Hosting.h"
#include "ui/style/Dialogs.h"

namespace gridfire {

GameChanger::GameChanger(Hosting& hosting, LiveLibrary& library, const PlayContext& context, bool opensMap)
    : m_hosting(hosting), m_context(context) {
    makeColumn({}, {this, QMargins()});
    const HostChoice& choice = hosting.choice();
    if (opensMap && choice.playlist) {
        showMap(*choice.playlist);
        return;
    }
    library.reloadProgress();
    m_picker = new GamePicker(library, library.get().catalog().gameOf(choice.setup.levels.front()));
    layout()->addWidget(m_picker);
    setFocusProxy(m_picker);
    connect(m_picker, &Page::closed, this, &Page::closed);
    connect(m_picker, &GamePicker::levelsChosen, this, [this, &library](const std::vector<Level>& levels) {
        choose(HostChoice::ofLevels(levels, library.get()));
    });
    connect(m_picker, &GamePicker::packChosen, this, [this](const Playlist& playlist) {
        playlist.isCampaign() ? showMap(playlist) : choose(HostChoice::ofPack(playlist));
    });
}

// The map refers to the race.
GameChanger::~GameChanger() {
    delete m_map;
}

void GameChanger::showMap(const Playlist& playlist) {
    m_map = new MapPage(playlist, m_race, m_context);
    m_map->chooseForLobby();
    connect(m_map, &Page::closed, this, &GameChanger::closeMap, Qt::QueuedConnection);
    connect(m_map, &MapPage::hostRequested, this,
            [this](int stop) { choose(HostChoice::ofPack(m_map->playlist(), stop)); });
    layout()->addWidget(m_map);
    if (m_picker != nullptr) {
        m_picker->hide();
        m_map->show();
    }
    setFocusProxy(m_map);
    setFocus();
}

void GameChanger::closeMap() {
    if (m_picker == nullptr) {
        Q_EMIT closed();
        return;
    }
    setFocusProxy(m_picker);
    delete std::exchange(m_map, nullptr);
    m_picker->show();
    setFocus();
}

void GameChanger::choose(HostChoice choice) {
    if (const Result<> chosen = m_hosting.choose(std::move(choice))) {
        Q_EMIT closed();
    } else if (m_map == nullptr) {
        m_picker->complain(chosen.error());
    } else {
        showError(this, tr("The level cannot be hosted"), chosen.error());
    }
}

} // namespace gridfire
