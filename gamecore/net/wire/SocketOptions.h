#pragma once

class QTcpSocket;

namespace gridfire::net {

/// For a connected socket: small packets go at once, and the system watches for a dead line, with no timer of ours.
void tuneForPlay(QTcpSocket& socket);

} // namespace gridfire::net
