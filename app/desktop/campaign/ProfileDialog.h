#pragma once

#include "gamecore/model/Game.h"
#include "gamecore/store/progress/Profiles.h"
#include "ui/style/Dialogs.h"

#include <QDialog>

class QListWidget;
class QPushButton;

namespace gridfire {

class CharacterGrid;

/// Asks who plays with some keys or a gamepad. It adds, renames and deletes players, and sets their characters. It is
/// accepted when one of them has taken the controls.
class ProfileDialog final : public QDialog {
    Q_OBJECT

public:
    /// Each player is listed with their stars in `pack`, or with all their stars if that is null. `others` are further
    /// ways to fill the seat. The characters are the game's, if it has any.
    ProfileDialog(QWidget* parent, Seat controls, const Game& game, const PackEntry* pack = nullptr,
                  const std::vector<Answer>& others = {});

    /// Draws the characters in this team's colours. A player who has chosen none is shown as `usualCharacter`.
    void showAs(int team, std::string usualCharacter);

private:
    QIcon iconOf(const std::string& character) const;
    std::string characterOf(const Profile& profile) const;
    void showCharacter();
    void setCharacter(const std::string& character);
    void showProfiles(std::optional<ProfileId> chosen);
    int starsOf(ProfileId id) const;
    ProfileId chosen() const;
    void askToAdd();
    void askToRename();
    void askToDelete();
    void takeSeat();

    Profiles m_profiles;
    Seat m_controls;
    const Game& m_game;
    int m_team;
    std::string m_usualCharacter;
    CharacterGrid* m_characters;
    std::optional<PackEntry> m_pack;
    QListWidget* m_list;
    QPushButton* m_delete;
};

} // namespace gridfire
