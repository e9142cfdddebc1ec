#include "app/desktop/campaign/ProfileDialog.h"

#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace gridfire {

ProfileDialog::ProfileDialog(QWidget* parent, Seat controls, const PackEntry* pack, const std::vector<Answer>& others)
    : QDialog(parent), m_controls(controls), m_pack(pack != nullptr ? std::optional(*pack) : std::nullopt),
      m_list(new QListWidget), m_delete(makeButton("delete", tr("Delete…"), [this] { askToDelete(); })) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Players"));
    m_list->setObjectName("profiles");
    m_list->setAccessibleName(tr("Players"));
    m_list->setProperty("role", "roomy");
    m_list->setFont(fontOf(16));
    m_list->setIconSize({26, 26});
    m_list->setMinimumSize(340, 230);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &ProfileDialog::takeSeat);

    QPushButton* add = makeButton("newProfile", tr("New player…"), [this] { askToAdd(); });
    add->setIcon(icon("plus"));
    QVBoxLayout* commands =
        makeColumn({add, makeButton("rename", tr("Rename…"), [this] { askToRename(); }), m_delete, stretch(1)});
    for (const Answer& other : others) {
        commands->addWidget(makeButton(other.name, other.label, [this, action = other.action] {
            action();
            reject();
        }));
    }
    QPushButton* take = makeButton("accept", tr("Play as this player"), [this] { takeSeat(); }, "primary");
    const QString question =
        controls == seatAt(0) ? tr("Who is playing?") : tr("Who plays at seat %1?").arg(numberOf(controls));
    makeColumn({makeLabel(question, "title"),
                makeWrappedLabel(tr("Each player keeps their own stars, best times and ghosts."), "dim"),
                {makeRow({{m_list, 1}, commands}), 1},
                makeRow({stretch(1), makeButton("cancel", tr("Close"), [this] { reject(); }), take})},
               {this, QMargins() + 16, 10});
    take->setDefault(true);
    showProfiles(m_profiles.at(controls));
}

int ProfileDialog::starsOf(ProfileId id) const {
    const PackProgress progress = m_profiles.loadWhatThereIs(id);
    if (m_pack) {
        return progress.summaryOf(*m_pack).stars;
    }
    std::map<std::pair<std::string, QString>, EarnedStars> levels;
    for (const LevelRecord& record : progress.records) {
        levels[{record.pack, record.path.isEmpty() ? record.name : record.path}].add(record.stars);
    }
    int stars = 0;
    for (const EarnedStars& earned : std::views::values(levels)) {
        stars += earned.count();
    }
    return stars;
}

void ProfileDialog::showProfiles(std::optional<ProfileId> chosen) {
    m_list->clear();
    for (const Profile& profile : m_profiles.all()) {
        const QString stars = "★ " + QString::number(starsOf(profile.id));
        auto* item = new QListWidgetItem(icon("person"), profile.name + "  ·  " + stars, m_list);
        item->setData(Qt::UserRole, std::to_underlying(profile.id));
        if (profile.id == chosen || m_list->count() == 1) {
            m_list->setCurrentItem(item);
        }
    }
    m_delete->setEnabled(m_list->count() > 1);
    m_list->setFocus();
}

ProfileId ProfileDialog::chosen() const {
    return ProfileId{m_list->currentItem()->data(Qt::UserRole).toInt()};
}

void ProfileDialog::askToAdd() {
    askName(this, tr("New player"), tr("The player's name:"), {}, [this](const QString& name) -> Result<> {
        const Result<ProfileId> added = m_profiles.add(name);
        showProfiles(added.value_or(chosen()));
        return added ? Result<>() : failure(added.error());
    });
}

void ProfileDialog::askToRename() {
    const Profile profile = m_profiles.describe(chosen());
    askName(this, tr("Rename the player"), tr("The player's name:"), profile.name,
            [this, id = profile.id](const QString& name) {
                const Result<> renamed = m_profiles.rename(id, name);
                showProfiles(id);
                return renamed;
            });
}

void ProfileDialog::askToDelete() {
    const Profile profile = m_profiles.describe(chosen());
    const auto remove = [this, id = profile.id] {
        if (const Result<> removed = m_profiles.remove(id); !removed) {
            showError(this, tr("The player was not deleted"), removed.error());
        }
        showProfiles(m_profiles.at(m_controls));
    };
    confirmLoss(this, tr("Delete the player"),
                tr("Delete %1, with all their stars, best times and ghosts, in every pack?").arg(profile.name),
                {"delete", tr("Delete"), remove});
}

void ProfileDialog::takeSeat() {
    if (m_controls != seatAt(0) && chosen() == m_profiles.current() && !m_profiles.at(m_controls)) {
        showError(this, tr("The seat was not taken"),
                  phrase("Profiles", "%1 plays at the first seat: choose or add another player")
                      .arg(m_profiles.describe(chosen()).name));
        return;
    }
    m_profiles.seat(chosen(), m_controls);
    accept();
}

} // namespace gridfire
