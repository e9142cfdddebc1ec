#include "app/desktop/journal/Sections.h"

#include "gamecore/match/MatchRules.h"
#include "gamecore/present/Stats.h"
#include "gamecore/store/progress/RunScores.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"

#include <QLocale>

namespace gridfire {
namespace {

QString countOutOf(int part, std::size_t whole) {
    return QString("%1/%2").arg(part).arg(whole);
}

QString dayText(QDate day) {
    return QLocale().toString(day, QLocale::ShortFormat);
}

JournalLeaf leafOfEntry(const Keyword& entry, const part::Journal& journal, const JournalRecord& record) {
    const bool isFound = record.found.contains(entry.id);
    const Feat* feat = journal.featThatUnlocks(entry.id);
    JournalLeaf leaf{.pictures = {entry},
                     .isKnown = isFound || record.unlocksAll,
                     .isLocked = !record.isOpen(entry.id, journal),
                     .isNew = record.latest.contains(entry.id)};
    // What can be unlocked is named, so that there is something to want.
    leaf.title = leaf.isKnown || feat != nullptr ? translate(entry.label) : QString("? ? ?");
    leaf.text = leaf.isKnown ? translate(entry.hint) : QString();
    if (leaf.isLocked) {
        leaf.caption = translate(phrase("Journal", "Locked"));
        leaf.text = translate(feat->words.hint);
        leaf.linksLabel = translate(phrase("Journal", "Unlocked by"));
        leaf.links = {feat->words};
    } else if (!isFound) {
        leaf.caption = translate(phrase("Journal", "Not found yet"));
    } else if (leaf.isNew) {
        leaf.caption = translate(phrase("Journal", "Found on your last run"));
    }
    return leaf;
}

JournalLeaf leafOfFeat(const Feat& feat, const part::Journal& journal, const JournalRecord& record) {
    const auto earned = record.earned.find(feat.words.id);
    JournalLeaf leaf{.kind = JournalLeaf::Kind::Feat,
                     .title = translate(feat.words.label),
                     .caption = translate(phrase("Journal", "Not earned yet")),
                     .text = translate(feat.words.hint),
                     .pictures = {feat.words},
                     .isKnown = earned != record.earned.end(),
                     .isNew = record.latest.contains(feat.words.id),
                     .progress = record.progressOf(feat),
                     .goal = feat.goal,
                     .linksLabel = translate(phrase("Journal", "Unlocks"))};
    if (leaf.isKnown) {
        const QDate day = earned->second;
        leaf.caption = translate(day.isValid() ? phrase("Journal", "Earned on %1").arg(dayText(day))
                                               : phrase("Journal", "Earned"));
    }
    for (const std::string& id : feat.unlocks) {
        leaf.links.push_back(*journal.findEntry(id));
    }
    return leaf;
}

JournalSection sectionOfFeats(const Phrase& label, const std::vector<Feat>& feats, const part::Journal& journal,
                              const JournalRecord& record) {
    JournalSection section{translate(label), countOutOf(record.countEarnedOf(feats), feats.size()),
                           feats.front().words};
    for (const Feat& feat : feats) {
        section.leaves.push_back(leafOfFeat(feat, journal, record));
    }
    return section;
}

JournalLeaf leafOfRun(const RunScore& run, const GameInfo& game) {
    const StatSpec* stage = game.findStat(run.stage.id);
    const Phrase reach =
        stage != nullptr ? phrase("Journal", "%1 %2").arg(stage->label).arg(run.stage.value) : Phrase();
    JournalLeaf leaf{
        .kind = JournalLeaf::Kind::Score,
        .title = QLocale().toString(run.points),
        .caption = translate(
            phrase("Journal", "%1 · %2").arg(run.isWon ? phrase("Journal", "Won") : reach).arg(dayText(run.date)))};
    QStringList heroes;
    for (const std::string& id : run.party) {
        if (const Keyword* hero = game.parts.get<part::Journal>().findEntry(id)) {
            leaf.pictures.push_back(*hero);
            heroes.push_back(translate(hero->label));
        }
    }
    QStringList names;
    for (const std::string& name : run.names) {
        names.push_back(shortened(toQString(name), Profiles::maxNameLetters));
    }
    leaf.text = QStringList{QLocale().createSeparatedList(names), heroes.join(", "),
                            translate(phrase("Journal", "%1 · %2").arg(reach).arg(clockText(run.seconds))),
                            translate(phrase("Journal", "Seed: %1").arg(std::to_string(run.seed)))}
                    .join('\n');
    return leaf;
}

} // namespace

QString JournalLeaf::description() const {
    QStringList lines{title, caption, text};
    if (goal > 1) {
        lines.push_back(countOutOf(progress, goal));
    }
    for (const Keyword& link : links) {
        lines.push_back(translate(phrase("Journal", "%1: %2").arg(linksLabel).arg(link.label)));
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

std::vector<JournalSection> bookSections(const part::Journal& journal, const JournalRecord& record) {
    std::vector<JournalSection> sections;
    for (const BookChapter& chapter : journal.chapters) {
        JournalSection& section = sections.emplace_back(
            translate(chapter.label), countOutOf(record.countFoundIn(chapter), chapter.entries.size()),
            chapter.entries.front());
        for (const Keyword& entry : chapter.entries) {
            section.leaves.push_back(leafOfEntry(entry, journal, record));
        }
    }
    return sections;
}

std::vector<JournalSection> featSections(const part::Journal& journal, const JournalRecord& record) {
    std::vector<JournalSection> sections;
    for (const auto& [label, feats] : {std::pair(phrase("Journal", "Achievements"), &journal.achievements),
                                       {phrase("Journal", "Quests"), &journal.quests}}) {
        if (!feats->empty()) {
            sections.push_back(sectionOfFeats(label, *feats, journal, record));
        }
    }
    return sections;
}

std::vector<JournalSection> scoreSections(const GameInfo& game) {
    std::vector<JournalSection> sections;
    for (const auto& format : game.formats) {
        if (!termsOf(game, {format->id()}).dealsFromAllLevels) {
            continue;
        }
        const Result<std::vector<RunScore>> runs = bestRuns(game, format->id());
        JournalSection section{.label = translate(format->label()),
                               .emptyText = runs
                                                ? translate(phrase("Journal", "No run has been written down here yet."))
                                                : translateSentence(runs.error())};
        for (const RunScore& run : runs.value_or(std::vector<RunScore>())) {
            section.leaves.push_back(leafOfRun(run, game));
        }
        section.count = section.leaves.empty() ? QString() : section.leaves.front().title;
        sections.push_back(std::move(section));
    }
    return sections;
}

} // namespace gridfire
