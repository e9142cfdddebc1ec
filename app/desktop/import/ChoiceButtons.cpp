#include "app/desktop/import/ChoiceButtons.h"

#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

namespace gridfire {

ChoiceButtons::ChoiceButtons(const QString& suffix, const std::function<void(OnConflict)>& onAnswer)
    : m_label(makeLabel({}, "dim")) {
    QHBoxLayout* row = makeRow({m_label}, {.owner = this, .margins = QMargins(), .spacing = 8});
    for (const auto& [answer, name] :
         {std::pair{OnConflict::KeepBoth, "keepBoth"}, std::pair{OnConflict::Replace, "takeTheirs"},
          std::pair{OnConflict::Skip, "keepMine"}}) {
        QPushButton* button = makeButton(name + suffix, {}, [onAnswer, chosen = answer] { onAnswer(chosen); });
        button->setCheckable(true);
        m_buttons[answer] = button;
        row->addWidget(button);
    }
    row->addStretch(1);
}

void ChoiceButtons::showChoices(const QString& label, const std::vector<ImportChoice>& choices) {
    setHidden(choices.empty());
    m_label->setText(label);
    m_label->setHidden(label.isEmpty());
    for (const auto& [answer, button] : m_buttons) {
        auto offering = choices | std::views::filter([&](const ImportChoice& each) { return each.offers(answer); });
        const bool isOn =
            std::ranges::all_of(offering, [&](const ImportChoice& each) { return each.current == answer; });
        button->setHidden(offering.empty());
        button->setChecked(isOn);
        button->setIcon(isOn ? icon("ok") : QIcon());
        button->setText(labelOf(answer, choices.size() == 1 ? choices.front().kind : ImportChoice::Kind::Versions));
    }
}

QString ChoiceButtons::labelOf(OnConflict answer, ImportChoice::Kind kind) {
    using enum ImportChoice::Kind;
    if (answer == OnConflict::KeepBoth) {
        return tr("Keep both");
    }
    if (answer == OnConflict::Replace) {
        return kind == Addition ? tr("Add it") : (kind == Removal ? tr("Remove it") : tr("Take theirs"));
    }
    if (kind == Addition || kind == Protected) {
        return tr("Leave it out");
    }
    return kind == Removal ? tr("Keep it") : tr("Keep mine");
}

} // namespace gridfire
