#include "ui/clears/ProofCache.h"

#include <QPointer>

namespace gridfire {

ProofCache& ProofCache::instance() {
    static QPointer<ProofCache> cache;
    if (cache.isNull()) {
        cache = new ProofCache(QCoreApplication::instance());
    }
    return *cache;
}

ProofCache::ProofCache(QObject* parent)
    : QObject(parent), m_work([this](const ProofLine& line) {
          const QByteArray digest = m_current;
          m_lines.insert(digest, line);
          startNext();
          Q_EMIT judged(digest);
      }) {}

void ProofCache::request(const QByteArray& digest, const Game& game, const Level& level) {
    if (digest.isEmpty() || m_lines.contains(digest) || !missionOf(game, level)) {
        return;
    }
    m_lines.insert(digest, std::nullopt);
    m_waiting.push_back({digest, &game, level});
    if (!m_work.isRunning()) {
        startNext();
    }
}

void ProofCache::startNext() {
    if (m_waiting.empty()) {
        return;
    }
    m_current = m_waiting.back().digest;
    m_work.start([request = std::move(m_waiting.back())](const std::stop_token& stop) {
        return ProofLine::of(judgeProof(*request.game, request.level, stop), request.level);
    });
    m_waiting.pop_back();
}

} // namespace gridfire
