#include "gamecore/net/wire/SocketOptions.h"

#include <QTcpSocket>

#ifdef Q_OS_LINUX
#include <netinet/in.h>
#include <netinet/tcp.h>
#endif

namespace gridfire::net {
namespace {

// The systems' own wait is two hours.
[[maybe_unused]] constexpr int quietSeconds = 2;
[[maybe_unused]] constexpr int secondsBetweenProbes = 1;
[[maybe_unused]] constexpr int patienceSeconds = 8;

} // namespace

void tuneForPlay(QTcpSocket& socket) {
    socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
    socket.setSocketOption(QAbstractSocket::KeepAliveOption, 1);
#ifdef Q_OS_LINUX
    // The one system call outside Qt and SDL: Qt 6.4 can set none of these, and no Qt the last.
    for (const auto& [option, value] : {std::pair(TCP_KEEPIDLE, quietSeconds),
                                        {TCP_KEEPINTVL, secondsBetweenProbes},
                                        {TCP_USER_TIMEOUT, patienceSeconds * 1000}}) {
        setsockopt(static_cast<int>(socket.socketDescriptor()), IPPROTO_TCP, option, &value, sizeof value);
    }
#elif QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    socket.setSocketOption(QAbstractSocket::KeepAliveIdleOption, quietSeconds);
    socket.setSocketOption(QAbstractSocket::KeepAliveIntervalOption, secondsBetweenProbes);
    socket.setSocketOption(QAbstractSocket::KeepAliveCountOption,
                           (patienceSeconds - quietSeconds) / secondsBetweenProbes);
#endif
}

} // namespace gridfire::net
