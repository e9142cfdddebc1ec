#pragma once

#include "gamecore/net/wire/Messages.h"

#include <QByteArray>
#include <QCryptographicHash>

namespace gridfire::net {

/// Gathers one pack from its pieces, over however many connections that takes.
class PackFetcher {
public:
    explicit PackFetcher(std::string digest) : m_digest(std::move(digest)) {}

    /// Returns the request for what is still missing. Answers to requests with other numbers are passed over.
    FetchPack request(int number);
    bool isAnsweredBy(int number) const { return number == m_number; }

    /// Each returns false if the message does not fit what came before.
    bool take(const PackBegins& begins);
    bool take(const PackPiece& piece);

    PackTransfer progress() const { return {m_bytes.size(), m_size}; }
    bool isComplete() const { return m_size > 0 && m_bytes.size() == m_size; }
    bool isSound() const { return m_hashing.result().toStdString() == m_hash; }
    const QByteArray& bytes() const { return m_bytes; }

private:
    int piecesHeld() const { return static_cast<int>(m_bytes.size() / bytesOfPackPiece); }

    std::string m_digest;
    int m_number = 0;
    bool m_isAnswered = false;
    std::int64_t m_size = 0;
    std::string m_hash;
    QByteArray m_bytes;
    QCryptographicHash m_hashing{packHashing};
};

} // namespace gridfire::net
