#pragma once

#include "gamecore/net/JoinRequest.h"
#include "gamecore/net/client/ServerLine.h"

namespace gridfire::net {

/// Where a client goes and what it shows there, both at first and on each return.
class Ticket {
public:
    explicit Ticket(JoinRequest request);

    Destination destination() const;
    /// Call this when a line has connected. Returns the first message on it.
    Hello greet(const ServerLine::Status& line);
    /// From now on, each line is a return.
    void keep(const Welcome& welcome) { m_returnToken = welcome.returnToken; }

    /// Call this when a line has failed. Returns the reason to stop, if no other line could do better.
    std::optional<Reason> noteFailure(const Dialer::Failure& failure);

private:
    bool isForReturn() const { return !m_returnToken.empty(); }

    JoinRequest m_request;
    std::string m_returnToken;
    int m_refusals = 0;
};

} // namespace gridfire::net
