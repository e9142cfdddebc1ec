#include "gamecore/net/wire/Messages.h"

#include "gamecore/codec/Packed.h"
#include "gamecore/match/Tallies.h"
#include "gamecore/model/parts/Turns.h"
#include "gamecore/store/packs/FileTree.h"

namespace gridfire::net {
namespace {

/// This is enough for an IPv6 address with the name of an interface.
constexpr int maxAddressLength = 80;
constexpr int maxTokenBytes = 64;
constexpr int maxBytesOfDigest = 64;
constexpr int maxPieces = static_cast<int>(maxBytesOfPack / bytesOfPackPiece);
constexpr int maxComputers = maxSpectators + maxSeats + 1;

void storyField(Archive& archive, std::string_view name, std::string& story) {
    story = cleanLines(story, Storyline::maxTextLetters);
    archive.field(name, story);
    story = cleanLines(story, Storyline::maxTextLetters);
}

void fields(Archive& archive, Seat& seat) {
    archive.field("seat", seat, seatAt(maxSeats - 1));
}
void fields(Archive& archive, Skill& skill) {
    archive.field("skill", skill, allSkills.back());
}
void fields(Archive& archive, Person& person) {
    textField(archive, "name", person.name, maxNameLength);
    textField(archive, "team", person.team, maxTitleLength);
    fields(archive, person.controls);
    characterField(archive, "character", person.character);
}
template <typename Message>
    requires std::is_empty_v<Message>
void fields(Archive& /*archive*/, Message& /*message*/) {}

void fields(Archive& archive, Hello& hello) {
    archive.field("hostToken", hello.hostToken, maxTokenBytes);
    archive.field("returnToken", hello.returnToken, maxTokenBytes);
    archive.field("computerMark", hello.computerMark, maxTokenBytes);
    archive.list("people", hello.people, maxSeats + 1, [&](Person& person) { fields(archive, person); });
    textField(archive, "spectatorName", hello.spectatorName, maxNameLength);
    archive.field("skipsStillScenes", hello.skipsStillScenes);
    archive.field("mayWait", hello.mayWait);
}
void fields(Archive& archive, Controls& controls) {
    archive.list("seats", controls.seats, maxSeats, [&](SeatInput& each) {
        fields(archive, each.seat);
        archive.field("held", each.input.held, actionCount);
        archive.field("pressed", each.input.pressed, actionCount);
        archive.optional("stamp", each.stamp, [&](Stamp& stamp) {
            archive.field("serverTick", stamp.serverTick, 0, maxServerTick);
            archive.field("number", stamp.number, 1, maxInt);
        });
    });
}
void fields(Archive& archive, Choose& choose) {
    fields(archive, choose.seat);
    archive.field("choice", choose.choice, ChoiceId{std::numeric_limits<std::uint16_t>::max()});
    archive.field("round", choose.round, 1, maxInt);
    archive.field("tick", choose.tick, 0, maxInt);
}
void fields(Archive& archive, Resign& resign) {
    archive.field("seats", resign.seats, maxSeats);
}
void fields(Archive& archive, Say& say) {
    textField(archive, "text", say.text, maxChatLength);
}
void fields(Archive& archive, SetReady& ready) {
    archive.field("isReady", ready.isReady);
}
void fields(Archive& archive, AddPerson& add) {
    fields(archive, add.person);
    archive.field("mayWait", add.mayWait);
}
void fields(Archive& archive, RemovePlayer& remove) {
    archive.field("player", remove.player, PlayerId{maxInt});
}
void fields(Archive& archive, TeamWish& wish) {
    textField(archive, "name", wish.name, maxTitleLength);
    archive.field("number", wish.number, 0, maxSeats);
}
void fields(Archive& archive, ChangeTeam& change) {
    archive.field("player", change.player, PlayerId{maxInt});
    fields(archive, change.team);
}
void fields(Archive& archive, AddBot& add) {
    fields(archive, add.skill);
    fields(archive, add.team);
}
void fields(Archive& archive, SetTeams& choice) {
    for (const Seat seat : firstSeats(maxSeats)) {
        archive.field("team", choice.teams[seat], 0, maxSeats);
    }
}

void fields(Archive& archive, SetCharacter& choice) {
    archive.field("player", choice.player, PlayerId{maxInt});
    characterField(archive, "character", choice.character);
}

void fields(Archive& archive, SetHandicap& choice) {
    archive.field("player", choice.player, PlayerId{maxInt});
    archive.field("handicap", choice.handicap, -maxHandicap, maxHandicap);
}

void fields(Archive& archive, SetSkill& choice) {
    fields(archive, choice.skill);
    archive.optional("bot", choice.bot, [&](PlayerId& bot) { archive.field("bot", bot, PlayerId{maxInt}); });
}

void fields(Archive& archive, SetRules& choice) {
    choice.rules.fields(archive);
}

void fields(Archive& archive, Kick& kick) {
    archive.field("computer", kick.computer, ComputerId{maxInt});
}
void fields(Archive& archive, HostCommand& command) {
    archive.field("command", command, HostCommand::Skip);
}
void fields(Archive& archive, AnswerApplicant& answer) {
    archive.field("applicant", answer.applicant, ApplicantId{maxInt});
    archive.field("isLetIn", answer.isLetIn);
}
void fields(Archive& archive, HasProgramme& receipt) {
    archive.field("number", receipt.number, 0, maxInt);
}
void fields(Archive& archive, FetchPack& fetch) {
    archive.field("number", fetch.number, 0, maxInt);
    archive.field("digest", fetch.digest, maxBytesOfDigest);
    archive.field("hash", fetch.hash, maxBytesOfDigest);
    archive.field("firstPiece", fetch.firstPiece, 0, maxPieces);
}

void fields(Archive& archive, Bye& bye) {
    archive.field("reason", bye.reason, lastReason);
}
void fields(Archive& archive, Refusal& refusal) {
    archive.field("reason", refusal.reason, lastReason);
}
void fields(Archive& archive, Welcome& welcome) {
    archive.field("computer", welcome.computer, ComputerId{1}, ComputerId{maxInt});
    archive.field("returnToken", welcome.returnToken);
}
void fields(Archive& archive, PackOffer& offer) {
    for (std::string* text : {&offer.name, &offer.author, &offer.id}) {
        textField(archive, "text", *text, maxPackTextLength);
    }
    archive.field("revision", offer.revision, 0, maxRevision);
    archive.field("levelCount", offer.levelCount, 0, maxInt);
    archive.field("bytes", offer.bytes, 0, maxBytesOfPack);
    archive.field("digest", offer.digest, maxBytesOfDigest);
    archive.field("isCampaign", offer.isCampaign);
    archive.field("isBuiltIn", offer.isBuiltIn);
}
void fields(Archive& archive, Stretch& stretch) {
    archive.field("levelsInPack", stretch.levelsInPack, 0, maxTreeFiles);
    archive.list("places", stretch.places, maxLevels,
                 [&](int& place) { archive.field("place", place, 0, stretch.levelsInPack - 1); });
    archive.field("worldCount", stretch.worldCount, 0, maxTreeFiles);
    archive.field("worldNumber", stretch.worldNumber, 0, stretch.worldCount);
    textField(archive, "world", stretch.world, Storyline::maxNameLetters);
    for (std::string* story : {&stretch.opening, &stretch.story, &stretch.ending}) {
        storyField(archive, "story", *story);
    }
}
void fields(Archive& archive, ProgrammeBegins& begins) {
    archive.field("number", begins.number, 0, maxInt);
    textField(archive, "game", begins.game, maxTitleLength);
    archive.field("levelCount", begins.levelCount, 0, maxLevels);
    archive.optional("offer", begins.offer, [&](PackOffer& offer) {
        fields(archive, offer);
        fields(archive, begins.stretch);
    });
}
void fields(Archive& archive, PackBegins& begins) {
    archive.field("number", begins.number, 0, maxInt);
    archive.field("size", begins.size, 1, maxBytesOfPack);
    archive.field("hash", begins.hash, maxBytesOfDigest);
    archive.field("firstPiece", begins.firstPiece, 0, maxPieces);
}
void fields(Archive& archive, PackPiece& piece) {
    archive.field("bytes", piece.bytes, bytesOfPackPiece);
}
void fields(Archive& archive, NoPack& refusal) {
    archive.field("number", refusal.number, 0, maxInt);
    archive.field("reason", refusal.reason, lastReason);
}
void fields(Archive& archive, LevelFile& level) {
    archive.field("json", level.json);
    archive.field("theme", level.theme, 0, maxLevels);
}
void fields(Archive& archive, ThemeFiles& files) {
    files.theme.fields(archive);
}
void fields(Archive& archive, Player& player) {
    archive.field("id", player.id, PlayerId{maxInt});
    fields(archive, player.seat);
    textField(archive, "name", player.name, maxNameLength);
    archive.field("team", player.team, 1, maxSeats);
    textField(archive, "teamName", player.teamName, maxTitleLength);
    archive.optional("bot", player.bot, [&](Skill& skill) { fields(archive, skill); });
    archive.field("computer", player.computer, ComputerId{maxInt});
    fields(archive, player.controls);
    archive.field("isReady", player.isReady);
    archive.field("presence", player.presence, Presence::Away);
    archive.field("handicap", player.handicap, -maxHandicap, maxHandicap);
    characterField(archive, "character", player.character);
    archive.field("chosenTeam", player.chosenTeam, 0, maxSeats);
    archive.optional("chosenHandicap", player.chosenHandicap,
                     [&](int& value) { archive.field("chosenHandicap", value, -maxHandicap, maxHandicap); });
}
void fields(Archive& archive, LobbyState& state) {
    Lobby& lobby = state.lobby;
    textField(archive, "title", lobby.title, maxTitleLength);
    for (bool* flag : {&lobby.isPlaying, &lobby.isPaused, &lobby.isHalted, &lobby.isResuming, &lobby.hasTeams,
                       &lobby.hasFreeTeams, &lobby.canStart, &lobby.isStarting}) {
        archive.field("flag", *flag);
    }
    archive.field("capacity", lobby.capacity, 0, maxSeats);
    lobby.rules.fields(archive);
    archive.field("host", lobby.host, ComputerId{maxInt});
    archive.list("players", lobby.players, maxSeats, [&](Player& player) { fields(archive, player); });
    archive.list("spectators", lobby.spectators, maxComputers, [&](Spectator& spectator) {
        archive.field("computer", spectator.computer, ComputerId{1}, ComputerId{maxInt});
        textField(archive, "name", spectator.name, maxNameLength);
    });
    archive.list("waiting", lobby.waiting, maxPeople, [&](WaitingPerson& person) {
        archive.field("id", person.id, PlayerId{maxInt});
        textField(archive, "name", person.name, maxNameLength);
        archive.field("computer", person.computer, ComputerId{1}, ComputerId{maxInt});
    });
    archive.list("loading", lobby.loading, maxComputers,
                 [&](ComputerId& computer) { archive.field("computer", computer, ComputerId{1}, ComputerId{maxInt}); });
    archive.optional("millisecondsToStart", state.millisecondsToStart,
                     [&](int& left) { archive.field("left", left, 0, maxInt); });
}
void fields(Archive& archive, Notice& notice) {
    archive.field("kind", notice.kind, Notice::Kind::Announced);
    textField(archive, "name", notice.name, maxNameLength);
    textField(archive, "text", notice.text, maxChatLength);
}
void fields(Archive& archive, MatchBegins& begins) {
    archive.field("number", begins.number, 1, maxInt);
    begins.setup.fields(archive);
    for (const Seat seat : begins.setup.seats) {
        begins.setup.names[seat] = cleanText(begins.setup.names[seat], maxNameLength);
        archive.optional("controls", begins.controls[seat], [&](Seat& controls) { fields(archive, controls); });
    }
}

void fields(Archive& archive, Update& update) {
    MatchStatus& status = update.status;
    archive.field("phase", status.phase, MatchStatus::Phase::MatchOver);
    archive.field("countdownTicksLeft", status.countdownTicksLeft, 0, maxInt);
    archive.field("round", status.round, 1, maxInt);
    archive.field("attempt", status.attempt, 1, maxInt);
    for (const Seat seat : firstSeats(maxSeats)) {
        archive.field("wins", status.wins[seat], 0, maxWinsNeeded);
    }
    status.outcome.fields(archive);
    archive.optional("isClockRunning", status.secondsLeft,
                     [&](int& seconds) { archive.field("secondsLeft", seconds, 0, maxClockTicks / ticksPerSecond); });
    archive.field("keepsLineupAndTallies", update.keepsLineupAndTallies);
    if (!update.keepsLineupAndTallies) {
        status.lineup.fields(archive);
        talliesFields(archive, status.tallies);
    }
    archive.field("levelIndex", update.levelIndex, 0, maxLevels - 1);
    archive.field("scene", update.scene);
    archive.field("serverTick", update.serverTick, 0, maxServerTick);
}
void fields(Archive& archive, TickNews& news) {
    archive.list("seats", news.seats, maxSeats, [&](SeatNews& each) {
        fields(archive, each.seat);
        archive.optional("receipt", each.receipt, [&](Receipt& receipt) {
            archive.field("number", receipt.number, 1, maxInt);
            archive.field("spareTicks", receipt.spareTicks, -maxServerTick, maxServerTick);
        });
        archive.optional("motion", each.motion,
                         [&](Motion& motion) { archive.field("motion", motion, maxMotionBytes); });
    });
    archive.field("isStill", news.isStill);
}
void fields(Archive& archive, NextScene& next) {
    archive.field("scene", next.scene);
}
void fields(Archive& archive, Lines& lines) {
    archive.list("all", lines.all, maxSpectators + (2 * maxSeats), [&](LineQuality& line) {
        archive.field("computer", line.computer, ComputerId{maxInt});
        archive.field("milliseconds", line.milliseconds, 0, std::chrono::milliseconds(lostTime).count());
        archive.field("isSilent", line.isSilent);
    });
}
void fields(Archive& archive, Applicants& applicants) {
    archive.list("waiting", applicants.waiting, maxApplicants, [&](Applicant& applicant) {
        archive.field("id", applicant.id, ApplicantId{maxInt});
        archive.list("names", applicant.names, maxSeats + 1,
                     [&](std::string& name) { textField(archive, "name", name, maxNameLength); });
        textField(archive, "address", applicant.address, maxAddressLength);
        archive.field("wasKicked", applicant.wasKicked);
    });
}

template <typename Message>
std::string write(Message& message) {
    PackedWriter archive;
    std::size_t index = message.index();
    archive.field("index", index, 0, std::variant_size_v<Message> - 1);
    std::visit([&](auto& content) { fields(archive, content); }, message);
    return archive.take();
}

template <typename... Kinds>
void read(Archive& archive, std::variant<Kinds...>& message) {
    std::size_t index = 0;
    archive.field("index", index, 0, sizeof...(Kinds) - 1);
    std::size_t place = 0;
    ((place++ == index ? fields(archive, message.template emplace<Kinds>()) : void()), ...);
}

} // namespace

std::string encode(ClientMessage message) {
    return write(message);
}

std::string encode(ServerMessage message) {
    return write(message);
}

std::optional<ClientMessage> decodeFromClient(std::string_view bytes) {
    PackedReader archive(bytes);
    ClientMessage message;
    read(archive, message);
    return archive.isDone() ? std::optional(std::move(message)) : std::nullopt;
}

std::optional<ServerMessage> decodeFromServer(std::string_view bytes) {
    PackedReader archive(bytes);
    ServerMessage message;
    read(archive, message);
    return archive.isDone() ? std::optional(std::move(message)) : std::nullopt;
}

} // namespace gridfire::net
