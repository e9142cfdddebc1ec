#include "app/desktop/network/lobby/SeatCommands.h"

#include "app/desktop/setup/CharacterGrid.h"
#include "app/desktop/setup/Players.h"
#include "app/desktop/setup/teams/CardCommands.h"
#include "gamecore/model/parts/Characters.h"
#include "gamecore/present/HudModel.h"
#include "gamecore/store/progress/Profiles.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Dialogs.h"

#include <set>

namespace gridfire {
namespace {

/// A menu reads & as the mark of a shortcut.
QString forMenu(QString name) {
    return name.replace('&', "&&");
}

} // namespace

bool SeatCommands::hasRoom() const {
    const net::Lobby& lobby = m_client.lobby();
    return std::ranges::count_if(lobby.players, [](const net::Player& player) {
               return player.presence != net::Presence::Awaited;
           }) < lobby.capacity;
}

bool SeatCommands::mayAddBots() const {
    return m_client.isHost() && m_client.game().bots() != nullptr && !m_client.lobby().isResuming;
}

void SeatCommands::addBot(Skill skill, int team) const {
    m_client.addBot(skill, {.number = m_client.lobby().hasTeams ? team : 0});
}

bool SeatCommands::isOnlyWatching() const {
    const net::Lobby& lobby = m_client.lobby();
    return lobby.playersAt(m_client.computer()).empty() &&
           std::ranges::count(lobby.waiting, m_client.computer(), &net::WaitingPerson::computer) == 0;
}

std::optional<Seat> SeatCommands::freeControls() const {
    // The lobby does not say which controls somebody who waits has, so only one waits at a time.
    if (std::ranges::count(m_client.lobby().waiting, m_client.computer(), &net::WaitingPerson::computer) > 0) {
        return std::nullopt;
    }
    const std::vector<net::Player> here = m_client.lobby().playersAt(m_client.computer());
    for (const Seat controls : firstSeats(localSeats)) {
        if (m_devices.canControl(controls) && std::ranges::count(here, controls, &net::Player::controls) == 0) {
            return controls;
        }
    }
    return std::nullopt;
}

std::string SeatCommands::ownName() const {
    const net::Lobby& lobby = m_client.lobby();
    const auto own = std::ranges::find(lobby.spectators, m_client.computer(), &net::Spectator::computer);
    return own != lobby.spectators.end() ? own->name : std::string();
}

void SeatCommands::addPerson() const {
    const Seat controls = freeControls().value_or(Seat());
    if (const std::string name = ownName(); !name.empty() && isOnlyWatching()) {
        m_client.waitForSeat({.name = name, .controls = controls, .character = characterAt(controls)});
        return;
    }
    const QString keys = m_devices.describe(controls, m_client.game().info()).mid(0, 2).join(" · ");
    // Somebody with only a gamepad cannot type a name, so one is offered.
    const Profiles profiles;
    const Profile profile = profiles.at(controls) ? profiles.describe(*profiles.at(controls)) : Profile();
    const QString offered = profile.isNamed ? profile.name : tr("Player %1").arg(m_client.lobby().players.size() + 1);
    askName(&m_page, tr("Add a player"), tr("The name of whoever plays with %1:").arg(keys), offered,
            [this, controls](const QString& name) -> Result<> {
                m_client.waitForSeat(
                    {.name = name.toStdString(), .controls = controls, .character = characterAt(controls)});
                return {};
            });
}

Commands SeatCommands::forSeat(Seat seat, int team) const {
    const net::Player* player = m_client.lobby().playerIn(seat);
    return player != nullptr && player->presence != net::Presence::Awaited ? forPlayer(*player) : forFreeSeat(team);
}

Commands SeatCommands::forLooksAndSkill(Seat seat) const {
    const net::Player* player = m_client.lobby().playerIn(seat);
    if (player == nullptr || m_client.lobby().isResuming ||
        !(player->bot ? m_client.isHost() : player->computer == m_client.computer())) {
        return {};
    }
    Commands commands;
    if (player->bot) {
        commands = skillCommands(player->bot, [this, id = player->id](Skill skill) { m_client.setSkill(skill, id); });
    }
    if (const auto* characters = m_client.game().info().parts.find<part::Characters>();
        characters != nullptr && !characters->differInPlay) {
        commands.push_back(
            {"character", "person", tr("Character…"), true, [this, who = *player] { chooseCharacter(who); }});
    }
    return commands;
}

void SeatCommands::chooseCharacter(const net::Player& player) const {
    const auto choose = [this, player](const std::string& character) {
        m_client.setCharacter(player.id, character);
        const Profiles profiles;
        if (const std::optional<ProfileId> id = player.bot ? std::nullopt : profiles.at(player.controls)) {
            // What cannot be written now is written with the profile's next change.
            std::ignore = profiles.setCharacter(*id, character);
        }
    };
    askCharacter(m_page, tr("%1's character").arg(translate(labelOf(player))), m_client.game(), player.character,
                 player.team, choose);
}

Commands SeatCommands::forHandicap(Seat seat) const {
    const net::Player* player = m_client.lobby().playerIn(seat);
    if (player == nullptr || !m_client.isHost() || m_client.lobby().isResuming || !m_client.terms().hasRivals) {
        return {};
    }
    return handicapCommands(m_client.game().info(), player->handicap,
                            [this, id = player->id](int handicap) { m_client.setHandicap(id, handicap); });
}

Commands SeatCommands::forFreeSeat(int team) const {
    const net::Lobby& lobby = m_client.lobby();
    Commands commands;
    for (const net::Player& player : lobby.playersAt(m_client.computer())) {
        if (lobby.hasTeams && !lobby.isResuming && player.team != team) {
            commands.push_back({"move", "join", tr("Move %1 to this team").arg(forMenu(toQString(player.name))), true,
                                [this, id = player.id, team] { m_client.changeTeam(id, {.number = team}); }});
        }
    }
    for (const Skill skill : mayAddBots() ? std::span<const Skill>(allSkills) : std::span<const Skill>()) {
        commands.push_back({"bot" + QString::number(static_cast<int>(skill)), "bot",
                            tr("Add a bot: %1").arg(translate(labelOf(skill))), true,
                            [this, skill, team] { addBot(skill, team); }});
    }
    commands.push_back({"person", "person", isOnlyWatching() ? tr("Take a seat") : tr("Add a player here"),
                        canAddPerson(), [this] { addPerson(); }});
    return commands;
}

Commands SeatCommands::forPlayer(const net::Player& player) const {
    const QString label = translate(labelOf(player));
    const QString name = forMenu(label);
    const auto remove = [this, id = player.id] { m_client.removePlayer(id); };
    if (player.computer == m_client.computer()) {
        return {{"spectate", "spectate", tr("%1 only watches").arg(name), true, remove}};
    }
    if (player.bot && mayAddBots()) {
        return {{"remove", "close", tr("Remove %1").arg(name), true, remove}};
    }
    const bool mayKick = m_client.isHost() && player.computer != net::ComputerId::None;
    return mayKick ? Commands{kickCommand(player.computer, label)} : Commands();
}

Commands SeatCommands::forOnlooker(net::ComputerId computer, const QString& name) const {
    if (computer != m_client.computer()) {
        return m_client.isHost() ? Commands{kickCommand(computer, name)} : Commands();
    }
    const std::vector<net::WaitingPerson>& waiting = m_client.lobby().waiting;
    if (const auto own = std::ranges::find(waiting, computer, &net::WaitingPerson::computer); own != waiting.end()) {
        return {
            {"spectate", "spectate", tr("Stop waiting"), true, [this, id = own->id] { m_client.removePlayer(id); }}};
    }
    return {{"person", "person", tr("Take a seat"), canAddPerson(), [this] { addPerson(); }}};
}

Commands SeatCommands::forGuests() const {
    Commands commands;
    std::set<net::ComputerId> passed{net::ComputerId::None, m_client.computer()};
    const auto add = [&](net::ComputerId computer, const std::string& name) {
        if (passed.insert(computer).second) {
            commands.push_back(kickCommand(computer, name.empty() ? tr("Somebody") : toQString(name)));
        }
    };
    for (const net::Player& player : m_client.lobby().players) {
        add(player.computer, player.name);
    }
    for (const net::Spectator& spectator : m_client.lobby().spectators) {
        add(spectator.computer, spectator.name);
    }
    return commands;
}

// It may be the only item of a guest's menu, so Enter pressed twice gets here, and nothing takes a kick back.
Command SeatCommands::kickCommand(net::ComputerId computer, const QString& name) const {
    const QString label = tr("Kick %1's computer");
    const auto askFirst = [this, computer, title = label.arg(name), name] {
        confirmLoss(&m_page, title, tr("Nobody at %1's computer can come back until you stop hosting.").arg(name),
                    {"kick", tr("Kick"), [this, computer] { m_client.kick(computer); }});
    };
    return {"kick", "kick", label.arg(forMenu(name)), true, askFirst};
}

} // namespace gridfire
