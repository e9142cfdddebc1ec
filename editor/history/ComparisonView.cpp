#include "editor/history/ComparisonView.h"

#include "editor/history/ChangeMarks.h"
#include "editor/history/ComparisonPane.h"
#include "editor/history/NoteBox.h"
#include "editor/history/PackNotes.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

namespace gridfire {
namespace {

Result<Level> levelOn(const Comparison::Side& side) {
    return side.source ? side.source() : failure({});
}

Size frameRound(const Level& one, const Level& other) {
    return {std::max(one.terrain.width(), other.terrain.width()),
            std::max(one.terrain.height(), other.terrain.height())};
}

QString factsOn(const Level& level, const Catalog& catalog) {
    QStringList facts{translate(catalog.gameOf(level).info().title),
                      QString("%1 × %2").arg(level.terrain.width()).arg(level.terrain.height()),
                      toQString(level.author), toQString(level.description)};
    facts.removeAll(QString());
    return facts.join(" · ");
}

} // namespace

ComparisonView::ComparisonView(const Catalog& catalog)
    : m_catalog(catalog), m_title(makeLabel({}, "heading")), m_explanation(makeWrappedLabel()),
      m_before(new ComparisonPane(catalog)), m_after(new ComparisonPane(catalog)), m_blank(makeLabel()),
      m_notes(new NoteBox("differences", tr("Differences"), "notes")) {
    setObjectName("comparison");
    m_title->setObjectName("compared");
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_explanation->setObjectName("explanation");
    m_before->setObjectName("before");
    m_after->setObjectName("after");
    m_blank->setAlignment(Qt::AlignCenter);
    makeColumn({m_title,
                m_explanation,
                {makeRow({{m_before, 1}, {m_after, 1}, {m_blank, 1}}, {.spacing = 10}), 1},
                makeKey(),
                m_notes},
               {.owner = this, .margins = QMargins(), .spacing = 5});
}

QLayout* ComparisonView::makeKey() {
    QHBoxLayout* row = makeRow({}, {.spacing = 5});
    for (const auto& [flag, name] :
         {std::pair{&CellChange::terrain, "terrainChanges"}, std::pair{&CellChange::objects, "objectChanges"},
          std::pair{&CellChange::isExtra, "extraCells"}}) {
        const KeyEntry& entry = m_key.emplace_back(flag, makeLabel(), makeLabel({}, "dim"));
        CellChange sample;
        sample.*flag = true;
        entry.mark->setPixmap(pictureOfMark(sample, devicePixelRatio()));
        entry.text->setObjectName(name);
        entry.text->setMinimumWidth(1);
        entry.text->setContentsMargins(0, 0, 10, 0);
        row->addWidget(entry.mark);
        row->addWidget(entry.text);
    }
    row->addStretch(1);
    return row;
}

void ComparisonView::showKey(const LevelDifference& difference) {
    for (const KeyEntry& entry : m_key) {
        const auto countIn = [&](const Grid<CellChange>& changes) {
            return static_cast<int>(std::ranges::count(changes.values(), true, entry.flag));
        };
        int count = countIn(difference.after);
        if (entry.flag == &CellChange::isExtra) {
            count += countIn(difference.before);
            entry.text->setText(tr("Only in one: %n cell(s)", nullptr, count));
        } else {
            entry.text->setText(entry.flag == &CellChange::terrain ? tr("Terrain: %n cell(s)", nullptr, count)
                                                                   : tr("Objects: %n cell(s)", nullptr, count));
        }
        entry.mark->setVisible(count > 0);
        entry.text->setVisible(count > 0);
    }
}

void ComparisonView::showComparison(const Comparison& comparison) {
    m_title->setText(shortened(comparison.title));
    m_explanation->setText(shortened(comparison.explanation, 500));
    const bool isBlank = !comparison.before.source && !comparison.after.source;
    m_explanation->setHidden(comparison.explanation.isEmpty());
    m_explanation->setFont(fontOf(isBlank ? 15 : 12, QFont::Normal));

    const Result<Level> before = levelOn(comparison.before);
    const Result<Level> after = levelOn(comparison.after);
    LevelDifference difference;
    std::optional<Size> frame;
    QStringList notes = comparison.notes;
    if (before && after) {
        difference = compareLevels(*before, *after, m_catalog);
        frame = frameRound(*before, *after);
        notes += translateAll(difference.notes);
        if (before->theme == after->theme && before->packTheme && after->packTheme) {
            notes += translateAll(themeNotes(*before->packTheme, *after->packTheme, m_catalog.gameOf(*after)));
        }
        if (difference.isEmpty()) {
            notes.push_back(tr("The two versions are the same."));
        }
    } else if ((before || after) && comparison.iconName.isEmpty()) {
        notes.push_back(factsOn(before ? *before : *after, m_catalog));
    }
    showKey(difference);
    m_notes->setLines(notes);

    if (!difference.hasChangedCells()) {
        difference = {};
    }
    m_before->showLevel(comparison.before.caption, before, frame, std::move(difference.before));
    m_after->showLevel(comparison.after.caption, after, frame, std::move(difference.after));
    m_before->setHidden(!comparison.before.source);
    m_after->setHidden(!comparison.after.source);
    m_blank->setVisible(isBlank);
    m_blank->setPixmap(iconIfAny(comparison.iconName).pixmap({72, 72}, devicePixelRatio()));
}

} // namespace gridfire
