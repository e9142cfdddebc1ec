#include "app/cli/Commands.h"
#include "gamecore/store/proofs/Proofs.h"
#include "gamecore/store/text/Translate.h"

#include <QFileInfo>

namespace gridfire::cli {
namespace {

/// A file's name need not say which mission is in it.
Phrase aboutMission(const QString& source, const Level& level, const Phrase& news) {
    return inFile(source, source.section('/', -1) == toQString(level.name)
                              ? news
                              : phrase("Cli", "\"%1\": %2").arg(level.name).arg(news));
}

class Verification {
public:
    Verification(Library& library, bool namesAll) : m_library(library), m_namesAll(namesAll) {}

    void add(const QString& text) {
        if (const PackEntry* pack = packNamed(text)) {
            for (const Phrase& warning : pack->warnings) {
                m_status = fail(warning);
            }
            for (const LibraryEntry& entry : pack->levels) {
                judge({pack->name() + '/' + entry.name, m_library.load(entry)});
            }
            return;
        }
        const auto onLevel = [this](const FoundLevel& found) { judge(found); };
        if (const Result<Findings> findings = findLevels(text, m_library, {.onLevel = onLevel}); !findings) {
            m_status = fail(findings.error());
        }
    }

    ExitStatus finish() const {
        if (m_missions > 0) {
            printResult(phrase("Cli", "Missions proved: %1 of %2").arg(m_proved).arg(m_missions));
        } else if (m_status == Done) {
            printResult(phrase("Cli", "There is no mission here, and a battle needs no proof."));
        }
        return m_status;
    }

private:
    /// A file or a level of the same name goes first.
    const PackEntry* packNamed(const QString& text) {
        if (QFileInfo::exists(text)) {
            return nullptr;
        }
        m_library.refresh();
        const bool isPack = findEntry(text, m_library) == nullptr && !packsCalled(text, m_library).empty();
        return isPack ? orExit(findPackCalled(text, m_library)) : nullptr;
    }

    void judge(const FoundLevel& found) {
        if (!found.content) {
            m_status = fail(found.content.error());
            return;
        }
        const Level& level = found.content->level;
        const Game& game = m_library.catalog().gameOf(level);
        const std::optional<Mission> mission = missionOf(game, level);
        if (!mission) {
            return;
        }
        ++m_missions;
        const Judgement judgement = judgeProof(game, level);
        const Phrase news = aboutMission(found.source, level, describeJudgement(judgement, level));
        if (!judgement.wins()) {
            m_status = fail(news);
            return;
        }
        ++m_proved;
        if (m_namesAll) {
            const Phrase text =
                mission->countsBombs ? phrase("Cli", "%1; stars: %2; bombs: %3") : phrase("Cli", "%1; stars: %2");
            printResult(text.arg(news).arg(judgement.stars).arg(judgement.bombs));
        }
    }

    Library& m_library;
    bool m_namesAll;
    ExitStatus m_status = Done;
    int m_missions = 0;
    int m_proved = 0;
};

} // namespace

void warnIfUnproved(const QString& source, const Level& level, const Catalog& catalog) {
    if (const std::optional<Phrase> cause = whyUnproved(catalog.gameOf(level), level)) {
        printMessage(warningIn(
            source, phrase("Cli", "\"%1\": %2; win it with F5 in the editor, or have Solve find a proof there")
                        .arg(level.name)
                        .arg(*cause)));
    }
}

void warnIfUnproved(const LibraryEntry& entry, const Library& library) {
    if (!entry.isMission) {
        return;
    }
    if (const Result<LoadedLevel> loaded = library.load(entry)) {
        warnIfUnproved(entry.fullName(), loaded->level, library.catalog());
    }
}

ExitStatus verify(const Call& call) {
    call.line.addOption({"verbose"}, phrase("Cli", "Name the missions that are proved too, with their times."));
    call.line.parse(call.arguments);
    Verification verification(call.library, call.line.has("verbose"));
    for (const QString& text : call.line.operands(1)) {
        verification.add(text);
    }
    return verification.finish();
}

} // namespace gridfire::cli
