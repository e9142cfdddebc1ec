#pragma once

#include "app/desktop/gallery/Browser.h"

class QPushButton;

namespace gridfire {

class Tile;

/// The first thing on the home page: the match that the player left, or else the pack that they are in the middle of,
/// or else the built-in campaign.
class Spotlight final : public QWidget {
    Q_OBJECT

public:
    explicit Spotlight(Browser& browser);

    void refresh();

private:
    void offerSave(const QString& path);
    void offerPack(const PackEntry& pack);
    void offerCampaign();
    void picturePack(const PackEntry& pack);
    void offer(const QString& buttonName, const QString& label, std::function<void()> action);

    Browser& m_browser;
    Tile* m_tile;
    QPushButton* m_button;
    std::function<void()> m_action;
};

} // namespace gridfire
