#include "tests/net/reach/ReachSupport.h"
#include "tests/net/support/ServerProgram.h"

#include <gmock/gmock.h>

namespace gridfire::test::reach {
namespace {

using testing::HasSubstr;

Invitation printedBy(ServerProgram& program) {
    program.awaitOutput("\nInvitation: ");
    const QString text = QRegularExpression("\nInvitation: (\\S+)\n").match(toQString(program.output())).captured(1);
    return Invitation::parse(text).value();
}

TEST(ReachProgram, TheInvitationComesWithTheFirstLinesAndLetsAGuestIn) {
    ServerProgram program({"0", "Pillar Garden", "600"});
    const std::uint16_t port = program.port();
    EXPECT_THAT(program.output(), HasSubstr("\nInvitation: "));
    EXPECT_EQ(printedBy(program).ways, (Ways{{at("127.0.0.1", port)}}));
    ManualClock clock;
    EXPECT_EQ(Guest(clock).enter({.invitation = printedBy(program)}).ending, std::nullopt);
}

TEST(ReachProgram, AServerHasARoomAtTheRelayUntilItIsStoppedAndTheRelayStopsCleanly) {
    ServerProgram relay({"--relay", "0", "--max-rooms", "1"});
    const HostAndPort name{"127.0.0.1", relay.port()};
    ServerProgram first({"0", "Pillar Garden", "600", "--via", toQString(name.text())});
    EXPECT_EQ(printedBy(first).ways.relay, name);
    ServerProgram second({"0", "Pillar Garden", "600", "--via", toQString(name.text())});
    second.awaitOutput("is full.\nUse another relay");

    first.signal(SIGTERM);
    EXPECT_EQ(first.awaitExit(), 0);
    relay.awaitOutput("has closed its room");
    relay.signal(SIGTERM);
    EXPECT_EQ(relay.awaitExit(), 0);
}

TEST(ReachProgram, AWrongOptionOrAPortThatIsInUseIsNamed) {
    const Peer other;
    const std::vector<std::tuple<QStringList, int, std::string>> cases{
        {{"--relay", "70000"}, 2, "--relay takes a whole number"},
        {{"--relay", "0", "--guest-rate", "1"}, 2, "--guest-rate takes a whole number from 8"},
        {{"--relay", "0", "Pillar Garden"}, 2, "too many arguments"},
        {{"--relay", QString::number(other.socket.port())}, 1, "is in use already"},
        {{"0", "Pillar Garden", "5", "--via", "two words"}, 2, "--via: \"two words\" is no address"}};
    for (const auto& [arguments, status, message] : cases) {
        ServerProgram program(arguments);
        EXPECT_EQ(program.awaitExit(), status) << message;
        EXPECT_THAT(program.messages(), HasSubstr(message));
    }
}

} // namespace
} // namespace gridfire::test::reach
