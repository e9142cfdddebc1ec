#include "app/desktop/campaign/ProfileDialog.h"

#include "app/desktop/setup/CharacterGrid.h"
#include "gamecore/model/parts/Characters.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace gridfire {

ProfileDialog::ProfileDialog(QWidget* parent, Seat controls, const Game& game, const PackEntry* pack,
                             const std::vector<Answer>& others)
    : QDialog(parent), m_controls(controls), m_game(game), m_team(numberOf(controls)),
      m_characters(new CharacterGrid(game)), m_pack(pack != nullptr ? std::optional(*pack) : std::nullopt),
      m_list(new QListWidget), m_delete(makeButton("delete", tr("Delete…"), [this] { askToDelete(); })) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Players"));
    m_list->setObjectName("profiles");
    m_list->setAccessibleName(tr("Players"));
    m_list->setProperty("role", "roomy");
    m_list->setFont(fontOf(16));
    m_list->setIconSize({32, 32});
    m_list->setMinimumSize(340, 170);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &ProfileDialog::takeSeat);
    connect(m_list, &QListWidget::currentRowChanged, this, &ProfileDialog::showCharacter);
    connect(m_characters, &CharacterGrid::chosen, this, &ProfileDialog::setCharacter);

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
        controls == seatAt(0) ? tr("Who is playing?") : tr("Who is player %1?").arg(numberOf(controls));
    makeColumn({makeLabel(question, "title"),
                makeWrappedLabel(tr("Each player keeps their own character, stars, best times and ghosts."), "dim"),
                {makeRow({{m_list, 1}, commands}), 1},
                m_characters,
                makeRow({stretch(1), makeButton("cancel", tr("Close"), [this] { reject(); }), take})},
               {this, QMargins() + 16, 10});
    take->setDefault(true);
    showProfiles(m_profiles.at(controls));
}

void ProfileDialog::showAs(int team, std::string usualCharacter) {
    m_team = team;
    m_usualCharacter = std::move(usualCharacter);
    showProfiles(chosen());
}

QIcon ProfileDialog::iconOf(const std::string& character) const {
    const int side = m_list->iconSize().width();
    QIcon picture(pictureOfCharacter(m_game, character, m_team, side, devicePixelRatio()));
    // A list would tint the picture of its current row.
    picture.addPixmap(picture.pixmap({side, side}, devicePixelRatio()), QIcon::Selected);
    return picture;
}

std::string ProfileDialog::characterOf(const Profile& profile) const {
    const std::vector<Keyword>& all = m_game.info().parts.get<part::Characters>().all;
    for (const std::string& id : {profile.character, m_usualCharacter}) {
        if (findById(all, id) != nullptr) {
            return id;
        }
    }
    return all.empty() ? std::string() : all.front().id;
}

void ProfileDialog::showCharacter() {
    if (m_list->currentItem() == nullptr) {
        return;
    }
    const std::string own = characterOf(m_profiles.describe(chosen()));
    m_list->currentItem()->setIcon(iconOf(own));
    m_characters->showChosen(own, m_team);
}

void ProfileDialog::setCharacter(const std::string& character) {
    if (const Result<> kept = m_profiles.setCharacter(chosen(), character); !kept) {
        showError(this, tr("The character holds only until you quit"), kept.error());
    }
    showCharacter();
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
        auto* item = new QListWidgetItem(iconOf(characterOf(profile)), profile.name + "  ·  " + stars, m_list);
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
