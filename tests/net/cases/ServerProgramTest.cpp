#include "tests/net/support/ServerProgram.h"

#include "gamecore/store/io/Files.h"
#include "gamecore/store/matches/MatchShelf.h"

#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <csignal>

namespace gridfire::test {
namespace {

using testing::HasSubstr;

TEST(ServerProgram, PlaysOneMatchTellsTheResultAndExits) {
    ServerProgram program({"0", toQString(levelFor(*catalog().find("lasers")).name), "600", "--password", "sesame"});
    ManualClock clock;
    EXPECT_EQ(Guest(clock).enter({.port = program.port(), .password = "barley", .people = {{"Eve"}}}).ending,
              Reason::WrongPassword);
    Guest ann(clock);
    Guest bob(clock);
    ann.enter({.port = program.port(), .password = "sesame", .people = {{"Ann"}}});
    bob.enter({.port = program.port(), .password = "sesame", .people = {{"Bob"}}});
    waitUntil([&] { return bob.feed != nullptr; });
    bob.client.resign();
    EXPECT_EQ(ann.awaitEnd(), Reason::MatchOver);
    ann.look();
    EXPECT_EQ(ann.feed->status().outcome.winners, SeatSet{seat1});
    EXPECT_EQ(program.awaitExit(), 0);
    EXPECT_THAT(program.output(), testing::EndsWith("127.0.0.1 was turned away: the password is wrong\nAnn has joined\n"
                                                    "Bob has joined\nRound 1 starts\nBob has resigned\n"
                                                    "Ann wins the match\n"));
    EXPECT_THAT(program.output(), testing::Not(HasSubstr("Seed")));
}

TEST(ServerProgram, GivenNoPasswordItMakesUpANewOneEachTimeAndPrintsIt) {
    ServerProgram program({"0", "Pillar Garden", "600"});
    EXPECT_THAT(program.password(), testing::MatchesRegex("[2-9a-hjkmnp-z]{4}(-[2-9a-hjkmnp-z]{4}){3}"));
    EXPECT_EQ(program.refusalOf("barley"), Reason::WrongPassword);
    EXPECT_EQ(program.refusalOf(program.password()), std::nullopt);
    EXPECT_EQ(program.refusalOf({}), std::nullopt) << "this is its own computer";

    ServerProgram other({"0", "Pillar Garden", "600", "--password", ""});
    EXPECT_THAT(other.password(), testing::AllOf(testing::Ne(""), testing::Ne(program.password())));
}

TEST(ServerProgram, OpenHasNoPasswordWhateverTheVariableSays) {
    ServerProgram program({"0", "Pillar Garden", "600", "--open"}, "sesame");
    EXPECT_EQ(program.password(), "");
    EXPECT_EQ(program.refusalOf("barley"), std::nullopt);
}

TEST(ServerProgram, ThePasswordMayComeFromTheVariableAndIsThenNotPrinted) {
    ServerProgram program({"0", "Pillar Garden", "600"}, "sesame");
    EXPECT_EQ(program.refusalOf("barley"), Reason::WrongPassword);
    EXPECT_EQ(program.refusalOf("sesame"), std::nullopt);
    EXPECT_THAT(program.output(), testing::Not(HasSubstr("sesame")));
}

TEST(ServerProgram, APasswordFileIsReadAsEditorsSaveItAndGoesBeforeTheVariable) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("password");
    const QByteArray text = "öffne dich";
    const QByteArray wide =
        QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(text + "\r\n"));
    for (const QByteArray& bytes : QByteArrayList{text, text + "\n", "\xef\xbb\xbf" + text + "\r\n\r\n", wide}) {
        must(saveFile(path, bytes));
        ServerProgram program({"0", "Pillar Garden", "600", "--password-file", path}, "sesame");
        EXPECT_EQ(program.refusalOf(text.toStdString()), std::nullopt) << bytes.toHex().toStdString();
        EXPECT_EQ(program.refusalOf("sesame"), Reason::WrongPassword);
    }
}

TEST(ServerProgram, ARunIsDealtFromTheSeedGivenAndTellsIt) {
    ServerProgram program(
        {"0", toQString(levelFor(*catalog().find("expedition")).name), "600", "--mode", "party", "--seed", "4711"});
    ManualClock clock;
    Guest ann(clock);
    ann.enter({.port = program.port(), .people = {{"Ann"}, {"Bob"}, {"Cy"}, {"Dee"}}});
    waitUntil([&] { return ann.feed != nullptr && program.output().contains("Round 1 starts"); });
    EXPECT_EQ(ann.feed->setup().seed, 4711);
    EXPECT_THAT(program.output(), HasSubstr("\nSeed 4711\n"));
}

TEST(ServerProgram, WithTooFewTeamsItSaysSoAndExitsWith1) {
    ServerProgram program({"0", "Pillar Garden", "0"});
    EXPECT_EQ(program.awaitExit(), 1);
    EXPECT_THAT(program.messages(), HasSubstr("too few teams"));
}

TEST(ServerProgram, ASignalToStopTellsClientsThatTheHostHasGone) {
    for (const int signal : {SIGTERM, SIGINT}) {
        ServerProgram program({"0", "Pillar Garden", "600"});
        ManualClock clock;
        Guest ann(clock);
        ann.enter({.port = program.port(), .people = {{"Ann"}}});
        program.signal(signal);
        EXPECT_EQ(ann.awaitEnd(), Reason::HostGone);
        EXPECT_EQ(program.awaitExit(), 0);
    }
}

TEST(ServerProgram, ASignalToStopSavesTheMatchAndTheSaveCanBeServedAgain) {
    const std::vector<net::Person> people{{"Ann"}, {"Bob"}, {"Cy"}, {"Dee"}};
    ManualClock clock;
    ServerProgram first({"0", toQString(levelFor(*catalog().find("expedition")).name), "600", "--mode", "party"});
    Guest before(clock);
    before.enter({.port = first.port(), .people = people});
    waitUntil([&] {
        while (before.feed != nullptr && before.feed->waiting() > 0) {
            before.feed->takeNext();
        }
        return before.feed != nullptr && before.feed->scene().tick > 1;
    });
    first.signal(SIGHUP);
    ASSERT_EQ(first.awaitExit(), 0);
    const QString save = MatchShelf(MatchFileKind::Save).automaticPaths().at(0);
    EXPECT_THAT(first.output(), testing::EndsWith(save.toStdString() + '\n'));
    EXPECT_EQ(MatchShelf(MatchFileKind::Replay).automaticPaths().size(), 1);

    EXPECT_EQ(ServerProgram({"0", save, "600", "--wins", "2"}).awaitExit(), 2);
    ServerProgram second({"0", save, "600"});
    Guest after(clock);
    after.enter({.port = second.port(), .people = people});
    waitUntil([&] { return after.feed != nullptr; });
    EXPECT_EQ(after.feed->setup().seed, before.feed->setup().seed);
    EXPECT_GE(after.look().tick, before.feed->scene().tick);
}

TEST(ServerProgram, IfItIsKilledClientsFindOutWithinSeconds) {
    ServerProgram program({"0", "Pillar Garden", "600"});
    ManualClock clock;
    Guest ann(clock);
    ann.enter({.port = program.port(), .people = {{"Ann"}}});
    program.signal(SIGKILL);
    program.awaitExit();
    constexpr std::chrono::milliseconds step(200);
    clock.run(net::lostTime + std::chrono::seconds(5), step);
    EXPECT_EQ(ann.ending, Reason::HostGone);
}

TEST(ServerProgram, WrongUsageExitsWith2AndABadLevelWith1) {
    const std::vector<std::tuple<QStringList, int, std::string>> cases{
        {{"0", "Pillar Garden"}, 2, "too few arguments"},
        {{"70000", "Pillar Garden", "5"}, 2, "PORT is a whole number"},
        {{"0", "Pillar Garden", "soon"}, 2, "TIMEOUT is a whole number"},
        {{"0", "Pillar Garden", "5", "--listen", "nowhere"}, 2, "--listen takes an address"},
        {{"0", "Pillar Garden", "5", "--seed", "1"}, 2, "--seed needs --mode"},
        {{"0", "Pillar Garden", "5", "--open", "--password", "x"}, 2, "cannot go with a password"},
        {{"0", "Pillar Garden", "5", "--password", "x", "--password-file", "y"}, 2, "not both"},
        {{"0", "Pillar Garden", "5", "--password-file", "no-such-file"}, 1, "no-such-file: it cannot be read"},
        {{"0", "Pillar Garden", "5", "--password-file", QProcess::nullDevice()}, 1, "holds no password"},
        {{"0", "no-such.map", "5"}, 1, "no-such.map"}};
    for (const auto& [arguments, status, message] : cases) {
        ServerProgram program(arguments);
        EXPECT_EQ(program.awaitExit(), status) << message;
        EXPECT_THAT(program.messages(), HasSubstr(message));
    }
}

} // namespace
} // namespace gridfire::test
