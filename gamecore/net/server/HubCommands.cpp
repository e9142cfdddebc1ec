#include "gamecore/net/server/MatchHost.h"

namespace gridfire::net {
namespace {

constexpr std::unexpected notAllowed(Reason::NotAllowed);

} // namespace

void MatchHost::receive(Link& link, const ClientMessage& message) {
    const auto* hello = std::get_if<Hello>(&message);
    if (link.hello && std::holds_alternative<Leave>(message)) {
        drop(link, Reason::ConnectionLost);
    } else if (link.hello || (hello != nullptr) != (link.computer == ComputerId::None)) {
        drop(link, Reason::Rubbish);
    } else if (hello != nullptr) {
        link.hello = *hello;
        judge(link);
    } else if (const Granted<> done = std::visit([&](const auto& each) { return obey(link.computer, each); }, message);
               !done) {
        send(link, packetOf(Refusal{done.error()}));
    }
}

Granted<> MatchHost::obey(ComputerId /*from*/, const Hello& /*hello*/) {
    return notAllowed;
}

// Input may cross a pause or the end of a match on its way, so what does not apply is passed over in silence.
Granted<> MatchHost::obey(ComputerId from, const Controls& controls) {
    for (const SeatInput& input : controls.seats) {
        if (m_table && m_roster.seatsAt(from).contains(input.seat)) {
            m_table->control(input);
        }
    }
    return {};
}

Granted<> MatchHost::obey(ComputerId from, const Choose& choose) {
    if (m_table && !m_table->isPaused() && m_roster.seatsAt(from).contains(choose.seat)) {
        m_table->choose(choose);
    }
    return {};
}

Granted<> MatchHost::obey(ComputerId from, Pong /*pong*/) {
    m_computers.at(from).link->answerBy.reset();
    return {};
}

Granted<> MatchHost::obey(ComputerId from, Leave /*leave*/) {
    if (!m_waiting.isCooperativeMatchOn() || m_roster.seatsAt(from).empty()) {
        dismiss(from, Notice::Kind::Left);
        return {};
    }
    close(*m_computers.at(from).link, Reason::ConnectionLost);
    noteAbsence(from, Presence::Away);
    return {};
}

Granted<> MatchHost::obey(ComputerId from, Resign resign) {
    if (!m_table) {
        return notAllowed;
    }
    notifyOf(m_table->resign(m_roster.seatsAt(from) & resign.seats), Notice::Kind::Resigned);
    if (!m_roster.seatsAt(from).empty()) {
        m_waiting.noteGivingUp();
    }
    return {};
}

Granted<> MatchHost::obey(ComputerId from, const Say& say) {
    if (!say.text.empty()) {
        notify({Notice::Kind::Said, nameOf(from), say.text});
    }
    return {};
}

Granted<> MatchHost::obey(ComputerId from, SetReady ready) {
    if (m_table) {
        return notAllowed;
    }
    m_roster.setReady(from, ready.isReady);
    return {};
}

Granted<> MatchHost::obey(ComputerId from, const AddPerson& add) {
    if (m_table) {
        return std::unexpected(Reason::TooLate);
    }
    Granted<> added = m_roster.addPeople({add.person}, from);
    if (added) {
        notifyOf({std::ranges::find_if(
                      m_roster.players(),
                      [&](const Player& player) { return player.computer == from && player.name == add.person.name; })
                      ->seat},
                 Notice::Kind::Joined);
    }
    return added;
}

Granted<> MatchHost::obey(ComputerId from, RemovePlayer remove) {
    const Player* player = m_roster.find(remove.player);
    const bool mayRemoveBots = from == m_host && !m_roster.isResuming();
    if (m_table || player == nullptr || (player->bot ? !mayRemoveBots : player->computer != from)) {
        return notAllowed;
    }
    if (!player->bot) {
        if (m_roster.seatsAt(from).size() == 1) {
            if (Granted<> room = checkRoomToWatch(); !room) {
                return room;
            }
            std::string& name = m_computers.at(from).spectatorName;
            name = name.empty() ? player->name : name;
        }
        notify({m_roster.seatsAt(from).size() == 1 ? Notice::Kind::Watches : Notice::Kind::Left, player->name});
    }
    m_roster.remove(remove.player);
    return {};
}

Granted<> MatchHost::obey(ComputerId from, const ChangeTeam& change) {
    const Player* player = m_roster.find(change.player);
    if (m_table || player == nullptr || (player->computer != from && from != m_host)) {
        return notAllowed;
    }
    return m_roster.changeTeam(change.player, change.team);
}

Granted<> MatchHost::obey(ComputerId from, const AddBot& add) {
    if (m_table || from != m_host || m_game.bots() == nullptr) {
        return notAllowed;
    }
    return m_roster.addBot(add.skill, add.team);
}

Granted<> MatchHost::obey(ComputerId from, Kick kick) {
    if (from != m_host || kick.computer == from || !m_computers.contains(kick.computer)) {
        return notAllowed;
    }
    const Computer& computer = m_computers.at(kick.computer);
    std::vector names{computer.spectatorName};
    std::ranges::transform(m_published.playersAt(kick.computer), std::back_inserter(names), &Player::name);
    m_admission.noteKick(computer.address, names);
    dismiss(kick.computer, Notice::Kind::Kicked);
    return {};
}

Granted<> MatchHost::obey(ComputerId from, HostCommand command) {
    if (from != m_host || m_table.has_value() == (command == HostCommand::Start)) {
        return notAllowed;
    }
    switch (command) {
    case HostCommand::Start:
        return startMatch();
    case HostCommand::Pause:
    case HostCommand::Resume:
        m_table->setPaused(command == HostCommand::Pause);
        break;
    case HostCommand::NextRound:
        if (m_table->match().status().phase != MatchStatus::Phase::RoundOver) {
            return notAllowed;
        }
        startRound();
        break;
    case HostCommand::BackToLobby:
        endMatch();
        publishLobby();
        break;
    case HostCommand::Rematch:
        if (m_table->match().status().phase != MatchStatus::Phase::MatchOver) {
            return notAllowed;
        }
        if (!m_roster.canStart()) {
            return std::unexpected(Reason::TooFewTeams);
        }
        endMatch();
        return startMatch();
    }
    return {};
}

Granted<> MatchHost::obey(ComputerId from, AnswerApplicant answer) {
    if (from != m_host) {
        return notAllowed;
    }
    // The applicant may have given up meanwhile.
    const auto found = m_links.find(static_cast<int>(answer.applicant));
    if (found == m_links.end() || !found->second.isApplicant) {
        return {};
    }
    Link& link = found->second;
    const std::vector<std::string> names = namesIn(*link.hello);
    // One who is let in but finds no seat may come straight back to watch, without asking twice.
    if (!answer.isLetIn || !greet(link)) {
        m_admission.rememberAnswer(link.connection->address(), names, answer.isLetIn);
        drop(link, Reason::Declined);
    }
    return {};
}

} // namespace gridfire::net
