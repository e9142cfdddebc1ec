#pragma once

#include "gamecore/net/reach/RateLimit.h"
#include "gamecore/net/reach/relay/HostLink.h"
#include "gamecore/net/reach/relay/RelayAddress.h"

namespace gridfire::net::relay {

/// What a host knows of its relay.
enum class RoomState : std::uint8_t {
    Asking,
    Open,
    /// The room is open, but the relay carries nothing.
    OnlyIntroduces,
    /// The room is open, but the relay is on the host's own network.
    Nearby,
    UnknownName,
    Silent,
    OtherVersion,
    Full,
    Taken
};

/// A host's side of a relay. It keeps a room open there for as long as it lives, even if the relay restarts or the
/// host's address changes. It punches towards the guests who are introduced, and passes on what is carried.
class RoomKeeper {
public:
    struct Handlers {
        std::function<void()> changed;
        Socket::Receiver received;
    };

    /// A relay that has not answered for so long counts as silent, though it is still asked.
    static constexpr std::chrono::seconds patience{4};

    /// The socket and the clock outlive this. No handler is called from here.
    RoomKeeper(Socket& socket, Clock& clock, const HostAndPort& relay, const Claim& claim, Handlers handlers);
    ~RoomKeeper();
    Q_DISABLE_COPY_MOVE(RoomKeeper)

    RoomState state() const { return m_state; }

    void receive(const Path& from, std::string_view datagram);
    void carry(const Endpoint& guest, std::string_view datagram);

private:
    /// A handshake. The link that is in use stays until this one has claimed the room, so a forged answer ends nothing.
    struct Attempt {
        explicit Attempt(Time now);

        Nonce nonce;
        CPace exchange;
        Time advancedAt;
        std::optional<Endpoint> relay;
        Cookie cookie{};
        std::unique_ptr<HostLink> link;
    };

    void take(const Endpoint& from, const Challenge& challenge);
    void take(const Endpoint& from, const RelayShare& share);
    void take(const Endpoint& from, const Denied& denied);
    void take(const Endpoint& from, const Sealed& sealed);
    void take(const Endpoint& from, const Forgotten& forgotten);
    /// Anything else is not for a host.
    void take(const Endpoint& /*from*/, const auto& /*message*/) {}

    void obeyRelay(const SealedMessage& message);
    void ask();
    void advanceAttempt();
    void settle(RoomState state);
    void setState(RoomState state);

    Socket& m_socket;
    Clock& m_clock;
    RelayAddress m_address;
    Claim m_claim;
    Handlers m_handlers;
    RateLimit m_punchLimit;
    RoomState m_state = RoomState::Asking;
    std::unique_ptr<HostLink> m_link;
    std::optional<Attempt> m_attempt;
    /// It is set from the first question until the answer.
    std::optional<Time> m_askedAt;
    Time m_answeredAt;
    std::unique_ptr<Alarm> m_alarm;
};

} // namespace gridfire::net::relay
