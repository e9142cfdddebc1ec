#pragma once

#include "gamecore/net/Clock.h"

#include <string>
#include <vector>

struct socket; // NOLINT(readability-identifier-naming): usrsctp's

namespace gridfire::net {

/// One SCTP association of usrsctp, as in WebRTC's data channels. It delivers messages reliably and in order on each of
/// two streams, with congestion control, through whatever carries its packets. Both ends connect at once.
class Sctp {
public:
    static constexpr int streamCount = 2;
    /// A message of this size fits into one packet. Neither is ever longer.
    static constexpr std::size_t maxMessageBytes = 1100;
    static constexpr std::size_t maxPacketBytes = 1160;
    static constexpr int maxWindowBytes = 256 << 10;
    /// While it is busy, its timers need to run this often.
    static constexpr std::chrono::milliseconds timerStep{20};

    struct Message {
        int stream = 0;
        std::string bytes;
    };

    /// All associations share their timers, so another thread's call can give this one packets to send. `wake` is then
    /// called on that thread.
    explicit Sctp(std::function<void()> wake);
    ~Sctp();
    Sctp(const Sctp&) = delete;
    Sctp& operator=(const Sctp&) = delete;

    /// Returns false if there is no room for it now.
    bool send(int stream, std::string_view message);
    /// No more than so many bytes are then on their way or waiting.
    void setWindow(int bytes);

    /// Takes in a packet, and returns the messages that it has completed.
    std::vector<Message> receive(std::string_view packet);
    std::vector<std::string> takePackets();

    /// Whether it is connecting, or has data that is not acknowledged.
    bool isBusy() const;
    static void runTimers(Time now);

private:
    struct Stack;

    std::function<void()> m_wake;
    struct socket* m_socket = nullptr;
    std::uint16_t m_port = 0;
    /// The stack's lock guards these.
    std::vector<std::string> m_packets;
};

} // namespace gridfire::net
