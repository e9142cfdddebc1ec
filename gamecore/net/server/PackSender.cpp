#include "gamecore/net/server/PackSender.h"

#include <QCryptographicHash>

namespace gridfire::net {
namespace {

/// This fills a line of 1.7 MB/s at a round trip of 150 ms, and is all that still comes after a cancel.
constexpr int maxUnconfirmedPieces = 8;
/// A guest may be sent the pack so many times over, and some pieces more for those that a broken line has lost.
constexpr std::size_t maxCopiesOfPack = 3;
constexpr std::size_t sparePieces = 64;
constexpr std::chrono::seconds gapBetweenZips{10};

} // namespace

PackSender::~PackSender() {
    stopMaking();
    if (m_maker) {
        m_maker->quit();
    }
}

void PackSender::offer(const std::optional<HostedPack>& pack) {
    if (!pack || !m_pack || pack->offer.digest != m_pack->offer.digest) {
        stopMaking();
        m_zip.reset();
        m_nextTryAt = Time::min();
        for (auto& [computer, transfer] : m_transfers) {
            refuse(computer, Reason::PackWithdrawn);
            transfer.piecesSent = 0;
        }
    }
    m_pack = pack;
}

void PackSender::greet(ComputerId computer) {
    std::erase_if(m_transfers, [this](const auto& each) { return !m_guests.all().contains(each.first); });
    Transfer& transfer = m_transfers[computer];
    transfer = {.piecesSent = transfer.piecesSent};
}

void PackSender::fetch(ComputerId computer, const FetchPack& request) {
    Transfer& transfer = m_transfers[computer];
    transfer.request = request;
    transfer.nextPiece.reset();
    if (!m_pack || !m_pack->makeZip || request.digest != m_pack->offer.digest) {
        refuse(computer, Reason::PackWithdrawn);
    } else if (m_zip && transfer.piecesSent >= (maxCopiesOfPack * m_zip->pieces.size()) + sparePieces) {
        refuse(computer, Reason::PackTooOften);
    } else if (m_zip) {
        pump(computer);
    } else if (m_clock.now() < m_nextTryAt) {
        refuse(computer, Reason::PackUnreadable);
    } else if (!m_isWanted) {
        make();
    }
}

bool PackSender::confirm(ComputerId computer) {
    Transfer& transfer = m_transfers[computer];
    if (transfer.unconfirmed == 0) {
        return false;
    }
    --transfer.unconfirmed;
    pump(computer);
    return true;
}

Result<PackSender::Zip> PackSender::cutUp(const Result<QByteArray>& bytes) {
    if (!bytes) {
        return failure(bytes.error());
    }
    if (bytes->isEmpty() || bytes->size() > maxBytesOfPack) {
        return failure(phrase("Net", "a pack that is sent may have up to %1 MiB").arg(maxPackMiB));
    }
    Zip zip{.size = bytes->size(), .hash = QCryptographicHash::hash(*bytes, packHashing).toStdString()};
    for (qsizetype from = 0; from < bytes->size(); from += bytesOfPackPiece) {
        zip.pieces.push_back(packetOf(PackPiece{bytes->mid(from, bytesOfPackPiece).toStdString()}));
    }
    return zip;
}

void PackSender::make() {
    if (!m_maker) {
        m_maker = std::make_unique<LoopThread>();
    }
    m_isWanted = std::make_shared<std::atomic<bool>>(true);
    m_maker->post([this, makeZip = m_pack->makeZip, isWanted = m_isWanted] {
        if (!*isWanted) {
            return;
        }
        Result<Zip> zip = cutUp(makeZip([&isWanted](int /*done*/, int /*total*/) { return isWanted->load(); }));
        post(m_receiver, [this, isWanted, zip = std::move(zip)]() mutable {
            if (*isWanted) {
                take(std::move(zip));
            }
        });
    });
}

void PackSender::take(Result<Zip> zip) {
    m_isWanted.reset();
    if (zip) {
        m_zip = std::move(*zip);
    } else {
        m_nextTryAt = m_clock.now() + gapBetweenZips;
        m_report([cause = zip.error()](Server& server) { Q_EMIT server.packFailed(cause); });
    }
    for (const auto& [computer, transfer] : m_transfers) {
        m_zip ? pump(computer) : refuse(computer, Reason::PackUnreadable);
    }
}

void PackSender::stopMaking() {
    if (const std::shared_ptr<std::atomic<bool>> isWanted = std::exchange(m_isWanted, nullptr)) {
        *isWanted = false;
    }
}

void PackSender::pump(ComputerId computer) {
    const Link* link = linkOf(computer);
    Transfer& transfer = m_transfers[computer];
    for (; link != nullptr && m_zip && transfer.request && transfer.unconfirmed < maxUnconfirmedPieces;
         ++transfer.unconfirmed) {
        if (!transfer.nextPiece) {
            const FetchPack& request = *transfer.request;
            const bool goesOn = request.hash == m_zip->hash && request.firstPiece < std::ssize(m_zip->pieces);
            const int first = goesOn ? request.firstPiece : 0;
            transfer.nextPiece = first;
            link->sendAside(packetOf(PackBegins{request.number, m_zip->size, m_zip->hash, first}));
            continue;
        }
        link->sendAside(m_zip->pieces[(*transfer.nextPiece)++]);
        ++transfer.piecesSent;
        if (transfer.nextPiece == m_zip->pieces.size()) {
            transfer.request.reset();
        }
    }
}

void PackSender::refuse(ComputerId computer, Reason reason) {
    const std::optional<FetchPack> request = std::exchange(m_transfers[computer].request, std::nullopt);
    if (const Link* link = linkOf(computer); request && link != nullptr) {
        link->send(packetOf(NoPack{request->number, reason}));
    }
}

Link* PackSender::linkOf(ComputerId computer) const {
    const auto guest = m_guests.all().find(computer);
    return guest == m_guests.all().end() ? nullptr : guest->second.link;
}

} // namespace gridfire::net
