#include "gamecore/net/reach/Findings.h"

#include "gamecore/net/reach/OwnAddresses.h"

namespace gridfire::net {
namespace {

using relay::RoomState;
using Verdict = Reach::Verdict;

/// With the mapped port these fill an invitation.
constexpr std::size_t maxNearWays = 3;
constexpr std::size_t maxPublicWays = Ways::maxDirect - maxNearWays - 1;

bool isPublic(const Endpoint& endpoint) {
    return scopeOf(endpoint) == Scope::Internet;
}

bool isPublicV4(const Endpoint& endpoint) {
    return endpoint.isV4() && isPublic(endpoint);
}

bool isInHomeNetwork(const Endpoint& endpoint) {
    return endpoint.isV4() && scopeOf(endpoint) == Scope::Private;
}

bool invitesOverInternet(const Findings& findings) {
    return findings.options.asksRouter || findings.options.relay;
}

bool isPortOpen(const Findings& findings) {
    return findings.router && findings.router->has_value();
}

Phrase sentences(const Phrase& first, const Phrase& second) {
    return phrase("Reach", "%1 %2").arg(first).arg(second);
}

Ways waysOf(const Findings& findings) {
    Ways ways{.relay = findings.options.relay};
    const auto add = [&](std::size_t count, const auto& fits) {
        for (const Endpoint& endpoint : findings.own) {
            if (count > 0 && fits(endpoint)) {
                ways.direct.push_back(endpoint);
                --count;
            }
        }
    };
    // A home that has IPv4 gains nothing from its longer IPv6 addresses.
    add(maxNearWays, [](const Endpoint& endpoint) { return endpoint.isV4() && !isPublic(endpoint); });
    if (ways.direct.empty()) {
        add(maxNearWays, std::not_fn(isPublic));
    }
    if (ways.direct.empty() || invitesOverInternet(findings)) {
        add(maxPublicWays, isPublic);
    }
    if (isPortOpen(findings) && std::ranges::count(ways.direct, (*findings.router)->outer) == 0) {
        ways.direct.push_back((*findings.router)->outer);
    }
    return ways;
}

Phrase describeNearReach(const Endpoint& first) {
    switch (scopeOf(first)) {
    case Scope::Computer:
        return phrase("Reach", "Only this computer can reach this game.");
    case Scope::Internet:
        return phrase("Reach", "This computer is directly on the internet, so friends can reach this game if its "
                               "firewall lets in UDP port %1.")
            .arg(first.port);
    default:
        return phrase("Reach", "Only friends on your own network can reach this game.");
    }
}

std::optional<Phrase> routerTrouble(const Findings& findings) {
    if (!findings.router || isPortOpen(findings)) {
        return std::nullopt;
    }
    switch (findings.router->error()) {
    case RouterTrouble::Silent:
        return phrase("Reach", "Your router did not answer when asked to let them in.");
    case RouterTrouble::NoPublicAddress:
        return phrase("Reach", "Your router has no internet address of its own: it is behind another router, or your "
                               "provider shares one address among many homes.");
    default:
        return phrase("Reach", "Your router refused to let them in.");
    }
}

std::optional<Phrase> relayTrouble(const Findings& findings) {
    if (!findings.options.relay) {
        return std::nullopt;
    }
    const std::string name = findings.options.relay->text();
    switch (findings.room) {
    case RoomState::Asking:
    case RoomState::Open:
        break;
    case RoomState::OnlyIntroduces:
        return phrase("Reach", "The relay %1 only introduces players, which does not work with every router.")
            .arg(name);
    case RoomState::Nearby:
        return phrase("Reach", "The relay %1 is on your own network, and not on the internet.").arg(name);
    case RoomState::UnknownName:
        return phrase("Reach", "The relay's name, %1, is not known.").arg(findings.options.relay->host);
    case RoomState::Silent:
        return phrase("Reach", "The relay %1 does not answer.").arg(name);
    case RoomState::OtherVersion:
        return phrase("Reach", "The relay %1 is of another version of Gridfire.").arg(name);
    case RoomState::Full:
        return phrase("Reach", "The relay %1 is full.").arg(name);
    case RoomState::Taken:
        return phrase("Reach", "Somebody else has taken this game's place at the relay %1.").arg(name);
    }
    return std::nullopt;
}

Phrase relayAdvice(const Findings& findings) {
    if (!findings.options.relay) {
        return phrase("Reach", "Use a relay, or let a friend host.");
    }
    switch (findings.room) {
    case RoomState::UnknownName:
    case RoomState::Silent:
        return phrase("Reach", "Check the relay's address and that you are online, or use another relay.");
    case RoomState::Taken:
        return phrase("Reach", "Host the game anew, which gives it a new invitation.");
    default:
        return phrase("Reach", "Use another relay, or let a friend host.");
    }
}

Phrase adviceFor(const Findings& findings) {
    if (scopeOf(findings.own.front()) < Scope::Private && !findings.options.relay) {
        return phrase("Reach", "Check that this computer is online, and that the game listens on all its addresses.");
    }
    // No setting of this router helps against a second one.
    if (!findings.router || findings.router->error() == RouterTrouble::NoPublicAddress) {
        return relayAdvice(findings);
    }
    if (!findings.options.relay) {
        return phrase("Reach", "Switch on UPnP in your router's settings, use a relay, or let a friend host.");
    }
    return sentences(relayAdvice(findings), phrase("Reach", "You can also switch on UPnP in your router's settings."));
}

/// There is no sure way, so this says which are left, and why.
void judgeWithoutSureWay(const Findings& findings, Reach& reach) {
    reach.verdict = Verdict::Doubtful;
    if (std::ranges::any_of(findings.own, isPublicV4)) {
        reach.summary = phrase("Reach", "Friends may be able to reach this game, if no firewall is in the way.");
    } else if (findings.options.relay && findings.room == RoomState::OnlyIntroduces) {
        reach.summary = phrase("Reach", "Most friends can reach this game over the internet.");
    } else if (findings.options.relay && findings.room == RoomState::Nearby) {
        reach.summary = phrase("Reach", "Only friends who can reach the relay can reach this game.");
    } else if (std::ranges::any_of(findings.own, isPublic)) {
        reach.summary = phrase("Reach", "Only friends with IPv6 may be able to reach this game over the internet.");
    } else {
        reach.verdict = Verdict::Unreachable;
        reach.summary = phrase("Reach", "Friends cannot reach this game over the internet.");
    }
    for (const std::optional<Phrase>& trouble : {routerTrouble(findings), relayTrouble(findings)}) {
        if (trouble) {
            reach.summary = sentences(reach.summary, *trouble);
        }
    }
    reach.advice = adviceFor(findings);
}

} // namespace

bool Findings::asksRouter() const {
    return options.asksRouter && std::ranges::any_of(own, isInHomeNetwork);
}

Reach Findings::reach() const {
    Reach reach{.verdict = Verdict::Reachable, .ways = waysOf(*this)};
    if (!invitesOverInternet(*this)) {
        reach.verdict = Verdict::LocalOnly;
        reach.summary = describeNearReach(reach.ways.direct.front());
    } else if ((asksRouter() && !router) || (options.relay && room == RoomState::Asking)) {
        reach.verdict = Verdict::Checking;
        reach.summary = phrase("Reach", "Finding out whether friends can reach this game over the internet…");
    } else if (isPortOpen(*this)) {
        reach.summary = phrase("Reach", "Friends can reach this game over the internet: your router lets them in.");
    } else if (options.relay && room == RoomState::Open) {
        reach.summary = phrase("Reach", "Friends can reach this game over the internet, with the help of the relay %1.")
                            .arg(options.relay->text());
    } else if (isPublicV4(own.front()) && std::ranges::none_of(own, isInHomeNetwork)) {
        reach.summary = describeNearReach(own.front());
    } else {
        judgeWithoutSureWay(*this, reach);
        return reach;
    }
    if (const std::optional<Phrase> trouble = relayTrouble(*this); trouble && reach.verdict == Verdict::Reachable) {
        reach.summary = sentences(reach.summary, *trouble);
    }
    return reach;
}

} // namespace gridfire::net
