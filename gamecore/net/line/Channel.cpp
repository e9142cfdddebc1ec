#include "gamecore/net/line/Channel.h"

#include "gamecore/codec/Bytes.h"
#include "gamecore/net/Limits.h"
#include "gamecore/net/wire/Frames.h"
#include "gamecore/net/wire/LoopThread.h"

namespace gridfire::net {
namespace {

using namespace std::chrono_literals;

/// A client's pieces are small and few, and a late one shows, so they get more copies.
constexpr int copiesFromServer = 3;
constexpr int copiesFromClient = 5;

/// On a line that is faster than this, a piece is acknowledged before the next tick, and so is sent only once.
constexpr Duration fastRoundTrip = 12ms;
/// On a slower one, a server sends two ticks in each datagram, since the headers would cost more than the scenes.
constexpr Duration pairingTime = tickTime * 3 / 2;
/// Nothing waits for a datagram longer than this, which is a little more than two ticks.
constexpr Duration maxWait = 38ms;
constexpr int maxPiecesUnacknowledged = 8;

/// SCTP's window is kept so small that the line's queue is this long, as LEDBAT (RFC 6817) does. A large transfer then
/// delays nobody who shares the line.
constexpr Duration targetQueueDelay = 25ms;

/// An alarm that is this late shows that the program was not running.
constexpr Duration oversleep = 250ms;

} // namespace

Channel::Channel(End end, Clock& clock, Handlers handlers)
    : m_end(end), m_clock(clock), m_handlers(std::move(handlers)), m_pulse(clock.now()),
      m_outgoing(end == End::Server ? copiesFromServer : copiesFromClient), m_alarmAt(clock.now()),
      m_alarm(clock.makeAlarm([this] { onAlarm(); })), m_sctp([this] { post(m_receiver, [this] { settle(); }); }) {
    m_sctp.setWindow(m_window);
    settle();
}

void Channel::write(std::string_view bytes) {
    if (backlog() == 0) {
        m_progressAt = m_clock.now();
    }
    m_unsent += bytes;
    settle();
}

void Channel::writeAside(Packet packet) {
    m_aside.push_back(std::move(packet));
    if (m_aside.size() == 1) {
        settle();
    }
}

void Channel::setBrisk(bool isBrisk) {
    m_pulse.setBrisk(isBrisk, m_clock.now());
    m_owedSince = m_owedSince.value_or(m_clock.now());
    settle();
}

void Channel::close() {
    if (m_state == State::Lost) {
        return;
    }
    m_outgoing.add(std::exchange(m_unsent, {}), m_clock.now());
    for (int copy = 0; copy < copiesFromServer; ++copy) {
        m_outgoing.repeatLast();
        sendBundles(m_clock.now(), true);
    }
    m_state = State::Lost;
    m_alarm->cancel();
}

void Channel::receive(std::string_view datagram) {
    if (isOver()) {
        return;
    }
    const Time now = m_clock.now();
    m_pulse.noteHeard(now);
    m_hasSilenceEnded = m_hasSilenceEnded || m_state == State::Silent;
    m_state = State::Open;
    if (const std::optional<ChannelDatagram> content = decodeChannelDatagram(datagram)) {
        std::visit([&](const auto& each) { take(each, now); }, *content);
    } else {
        m_state = State::Garbled;
    }
    settle();
    m_handlers.changed();
}

void Channel::take(const Bundle& bundle, Time now) {
    if (m_outgoing.acknowledge(bundle.acknowledged)) {
        m_progressAt = now;
    }
    if (bundle.stamp) {
        m_stampToEcho = {*bundle.stamp, now};
        m_owedSince = m_owedSince.value_or(now);
    }
    if (bundle.echo &&
        m_pulse.takeEcho(bundle.echo->stamp, std::chrono::milliseconds(bundle.echo->heldMilliseconds), now)) {
        adjustWindow();
    }
    if (m_end == End::Client) {
        m_pulse.setBrisk(bundle.isBrisk, now);
    }
    for (PieceNumber number = bundle.firstPiece; const std::string_view piece : bundle.pieces) {
        takePiece(number++, piece, now);
    }
    if (bundle.isLast) {
        m_state = State::Lost;
    }
}

void Channel::take(SctpPacket packet, Time now) {
    Sctp::runTimers(now);
    for (const Sctp::Message& message : m_sctp.receive(packet.bytes)) {
        if (message.stream == static_cast<int>(Lane::Aside)) {
            m_handlers.deliver(Lane::Aside, message.bytes);
            continue;
        }
        ByteReader reader(message.bytes);
        const PieceNumber number = reader.number();
        const std::string_view piece = reader.text();
        if (reader.hasFailed()) {
            m_state = State::Garbled;
            return;
        }
        takePiece(number, piece, now);
    }
    m_isSctpBusy = true;
}

void Channel::takePiece(PieceNumber number, std::string_view bytes, Time now) {
    m_owedSince = m_owedSince.value_or(now);
    if (const std::string completed = m_incoming.add(number, bytes); !completed.empty()) {
        m_handlers.deliver(Lane::Main, completed);
    }
}

void Channel::adjustWindow() {
    const bool isTransferring = m_outgoing.nextReliable() != nullptr || m_asideSent < m_asideFrame.size();
    if (!isTransferring) {
        return;
    }
    constexpr double gain = 0.1;
    const double room = 1 - (std::chrono::duration<double>(m_pulse.queueDelay()) / targetQueueDelay);
    m_window = std::clamp(static_cast<int>(m_window * (1 + (gain * std::max(room, -2.0)))), minWindowBytes,
                          Sctp::maxWindowBytes);
    m_sctp.setWindow(m_window);
}

void Channel::onAlarm() {
    const Time now = m_clock.now();
    if (const Duration late = now - m_alarmAt; late > oversleep) {
        m_pulse.excuse(late);
        m_progressAt += late;
    }
    if (now >= m_pulse.lostAt()) {
        m_state = State::Lost;
    } else if (backlog() > 0 && now >= m_progressAt + stallTime) {
        m_state = State::Stalled;
    } else if (now >= m_pulse.silentAt()) {
        m_state = State::Silent;
    }
    settle();
    m_handlers.changed();
}

void Channel::settle() {
    if (isOver()) {
        m_alarm->cancel();
        return;
    }
    const Time now = m_clock.now();
    if (!m_unsent.empty() && (m_end == End::Client || isFast() || now >= m_pulse.sentAt() + pairingTime)) {
        sendBundles(now);
    }
    if (now >= nextBundleAt()) {
        sendBundles(now);
    }
    m_outgoing.giveUpTries(now - patienceWithTries());
    feedSctp(now);

    m_alarmAt = *earliest({nextBundleAt(), m_state == State::Open ? m_pulse.silentAt() : m_pulse.lostAt(),
                           m_outgoing.oldestTry().transform([this](Time time) { return time + patienceWithTries(); }),
                           m_isSctpBusy ? std::optional(now + Sctp::timerStep) : std::nullopt});
    m_alarm->setFor(m_alarmAt);
}

Time Channel::nextBundleAt() const {
    const Time sentAt = m_pulse.sentAt();
    std::optional<Time> answerAt;
    if (m_owedSince) {
        // A server's answer waits for its next scene, unless the line is idle.
        const bool isUrgent = (isFast() && (m_end == End::Client || m_stampToEcho)) ||
                              m_incoming.next() - m_acknowledged >= maxPiecesUnacknowledged;
        answerAt = isUrgent ? *m_owedSince : std::max(*m_owedSince, sentAt + maxWait);
    }
    const bool hasPieces = !m_unsent.empty() || m_outgoing.hasCopies();
    const Time piecesAt = sentAt + (m_end == End::Client ? tickTime : maxWait);
    return *earliest({m_pulse.nextBeat(), answerAt, hasPieces ? std::optional(piecesAt) : std::nullopt});
}

void Channel::sendBundles(Time now, bool isLast) {
    m_outgoing.add(std::exchange(m_unsent, {}), now);
    m_acknowledged = m_incoming.next();
    m_owedSince.reset();
    Bundle bundle{.acknowledged = m_acknowledged, .stamp = m_pulse.noteSent(now), .isBrisk = m_pulse.isBrisk()};
    if (const auto stamp = std::exchange(m_stampToEcho, std::nullopt)) {
        const auto held = std::chrono::round<std::chrono::milliseconds>(now - stamp->second).count();
        if (std::in_range<std::uint8_t>(held)) {
            bundle.echo = {stamp->first, static_cast<std::uint8_t>(held)};
        }
    }
    constexpr std::size_t headerBytes = 32;
    constexpr std::size_t lengthBytes = 2;
    std::size_t size = headerBytes;
    // Whichever datagram of a client ends a stall also tells of the keys that were let go during it.
    const std::size_t usualRoom = m_end == End::Client ? maxPieceBytes : 0;
    for (const OutgoingPieces::Piece* piece :
         m_outgoing.takeCopies(std::exchange(m_hasSilenceEnded, false) ? maxBytesAfterSilence : usualRoom)) {
        if (size + lengthBytes + piece->bytes.size() > maxBytes) {
            m_handlers.send(encode(bundle));
            bundle = {.acknowledged = bundle.acknowledged, .isBrisk = bundle.isBrisk};
            size = headerBytes;
        }
        bundle.firstPiece = bundle.pieces.empty() ? piece->number : bundle.firstPiece;
        bundle.pieces.emplace_back(piece->bytes);
        size += lengthBytes + piece->bytes.size();
    }
    bundle.isLast = isLast;
    m_handlers.send(encode(bundle));
}

void Channel::feedSctp(Time now) {
    const auto hasMore = [this] {
        return m_outgoing.nextReliable() != nullptr || m_asideSent < m_asideFrame.size() || !m_aside.empty();
    };
    if (!m_isSctpBusy && !hasMore()) {
        return;
    }
    Sctp::runTimers(now);
    for (; const OutgoingPieces::Piece* piece = m_outgoing.nextReliable(); m_outgoing.popReliable()) {
        std::string message;
        writeNumber(message, piece->number);
        writeText(message, piece->bytes);
        if (!m_sctp.send(static_cast<int>(Lane::Main), message)) {
            break;
        }
    }
    while (m_outgoing.nextReliable() == nullptr && hasMore()) {
        if (m_asideSent == m_asideFrame.size()) {
            m_asideFrame.clear();
            m_asideSent = 0;
            writeFrame(m_asideFrame, *m_aside.front());
            m_aside.pop_front();
        }
        const std::string_view message = std::string_view(m_asideFrame).substr(m_asideSent, Sctp::maxMessageBytes);
        if (!m_sctp.send(static_cast<int>(Lane::Aside), message)) {
            break;
        }
        m_asideSent += message.size();
    }
    for (const std::string& packet : m_sctp.takePackets()) {
        m_handlers.send(encode(SctpPacket{packet}));
    }
    m_pulse.setEager(hasMore());
    m_isSctpBusy = hasMore() || m_sctp.isBusy();
}

bool Channel::isFast() const {
    return m_pulse.recentBest() < fastRoundTrip;
}

/// This leaves time for the last copy, and for an acknowledgement that is lost once.
Duration Channel::patienceWithTries() const {
    return (roundTrip().value_or(250ms) * 5 / 4) + (4 * maxWait);
}

} // namespace gridfire::net
