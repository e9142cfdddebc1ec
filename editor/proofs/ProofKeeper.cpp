#include "editor/proofs/ProofKeeper.h"

#include "gamecore/store/proofs/Solving.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {
namespace {

Problems examine(const Game& game, const Level& level, const std::stop_token& stop) {
    if (const Problems problems = game.validate(level); firstError(problems) != nullptr) {
        return {};
    }
    return game.missions()->examine(level, {.goesOn = [&](std::int64_t, bool) { return !stop.stop_requested(); }});
}

} // namespace

ProofKeeper::ProofKeeper(LevelDocument& document) : m_document(document) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(60));
    connect(&m_pause, &QTimer::timeout, this, &ProofKeeper::start);
    connect(&document, &LevelDocument::changed, this, [this] {
        m_work.drop();
        m_pause.start();
    });
    start();
}

Problems ProofKeeper::problems() const {
    using enum Judgement::Verdict;
    Problems problems = m_examined;
    if (m_judgement.wins() || !m_document.level().proof || m_judgement.verdict == NoProof ||
        m_judgement.verdict == LevelHasErrors) {
        return problems;
    }
    problems.push_back({Severity::Warning,
                        phrase("Proofs", "the mission is not proved, since %1")
                            .arg(describeJudgement(m_judgement, m_document.level())),
                        m_judgement.place ? std::vector{*m_judgement.place} : std::vector<Cell>()});
    return problems;
}

void ProofKeeper::offer(Clear clear) {
    m_offer = std::move(clear);
    start();
}

void ProofKeeper::start() {
    m_pause.stop();
    const Game& game = m_document.game();
    const std::optional<Mission> mission = missionOf(game, m_document.level());
    if (!mission || (!mission->isPuzzle() && !m_document.level().proof && !m_offer)) {
        m_offer.reset();
        finish({});
        return;
    }
    m_work.start([&game, level = m_document.level(), offer = m_offer](const std::stop_token& stop) {
        const Judgement ofProof = judgeProof(game, level, stop);
        return Finding{ofProof, offer ? judgeClear(game, level, *offer, stop) : Judgement(),
                       examine(game, level, stop)};
    });
    Q_EMIT changed();
}

void ProofKeeper::finish(const Finding& finding) {
    m_judgement = finding.ofProof;
    m_examined = finding.examined;
    // An edit would cancel a stroke that is under way.
    if (m_offer && m_document.hasStroke()) {
        m_pause.start();
    } else if (const std::optional<Clear> offer = std::exchange(m_offer, std::nullopt)) {
        Q_EMIT decided(decideOn(*offer, finding.ofOffer));
    }
    Q_EMIT changed();
}

QString ProofKeeper::decideOn(const Clear& clear, const Judgement& judged) {
    const auto clockOf = [](const Judgement& judgement) { return translate(lengthOf(judgement)); };
    if (!judged.wins()) {
        return tr("This clear is no proof, since it does not win on the level as that is now.");
    }
    if (!beatsProof(clear, judged, m_document.level(), m_judgement)) {
        return tr("The proof of %1 stays, since this clear does not beat it.").arg(clockOf(m_judgement));
    }
    m_judgement = judged;
    m_document.edit(tr("Record the proof"),
                    [&](Level& level) { level.proof = proofOf(clear, m_document.game().info(), byAuthor); });
    return tr("Your clear of %1 is now the mission's proof.").arg(clockOf(judged));
}

} // namespace gridfire
