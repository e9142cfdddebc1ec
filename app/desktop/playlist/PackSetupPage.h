#pragma once

#include "app/desktop/setup/SeatingPage.h"
#include "gamecore/store/progress/Playlist.h"

namespace gridfire {

class FootPanel;
class LevelList;
class MatchForm;

/// Asks who plays a pack, and from which of its levels. It offers the first level that is left.
class PackSetupPage final : public SeatingPage {
    Q_OBJECT

public:
    PackSetupPage(const Playlist& playlist, const PlayContext& context);

private:
    PackSetupPage(const Playlist& playlist, std::pair<const Level*, int> table, const PlayContext& context);

    MatchSetup matchSetup() const override;
    void refresh() override;
    void remember() const override;

    QWidget* makeLevels();
    QWidget* makeRules();
    int firstLevel() const;

    Playlist m_playlist;
    /// Where the pack was left, or 0.
    int m_firstLeft = 0;
    LevelList* m_list = nullptr;
    QPushButton* m_startOver = nullptr;
    FootPanel* m_foot = nullptr;
    /// It is null unless the pack is one match, whose rules can then be chosen.
    MatchForm* m_form = nullptr;
};

} // namespace gridfire
