#include "editor/workshop/PackPanel.h"

#include "editor/workshop/PackForm.h"
#include "gamecore/store/library/Export.h"
#include "gamecore/store/library/PackChanges.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Widgets.h"

#include <QAction>

namespace gridfire {
namespace {

constexpr int panelWidth = 380;

QPushButton* buttonFor(QAction* action, const QString& text, const char* role = nullptr) {
    QPushButton* button = makeButton(action->objectName(), text, [action] { action->trigger(); }, role);
    if (role == nullptr) {
        button->setIcon(action->icon());
    }
    button->setToolTip(action->toolTip());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

QString stateOf(const PackEntry& pack) {
    if (pack.ledger.published.empty()) {
        return PackPanel::tr("It has not been exported yet.");
    }
    if (!hasUnpublishedChanges(pack)) {
        return pack.isOwn ? PackPanel::tr("Nothing has changed since it was exported.")
                          : PackPanel::tr("It is as you got it from its author.");
    }
    return pack.isOwn ? PackPanel::tr("It has changed, so the next export is revision %1.").arg(pack.info.revision + 1)
                      : PackPanel::tr("You have changed it. An export sends your changes back to its author.");
}

} // namespace

PackPanel::PackPanel(WatchedPack& pack, const Commands& commands)
    : m_pack(pack), m_form(new PackForm(pack.entry().info)), m_revision(makeLabel({}, "heading")),
      m_state(makeWrappedLabel({}, "dim")), m_complaint(makeWrappedLabel({}, "alert")) {
    setObjectName("packPanel");
    setProperty("role", "panel");
    setFixedWidth(panelWidth);
    m_revision->setObjectName("revision");
    m_state->setObjectName("packState");
    m_complaint->setObjectName("complaint");
    m_complaint->hide();
    makeColumn(
        {m_revision,
         m_state,
         {m_form, 1},
         m_complaint,
         makeRow({buttonFor(commands.newLevel, tr("New level…")), buttonFor(commands.addLevels, tr("Add levels…"))}),
         makeRow({buttonFor(commands.history, tr("History…")), buttonFor(commands.deleted, tr("Deleted…"))}),
         buttonFor(commands.exportPack, tr("Export the pack…")),
         buttonFor(commands.play, tr("Play the pack"), "primary")},
        {this, QMargins() + 14, 8});

    // Each storing is a version in the history, so it waits for more than a pause between two words.
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(1500));
    connect(m_form, &PackForm::edited, &m_pause, qOverload<>(&QTimer::start));
    connect(m_form, &PackForm::playStyleChosen, this, &PackPanel::store);
    connect(&m_pause, &QTimer::timeout, this, &PackPanel::store);
    connect(&pack, &WatchedPack::changed, this, &PackPanel::showPack);
}

Result<> PackPanel::store() {
    m_pause.stop();
    if (!m_form->isEdited()) {
        return {};
    }
    PackInfo info = m_form->appliedTo(m_pack.entry().info);
    const bool lacksName = info.name.empty();
    if (lacksName) {
        info.name = m_pack.entry().info.name;
    }
    const Result<QString> stored = describePack(m_pack.library(), m_pack.path(), info);
    if (stored && !lacksName) {
        m_form->forgetEdits();
    }
    m_complaint->setText(stored ? tr("A pack needs a name.") : shortened(translateSentence(stored.error()), 300));
    m_complaint->setVisible(m_form->isEdited());
    m_pack.sync();
    return stored ? Result<>() : failure(stored.error());
}

void PackPanel::revert() {
    m_form->forgetEdits();
    m_complaint->hide();
    showPack();
}

void PackPanel::showEvent(QShowEvent* /*event*/) {
    showPack();
}

void PackPanel::showPack() {
    // Telling whether the pack has changed reads its themes, which should not slow down the saving of a level.
    if (!isVisible()) {
        return;
    }
    const PackEntry& pack = m_pack.entry();
    m_form->setInfo(pack.info);
    m_form->setEnabled(m_pack.availability().has_value());
    m_revision->setText(
        tr("Revision %1 · %n level(s)", nullptr, static_cast<int>(pack.levels.size())).arg(pack.info.revision));
    m_state->setText(m_pack.availability() ? stateOf(pack) : QString());
}

} // namespace gridfire
