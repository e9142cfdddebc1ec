#pragma once

#include "editor/document/LevelDocument.h"
#include "gamecore/match/clears/ClearViews.h"
#include "ui/clears/StoppableWork.h"

#include <QTimer>

#include <atomic>

namespace gridfire {

/// A clear by the solver, which wins on the level as it is.
struct SolvedRoute {
    Clear clear;
    Judgement judgement;
    ClearTrace trace;
    /// It is set if the route beats a winning proof by the author.
    std::optional<Phrase> shortcut;
};

/// Runs the solver on a document's level. An edit ends a search. A route that has been found is played again after each
/// edit, and stays for as long as it wins, so that the designer sees when a shortcut is closed.
class RouteFinder final : public QObject {
    Q_OBJECT

public:
    explicit RouteFinder(const LevelDocument& document);

    void solve();
    /// Ends the search with the best that it has found so far.
    void finishEarly();
    /// Ends the search, and forgets its result.
    void dismiss();

    bool isSearching() const { return m_search != nullptr; }
    /// Returns how much of its time the search has used.
    int percentDone() const { return isSearching() ? m_search->percent.load() : 0; }
    /// Holds the route or the reason why there is none, until it is dismissed.
    const std::optional<Result<SolvedRoute>>& result() const { return m_result; }
    /// Returns null if there is none.
    const SolvedRoute* route() const { return m_result && *m_result ? &**m_result : nullptr; }

Q_SIGNALS:
    void changed();

private:
    /// What the search's thread shares with this one.
    struct Search {
        std::atomic<int> percent = 0;
        std::atomic<bool> isHurried = false;
    };

    void noteEdit();
    void checkRoute();
    void show(std::optional<Result<SolvedRoute>> result);

    const LevelDocument& m_document;
    std::shared_ptr<Search> m_search;
    std::optional<Result<SolvedRoute>> m_result;
    QTimer m_pause;
    StoppableWork<Result<SolvedRoute>> m_work{[this](const Result<SolvedRoute>& result) { show(result); }};
};

} // namespace gridfire
