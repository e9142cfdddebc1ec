#include "gamecore/net/reach/Findings.h"

#include "gamecore/net/reach/OwnAddresses.h"
#include "gamecore/store/text/Translate.h"
#include "tests/net/reach/ReachSupport.h"

#include <gmock/gmock.h>

namespace gridfire::test::reach {
namespace {

using relay::RoomState;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Verdict = Reach::Verdict;

const HostAndPort someRelay{"relay.example", usualRelayPort};
const Endpoint homeV4 = at("192.168.1.20");
const Endpoint publicV6 = at("2001:db8::7");
const Endpoint publicV4 = at("203.0.113.7");

OwnAddress own(const char* address, const char* interfaceName = "eth0", bool isTemporary = false) {
    return {QHostAddress(address), interfaceName, isTemporary};
}

std::string wordsOf(const Reach& reach) {
    return (translate(reach.summary) + " | " + translate(reach.advice.value_or(Phrase::literal("")))).toStdString();
}

TEST(OwnAddresses, AreTheUsefulOnesThatTheSocketTakes) {
    const std::vector all{own("127.0.0.1", "lo"),
                          own("172.17.0.1", "docker0"),
                          own("2001:db8::99", "eth0", true),
                          own("2001:db8::7"),
                          own("fe80::1"),
                          own("169.254.3.4", "eth1"),
                          own("192.168.1.20"),
                          own("100.70.0.1", "vpn0")};
    EXPECT_THAT(endpointsAt(QHostAddress::Any, 7777, all), ElementsAre(homeV4, at("100.70.0.1"), publicV6));
    EXPECT_THAT(endpointsAt(QHostAddress::AnyIPv4, 7777, all), ElementsAre(homeV4, at("100.70.0.1")));
    EXPECT_THAT(endpointsAt(QHostAddress::AnyIPv6, 7777, all), ElementsAre(publicV6));
    EXPECT_THAT(endpointsAt(QHostAddress("127.0.0.1"), 7777, all), ElementsAre(at("127.0.0.1")));
}

TEST(OwnAddresses, PoorOnesServeWhenThereIsNothingElse) {
    EXPECT_THAT(endpointsAt(QHostAddress::Any, 7777, {own("172.17.0.1", "docker0"), own("169.254.3.4")}),
                ElementsAre(at("169.254.3.4")));
    EXPECT_THAT(endpointsAt(QHostAddress::Any, 7777, {own("fe80::1")}), ElementsAre(at("127.0.0.1")));
    EXPECT_THAT(endpointsAt(QHostAddress::AnyIPv6, 7777, {own("192.168.1.20")}), ElementsAre(at("::1")));
}

TEST(Findings, ALocalInvitationHasPublicAddressesOnlyIfThereAreNoOthers) {
    const Reach home = Findings{.own = {homeV4, at("fd00::7"), publicV6}}.reach();
    EXPECT_EQ(home.verdict, Verdict::LocalOnly);
    EXPECT_THAT(home.ways.direct, ElementsAre(homeV4));
    EXPECT_THAT(Findings{.own = {publicV6}}.reach().ways.direct, ElementsAre(publicV6));
}

TEST(Findings, TheMappedPortFitsHoweverManyAddressesThereAre) {
    const Reach reach = Findings{
        .options = {.asksRouter = true},
        .own = {at("10.0.0.1"), at("10.0.1.1"), at("10.0.2.1"), at("10.0.3.1"), publicV6, at("2001:db8:1::7"),
                at("2001:db8:2::7")},
        .router = OpenPort{
            publicV4}}.reach();
    EXPECT_EQ(reach.verdict, Verdict::Reachable);
    EXPECT_EQ(reach.ways.direct.size(), Ways::maxDirect);
    EXPECT_THAT(reach.ways.direct, testing::IsSupersetOf({publicV4, publicV6}));
}

TEST(Findings, ASilentRouterMeansUnreachableOrWithIpv6Doubtful) {
    Findings findings{.options = {.asksRouter = true}, .own = {homeV4}};
    EXPECT_EQ(findings.reach().verdict, Verdict::Checking);
    findings.router = std::unexpected(RouterTrouble::Silent);
    EXPECT_EQ(findings.reach().verdict, Verdict::Unreachable);
    EXPECT_EQ(wordsOf(findings.reach()),
              "Friends cannot reach this game over the internet. Your router did not answer when asked to let them in. "
              "| Switch on UPnP in your router's settings, use a relay, or let a friend host.");
    findings.own.push_back(publicV6);
    EXPECT_EQ(findings.reach().verdict, Verdict::Doubtful);
    EXPECT_THAT(wordsOf(findings.reach()), HasSubstr("Only friends with IPv6"));
}

TEST(Findings, BehindTwoRoutersTheAdviceIsARelayAndNotUpnp) {
    const Findings findings{
        .options = {.asksRouter = true}, .own = {homeV4}, .router = std::unexpected(RouterTrouble::NoPublicAddress)};
    EXPECT_THAT(wordsOf(findings.reach()), HasSubstr("behind another router"));
    EXPECT_THAT(wordsOf(findings.reach()), testing::AllOf(HasSubstr("Use a relay"), Not(HasSubstr("UPnP"))));
}

TEST(Findings, AComputerThatIsOnTheInternetItselfAsksNoRouter) {
    const Findings findings{.options = {.asksRouter = true}, .own = {publicV4}};
    EXPECT_FALSE(findings.asksRouter());
    EXPECT_EQ(findings.reach().verdict, Verdict::Reachable);
    EXPECT_THAT(wordsOf(findings.reach()), HasSubstr("UDP port 7777"));
}

TEST(Findings, EachStateOfTheRelayHasItsOwnWordsAndAdviceUnlessAllIsWell) {
    Findings findings{.options = {.relay = someRelay}, .own = {homeV4}};
    std::set<std::string> words;
    for (const auto& [room, verdict] : std::map<RoomState, Verdict>{{RoomState::Asking, Verdict::Checking},
                                                                    {RoomState::Open, Verdict::Reachable},
                                                                    {RoomState::OnlyIntroduces, Verdict::Doubtful},
                                                                    {RoomState::Nearby, Verdict::Doubtful},
                                                                    {RoomState::UnknownName, Verdict::Unreachable},
                                                                    {RoomState::Silent, Verdict::Unreachable},
                                                                    {RoomState::OtherVersion, Verdict::Unreachable},
                                                                    {RoomState::Full, Verdict::Unreachable},
                                                                    {RoomState::Taken, Verdict::Unreachable}}) {
        findings.room = room;
        const Reach reach = findings.reach();
        EXPECT_EQ(reach.verdict, verdict) << wordsOf(reach);
        EXPECT_EQ(reach.advice.has_value(), verdict > Verdict::Reachable) << wordsOf(reach);
        EXPECT_EQ(reach.ways, (Ways{{homeV4}, someRelay})) << "the invitation stays good for when the relay is back";
        EXPECT_TRUE(words.insert(wordsOf(reach)).second);
    }
}

} // namespace
} // namespace gridfire::test::reach
