#pragma once

#include "editor/document/LevelDocument.h"
#include "gamecore/store/proofs/Proofs.h"
#include "ui/clears/StoppableWork.h"

#include <QTimer>

namespace gridfire {

/// Plays the proof of a document's level again after every edit, and records the author's clears as proofs.
class ProofKeeper final : public QObject {
    Q_OBJECT

public:
    explicit ProofKeeper(LevelDocument& document);

    /// Until it is current, this is about the level as it was before the last edits.
    const Judgement& judgement() const { return m_judgement; }
    bool isCurrent() const { return !m_pause.isActive() && !m_work.isRunning(); }
    /// Returns what a search has found, and a warning if the proof is broken, unless an error of the level has broken
    /// it.
    Problems problems() const;

    /// Makes this clear the proof, as a step of the history, if it wins on the level as that is now and beats the proof
    /// that is there. The signal `decided` follows.
    void offer(Clear clear);

Q_SIGNALS:
    void changed();
    void decided(const QString& news);

private:
    struct Finding {
        Judgement ofProof;
        Judgement ofOffer;
        Problems examined;
    };

    void start();
    void finish(const Finding& finding);
    /// Returns the news.
    QString decideOn(const Clear& clear, const Judgement& judged);

    LevelDocument& m_document;
    Judgement m_judgement;
    Problems m_examined;
    std::optional<Clear> m_offer;
    QTimer m_pause;
    StoppableWork<Finding> m_work{[this](const Finding& finding) { finish(finding); }};
};

} // namespace gridfire
