#pragma once

#include "tests/net/support/Proxy.h"

#include <span>

namespace gridfire::test {

/// Counts what the server sends through a proxy, second by second, whether it is lost or not.
class Traffic {
public:
    /// The headers of IP and UDP.
    static constexpr int ipv4Bytes = 20 + 8;
    static constexpr int ipv6Bytes = 40 + 8;

    /// What the proxy has passed so far does not count.
    explicit Traffic(Proxy& proxy) : m_proxy(proxy) { proxy.takeCapture(); }

    /// Call this at the end of each second. One that is not of play, and so would flatter the mean, does not count.
    void countSecond(bool isOfPlay) {
        Second second;
        for (const Proxy::Datagram& datagram : m_proxy.takeCapture()) {
            second.datagrams += datagram.isFromServer ? 1 : 0;
            second.bytes += datagram.isFromServer ? static_cast<int>(datagram.bytes.size()) : 0;
        }
        m_seconds.push_back(second);
        m_secondsOfPlay.insert(m_secondsOfPlay.end(), isOfPlay ? 1 : 0, second);
    }

    double mean(int headerBytes) const { return meanOf(m_secondsOfPlay, headerBytes); }

    double busiestFiveSeconds(int headerBytes) const {
        constexpr std::size_t window = 5;
        double busiest = 0;
        for (std::size_t first = 0; first + window <= m_seconds.size(); ++first) {
            busiest = std::max(busiest, meanOf(std::span(m_seconds).subspan(first, window), headerBytes));
        }
        return busiest;
    }

private:
    struct Second {
        int datagrams = 0;
        int bytes = 0;
    };

    static double meanOf(std::span<const Second> seconds, int headerBytes) {
        double sum = 0;
        for (const Second second : seconds) {
            sum += second.bytes + (second.datagrams * headerBytes);
        }
        return sum / static_cast<double>(seconds.size());
    }

    Proxy& m_proxy;
    std::vector<Second> m_seconds;
    std::vector<Second> m_secondsOfPlay;
};

} // namespace gridfire::test
