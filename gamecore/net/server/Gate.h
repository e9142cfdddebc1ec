#pragma once

#include "gamecore/net/line/Allowance.h"
#include "gamecore/net/line/Handshake.h"
#include "gamecore/net/line/Socket.h"

#include <map>

namespace gridfire::net {

/// Tells a server's peers apart.
using PeerKey = std::pair<Endpoint, bool>;

inline PeerKey keyOf(const Path& path) {
    return {path.peer, path.isRelayed};
}

/// The server's side of the handshake. It keeps nothing for a sender who has not shown its address, bounds the work
/// that strangers can cause, and slows guessing. It knows no sockets, and nothing of who may then come in.
class Gate {
public:
    /// Unfinished handshakes. A further one displaces the oldest.
    static constexpr std::size_t maxUnfinished = 256;

    struct Entry {
        Credential credential;
        CPace::Outcome keys;
    };

    struct Outcome {
        /// It is empty if there is none.
        std::string answer;
        /// The handshake is complete.
        std::optional<Entry> entry;
        /// The client did not have the secret that it claimed to have.
        std::optional<Credential> wrongCredential;
    };

    /// The password may be empty.
    Gate(const std::string& password, const Invitation& invitation);

    Outcome receive(const Path& from, const HandshakeDatagram& datagram, Time now);
    /// Call this when no handshake has gone on for longer than any client waits.
    void forgetUnfinished() { m_unfinished.clear(); }

private:
    /// Shares out answers among senders, so that one which floods takes only its own share.
    class Ration {
    public:
        Ration(Duration costInAll, Duration costForASender);
        bool spend(std::size_t sender, Time now);

    private:
        Duration m_costInAll;
        Duration m_costForASender;
        Allowance m_inAll;
        /// Senders are hashed to these, since there may be any number of them.
        std::vector<Allowance> m_bySender;
    };

    struct Rations {
        Ration knocks{std::chrono::milliseconds(2), std::chrono::milliseconds(50)};
        Ration shares{std::chrono::milliseconds(10), std::chrono::milliseconds(200)};
    };

    struct Unfinished {
        ServerShare share;
        Entry entry;
        Time begunAt;
        /// The answer is repeated if it gets lost, and that is no further guess.
        bool hasFailed = false;
    };

    Outcome answer(const Path& from, const Knock& knock, Time now);
    Outcome answer(const Path& from, const ClientShare& share, Time now);
    Outcome answer(const Path& from, const ClientConfirmation& confirmation, Time now);

    Cookie cookieFor(const Path& from, const Nonce& nonce, bool knowsRoom, Time time) const;
    Rations& rationsFor(bool knowsRoom) { return knowsRoom ? m_forInvited : m_forStrangers; }
    bool spend(Ration& ration, const Path& from, Time now) const;
    std::optional<std::string> secretFor(Credential credential, const Path& from) const;

    std::string m_password;
    Invitation::Secret m_secret;
    RoomId m_room;
    ServerId m_id = randomBytes<ServerId>();
    Bytes<32> m_cookieKey = randomBytes<Bytes<32>>();
    /// Those who name the server's room have their own, which no flood of strangers can use up.
    Rations m_forInvited;
    Rations m_forStrangers;
    std::map<PeerKey, Unfinished> m_unfinished;
    std::map<std::pair<Endpoint, Credential>, Allowance> m_guesses;
};

} // namespace gridfire::net
