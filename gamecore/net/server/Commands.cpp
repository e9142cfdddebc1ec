#include "gamecore/net/server/Commands.h"

namespace gridfire::net {
namespace {

constexpr std::unexpected notAllowed(Reason::NotAllowed);

/// Has one function for each kind of message.
struct CommandVisitor {
    Link& link;
    Roster& roster;
    GuestList& guests;
    MatchRunner& runner;
    Reception& reception;
    ComputerId from = link.computer;
    bool isFromHost = from == guests.host();
    HostedMatch* hosted = runner.hostedMatch();

    void keepNameToWatchBy(const Player& person) const {
        std::string& name = guests[from].spectatorName;
        name = name.empty() ? person.name : name;
    }

    Granted<> operator()(const Hello& /*hello*/) const {
        reception.drop(link, Reason::Rubbish);
        return {};
    }

    // Input may cross a pause or the end of a match on its way, so what does not apply is passed over in silence.
    Granted<> operator()(const Controls& controls) const {
        for (const SeatInput& input : controls.seats) {
            if (hosted != nullptr && roster.seatsAt(from).contains(input.seat)) {
                hosted->control(input);
            }
        }
        return {};
    }

    Granted<> operator()(const Choose& choose) const {
        if (hosted != nullptr && !hosted->isPaused() && roster.seatsAt(from).contains(choose.seat)) {
            hosted->choose(choose);
        }
        return {};
    }

    Granted<> operator()(Pong /*pong*/) const {
        link.answerBy.reset();
        return {};
    }

    Granted<> operator()(Leave /*leave*/) const {
        reception.letLeave(from);
        return {};
    }

    Granted<> operator()(Resign resign) const {
        if (hosted == nullptr) {
            return notAllowed;
        }
        guests.notifyOf(hosted->resign(roster.seatsAt(from) & resign.seats), Notice::Kind::Resigned);
        if (!roster.seatsAt(from).empty()) {
            runner.waiting().noteGivingUp();
        }
        return {};
    }

    Granted<> operator()(const Say& say) const {
        if (!say.text.empty()) {
            guests.notify({Notice::Kind::Said, guests.nameOf(from), say.text});
        }
        return {};
    }

    Granted<> operator()(SetReady ready) const {
        if (hosted != nullptr) {
            return notAllowed;
        }
        roster.setReady(from, ready.isReady);
        return {};
    }

    Granted<> operator()(const AddPerson& add) const {
        if (hosted != nullptr && !add.mayWait) {
            return std::unexpected(Reason::TooLate);
        }
        if (!isFromHost && reception.admission().isKickedName(add.person.name)) {
            return std::unexpected(Reason::Kicked);
        }
        return runner.usher().addPerson(add.person, from, add.mayWait);
    }

    Granted<> operator()(RemovePlayer remove) const {
        if (const auto waiting = std::ranges::find(roster.waiting(), remove.player, &Player::id);
            waiting != roster.waiting().end() && waiting->computer == from) {
            keepNameToWatchBy(*waiting);
            roster.remove(remove.player);
            return {};
        }
        const Player* player = roster.find(remove.player);
        const bool mayRemoveBots = isFromHost && !roster.isResuming();
        if (hosted != nullptr || player == nullptr || (player->bot ? !mayRemoveBots : player->computer != from)) {
            return notAllowed;
        }
        if (!player->bot) {
            const bool isLast = roster.seatsAt(from).size() == 1;
            if (isLast) {
                if (Granted<> room = guests.checkRoomToWatch(); !room) {
                    return room;
                }
                keepNameToWatchBy(*player);
            }
            guests.notify({isLast ? Notice::Kind::Watches : Notice::Kind::Left, player->name});
        }
        roster.remove(remove.player);
        return {};
    }

    Granted<> operator()(const ChangeTeam& change) const {
        const Player* player = roster.find(change.player);
        if (hosted != nullptr || player == nullptr || (player->computer != from && !isFromHost)) {
            return notAllowed;
        }
        return roster.changeTeam(change.player, change.team);
    }

    Granted<> operator()(const AddBot& add) const {
        if (hosted != nullptr || !isFromHost || runner.game().bots() == nullptr) {
            return notAllowed;
        }
        return roster.addBot(add.skill, add.team);
    }

    Granted<> operator()(const SetCharacter& choice) const {
        const Player* player = roster.find(choice.player);
        if (hosted != nullptr || player == nullptr || (player->bot ? !isFromHost : player->computer != from)) {
            return notAllowed;
        }
        roster.setCharacter(choice.player, choice.character);
        return {};
    }

    Granted<> operator()(const SetTeams& choice) const {
        return hosted == nullptr && isFromHost ? roster.setTeams(choice.teams) : notAllowed;
    }

    Granted<> operator()(SetHandicap choice) const {
        return hosted == nullptr && isFromHost ? roster.setHandicap(choice.player, choice.handicap) : notAllowed;
    }

    Granted<> operator()(SetSkill choice) const {
        return hosted == nullptr && isFromHost ? roster.setSkill(choice.skill, choice.bot) : notAllowed;
    }

    Granted<> operator()(const SetRules& choice) const {
        return isFromHost ? runner.changeRules(choice.rules) : notAllowed;
    }

    Granted<> operator()(Kick kick) const {
        if (!isFromHost || kick.computer == from || !guests.all().contains(kick.computer)) {
            return notAllowed;
        }
        reception.kick(kick.computer);
        return {};
    }

    Granted<> operator()(AnswerApplicant answer) const {
        if (!isFromHost) {
            return notAllowed;
        }
        reception.answer(answer.applicant, answer.isLetIn);
        return {};
    }

    Granted<> operator()(HasProgramme receipt) const {
        runner.confirmProgramme(link, receipt.number);
        return {};
    }

    Granted<> operator()(const FetchPack& request) const {
        runner.packSender().fetch(from, request);
        return {};
    }

    Granted<> operator()(CancelPack /*cancel*/) const {
        runner.packSender().cancel(from);
        return {};
    }

    Granted<> operator()(HasPiece /*receipt*/) const {
        if (!runner.packSender().confirm(from)) {
            reception.drop(link, Reason::Rubbish);
        }
        return {};
    }

    Granted<> operator()(HostCommand command) const {
        if (command == HostCommand::BackToLobby && isFromHost && runner.cancelStart()) {
            return {};
        }
        const bool isEntitled = command == HostCommand::Retry ? runner.mayRetry(from) : isFromHost;
        if (!isEntitled || (hosted != nullptr) == (command == HostCommand::Start)) {
            return notAllowed;
        }
        switch (command) {
        case HostCommand::Start:
            return runner.startMatch();
        case HostCommand::Pause:
        case HostCommand::Resume:
            hosted->setPaused(command == HostCommand::Pause);
            break;
        case HostCommand::NextRound:
            if (hosted->status().phase != MatchStatus::Phase::RoundOver) {
                return notAllowed;
            }
            runner.startRound();
            break;
        case HostCommand::Retry:
            runner.startRound(HostedMatch::Onward::Retry);
            break;
        case HostCommand::Skip:
            if (!canSkipRound(runner.terms(), hosted->status())) {
                return notAllowed;
            }
            runner.startRound(HostedMatch::Onward::Skip);
            break;
        case HostCommand::BackToLobby:
            runner.endMatch();
            runner.publishLobby();
            break;
        case HostCommand::Rematch:
            if (hosted->status().phase != MatchStatus::Phase::MatchOver) {
                return notAllowed;
            }
            return runner.rematch();
        }
        return {};
    }
};

} // namespace

Granted<> obey(const ClientMessage& message, Link& from, Roster& roster, GuestList& guests, MatchRunner& runner,
               Reception& reception) {
    return std::visit(CommandVisitor{from, roster, guests, runner, reception}, message);
}

} // namespace gridfire::net
