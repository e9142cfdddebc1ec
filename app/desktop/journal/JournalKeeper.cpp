#include "app/desktop/journal/JournalKeeper.h"

#include "app/desktop/journal/FeatToast.h"
#include "app/desktop/journal/StoryPage.h"
#include "gamecore/store/progress/Clears.h"
#include "gamecore/store/progress/RunScores.h"
#include "gamecore/store/progress/Unlocks.h"
#include "ui/input/KeyGuard.h"
#include "ui/play/PlayScreen.h"
#include "ui/results/RunSummary.h"

#include <QtConcurrentRun>

namespace gridfire {
namespace {

/// Figures change with every blow, and are written only so often. What is found or earned is written at once.
constexpr int ticksBetweenJournalWrites = 15 * ticksPerSecond;
constexpr const char* featSound = "feat";

QString complaintAbout(const Result<>& written) {
    return JournalKeeper::tr("Your journal is not on the disk yet: %1").arg(translate(written.error()));
}

RunNews newsOf(const JournalRecord::Ids& ids, const part::Journal& journal) {
    RunNews news;
    std::vector<const Feat*> feats = journal.feats();
    // Quests come first, since a new hero is the greatest news, and a row may not have room for all.
    std::ranges::rotate(feats, feats.begin() + std::ssize(journal.achievements));
    for (const Feat* feat : feats) {
        if (ids.contains(feat->words.id)) {
            news.earned.push_back(&feat->words);
            for (const std::string& id : feat->unlocks) {
                news.unlocked.push_back(journal.findEntry(id));
            }
        }
    }
    for (const BookChapter& chapter : journal.chapters) {
        for (const Keyword& entry : chapter.entries) {
            if (ids.contains(entry.id)) {
                news.found.push_back(&entry);
            }
        }
    }
    return news;
}

} // namespace

void JournalKeeper::follow(PlayScreen& screen, const Catalog& catalog, const PlayContext& context) {
    if (screen.feed().game().info().parts.find<part::Journal>() != nullptr) {
        new JournalKeeper(screen, catalog, context);
    }
}

JournalKeeper::JournalKeeper(PlayScreen& screen, const Catalog& catalog, const PlayContext& context)
    : QObject(&screen), m_screen(screen), m_context(context),
      m_counts(checkCountsForJournal(screen.feed().setup(), catalog)),
      m_toast(new FeatToast(screen.feed().game(), screen)) {
    connect(&screen, &Stage::ticksPassed, this, &JournalKeeper::passTicks);
    connect(&screen, &PlayScreen::resultShown, this, &JournalKeeper::finishRun);
    connect(&m_writing, &QFutureWatcherBase::finished, this, &JournalKeeper::noteWriting);
    connect(m_toast, &FeatToast::appeared, this, [this] { m_context.speaker.play(featSound); });
    if (!m_counts && screen.feed().terms().dealsFromAllLevels && !screen.feed().ownSeats().empty()) {
        screen.say(translate(m_counts.error()));
    }
    passTicks(0);
}

// The screen's feed may be gone by now.
JournalKeeper::~JournalKeeper() {
    std::ignore = writeNow();
}

void JournalKeeper::takeScene() {
    const Feed& feed = m_screen.feed();
    const auto* chronicle = feed.scene().parts.find<part::Chronicle>();
    if (!m_counts || chronicle == nullptr || feed.ownSeats().empty()) {
        return;
    }
    if (!m_scribe) {
        m_scribe.emplace(feed.game().info(), feed.setup().seed, feed.scene().tick == 0);
    }
    if (std::exchange(m_seats, feed.ownSeats()) != feed.ownSeats()) {
        for (const Result<ProfileId>& player : playersOf(feed, Profiles())) {
            player ? m_scribe->admit(*player) : m_screen.say(complaintAbout(failure(player.error())));
        }
    }
    const JournalScribe::Gains gains = m_scribe->take(*chronicle);
    m_hasUnwritten = m_hasUnwritten || gains.hasChanged;
    m_hasNews = m_hasNews || gains.hasNews;
    for (const Feat* feat : gains.feats) {
        m_toast->announce(*feat);
    }
}

void JournalKeeper::passTicks(int count) {
    m_toast->passTicks(count);
    takeScene();
    m_ticksSinceWritten += count;
    if (m_hasNews || (m_hasUnwritten && m_ticksSinceWritten >= ticksBetweenJournalWrites)) {
        writeInBackground();
    }
}

void JournalKeeper::writeInBackground() {
    if (!m_writing.isRunning()) {
        m_hasUnwritten = m_hasNews = false;
        m_ticksSinceWritten = 0;
        m_writing.setFuture(QtConcurrent::run(&JournalScribe::write, *m_scribe));
    }
}

void JournalKeeper::noteWriting() {
    if (const Result<> written = m_writing.result(); !written) {
        m_hasUnwritten = true;
        if (!std::exchange(m_hasComplained, true)) {
            m_screen.say(complaintAbout(written));
        }
    }
    // The match may have been paused since, and then no tick comes to write what has waited.
    if (m_hasNews) {
        writeInBackground();
    }
}

Result<> JournalKeeper::writeNow() {
    m_writing.waitForFinished();
    return m_scribe ? m_scribe->write() : Result<>();
}

void JournalKeeper::finishRun() {
    const Feed& feed = m_screen.feed();
    const std::optional<RunResult> result = RunResult::of(feed);
    takeScene();
    m_toast->clear();
    QStringList notes;
    if (m_scribe && result) {
        if (result->isWon) {
            m_scribe->noteEnding();
        }
        if (const Result<> written = writeNow(); !written) {
            notes.push_back(complaintAbout(written));
        }
        if (const Result<std::optional<int>> place = keepRunScore(feed, m_scribe->players()); !place) {
            notes.push_back(tr("The score was not kept: %1").arg(translate(place.error())));
        } else if (*place) {
            notes.push_back(tr("This run is number %1 in the high scores!").arg(**place));
        }
        if (auto* summary = m_screen.panel()->findChild<RunSummary*>()) {
            summary->showNews(newsOf(m_scribe->news(), feed.game().info().parts.get<part::Journal>()));
        }
    } else if (!m_counts && !feed.ownSeats().empty()) {
        notes.push_back(translate(m_counts.error()));
    }
    if (!notes.isEmpty()) {
        m_screen.panel()->setNote(notes.join('\n'));
    }
    if (result && result->isWon && !feed.ownSeats().empty() && !std::exchange(m_hasToldEnding, true)) {
        tellEnding();
    }
}

void JournalKeeper::tellEnding() {
    const Feed& feed = m_screen.feed();
    const QPointer<MenuPanel> result = m_screen.panel();
    auto* story =
        new StoryPage(StoryPage::Tale::Ending, feed.game(), feed.scene().parts.get<part::Chronicle>().party, m_context);
    story->layOver(m_screen);
    // Those who are still fighting must not turn its pages, so it waits for the keys as long as the result would.
    const auto takeKeys = [story, result] {
        if (result) {
            result->hide();
        }
        story->setFocus();
    };
    if (const auto* guard = result->findChild<KeyGuard*>()) {
        result->setFocus();
        connect(guard, &QObject::destroyed, story, takeKeys, Qt::QueuedConnection);
    } else {
        takeKeys();
    }
    connect(
        story, &Page::closed, this,
        [this, story, result] {
            delete story;
            if (result) {
                result->show();
            }
            m_screen.setFocus();
        },
        Qt::QueuedConnection);
}

} // namespace gridfire
