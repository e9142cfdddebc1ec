#pragma once

#include "gamecore/store/progress/Profiles.h"
#include "ui/style/Dialogs.h"

#include <QDialog>

class QListWidget;
class QPushButton;

namespace gridfire {

/// Asks who plays at a seat, and adds, renames and deletes players. It is accepted when one of them has taken the seat.
class ProfileDialog final : public QDialog {
    Q_OBJECT

public:
    /// Each player is listed with their stars in `pack`, or with all their stars if that is null. `others` are further
    /// ways to fill the seat.
    ProfileDialog(QWidget* parent, Seat controls, const PackEntry* pack, const std::vector<Answer>& others = {});

private:
    void showProfiles(std::optional<ProfileId> chosen);
    int starsOf(ProfileId id) const;
    ProfileId chosen() const;
    void askToAdd();
    void askToRename();
    void askToDelete();
    void takeSeat();

    Profiles m_profiles;
    Seat m_controls;
    std::optional<PackEntry> m_pack;
    QListWidget* m_list;
    QPushButton* m_delete;
};

} // namespace gridfire
