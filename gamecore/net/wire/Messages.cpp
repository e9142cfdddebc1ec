#include "gamecore/net/wire/Messages.h"

#include "gamecore/net/wire/Fields.h"

#include <QCryptographicHash>

namespace gridfire::net {
namespace {

constexpr int maxSwitches = 256;
/// IPv6, with the name of an interface.
constexpr int maxAddressLength = 80;
/// "Grid", so that another protocol is not taken for another version.
constexpr int helloMark = 0x47726964;

template <typename Enum>
void upTo(auto& io, Enum& value, Enum last) {
    io.number(value, 0, static_cast<int>(last));
}

void fields(auto& io, Seat& seat) {
    io.number(seat, 0, maxSeats - 1);
}
void fields(auto& io, Skill& skill) {
    upTo(io, skill, allSkills.back());
}
void fields(auto& io, Person& person) {
    io.text(person.name, maxNameLength);
    io.text(person.team, maxTitleLength);
    fields(io, person.controls);
}
void fields(auto& io, Switches& switches) {
    std::vector<std::string> ids(switches.begin(), switches.end());
    io.list(ids, maxSwitches, [&](std::string& id) { io.text(id, maxTitleLength); });
    switches = {ids.begin(), ids.end()};
}

template <typename Message>
    requires std::is_empty_v<Message>
void fields(auto& /*io*/, Message& /*message*/) {}

void fields(auto& io, Hello& hello) {
    int mark = helloMark;
    io.number(mark, helloMark, helloMark);
    io.number(hello.version, 0, maxInt);
    if (hello.version != protocolVersion) {
        return;
    }
    io.bytes(hello.password);
    io.bytes(hello.hostToken);
    io.bytes(hello.returnToken);
    io.list(hello.people, maxSeats + 1, [&](Person& person) { fields(io, person); });
    io.text(hello.spectatorName, maxNameLength);
    io.flag(hello.skipsStillScenes);
}
void fields(auto& io, Controls& controls) {
    io.list(controls.seats, maxSeats, [&](SeatInput& each) {
        fields(io, each.seat);
        io.set(each.input.held, actionCount);
        io.set(each.input.pressed, actionCount);
    });
}
void fields(auto& io, Choose& choose) {
    fields(io, choose.seat);
    io.number(choose.choice, 0, std::numeric_limits<std::uint16_t>::max());
    io.number(choose.round, 1, maxInt);
    io.number(choose.tick, 0, maxInt);
}
void fields(auto& io, Resign& resign) {
    io.set(resign.seats, maxSeats);
}
void fields(auto& io, Say& say) {
    io.text(say.text, maxChatLength);
}
void fields(auto& io, SetReady& ready) {
    io.flag(ready.isReady);
}
void fields(auto& io, AddPerson& add) {
    fields(io, add.person);
}
void fields(auto& io, RemovePlayer& remove) {
    io.number(remove.player, 0, maxInt);
}
void fields(auto& io, TeamWish& wish) {
    io.text(wish.name, maxTitleLength);
    io.number(wish.number, 0, maxSeats);
}
void fields(auto& io, ChangeTeam& change) {
    io.number(change.player, 0, maxInt);
    fields(io, change.team);
}
void fields(auto& io, AddBot& add) {
    fields(io, add.skill);
    fields(io, add.team);
}
void fields(auto& io, Kick& kick) {
    io.number(kick.computer, 0, maxInt);
}
void fields(auto& io, HostCommand& command) {
    upTo(io, command, HostCommand::Rematch);
}
void fields(auto& io, AnswerApplicant& answer) {
    io.number(answer.applicant, 0, maxInt);
    io.flag(answer.isLetIn);
}

void fields(auto& io, Bye& bye) {
    upTo(io, bye.reason, lastReason);
}
void fields(auto& io, Refusal& refusal) {
    upTo(io, refusal.reason, lastReason);
}
void fields(auto& io, Welcome& welcome) {
    io.number(welcome.computer, 1, maxInt);
    io.bytes(welcome.returnToken);
    io.text(welcome.game, maxTitleLength);
    io.number(welcome.levelCount, 0, maxLevels);
}
void fields(auto& io, LevelFile& level) {
    io.bytes(level.json);
}
void fields(auto& io, Player& player) {
    io.number(player.id, 0, maxInt);
    fields(io, player.seat);
    io.text(player.name, maxNameLength);
    io.number(player.team, 1, maxSeats);
    io.text(player.teamName, maxTitleLength);
    io.optional(player.bot, [&](Skill& skill) { fields(io, skill); });
    io.number(player.computer, 0, maxInt);
    fields(io, player.controls);
    io.flag(player.isReady);
    upTo(io, player.presence, Presence::Away);
}
void fields(auto& io, LobbyState& state) {
    Lobby& lobby = state.lobby;
    io.text(lobby.title, maxTitleLength);
    for (bool* flag :
         {&lobby.isPlaying, &lobby.isPaused, &lobby.isHalted, &lobby.isResuming, &lobby.hasTeams, &lobby.canStart}) {
        io.flag(*flag);
    }
    io.number(lobby.capacity, 0, maxSeats);
    io.number(lobby.winsNeeded, 1, maxWinsNeeded);
    fields(io, lobby.switchedOff);
    io.text(lobby.mode, maxTitleLength);
    io.number(lobby.host, 0, maxInt);
    io.list(lobby.players, maxSeats, [&](Player& player) { fields(io, player); });
    io.list(lobby.spectators, maxSpectators + maxSeats + 1, [&](Spectator& spectator) {
        io.number(spectator.computer, 1, maxInt);
        io.text(spectator.name, maxNameLength);
    });
    io.optional(state.millisecondsToStart, [&](int& left) { io.number(left, 0, maxInt); });
}
void fields(auto& io, Notice& notice) {
    upTo(io, notice.kind, Notice::Kind::Resigned);
    io.text(notice.name, maxNameLength);
    io.text(notice.text, maxChatLength);
}
void fields(auto& io, MatchBegins& begins) {
    MatchSetup& setup = begins.setup;
    io.number(begins.number, 1, maxInt);
    io.set(setup.seats, maxSeats);
    for (const Seat seat : setup.seats) {
        io.optional(setup.bots[seat], [&](Skill& skill) { fields(io, skill); });
        io.text(setup.names[seat], maxNameLength);
        io.optional(begins.controls[seat], [&](Seat& controls) { fields(io, controls); });
    }
    io.number(setup.winsNeeded, 1, maxWinsNeeded);
    fields(io, setup.switchedOff);
    io.flag(setup.shuffled);
    io.number(setup.countdownTicks, 0, maxInt);
    io.number(setup.lastRound, 0, maxInt);
    io.text(setup.mode, maxTitleLength);
    // Any other match's seed would give its secrets away.
    if (!setup.mode.empty()) {
        auto seed = static_cast<std::int64_t>(setup.seed);
        io.wide(seed);
        setup.seed = static_cast<Seed>(seed);
    }
}
void fields(auto& io, Update& update) {
    MatchStatus& status = update.status;
    upTo(io, status.phase, MatchStatus::Phase::MatchOver);
    io.number(status.countdownTicksLeft, 0, maxInt);
    io.number(status.round, 1, maxInt);
    for (const Seat seat : firstSeats(maxSeats)) {
        io.number(status.wins[seat], 0, maxWinsNeeded);
    }
    upTo(io, status.outcome.state, Outcome::State::Lost);
    io.set(status.outcome.winners, maxSeats);
    io.number(update.levelIndex, 0, maxLevels - 1);
    io.bytes(update.scene);
}
void fields(auto& io, NextScene& next) {
    io.bytes(next.scene);
}
void fields(auto& io, Applicants& applicants) {
    io.list(applicants.waiting, maxApplicants, [&](Applicant& applicant) {
        io.number(applicant.id, 0, maxInt);
        io.list(applicant.names, maxSeats + 1, [&](std::string& name) { io.text(name, maxNameLength); });
        io.text(applicant.address, maxAddressLength);
        io.flag(applicant.wasKicked);
    });
}

template <typename Message>
std::string write(Message& message) {
    FieldWriter io;
    io.wide(static_cast<std::int64_t>(message.index()));
    std::visit([&](auto& content) { fields(io, content); }, message);
    return io.take();
}

template <typename... Kinds>
void read(FieldReader& io, std::variant<Kinds...>& message) {
    std::size_t index = 0;
    io.number(index, 0, sizeof...(Kinds) - 1);
    std::size_t place = 0;
    ((place++ == index ? fields(io, message.template emplace<Kinds>()) : void()), ...);
}

} // namespace

std::string encode(ClientMessage message) {
    return write(message);
}

std::string encode(ServerMessage message) {
    return write(message);
}

std::optional<ClientMessage> decodeFromClient(std::string_view bytes) {
    FieldReader io(bytes);
    ClientMessage message;
    read(io, message);
    const auto* hello = std::get_if<Hello>(&message);
    const bool isOtherVersion = hello != nullptr && hello->version != protocolVersion && !io.hasFailed();
    return io.isDone() || isOtherVersion ? std::optional(std::move(message)) : std::nullopt;
}

std::optional<ServerMessage> decodeFromServer(std::string_view bytes) {
    FieldReader io(bytes);
    ServerMessage message;
    read(io, message);
    return io.isDone() ? std::optional(std::move(message)) : std::nullopt;
}

std::string digestOf(std::string_view password) {
    return QCryptographicHash::hash(QByteArrayView(password), QCryptographicHash::Sha256).toStdString();
}

} // namespace gridfire::net
