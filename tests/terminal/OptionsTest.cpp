#include "app/terminal/Options.h"

#include "tests/support/Support.h"
#include "tests/terminal/support/TerminalProgram.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class InvitationOption : public testing::Test {
protected:
    net::JoinRequest requestFor(const QStringList& arguments) const {
        const QStringList invited{"owls", "Ann", "--invitation", QString::fromStdString(invitation.text())};
        return terminal::readOptions(arguments + invited, terminal::Charset::Ascii).request;
    }

    Home home;
    net::Invitation invitation{
        net::Invitation::newSecret(),
        {{net::Endpoint::of(QHostAddress::LocalHost, 7001), net::Endpoint::of(QHostAddress::LocalHostIPv6, 7002)}}};
    QString line = QString::fromStdString(invitation.text());
};

TEST_F(InvitationOption, ItsWaysAreUsedWhateverThePortIs) {
    for (const char* port : {"0", "7777", "-"}) {
        const net::JoinRequest request = requestFor({port});
        EXPECT_EQ(request.invitation, invitation);
        EXPECT_TRUE(request.address.isEmpty());
    }
}

TEST_F(InvitationOption, AHostTakesThePortOrElseTheInvitationsOwn) {
    const auto placeOf = [&](const char* port, const char* host) {
        const net::JoinRequest request = requestFor({port, "--host", host});
        return net::HostAndPort{request.address.toStdString(), request.port}.text();
    };
    EXPECT_EQ(placeOf("9", "den"), "den:9");
    EXPECT_EQ(placeOf("0", "den"), "den:7001");
    EXPECT_EQ(placeOf("0", "[::1]"), "[::1]:7002");
    invitation.ways.direct.clear();
    EXPECT_EQ(placeOf("9", "den"), "den:9");
    EXPECT_ANY_THROW(placeOf("0", "den"));
}

TEST_F(InvitationOption, TheRequestHasTheKeyByWhichAServerKnowsAKickedComputer) {
    EXPECT_EQ(requestFor({"0"}).computerKey, net::ownComputerKey());
}

TEST_F(InvitationOption, AMistakeIsNamedBeforeTheScreenIsTakenOver) {
    TerminalProgram mistyped(0, {"owls", "Ann", "--invitation", line + 'x'}, {.hasHost = false});
    TerminalProgram cut(0, {"owls", "Ann"}, {.environment = {"GRIDFIRE_INVITATION=" + line.chopped(5)}});
    TerminalProgram stray(1, {"owls", line});
    for (const auto& [program, status, cause] : {std::tuple(&mistyped, 1, "typing mistake"),
                                                 {&cut, 1, "GRIDFIRE_INVITATION: the invitation is cut short"},
                                                 {&stray, 2, "follows --invitation"}}) {
        EXPECT_EQ(program->awaitExit(), status);
        EXPECT_THAT(program->messages(), HasSubstr(cause));
        EXPECT_THAT(program->messages(), Not(HasSubstr(line.mid(14, 8).toStdString())));
        EXPECT_TRUE(program->output().isEmpty());
    }
}

} // namespace
} // namespace gridfire::test
