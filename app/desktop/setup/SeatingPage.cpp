#include "app/desktop/setup/SeatingPage.h"

#include "app/desktop/campaign/ProfileDialog.h"
#include "app/desktop/setup/Players.h"
#include "app/desktop/setup/teams/CardCommands.h"
#include "app/desktop/setup/teams/CardKeys.h"
#include "app/desktop/setup/teams/QuickChoices.h"
#include "app/desktop/setup/teams/TeamBoard.h"
#include "gamecore/model/parts/Teams.h"
#include "gamecore/present/Heroes.h"
#include "gamecore/present/HudModel.h"
#include "gamecore/store/text/Translate.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QLineEdit>

namespace gridfire {

SeatingPage::SeatingPage(const Game& game, const Level& level, int seatCount, const PlayContext& context)
    : m_context(context), m_table(game, level, seatCount, context.devices),
      m_board(new TeamBoard(context.time == Metronome::Time::Real)), m_choices(new QuickChoices(m_table)),
      m_hint(makeWrappedLabel({}, "dim")) {
    const auto rememberAndStart = [this] {
        remember();
        Q_EMIT startRequested(matchSetup());
    };
    m_start = makeButton("start", tr("Start the match"), rememberAndStart, "primary");
    m_start->setMinimumHeight(62);
    m_hint->setObjectName("hint");
    m_hint->setAlignment(Qt::AlignCenter);
    for (const Seat seat : teams().seats) {
        addCard(seat);
    }
    new CardKeys(*this, *m_start, context.devices,
                 {.people = [this] { return m_table.controlsInUse(); },
                  .step = [this](Seat controls, int way) { return m_board->step(*m_table.seatOf(controls), way); },
                  .openMenu = [this](Seat controls) { openMenu(*m_table.seatOf(controls)); }});
    connect(m_board, &TeamBoard::moveRequested, this, &SeatingPage::moveCard);
    connect(m_choices, &QuickChoices::changed, this, &SeatingPage::showTable);
    connect(&context.devices, &Devices::changed, this, [this] {
        m_table.followDevices();
        showTable();
    });
    connect(this, &Page::closed, this, &SeatingPage::remember);
}

void SeatingPage::addCard(Seat seat) {
    SeatCard* card = m_cards.emplace_back(new SeatCard(seat, m_table));
    m_board->add(card);
    connect(card, &SeatCard::clicked, this, [this, card] { setOccupant(card->seat(), card->nextOccupant()); });
    connect(card, &SeatCard::menuRequested, this, [this, seat] { openMenu(seat); });
}

void SeatingPage::arrange(const QString& title, QWidget* aside, QWidget* rules, QWidget* corner) {
    std::vector<BoxItem> middle{{makeColumn({{m_board, 1}, m_hint}, {.spacing = 4}), 1}};
    if (aside != nullptr) {
        middle.emplace_back(aside);
    }
    QLayout* header = layOut(title, {{makeRow(middle, {.spacing = 10}), 1}, m_choices, rules}, 6);
    m_title = qobject_cast<QLabel*>(header->itemAt(header->count() - 1)->widget());
    if (corner != nullptr) {
        header->addWidget(corner);
    }
    // A click must not take the focus from Start, or Space and Enter would work that button instead.
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setFocusPolicy(Qt::TabFocus);
    }
    setFocusProxy(m_start);
    showTable();
}

void SeatingPage::showTable() {
    m_players = m_table.seated({});
    applyProfiles(m_players, m_table.game().info());
    for (SeatCard* card : m_cards) {
        card->refresh(m_players);
        m_board->offerHeroes(card->seat(), heroChoiceOf(card->seat()));
    }
    m_board->showTeams(m_table.game(), teams(), teams().taken);
    m_choices->refresh();
    refresh();
}

std::optional<HeroChoice> SeatingPage::heroChoiceOf(Seat seat) {
    const Game& game = m_table.game();
    if (heroesOf(game.info()).empty() || !m_players.seats.contains(seat)) {
        return std::nullopt;
    }
    return HeroChoice{&game,
                      translate(nameOfSeat(seat, m_players)),
                      teams().teams[seat],
                      m_players.characters[seat],
                      m_players.locked,
                      [this, owner = heroOwnerOf(m_players, seat)](const std::string& id) {
                          rememberHero(m_table.game().info(), owner, id);
                          showTable();
                      }};
}

void SeatingPage::remember() const {
    m_table.remember();
}

MatchSetup SeatingPage::seated(MatchSetup setup) const {
    setup.names = m_players.names;
    setup.characters = m_players.characters;
    setup.locked = m_players.locked;
    return m_table.seated(std::move(setup));
}

void SeatingPage::seatEasyBots(SeatSet seats) {
    for (const Seat seat : seats) {
        m_table.setOccupant(seat, Occupant::EasyBot);
    }
}

void SeatingPage::moveCard(Seat seat, int team) {
    const Seat now = m_table.move(seat, team);
    if (m_board->cardOf(seat)->hasFocus()) {
        m_board->cardOf(now)->setFocus();
    }
    showTable();
}

void SeatingPage::setOccupant(Seat seat, Occupant occupant) {
    m_table.setOccupant(seat, occupant);
    showTable();
}

void SeatingPage::joinOrLeave(Seat controls) {
    const std::optional<Seat> seat = m_table.seatOf(controls);
    seat ? m_table.setOccupant(*seat, Occupant::Nobody) : m_table.join(controls);
    showTable();
}

Commands SeatingPage::occupantCommands(Seat seat) {
    const Occupant occupant = m_table.at(seat).occupant;
    Commands commands;
    const auto offer = [&](const QString& name, const QString& label, Occupant other) {
        if (other != occupant && m_table.admits(seat, other)) {
            commands.push_back({name, name, label, true, [this, seat, other] { setOccupant(seat, other); }});
        }
    };
    if (occupant != Occupant::Person && m_table.game().bots() != nullptr) {
        commands = skillCommands(skillOf(occupant), [this, seat](Skill skill) { setOccupant(seat, botOf(skill)); });
    }
    offer("person", tr("A person"), Occupant::Person);
    offer("close", tr("Nobody"), Occupant::Nobody);
    return commands;
}

void SeatingPage::openMenu(Seat seat) {
    const bool hasHeroes = m_board->heroChoiceOf(seat).has_value();
    const Commands profile{{"profile", "person", hasHeroes ? tr("Name…") : tr("Name and character…"), true,
                            [this, seat] { askWhoPlays(seat); }}};
    const auto setHandicap = [this, seat](int handicap) {
        m_table.setHandicap(seat, handicap);
        showTable();
    };
    const Commands handicaps = handicapCommands(m_table.game().info(), m_table.at(seat).handicap, setHandicap);
    SeatButton& card = *m_board->cardOf(seat);
    showMenu(card,
             joinGroups({heroCommands(*m_board, seat), teams().people.contains(seat) ? profile : Commands(),
                         occupantCommands(seat), stepCommands(*m_board, seat),
                         teams().taken.contains(seat) && !m_table.isForMissions() ? handicaps : Commands()}),
             card.mapToGlobal(card.rect().center()));
}

void SeatingPage::askWhoPlays(Seat seat) {
    const Seat controls = m_table.at(seat).controls;
    if (const Result<ProfileId> own = Profiles().claim(controls); !own) {
        showError(this, tr("No new player was added"), own.error());
        return;
    }
    auto* dialog = new ProfileDialog(this, controls, m_table.game());
    dialog->showAs(teams().teams[seat], m_players.characters[seat]);
    connect(dialog, &QDialog::finished, this, &SeatingPage::showTable);
    dialog->open();
}

void SeatingPage::setTitle(const QString& title) {
    m_title->setText(title);
}

void SeatingPage::showHint(const QString& obstacle) {
    QStringList lines{tr("To join, press the key on a card. Click a card for a bot.")};
    if (m_table.isForMissions()) {
        lines.push_back(tr("All play together, and a bot is a partner."));
    } else if (!heroesOf(m_table.game().info()).empty()) {
        lines.push_back(tr("Left and right change your hero."));
    } else if (teams().areFree || !teamNamesOf(m_table.game().info()).empty()) {
        lines.push_back(tr("Left and right change your team."));
    }
    if (const SeatSet people = m_table.controlsInUse(); !people.empty()) {
        const QString key = m_context.devices.controlLabel({people.nth(0), Action::Swap});
        lines.push_back(key.isEmpty() ? QString() : tr("%1 opens your card's menu.").arg(key));
    }
    if (!m_context.devices.gamepads().seats().empty()) {
        lines.push_back(tr("LB and RB hand a gamepad to another player."));
    }
    if (teams().areFree && teams().taken.size() > 1 && teams().isGroupedAs({})) {
        lines = {tr("Everybody is in one team. Move a card to another, or add a bot.")};
    }
    m_hint->setText(obstacle.isEmpty() ? lines.join(' ') : obstacle);
}

QString SeatingPage::seatsMissing(int count) {
    return tr("%n more seat(s) must be taken: press a seat's key, or click a seat.", nullptr, count);
}

void SeatingPage::keyPressEvent(QKeyEvent* event) {
    const bool isTyping = qobject_cast<QLineEdit*>(focusWidget()) != nullptr;
    // Space and Enter are bomb keys too, but here they belong to whatever has the focus.
    if (worksButtons(event->key())) {
        if (isTyping || qobject_cast<QAbstractItemView*>(focusWidget()) != nullptr) {
            m_start->setFocus();
        } else if (auto* card = qobject_cast<SeatCard*>(focusWidget())) {
            card->click();
        }
        return;
    }
    const std::optional<Slot> slot = m_context.devices.bindings().slotOf(PhysicalKey::of(*event));
    if (!slot || isTyping || event->isAutoRepeat()) {
        QWidget::keyPressEvent(event);
    } else if (slot->action == Action::Primary && m_table.seatOf(slot->seat)) {
        m_start->animateClick();
    } else if (slot->action == Action::Primary || slot->action == Action::Secondary) {
        joinOrLeave(slot->seat);
    }
}

bool SeatingPage::event(QEvent* event) {
    PadEvent* pad = PadEvent::from(event);
    if (pad == nullptr) {
        return QWidget::event(event);
    }
    const std::optional<Slot> slot = m_context.devices.slotOf(*pad);
    const bool hasJoined = m_table.seatOf(pad->seat).has_value();
    const bool changesHands = slot && slot->action == (hasJoined ? Action::Secondary : Action::Primary) &&
                              (hasJoined || teams().people != teams().seats);
    const bool moves = pad->control == PadControl::LeftShoulder || pad->control == PadControl::RightShoulder;
    // What is left over works the menus, so that A starts the match once its seat is taken, and B goes back.
    pad->setAccepted(pad->isDown && (changesHands || moves));
    if (pad->isDown && changesHands) {
        joinOrLeave(pad->seat);
    }
    if (pad->isDown && moves) {
        m_context.devices.gamepads().move(pad->seat, pad->control == PadControl::LeftShoulder ? -1 : 1,
                                          std::min(teams().seats.size(), localSeats));
    }
    return true;
}

} // namespace gridfire
