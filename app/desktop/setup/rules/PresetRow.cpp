#include "app/desktop/setup/rules/PresetRow.h"

#include "app/desktop/gallery/Command.h"
#include "app/desktop/setup/rules/RuleChoice.h"
#include "app/desktop/setup/rules/Switches.h"
#include "gamecore/model/parts/HouseRules.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

namespace gridfire {

PresetRow::PresetRow(RuleChoice& choice)
    : m_choice(choice), m_rest(makeChip("morePresets", {}, [this] { offerTheRest(); })) {
    m_rest->setParent(this);
    m_rest->setIcon(icon("more"));
    m_rest->setAccessibleName(tr("More presets"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&choice, &RuleChoice::changed, this, &PresetRow::refresh);
    reload();
}

QSize PresetRow::minimumSizeHint() const {
    return {200, m_rest->sizeHint().height()};
}

void PresetRow::add(const QString& name, const QString& label, Entry entry) {
    entry.chip = makeChip(name, label, [this, index = m_entries.size()] { choose(m_entries[index]); });
    entry.chip->setParent(this);
    entry.chip->setFocusPolicy(m_rest->focusPolicy());
    // Tab is to reach it with the rest of its row.
    setTabOrder(m_entries.empty() ? m_rest : m_entries.back().chip, entry.chip);
    m_entries.push_back(std::move(entry));
}

void PresetRow::reload() {
    for (const Entry& entry : std::exchange(m_entries, {})) {
        delete entry.chip;
    }
    const GameInfo& game = m_choice.game().info();
    for (const part::HouseRules::Preset& preset : game.parts.get<part::HouseRules>().presets) {
        add("preset." + toQString(preset.id), translate(preset.label), {.values = commonRulesIn(preset.values, game)});
        m_entries.back().chip->setToolTip(translate(preset.hint));
    }
    for (const OwnPreset& own : m_choice.isReadOnly() ? std::vector<OwnPreset>() : OwnPresets(m_choice.game()).all()) {
        add("own." + own.name, own.name, {own.name, own.values});
    }
    refresh();
}

void PresetRow::choose(const Entry& entry) {
    Q_EMIT chosen(entry.ownName);
    m_choice.setCommonRules(entry.values);
}

void PresetRow::offerTheRest() {
    refresh();
    Commands commands;
    for (const Entry& entry : m_entries) {
        if (entry.chip->isHidden()) {
            commands.push_back({entry.chip->objectName(), entry.chip->isChecked() ? "check" : "star-empty",
                                entry.chip->text(), true, [this, entry] { choose(entry); }});
        }
    }
    showMenu(*m_rest, commands, m_rest->mapToGlobal(m_rest->rect().bottomLeft()));
}

void PresetRow::refresh() {
    constexpr int gap = 4;
    int left = 0;
    bool isFull = false;
    bool isRestChosen = false;
    for (const Entry& entry : m_entries) {
        const int chipWidth = entry.chip->sizeHint().width();
        const int kept = &entry == &m_entries.back() ? 0 : m_rest->sizeHint().width() + gap;
        isFull = isFull || left + chipWidth + kept > width();
        entry.chip->setChecked(entry.values == m_choice.commonRules());
        entry.chip->setGeometry(left, 0, chipWidth, height());
        entry.chip->setVisible(!isFull);
        left += isFull ? 0 : chipWidth + gap;
        isRestChosen = isRestChosen || (isFull && entry.chip->isChecked());
    }
    m_rest->setGeometry(left, 0, m_rest->sizeHint().width(), height());
    m_rest->setVisible(isFull);
    m_rest->setChecked(isRestChosen);
}

void PresetRow::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

} // namespace gridfire
