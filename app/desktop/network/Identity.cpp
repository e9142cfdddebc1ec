#include "app/desktop/network/Identity.h"

#include "app/desktop/campaign/ProfileDialog.h"
#include "app/desktop/setup/SeatButton.h"
#include "gamecore/net/Limits.h"
#include "gamecore/net/Lobby.h"
#include "gamecore/store/io/Settings.h"
#include "ui/style/Boxes.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

#include <QPainter>
#include <QRandomGenerator>

namespace gridfire {
namespace {

/// The first profile's setting is the one that held everybody's name before there were profiles.
QString onlineNameSetting() {
    const ProfileId id = Profiles().current();
    return "network/name" + (id == ProfileId::First ? QString() : QString::number(std::to_underlying(id)));
}

} // namespace

QLineEdit* makeRememberedField(const QString& name, int maxLength) {
    const QString key = "network/" + name;
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setMaxLength(maxLength);
    field->setText(UserSettings().value(key).toString());
    QObject::connect(field, &QLineEdit::textEdited, field,
                     [key](const QString& text) { UserSettings().setValue(key, text); });
    return field;
}

QLineEdit* makePasswordField(const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setObjectName("password");
    field->setEchoMode(QLineEdit::Password);
    field->setPlaceholderText(placeholder);
    return field;
}

QLayout* makeCaptioned(const QString& caption, QWidget* field) {
    field->setAccessibleName(caption);
    return makeColumn({makeLabel(caption, "dim"), field}, {.spacing = 3});
}

NameCard::NameCard(const Game& game, int team)
    : m_game(game), m_team(team), m_portrait(new QWidget), m_field(new QLineEdit) {
    constexpr QSize largest{320, 520};
    setMaximumSize(largest);
    setMinimumWidth(230);
    m_field->setObjectName("name");
    m_field->setMaxLength(net::maxNameLength);
    m_field->setProperty("role", "large");
    m_field->setAlignment(Qt::AlignCenter);
    m_field->setAccessibleName(tr("Your name"));
    QLabel* caption = makeLabel(m_field->accessibleName(), "heading");
    connect(m_field, &QLineEdit::returnPressed, this, &NameCard::entered);
    connect(m_field, &QLineEdit::textEdited, this,
            [](const QString& text) { UserSettings().setValue(onlineNameSetting(), text); });
    // Somebody with only a gamepad cannot type one.
    QPushButton* any = makeButton("anyName", tr("Pick a name for me"), [this] { makeUpName(); }, "quiet");
    QPushButton* who = makeButton("profile", tr("Player and character…"), [this] { askWhoPlays(); }, "quiet");
    makeColumn({{m_portrait, 1}, {caption, 0, Qt::AlignHCenter}, m_field, any, who},
               {this, QMargins(16, 10, 16, 8), 2});
    setFocusProxy(m_field);
    showProfile();
}

void NameCard::showProfile() {
    const Profiles profiles;
    const Profile profile = profiles.describe(profiles.current());
    const QString typed = UserSettings().value(onlineNameSetting()).toString();
    m_field->setText(typed.isEmpty() && profile.isNamed ? profile.name : typed);
    m_character = profile.character;
    update();
}

void NameCard::askWhoPlays() {
    auto* dialog = new ProfileDialog(this, seatAt(0), m_game);
    dialog->showAs(m_team, {});
    connect(dialog, &QDialog::finished, this, &NameCard::showProfile);
    dialog->open();
}

std::string NameCard::name() const {
    return net::cleanText(m_field->text().toStdString(), net::maxNameLength);
}

void NameCard::makeUpName() {
    const QStringList names{tr("Spark"), tr("Ember"), tr("Fuse"), tr("Comet"), tr("Pebble"), tr("Cinder")};
    QRandomGenerator& random = *QRandomGenerator::global();
    // It goes in as if it were typed, so that it is remembered.
    m_field->selectAll();
    m_field->insert(names[random.bounded(names.size())] + ' ' + QString::number(random.bounded(10, 100)));
}

void NameCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintSeatPlate(painter, rect(), Theme::of(m_game).teamColour(m_team), SeatFace::Kind::Person);
    const int side = std::max(std::min(m_portrait->width(), m_portrait->height()), 1);
    painter.drawPixmap(m_portrait->geometry().center() - QPoint(side / 2, side / 2),
                       pictureOfCharacter(m_game, m_character, m_team, side, devicePixelRatio()));
}

} // namespace gridfire
