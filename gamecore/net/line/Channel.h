#pragma once

#include "gamecore/net/line/Bundle.h"
#include "gamecore/net/line/Sctp.h"

#include <QObject>

namespace gridfire::net {

/// An encoded message. Many connections may share one.
using Packet = std::shared_ptr<const std::string>;

/// One end of a connection. It makes two ordered, lossless streams of bytes out of datagrams that may be lost, late or
/// repeated. It knows nothing of sockets, keys or messages, and belongs to the thread that made it.
class Channel {
public:
    /// No datagram is longer.
    static constexpr std::size_t maxBytes = Sctp::maxPacketBytes + 1;

    enum class End : std::uint8_t { Client, Server };
    enum class Lane : std::uint8_t {
        /// It arrives as soon as it can.
        Main,
        /// It takes only the room that the line has to spare.
        Aside
    };
    enum class State : std::uint8_t {
        Open,
        Silent,
        /// The states from here on are final. The peer has closed its end, or has been silent for lostTime.
        Lost,
        /// The peer is heard, but has acknowledged nothing for stallTime.
        Stalled,
        /// The peer has sent a datagram that makes no sense.
        Garbled
    };

    /// These are called only from `receive` and from the event loop, apart from `send`. They may write to the channel,
    /// but not destroy it.
    struct Handlers {
        std::function<void(std::string datagram)> send;
        std::function<void(Lane lane, std::string_view bytes)> deliver;
        /// The state or the round trip may have changed, or all that was written has arrived.
        std::function<void()> changed;
    };

    Channel(End end, Clock& clock, Handlers handlers);

    void write(std::string_view bytes);
    /// The packet is sent as a frame (wire/Frames.h). It is not copied before its turn has come.
    void writeAside(Packet packet);
    /// Forgets those of them whose turn has not come.
    void cancelAside() { m_aside.clear(); }
    /// A client takes up the pace of its server.
    void setBrisk(bool isBrisk);
    /// Tells the peer that this end has gone, with a last try of what has not arrived. Nothing is sent after that.
    void close();

    /// Takes in a datagram that is known to be the peer's.
    void receive(std::string_view datagram);

    State state() const { return m_state; }
    bool isOver() const { return m_state >= State::Lost; }
    std::optional<Duration> roundTrip() const { return m_pulse.roundTrip(); }
    /// Counts the bytes of the main lane that are not known to have arrived.
    std::size_t backlog() const { return m_unsent.size() + m_outgoing.bytes(); }

private:
    static constexpr int minWindowBytes = 4 << 10;

    void take(const Bundle& bundle, Time now);
    void take(SctpPacket packet, Time now);
    void takePiece(PieceNumber number, std::string_view bytes, Time now);
    void adjustWindow();

    void onAlarm();
    /// Sends what is due, and sets the alarm for what is not.
    void settle();
    Time nextBundleAt() const;
    void sendBundles(Time now, bool isLast = false);
    void feedSctp(Time now);
    bool isFast() const;
    Duration patienceWithTries() const;

    End m_end;
    Clock& m_clock;
    Handlers m_handlers;
    State m_state = State::Open;
    bool m_hasSilenceEnded = false;
    Pulse m_pulse;

    std::string m_unsent;
    OutgoingPieces m_outgoing;
    Time m_progressAt;
    std::deque<Packet> m_aside;
    std::string m_asideFrame;
    std::size_t m_asideSent = 0;

    IncomingPieces m_incoming;
    PieceNumber m_acknowledged = 0;
    /// Since then the peer has been owed an acknowledgement or an echo.
    std::optional<Time> m_owedSince;
    std::optional<std::pair<Pulse::Stamp, Time>> m_stampToEcho;

    int m_window = 2 * minWindowBytes;
    bool m_isSctpBusy = true;
    Time m_alarmAt;
    std::unique_ptr<Alarm> m_alarm;
    QObject m_receiver;
    Sctp m_sctp;
};

} // namespace gridfire::net
