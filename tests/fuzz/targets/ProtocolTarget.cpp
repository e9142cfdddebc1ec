// An input is a CBOR list of messages, for a real server or a real client on loopback: see Conversations.h. Any other
// input is bytes as they come off the wire.
#include "gamecore/net/Client.h"
#include "gamecore/net/wire/Frames.h"
#include "gamecore/net/wire/Messages.h"
#include "gamecore/store/matches/Format1.h"
#include "tests/fuzz/targets/Conversations.h"
#include "tests/fuzz/targets/Target.h"

namespace gridfire::fuzz {
namespace {

using namespace net;

constexpr const char* forClient = "client";

/// Returns whether there were messages, and all made sense.
template <typename Decode>
bool readFrames(std::string_view bytes, FrameReader::From from, Decode decode) {
    constexpr std::size_t packetBytes = 37;
    FrameReader reader(from);
    int count = 0;
    for (std::size_t start = 0; start < bytes.size(); start += packetBytes) {
        reader.add(bytes.substr(start, packetBytes));
        while (const std::optional<std::string> frame = reader.next()) {
            const auto message = decode(*frame);
            if (!message) {
                return false;
            }
            const auto again = decode(encode(*message));
            require(again && encode(*again) == encode(*message), "a message can be passed on");
            ++count;
        }
    }
    return count > 0 && !reader.hasFailed();
}

bool readWire(const QByteArray& input) {
    const std::string bytes = input.toStdString();
    const std::array understood{readFrames(bytes, FrameReader::From::Client, decodeFromClient),
                                readFrames(bytes, FrameReader::From::Server, decodeFromServer),
                                parseAddress(QString::fromUtf8(input)).has_value()};
    return std::ranges::count(understood, true) > 0;
}

/// The first element says whom the rest is for: the client, or else a server of the sample level with this number.
bool runProtocol(const QByteArray& input) {
    QCborArray steps = format1::decodeCbor(input).toArray();
    if (steps.isEmpty()) {
        return readWire(input);
    }
    const QCborValue first = steps.takeFirst();
    if (first == forClient) {
        return talkToClient(steps);
    }
    const std::size_t number =
        static_cast<std::size_t>(first.isInteger() ? first.toInteger() : 0) % sampleLevels().size();
    return !talkToServer(sampleLevels()[number], steps).isEmpty();
}

QCborValue from(char peer, ClientMessage message) {
    return peer + QByteArray::fromStdString(encode(std::move(message)));
}

/// A host, a guest and a spectator do all that can be done.
QCborArray evening() {
    constexpr int someTicks = 3;
    const Controls pressing{{{test::seat1, {{Action::Right}, {Action::Primary}}}}};
    const Controls stamped{{{test::seat1, {{Action::Down}}, Stamp{someTicks, 1}}}};
    return {from(0, Hello{.hostToken = hostStandIn, .people = {{"Ann", "red"}}}),
            from(1, Hello{.people = {{"Bob", "blue", test::seat1, "owl"}}}),
            from(0, HasProgramme{1}),
            from(1, HasProgramme{1}),
            from(1, FetchPack{1, offeredDigest}),
            from(1, CancelPack()),
            from(1, AddPerson{{"Cy", "", test::seat2}}),
            from(1, RemovePlayer{PlayerId{3}}),
            from(1, ChangeTeam{PlayerId{2}, {"green", 2}}),
            from(0, AddBot{Skill::Easy}),
            from(0, SetTeams()),
            from(1, SetCharacter{PlayerId{2}, "hare"}),
            from(0, SetHandicap{PlayerId{2}, -1}),
            from(0, SetSkill{Skill::Normal, PlayerId{4}}),
            from(0, SetRules{{"", {{"wins", 1}, {"items", KeywordList{"kick"}}, {"kit", Weights{{"bomb", 2}}}}}}),
            from(1, SetReady{true}),
            from(1, Say{"Hello \u200d there"}),
            from(0, HostCommand::Start),
            from(0, pressing),
            from(0, stamped),
            from(0, Choose{test::seat1}),
            someTicks,
            from(2, Hello{.spectatorName = "Di", .skipsStillScenes = true}),
            from(2, AddPerson{{"Di"}, true}),
            from(2, HasPiece()),
            from(0, HostCommand::Pause),
            from(0, HostCommand::Resume),
            QByteArray(1, 1),
            from(1, Hello{.people = {{"Bob"}}}),
            from(1, Pong()),
            from(1, Resign{firstSeats(maxSeats)}),
            from(0, Resign{firstSeats(maxSeats)}),
            someTicks,
            from(0, HostCommand::NextRound),
            from(0, HostCommand::Rematch),
            from(0, Kick{ComputerId{3}}),
            from(0, AnswerApplicant{ApplicantId{2}, true}),
            from(1, Leave()),
            from(0, HostCommand::BackToLobby)};
}

/// What a client hears only in a longer evening: its pack, the lines, and another programme.
QCborArray laterNews(QCborArray heard) {
    const auto add = [&](ServerMessage message) { heard << QByteArray::fromStdString(encode(std::move(message))); };
    const QByteArray zip = "no zip";
    std::vector<ServerMessage> programme;
    for (const auto& bytes : std::as_const(heard)) {
        const ServerMessage message = decodeFromServer(bytes.toByteArray().toStdString()).value_or(Ping());
        if (std::holds_alternative<LevelFile>(message) || std::holds_alternative<ProgrammeBegins>(message)) {
            programme.push_back(message);
        } else if (std::holds_alternative<LobbyState>(message)) {
            programme.push_back(message);
            break;
        }
    }
    add(PackBegins{1, zip.size(), QCryptographicHash::hash(zip, packHashing).toStdString()});
    add(PackPiece{zip.toStdString()});
    add(NoPack{1, Reason::PackWithdrawn});
    add(Lines{{{ComputerId{1}, 150, true}}});
    ++std::get<ProgrammeBegins>(programme.front()).number;
    std::ranges::for_each(programme, add);
    return heard;
}

QByteArrayList protocolSeeds() {
    QByteArrayList all{"[::1]:7000"};
    for (int number = 0; const Level& level : sampleLevels()) {
        QCborArray steps = evening();
        QCborArray heard = laterNews(talkToServer(level, steps));
        std::string wire;
        FramePacker packer;
        for (const auto& message : heard) {
            packer.write(wire, message.toByteArray().toStdString());
        }
        steps.prepend(number++);
        heard.prepend(forClient);
        all << steps.toCborValue().toCbor() << heard.toCborValue().toCbor() << QByteArray::fromStdString(wire);
    }
    std::string wire;
    for (const auto& step : evening()) {
        if (const QByteArray message = step.toByteArray().mid(1); !message.isEmpty()) {
            writeFrame(wire, message.toStdString());
        }
    }
    return all << QByteArray::fromStdString(wire);
}

} // namespace

Target protocolTarget() {
    return {"protocol", runProtocol, protocolSeeds, mutateCbor};
}

} // namespace gridfire::fuzz
