#include "app/desktop/import/ImportNews.h"

#include "app/desktop/import/ImportSummary.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"

namespace gridfire {
namespace {

/// Up to this many packs, and levels that were kept both ways, are named. Any more are counted.
constexpr int maxNamedInNews = 3;

class NewsWriter {
    Q_DECLARE_TR_FUNCTIONS(Import)

public:
    NewsWriter(const Delivery& delivery, const ImportPlan& done) {
        addPacks(done);
        addLooseLevels(delivery, done);
        if (m_keptBoth.size() > maxNamedInNews) {
            const auto others = static_cast<int>(m_keptBoth.size() - maxNamedInNews);
            m_keptBoth.resize(maxNamedInNews);
            m_keptBoth.push_back(tr("Kept both versions of %n more.", nullptr, others));
        }
        m_sentences += m_keptBoth;
        if (m_hasReplaced) {
            m_sentences.push_back(tr("What was replaced is kept in the history."));
        }
        const auto leftOut = std::ranges::count_if(delivery.levels, [](const Arrival& level) { return !level.text; }) +
                             std::ssize(delivery.skipped);
        if (leftOut > 0) {
            m_sentences.push_back(tr("Left out %n file(s).", nullptr, static_cast<int>(leftOut)));
        }
    }

    QString text() const { return m_sentences.isEmpty() ? tr("Nothing was changed.") : m_sentences.join(' '); }

private:
    static QString sentenceOn(const PackPlan& pack) {
        const QString name = shortened(toQString(pack.theirs.name));
        if (pack.kind == PackPlan::Kind::Added) {
            return tr("Imported the pack \"%1\".").arg(name);
        }
        if (pack.kind == PackPlan::Kind::Update) {
            return (ImportSummary::goesBack(pack) ? tr("Took \"%1\" back to revision %2.")
                                                  : tr("Updated \"%1\" to revision %2."))
                .arg(name, QString::number(pack.theirs.revision));
        }
        const auto taken = std::ranges::count_if(pack.changes, [](const PackChange& change) {
            return change.kind != PackChange::Kind::Unchanged && change.outcome != PackChange::Outcome::KeptMine;
        });
        return tr("Took %n change(s) into \"%1\".", nullptr, static_cast<int>(taken))
            .arg(shortened(toQString(pack.mine->name)));
    }

    void addPacks(const ImportPlan& done) {
        QStringList written;
        int refused = 0;
        for (const PackPlan& pack : done.packs) {
            refused += pack.kind == PackPlan::Kind::Refused ? 1 : 0;
            if (!pack.writes) {
                continue;
            }
            written.push_back(sentenceOn(pack));
            for (const PackChange& change : pack.changes) {
                const bool replaces =
                    change.kind == PackChange::Kind::Changed || change.kind == PackChange::Kind::Removed;
                m_hasReplaced |= replaces && change.outcome == PackChange::Outcome::Taken;
                if (change.outcome == PackChange::Outcome::KeptBoth) {
                    noteKeptBoth(change.myName, change.newName);
                }
            }
        }
        m_sentences += written.size() <= maxNamedInNews
                           ? written
                           : QStringList(tr("Imported %n pack(s).", nullptr, static_cast<int>(written.size())));
        if (refused > 0) {
            m_sentences.push_back(tr("%n pack(s) could not be imported.", nullptr, refused));
        }
    }

    void addLooseLevels(const Delivery& delivery, const ImportPlan& done) {
        int written = 0;
        for (std::size_t index = 0; index < done.steps.size(); ++index) {
            const std::optional<ImportStep>& step = done.steps[index];
            if (!step || !step->writes()) {
                continue;
            }
            ++written;
            if (step->kind == ImportStep::Kind::Replaced) {
                m_hasReplaced = true;
            } else if (step->isClash()) {
                noteKeptBoth(delivery.levels[index].text->name, step->name);
            }
        }
        if (written > 0) {
            m_sentences.push_back(tr("Imported %n level(s).", nullptr, written));
        }
    }

    void noteKeptBoth(const QString& mine, const QString& theirs) {
        m_keptBoth.push_back(
            mine == theirs
                ? tr("Kept both versions of \"%1\".").arg(shortened(mine))
                : tr("Kept both versions of \"%1\": theirs is \"%2\".").arg(shortened(mine), shortened(theirs)));
    }

    QStringList m_sentences;
    QStringList m_keptBoth;
    bool m_hasReplaced = false;
};

} // namespace

QString importNews(const Delivery& delivery, const ImportPlan& done) {
    return NewsWriter(delivery, done).text();
}

} // namespace gridfire
