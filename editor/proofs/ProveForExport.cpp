#include "editor/proofs/ProveForExport.h"

#include "editor/window/EditorWindow.h"
#include "gamecore/store/library/LevelChanges.h"
#include "gamecore/store/proofs/Solving.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Widgets.h"

#include <QCoreApplication>

namespace gridfire {
namespace {

struct Proving {
    Q_DECLARE_TR_FUNCTIONS(Proving)
};

constexpr Patience patienceOfExport{.inAll = std::chrono::seconds(30), .forBetter = std::chrono::seconds(1)};

/// Solves one of `count` missions, which share a bar.
Result<Proof> findProof(const Game& game, const Level& level, int index, int count, const Progress& progress) {
    constexpr int stepsEach = 100;
    const auto goesOn = [&](int done, int total) {
        return progress((index * stepsEach) + (stepsEach * done / total), count * stepsEach);
    };
    const Result<Clear> clear = goesOn(0, 1) ? findClear(game, level, patienceOfExport, goesOn) : failure(cancelled());
    if (!clear) {
        return failure(goesOn(0, 1) ? clear.error() : cancelled());
    }
    return proofOf(*clear, game.info(), bySolver);
}

/// The export of some levels, from their check until the user has decided. Its callbacks keep it alive.
class LevelsToProve final : public std::enable_shared_from_this<LevelsToProve> {
public:
    LevelsToProve(QWidget* parent, const Catalog& catalog, std::vector<Level> levels,
                  std::function<void(std::vector<Level>)> then)
        : m_parent(parent), m_catalog(catalog), m_levels(std::move(levels)), m_then(std::move(then)) {}

    void check() { run(Proving::tr("Checking the proofs"), &LevelsToProve::judgeAll); }

private:
    void run(const QString& label, void (LevelsToProve::*work)(const Progress&)) {
        runWithProgress(m_parent, label, std::bind_front(work, shared_from_this()),
                        [self = shared_from_this()] { self->decide(); });
    }

    void judgeAll(const Progress& progress) {
        const auto count = static_cast<int>(m_levels.size());
        for (int index = 0; index < count && !m_isCancelled; ++index) {
            if (std::optional<Phrase> cause = whyUnproved(m_catalog.gameOf(m_levels[index]), m_levels[index])) {
                m_unproved.emplace(index, std::move(*cause));
            }
            m_isCancelled = !progress(index, count);
        }
    }

    void solveAll(const Progress& progress) {
        m_hasSolved = true;
        const auto count = static_cast<int>(m_unproved.size());
        for (int done = 0; const auto& [index, cause] : std::exchange(m_unproved, {})) {
            Level& level = m_levels[index];
            if (Result<Proof> proof = findProof(m_catalog.gameOf(level), level, done++, count, progress)) {
                level.proof = std::move(*proof);
            } else {
                m_hasSolved = m_hasSolved && proof.error() != cancelled();
                m_unproved.emplace(index, proof.error() == cancelled() ? cause : proof.error());
            }
        }
    }

    QString listOfUnproved() const {
        constexpr int maxLines = 8;
        constexpr int maxLetters = 140;
        QStringList lines;
        for (const auto& [index, cause] : m_unproved | std::views::take(maxLines)) {
            lines += shortened(translate(inFile(shortened(toQString(m_levels[index].name), 40), cause)), maxLetters);
        }
        if (const int more = static_cast<int>(m_unproved.size()) - maxLines; more > 0) {
            lines += Proving::tr("… and %n more", nullptr, more);
        }
        return lines.join('\n');
    }

    void decide() {
        const auto goOn = [self = shared_from_this()] { self->m_then(std::move(self->m_levels)); };
        if (m_isCancelled) {
            return;
        }
        if (m_unproved.empty()) {
            goOn();
            return;
        }
        std::vector<Answer> answers{{"exportAnyway", Proving::tr("Export anyway"), goOn}};
        QStringList paragraphs{Proving::tr("Nobody has shown that these missions can be cleared:"), listOfUnproved()};
        if (!m_hasSolved) {
            const auto solve = [self = shared_from_this()] {
                self->run(Proving::tr("Solving"), &LevelsToProve::solveAll);
            };
            answers.insert(answers.begin(), {"solveAll", Proving::tr("Solve them"), solve});
            paragraphs += Proving::tr("The proofs that the solver finds go into the exported file.");
        }
        ask(m_parent, Proving::tr("Missions without a winning proof"), paragraphs.join("\n\n"), answers);
    }

    QWidget* m_parent;
    const Catalog& m_catalog;
    std::vector<Level> m_levels;
    std::function<void(std::vector<Level>)> m_then;
    /// Maps the indices of levels to the causes.
    std::map<int, Phrase> m_unproved;
    bool m_hasSolved = false;
    bool m_isCancelled = false;
};

/// All that the thread which solves a pack's missions works on.
struct PackProving {
    Library library;
    QStringList paths;
    /// These get their proofs here, and not in their files.
    std::map<QString, Level> unsaved;
    std::map<QString, Proof> proofsOfUnsaved;
    std::map<QString, Phrase> failures;

    Result<Level> levelAt(const QString& path) {
        if (const auto edited = unsaved.find(path); edited != unsaved.end()) {
            return edited->second;
        }
        const LibraryEntry* entry = library.findByPath(path);
        Result<LoadedLevel> loaded =
            entry != nullptr ? library.load(*entry) : failure(phrase("Proofs", "the level is gone"));
        return loaded ? Result<Level>(std::move(loaded->level)) : failure(loaded.error());
    }

    Result<> prove(int index, const Progress& progress) {
        const QString& path = paths[index];
        Result<Level> level = levelAt(path);
        const auto count = static_cast<int>(paths.size());
        const Result<Proof> proof = level ? findProof(library.catalog().gameOf(*level), *level, index, count, progress)
                                          : failure(level.error());
        if (!proof) {
            return failure(proof.error());
        }
        if (unsaved.contains(path)) {
            proofsOfUnsaved.emplace(path, *proof);
            return {};
        }
        if (levelAt(path) != level) {
            return failure(phrase("Proofs", "the solver was stopped, since the level has changed"));
        }
        level->proof = *proof;
        const Result<QString> stored = storeLevel(library, *level, path);
        return stored ? Result<>() : failure(stored.error());
    }
};

std::vector<LevelEditor*> unsavedEditorsOf(const QString& packPath) {
    EditorWindow* window = EditorWindow::editing(packPath);
    return window != nullptr ? window->tabs().unsaved() : std::vector<LevelEditor*>();
}

} // namespace

void askToProve(QWidget* parent, const Catalog& catalog, std::vector<Level> levels,
                const std::function<void(std::vector<Level>)>& then) {
    if (std::ranges::any_of(levels,
                            [&](const Level& level) { return missionOf(catalog.gameOf(level), level).has_value(); })) {
        std::make_shared<LevelsToProve>(parent, catalog, std::move(levels), then)->check();
    } else {
        then(std::move(levels));
    }
}

void proveInPack(QWidget* parent, const Library& library, const QString& packPath, const QStringList& paths,
                 const std::function<void(const std::map<QString, Phrase>& failures)>& then) {
    const auto proving = std::make_shared<PackProving>(PackProving{library, paths});
    for (const LevelEditor* editor : unsavedEditorsOf(packPath)) {
        proving->unsaved.emplace(editor->path(), editor->document().level());
    }
    const auto work = [proving](const Progress& progress) {
        for (int index = 0; index < proving->paths.size(); ++index) {
            const Result<> proved = proving->prove(index, progress);
            if (!proved && proved.error() == cancelled()) {
                return;
            }
            if (!proved) {
                proving->failures.emplace(proving->paths[index], proved.error());
            }
        }
    };
    runWithProgress(parent, Proving::tr("Solving"), work, [proving, packPath, then] {
        for (LevelEditor* editor : unsavedEditorsOf(packPath)) {
            if (const auto proof = proving->proofsOfUnsaved.extract(editor->path())) {
                editor->keepSolversProof(proof.mapped());
            }
        }
        then(proving->failures);
    });
}

} // namespace gridfire
