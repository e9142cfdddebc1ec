#pragma once

#include "gamecore/net/server/GuestList.h"
#include "gamecore/net/wire/LoopThread.h"

#include <QObject>

#include <atomic>

namespace gridfire::net {

/// Sends the offered pack to the guests who ask. Its zip is made once, on a thread of its own, and all guests share its
/// pieces. Only a few of them are on their way to a guest at a time, so nothing piles up behind a slow line.
class PackSender {
public:
    PackSender(GuestList& guests, const Clock& clock, Report report)
        : m_guests(guests), m_clock(clock), m_report(std::move(report)) {}
    ~PackSender();
    Q_DISABLE_COPY_MOVE(PackSender)

    /// Transfers go on if it is the same pack.
    void offer(const std::optional<HostedPack>& pack);
    /// Call this for each link that is let in. What was asked for by an earlier link is forgotten.
    void greet(ComputerId computer);

    void fetch(ComputerId computer, const FetchPack& request);
    void cancel(ComputerId computer) { m_transfers[computer].request.reset(); }
    /// Takes the receipt for a PackBegins or a PackPiece. Returns false if none was due.
    bool confirm(ComputerId computer);

private:
    struct Zip {
        std::vector<Packet> pieces;
        std::int64_t size = 0;
        std::string hash;
    };

    struct Transfer {
        std::optional<FetchPack> request;
        /// It is empty until the PackBegins has gone out.
        std::optional<std::size_t> nextPiece;
        int unconfirmed = 0;
        std::size_t piecesSent = 0;
    };

    static Result<Zip> cutUp(const Result<QByteArray>& bytes);
    void make();
    void take(Result<Zip> zip);
    void stopMaking();
    void pump(ComputerId computer);
    void refuse(ComputerId computer, Reason reason);
    Link* linkOf(ComputerId computer) const;

    GuestList& m_guests;
    const Clock& m_clock;
    Report m_report;
    std::optional<HostedPack> m_pack;
    std::optional<Zip> m_zip;
    /// A zip that could not be made is not tried again before this.
    Time m_nextTryAt = Time::min();
    std::map<ComputerId, Transfer> m_transfers;

    /// It is null unless a zip is being made.
    std::shared_ptr<std::atomic<bool>> m_isWanted;
    QObject m_receiver;
    std::unique_ptr<LoopThread> m_maker;
};

} // namespace gridfire::net
