#include "editor/proofs/RouteFinder.h"

#include "gamecore/store/proofs/Solving.h"

namespace gridfire {
namespace {

constexpr Patience patienceOfSolve{.inAll = std::chrono::seconds(60), .forBetter = std::chrono::seconds(8)};

std::optional<Phrase> shortcutPastAuthor(const Game& game, const Level& level, const Clear& clear,
                                         const std::stop_token& stop) {
    if (!level.proof || level.proof->by == bySolver) {
        return std::nullopt;
    }
    const Result<Clear> author = clearOf(*level.proof, game.info());
    return author && judgeClear(game, level, *author, stop).wins()
               ? game.missions()->describeShortcut(level, *author, clear)
               : std::nullopt;
}

Result<SolvedRoute> studyRoute(const Game& game, const Level& level, const Clear& clear, const std::stop_token& stop) {
    const Judgement judgement = judgeClear(game, level, clear, stop);
    if (!judgement.wins()) {
        return failure(phrase("Proofs", "the solver's route no longer wins"));
    }
    return SolvedRoute{clear, judgement, traceOf(game, level, clear, stop),
                       shortcutPastAuthor(game, level, clear, stop)};
}

} // namespace

RouteFinder::RouteFinder(const LevelDocument& document) : m_document(document) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(60));
    connect(&m_pause, &QTimer::timeout, this, &RouteFinder::checkRoute);
    connect(&document, &LevelDocument::changed, this, &RouteFinder::noteEdit);
}

void RouteFinder::solve() {
    dismiss();
    m_search = std::make_shared<Search>();
    m_work.start([&game = m_document.game(), level = m_document.level(),
                  search = m_search](const std::stop_token& stop) -> Result<SolvedRoute> {
        const Result<Clear> clear = findClear(game, level, patienceOfSolve, [&](int done, int total) {
            search->percent = 100 * done / total;
            return !stop.stop_requested() && !search->isHurried;
        });
        if (clear) {
            return studyRoute(game, level, *clear, stop);
        }
        return failure(search->isHurried ? phrase("Proofs", "the solver was stopped before it found a way")
                                         : clear.error());
    });
    Q_EMIT changed();
}

void RouteFinder::finishEarly() {
    if (isSearching()) {
        m_search->isHurried = true;
    }
}

void RouteFinder::dismiss() {
    m_pause.stop();
    m_work.drop();
    show(std::nullopt);
}

void RouteFinder::noteEdit() {
    m_work.drop();
    if (isSearching()) {
        show(failure(phrase("Proofs", "the solver was stopped, since the level has changed")));
    } else if (route() != nullptr) {
        m_pause.start();
    } else if (m_result && !m_document.hasStroke()) {
        dismiss();
    }
}

void RouteFinder::checkRoute() {
    if (route() == nullptr || !missionOf(m_document.game(), m_document.level())) {
        dismiss();
        return;
    }
    m_work.start([&game = m_document.game(), level = m_document.level(), clear = route()->clear](
                     const std::stop_token& stop) { return studyRoute(game, level, clear, stop); });
}

void RouteFinder::show(std::optional<Result<SolvedRoute>> result) {
    m_search.reset();
    m_result = std::move(result);
    Q_EMIT changed();
}

} // namespace gridfire
