#include "app/desktop/setup/rules/RuleSheet.h"

#include "app/desktop/setup/rules/PresetRow.h"
#include "app/desktop/setup/rules/RuleChoice.h"
#include "app/desktop/setup/rules/RuleFields.h"
#include "app/desktop/setup/rules/Switches.h"
#include "gamecore/store/packs/Pack.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QButtonGroup>
#include <QEvent>
#include <QStackedWidget>

namespace gridfire {
namespace {

bool hasPictures(const PropertySpec& spec) {
    return std::holds_alternative<KeywordListType>(spec.type) || std::holds_alternative<WeightsType>(spec.type);
}

} // namespace

RuleSheet::RuleSheet(QWidget* parent, RuleChoice& choice)
    : QDialog(parent), m_choice(choice), m_presets(new PresetRow(choice)),
      m_keep(makeButton(
          "keepPreset", tr("Keep as a preset…"), [this] { askToKeep(false); }, "chip")),
      m_change(makeButton(
          "changePreset", {}, [this] { askToKeep(true); }, "chip")),
      m_delete(makeButton(
          "deletePreset", tr("Delete…"), [this] { askToDelete(); }, "chip")),
      m_hint(makeWrappedLabel({}, "dim")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(choice.isReadOnly() ? tr("The host's rules") : tr("Rules"));
    giveWallpaper(*this);
    m_keep->setIcon(icon("star"));
    m_change->setIcon(icon("save"));
    m_delete->setIcon(icon("delete"));
    m_hint->setObjectName("ruleHint");
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QPushButton* done = makeButton("accept", tr("Done"), [this] { accept(); }, "primary");
    const bool isSmall = std::ranges::none_of(choice.commonOptions(), hasPictures);
    QLayout* body = isSmall ? makeFields() : makeRow({{makeFields(), 27}, {makePictures(), 73}}, {.spacing = 12});
    makeColumn({makeRow({makeLabel(windowTitle(), "title"), {m_presets, 1}}, {.spacing = 16}),
                {body, 1},
                makeRow({{m_hint, 1}, m_keep, m_change, m_delete, done}, {.spacing = 6})},
               {this, QMargins(16, 10, 16, 12), 8});
    for (QWidget* child : findChildren<QWidget*>()) {
        child->installEventFilter(this);
    }
    for (const OwnPreset& preset : OwnPresets(choice.game()).all()) {
        m_own = m_own.isEmpty() && preset.values == choice.commonRules() ? preset.name : m_own;
    }
    connect(m_presets, &PresetRow::chosen, this, [this](const QString& name) { m_own = name; });
    connect(&choice, &RuleChoice::changed, this, &RuleSheet::refresh);
    refresh();
    done->setFocus();
    resize(isSmall ? QSize(680, 240) : QSize(950, 560).expandedTo(parent->window()->size() * 0.75));
}

QLayout* RuleSheet::makeFields() {
    QVBoxLayout* column = makeColumn({}, {.spacing = 2});
    for (const PropertySpec& spec : m_choice.commonOptions()) {
        if (!hasPictures(spec)) {
            column->addStretch(column->isEmpty() ? 0 : 1);
            column->addWidget(std::holds_alternative<FlagType>(spec.type) ? makeRuleSwitch(m_choice, spec)
                                                                          : makeRuleDial(m_choice, spec));
        }
    }
    return column;
}

QLayout* RuleSheet::makePictures() {
    auto* pages = new QStackedWidget;
    auto* group = new QButtonGroup(this);
    QHBoxLayout* tabs = makeRow({}, {.spacing = 4});
    for (const PropertySpec& spec : m_choice.commonOptions() | std::views::filter(hasPictures)) {
        QWidget* page = makeRulePictures(m_choice, spec);
        QPushButton* tab = makeButton(
            "tab." + page->objectName(), translate(spec.label), [pages, page] { pages->setCurrentWidget(page); },
            "choice");
        tab->setCheckable(true);
        tab->setChecked(pages->addWidget(page) == 0);
        tab->setStatusTip(page->statusTip());
        group->addButton(tab);
        tabs->addWidget(tab);
    }
    return makeColumn({tabs, {pages, 1}}, {.spacing = 6});
}

bool RuleSheet::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) {
        explain(*static_cast<QWidget*>(watched));
    }
    return false;
}

void RuleSheet::explain(const QWidget& field) {
    for (const QWidget* each = &field; each != nullptr && each != this; each = each->parentWidget()) {
        if (!each->statusTip().isEmpty() || !each->isEnabled()) {
            const QString idle = each->isEnabled() ? QString() : tr("It makes no difference to this match.");
            m_hint->setText((idle + ' ' + each->statusTip()).trimmed());
            return;
        }
    }
    m_hint->clear();
}

void RuleSheet::refresh() {
    const bool isOwn = !m_own.isEmpty() && !m_choice.isReadOnly();
    m_keep->setVisible(!m_choice.isReadOnly());
    m_change->setVisible(isOwn);
    m_change->setText(tr("Change %1…").arg(QString(m_own).replace('&', "&&")));
    m_delete->setVisible(isOwn);
}

void RuleSheet::askToKeep(bool replaces) {
    const QString replaced = replaces ? m_own : QString();
    const auto keep = [this, replaced](const QString& name) {
        const Result<> kept = OwnPresets(m_choice.game()).keep(name, m_choice.commonRules(), replaced);
        m_own = kept ? name.simplified() : m_own;
        m_presets->reload();
        refresh();
        return kept;
    };
    // Somebody with only a gamepad cannot type a name, so one is offered.
    const std::vector<OwnPreset> own = OwnPresets(m_choice.game()).all();
    const QString offered = freeName(
        tr("My rules"), [&](const QString& name) { return std::ranges::count(own, name, &OwnPreset::name) > 0; });
    askName(this, replaces ? tr("Change the preset") : tr("Keep as a preset"), tr("Keep the present rules as:"),
            replaces ? replaced : offered, keep);
}

void RuleSheet::askToDelete() {
    const auto remove = [this] {
        if (const Result<> removed = OwnPresets(m_choice.game()).remove(std::exchange(m_own, {})); !removed) {
            showError(this, tr("The preset was not deleted"), removed.error());
        }
        m_presets->reload();
        refresh();
    };
    confirmLoss(this, tr("Delete the preset"), tr("Delete the preset %1? The present rules stay.").arg(m_own),
                {"delete", tr("Delete"), remove});
}

} // namespace gridfire
