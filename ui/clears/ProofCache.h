#pragma once

#include "gamecore/store/proofs/Proofs.h"
#include "ui/clears/StoppableWork.h"

#include <QHash>

namespace gridfire {

/// What a card says of a mission's proof.
struct ProofLine {
    bool wins = false;
    /// Such as "Cleared by its author in 0:42", or "Not proved".
    Phrase headline;
    /// A clause that also gives the cause of a failure.
    Phrase detail;

    static ProofLine of(const Judgement& judgement, const Level& level) {
        return {judgement.wins(), proofHeadline(judgement, level), describeJudgement(judgement, level)};
    }
};

/// Knows whether the missions that have been in sight are proved, by the digests of their levels. It plays their proofs
/// again on another thread, one at a time, beginning with the one that was asked for last.
class ProofCache final : public QObject {
    Q_OBJECT

public:
    /// There is one for all windows.
    static ProofCache& instance();

    /// Does nothing if the level is no mission, or has been asked for before.
    void request(const QByteArray& digest, const Game& game, const Level& level);
    /// Returns nothing until the level has been judged.
    std::optional<ProofLine> find(const QByteArray& digest) const { return m_lines.value(digest); }

Q_SIGNALS:
    void judged(const QByteArray& digest);

private:
    struct Request {
        QByteArray digest;
        const Game* game;
        Level level;
    };

    explicit ProofCache(QObject* parent);

    void startNext();

    QHash<QByteArray, std::optional<ProofLine>> m_lines;
    std::vector<Request> m_waiting;
    QByteArray m_current;
    StoppableWork<ProofLine> m_work;
};

} // namespace gridfire
