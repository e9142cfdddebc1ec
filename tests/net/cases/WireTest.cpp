#include "gamecore/net/Search.h"
#include "gamecore/net/server/HostedMatch.h"
#include "gamecore/net/server/SearchResponder.h"
#include "gamecore/net/wire/Frames.h"
#include "tests/net/support/Party.h"
#include "tests/net/support/RawServer.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using From = net::FrameReader::From;
using testing::ElementsAre;

std::string noise(Random& random, int length, int variety = 256) {
    std::string bytes(length, ' ');
    std::ranges::generate(bytes, [&] { return static_cast<char>(random.below(variety)); });
    return bytes;
}

/// Answers a Hello with these bytes.
std::optional<Reason> endingAfter(const std::string& bytes) {
    RawServer server(bytes);
    ManualClock clock;
    ManualClock lineClock;
    Guest guest(clock, lineClock, catalog());
    guest.client.join({.address = "127.0.0.1", .port = server.port()});
    waitUntil([&] { return server.hasAnswered(); });
    clock.advance(bytes.empty() ? net::handshakeTime : net::Duration());
    return guest.awaitEnd();
}

std::string framed(const std::vector<net::ServerMessage>& messages) {
    std::string bytes;
    for (const net::ServerMessage& message : messages) {
        net::writeFrame(bytes, encode(message));
    }
    return bytes;
}

TEST(Frames, MessagesSurvivePackingAndBeingCutAnywhere) {
    Random random(1);
    net::FramePacker packer;
    std::vector<std::string> sent;
    std::string bytes;
    for (int count = 0; count < 300; ++count) {
        packer.write(
            bytes, sent.emplace_back(noise(random, random.between(1, 1 << random.below(15)), random.between(1, 256))));
    }
    net::FrameReader reader(From::Server);
    std::vector<std::string> received;
    for (std::size_t done = 0; done < bytes.size();) {
        const int size = random.between(1, 40);
        reader.add(std::string_view(bytes).substr(done, size));
        done += size;
        while (const std::optional<std::string> message = reader.next()) {
            received.push_back(*message);
        }
    }
    EXPECT_TRUE(received == sent);
}

TEST(Frames, OneThatUnpacksBeyondTheLimitFailsAndAClientMayNotPack) {
    for (const auto& [from, size] : {std::pair(From::Server, net::maxServerBytes + 1), {From::Client, 100}}) {
        std::string bytes;
        net::FramePacker().write(bytes, std::string(size, 'x'));
        net::FrameReader reader(from);
        reader.add(bytes);
        EXPECT_FALSE(reader.next());
        EXPECT_TRUE(reader.hasFailed());
    }
}

TEST(Messages, RandomBytesAreRubbishOrElseAMessageThatSurvivesBeingSentOn) {
    Random random(1);
    int sound = 0;
    for (int trial = 0; trial < 20'000; ++trial) {
        const std::string bytes = noise(random, random.between(1, 8), random.chance(1, 4) ? 256 : 28);
        if (const auto message = net::decodeFromClient(bytes)) {
            ASSERT_EQ(encode(net::decodeFromClient(encode(*message)).value()), encode(*message));
            ++sound;
        }
        if (const auto message = net::decodeFromServer(bytes)) {
            ASSERT_EQ(encode(net::decodeFromServer(encode(*message)).value()), encode(*message));
        }
    }
    EXPECT_GT(sound, 100);
}

TEST(Messages, TheLargestHelloIsWithinTheLimit) {
    const std::string wide = QString("\U0001F4A3").repeated(100).toStdString();
    const net::Hello hello{.hostToken = std::string(64, 'x'),
                           .people = std::vector<net::Person>(maxSeats + 1, {wide, wide}),
                           .spectatorName = wide};
    EXPECT_LT(encode(hello).size(), net::maxClientBytes / 2);
}

TEST(CleanText, KeepsAnyScriptAndNoControlCodeAndIsStable) {
    EXPECT_EQ(net::cleanText("Zoë 田中 \U0001F469\u200d\U0001F680", 16), "Zoë 田中 \U0001F469\u200d\U0001F680");
    EXPECT_EQ(net::cleanText("\u200d\u200b", 16), "");
    Random random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        const std::string clean = net::cleanText(noise(random, 30), 16);
        ASSERT_EQ(net::cleanText(clean, 16), clean);
        ASSERT_LE(toQString(clean).toUcs4().size(), 16);
        ASSERT_TRUE(
            std::ranges::none_of(toQString(clean), [](QChar each) { return each.category() == QChar::Other_Control; }));
    }
}

TEST(InputQueue, PressesInABurstArePlayedInOrderAndWhatIsHeldStays) {
    net::InputQueue queue;
    queue.add({{Action::Up}, {Action::Up}});
    queue.add({});
    queue.add({{Action::Left}, {Action::Left}});
    EXPECT_EQ(queue.take(), (Input{{}, {Action::Up}}));
    EXPECT_EQ(queue.take(), (Input{{Action::Left}, {Action::Left}}));
    EXPECT_EQ(queue.take(), (Input{{Action::Left}}));
}

TEST(Addresses, ANameOrANumberWithAPortOrWithout) {
    const auto read = [](const char* text) {
        const Result<net::JoinRequest> request = net::parseAddress(text);
        return request ? request->address.toStdString() + ' ' + std::to_string(request->port) : "none";
    };
    EXPECT_EQ(read(" den "), "den 7777");
    EXPECT_EQ(read("127.0.0.1:7000"), "127.0.0.1 7000");
    EXPECT_EQ(read("::1"), "::1 7777");
    EXPECT_EQ(read("[::1]:7000"), "::1 7000");
    for (const char* text : {"", "den:0", "den:70000", "den:x", "two words", "me@den", "http://den/"}) {
        EXPECT_EQ(read(text), "none") << text;
    }
}

TEST(BadServers, AClientEndsWithAReasonAndDoesNotCrash) {
    const net::Welcome welcome{net::ComputerId{1}, "token"};
    const net::ProgrammeBegins programme{1, "arena", 1};
    const net::LevelFile level{bytesOf(roomyArena()).toStdString()};
    const net::LobbyState lobby{{.isPlaying = true}};
    const net::ThemeFiles theme;
    const net::MatchBegins begins{1};
    std::string strangeTerrain;
    SceneEncoder().append({.terrain = Grid<char>({3, 3}, '\x01')}, strangeTerrain);

    EXPECT_EQ(endingAfter(""), Reason::TimedOut);
    EXPECT_EQ(endingAfter("SSH-2.0-Something that is long enough to pass for a whole frame\r\n"), Reason::BadServer);
    EXPECT_EQ(endingAfter(framed({net::Bye{Reason::OtherVersion}})), Reason::OtherVersion);
    EXPECT_EQ(endingAfter(framed({welcome, programme, net::LevelFile{"{"}})), Reason::UnknownGame);
    const std::vector<std::vector<net::ServerMessage>> senseless{
        {lobby},
        {level},
        {net::AskingHost(), net::AskingHost()},
        {net::AskingHost(), net::Notice()},
        {welcome, programme, level, lobby, net::AskingHost()},
        {welcome, lobby},
        {programme},
        {welcome, programme, lobby},
        {welcome, programme, programme},
        {welcome, net::ProgrammeBegins{1, "arena"}, lobby},
        {welcome, programme, level, level},
        {theme},
        {welcome, programme, net::LevelFile{level.json, 1}},
        {welcome, programme, theme, theme},
        {welcome, programme, level, theme},
        {welcome, programme, level, lobby, theme},
        {welcome, programme, level, lobby, welcome},
        {welcome, programme, level, lobby, net::NextScene{"x"}},
        {welcome, programme, level, lobby, begins, net::Update()},
        {welcome, programme, level, lobby, begins, net::Update{.scene = "\x7f"}},
        {welcome, programme, level, lobby, begins, net::Update{.scene = strangeTerrain}},
        {welcome, programme, level, lobby, begins, net::Update{.levelIndex = 1}}};
    for (const auto& messages : senseless) {
        EXPECT_EQ(endingAfter(framed(messages)), Reason::BadServer) << &messages - senseless.data();
    }
}

TEST(Searching, AServerAnswersOnceWithWhatItIs) {
    net::ServerOptions options = optionsFor(roomyArena());
    options.title = "Ann's\x1b den";
    options.password = "sesame";
    options.searchPort = 0;
    Party party(std::move(options));
    party.host("Ann");
    net::Search search;
    for (int round = 0; round < 2; ++round) {
        ASSERT_TRUE(search.ask({QHostAddress::LocalHost, QHostAddress::LocalHost}, *party.server->searchPort()));
        waitUntil([&] { return !search.servers().empty(); });
        party.guests.front().sync();
        EXPECT_THAT(search.servers(), ElementsAre(net::FoundServer{.address = QHostAddress::LocalHost,
                                                                   .port = party.server->port(),
                                                                   .title = "Ann's den",
                                                                   .game = "arena",
                                                                   .level = "Rooms",
                                                                   .players = 1,
                                                                   .capacity = 4,
                                                                   .needsPassword = true,
                                                                   .id = search.servers().front().id}));
    }
    EXPECT_EQ(Party(roomyArena()).server->searchPort(), std::nullopt);
}

TEST(Searching, OnlyTheNetworksThatAServerIsOnAndListensOnAreAnswered) {
    const std::vector<net::LocalNetwork> networks{{QHostAddress("192.0.2.7"), 24}, {QHostAddress("198.51.100.9"), 25}};
    const auto answers = [&](const char* listening, const char* asker) {
        return net::mayAnswer(QHostAddress(listening), QHostAddress(asker), networks);
    };
    EXPECT_TRUE(answers("192.0.2.7", "192.0.2.200"));
    EXPECT_FALSE(answers("192.0.2.7", "198.51.100.10"));
    EXPECT_FALSE(answers("127.0.0.1", "192.0.2.200"));
    EXPECT_TRUE(answers("0.0.0.0", "198.51.100.10"));
    EXPECT_FALSE(answers("0.0.0.0", "198.51.100.200"));
    EXPECT_EQ(networks.back().broadcast(), QHostAddress("198.51.100.127"));
}

} // namespace
} // namespace gridfire::test
