#include "gamecore/net/line/Sctp.h"

#include <QtEndian>

#include <usrsctp.h>

#include <map>
#include <mutex>
#include <utility>

namespace gridfire::net {
namespace {

/// An SCTP header is two ports, a tag and a checksum. Only the tag is sent: the datagram's own tag makes the checksum
/// needless, and each end puts in its own ports, by which usrsctp tells its associations apart.
constexpr std::size_t portsBytes = 4;
constexpr std::size_t tagBytes = 4;
constexpr std::size_t checksumBytes = 4;

template <typename Value>
void setOption(struct socket* socket, int level, int name, const Value& value) {
    usrsctp_setsockopt(socket, level, name, &value, sizeof value);
}

/// Whether the peer is there is decided elsewhere, so SCTP neither sends heartbeats nor ever gives up.
void tune(struct socket* socket) {
    constexpr std::uint16_t never = 0xffff;
    usrsctp_set_non_blocking(socket, 1);
    setOption(socket, SOL_SOCKET, SO_LINGER, linger{1, 0});
    setOption(socket, SOL_SOCKET, SO_RCVBUF, 2 * Sctp::maxWindowBytes);
    setOption(socket, IPPROTO_SCTP, SCTP_NODELAY, 1);
    setOption(socket, IPPROTO_SCTP, SCTP_RECVRCVINFO, 1);
    setOption(socket, IPPROTO_SCTP, SCTP_INITMSG, sctp_initmsg{Sctp::streamCount, Sctp::streamCount, never, 1000});
    setOption(socket, IPPROTO_SCTP, SCTP_RTOINFO, sctp_rtoinfo{.srto_initial = 500, .srto_max = 1000, .srto_min = 300});
    setOption(socket, IPPROTO_SCTP, SCTP_ASSOCINFO, sctp_assocparams{.sasoc_asocmaxrxt = never});
    setOption(socket, IPPROTO_SCTP, SCTP_DELAYED_SACK, sctp_sack_info{.sack_freq = 1});
    setOption(socket, IPPROTO_SCTP, SCTP_PEER_ADDR_PARAMS,
              sctp_paddrparams{.spp_pathmtu = Sctp::maxPacketBytes - 16,
                               .spp_flags = SPP_HB_DISABLE | SPP_PMTUD_DISABLE,
                               .spp_pathmaxrxt = never});
}

} // namespace

/// usrsctp has one state for the whole process. Every call of it is made under this lock.
struct Sctp::Stack {
    static Stack& instance() {
        static Stack stack;
        return stack;
    }

    Stack() {
        usrsctp_init_nothreads(0, output, nullptr);
        usrsctp_enable_crc32c_offload();
        // These extensions are of no use here, and each would be more code that a peer can reach.
        usrsctp_sysctl_set_sctp_ecn_enable(0);
        usrsctp_sysctl_set_sctp_pr_enable(0);
        usrsctp_sysctl_set_sctp_asconf_enable(0);
        usrsctp_sysctl_set_sctp_auth_enable(0);
        usrsctp_sysctl_set_sctp_reconfig_enable(0);
        usrsctp_register_address(this);
    }

    static int output(void* address, void* buffer, std::size_t length, std::uint8_t /*tos*/, std::uint8_t /*flags*/) {
        Stack& stack = *static_cast<Stack*>(address);
        const std::string_view packet(static_cast<const char*>(buffer), length);
        if (const auto found = stack.byPort.find(qFromBigEndian<std::uint16_t>(buffer)); found != stack.byPort.end()) {
            Sctp& sender = *found->second;
            sender.m_packets.emplace_back(packet.substr(portsBytes, tagBytes))
                .append(packet.substr(portsBytes + tagBytes + checksumBytes));
            if (stack.isRunningTimers) {
                sender.m_wake();
            }
        }
        return 0;
    }

    std::mutex mutex;
    std::map<std::uint16_t, Sctp*> byPort;
    std::uint16_t lastPort = 0;
    Time timersRanAt;
    bool isRunningTimers = false;
};

Sctp::Sctp(std::function<void()> wake) : m_wake(std::move(wake)) {
    Stack& stack = Stack::instance();
    const std::scoped_lock lock(stack.mutex);
    do {
        m_port = ++stack.lastPort;
    } while (m_port == 0 || !stack.byPort.emplace(m_port, this).second);
    m_socket = usrsctp_socket(AF_CONN, SOCK_STREAM, IPPROTO_SCTP, nullptr, nullptr, 0, nullptr);
    if (m_socket == nullptr) {
        stack.byPort.erase(m_port);
        throw std::bad_alloc();
    }
    tune(m_socket);
    sockaddr_conn address{.sconn_family = AF_CONN, .sconn_port = qToBigEndian(m_port), .sconn_addr = &stack};
    usrsctp_bind(m_socket, reinterpret_cast<sockaddr*>(&address), sizeof address);
    usrsctp_connect(m_socket, reinterpret_cast<sockaddr*>(&address), sizeof address);
}

Sctp::~Sctp() {
    Stack& stack = Stack::instance();
    const std::scoped_lock lock(stack.mutex);
    stack.byPort.erase(m_port);
    usrsctp_close(m_socket);
}

bool Sctp::send(int stream, std::string_view message) {
    const std::scoped_lock lock(Stack::instance().mutex);
    sctp_sndinfo info{.snd_sid = static_cast<std::uint16_t>(stream)};
    return usrsctp_sendv(m_socket, message.data(), message.size(), nullptr, 0, &info, sizeof info, SCTP_SENDV_SNDINFO,
                         0) > 0;
}

void Sctp::setWindow(int bytes) {
    const std::scoped_lock lock(Stack::instance().mutex);
    setOption(m_socket, SOL_SOCKET, SO_SNDBUF, bytes);
}

std::vector<Sctp::Message> Sctp::receive(std::string_view packet) {
    if (packet.size() <= tagBytes) {
        return {};
    }
    std::string whole(portsBytes, 0);
    qToBigEndian(m_port, whole.data());
    qToBigEndian(m_port, &whole[sizeof m_port]);
    whole.append(packet.substr(0, tagBytes)).append(checksumBytes, 0).append(packet.substr(tagBytes));

    Stack& stack = Stack::instance();
    const std::scoped_lock lock(stack.mutex);
    usrsctp_conninput(&stack, whole.data(), whole.size(), 0);
    std::vector<Message> messages;
    for (std::array<char, maxMessageBytes> buffer{};;) {
        sctp_rcvinfo info{};
        socklen_t infoSize = sizeof info;
        unsigned infoType = 0;
        int flags = 0;
        const auto size = usrsctp_recvv(m_socket, buffer.data(), buffer.size(), nullptr, nullptr, &info, &infoSize,
                                        &infoType, &flags);
        if (size <= 0) {
            return messages;
        }
        messages.push_back({info.rcv_sid, std::string(buffer.data(), size)});
    }
}

std::vector<std::string> Sctp::takePackets() {
    const std::scoped_lock lock(Stack::instance().mutex);
    return std::exchange(m_packets, {});
}

bool Sctp::isBusy() const {
    const std::scoped_lock lock(Stack::instance().mutex);
    sctp_status status{};
    socklen_t size = sizeof status;
    return usrsctp_getsockopt(m_socket, IPPROTO_SCTP, SCTP_STATUS, &status, &size) == 0 &&
           (status.sstat_state != SCTP_ESTABLISHED || status.sstat_unackdata > 0);
}

void Sctp::runTimers(Time now) {
    Stack& stack = Stack::instance();
    const std::scoped_lock lock(stack.mutex);
    const auto passed = std::chrono::floor<std::chrono::milliseconds>(now - stack.timersRanAt);
    // Threads come here slightly out of order. After a longer gap, no timer has been running.
    if (passed < -10 * timerStep || passed > 10 * timerStep) {
        stack.timersRanAt = now;
    } else if (passed.count() > 0) {
        stack.timersRanAt += passed;
        stack.isRunningTimers = true;
        usrsctp_handle_timers(static_cast<std::uint32_t>(passed.count()));
        stack.isRunningTimers = false;
    }
}

} // namespace gridfire::net
