#include "editor/panels/OverlaysForm.h"

#include "editor/panels/PropertyForm.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Widgets.h"

#include <QCheckBox>

namespace gridfire {

OverlaysForm::OverlaysForm(const LevelDocument& document, Toolbox& toolbox)
    : m_document(document), m_toolbox(toolbox), m_title(makeWrappedLabel({}, "heading")),
      m_mixed(makeWrappedLabel(tr("They differ. These are the first one's values, and a change is for all."), "dim")),
      m_only(makeFieldCheckBox("overlaysOnly", phrase("Editor", "Select only these"))) {
    m_title->setObjectName("inspectedOverlays");
    m_mixed->setObjectName("mixedOverlays");
    QVBoxLayout* column = makeColumn({m_title}, {this, QMargins()});
    for (const ObjectKind& kind : document.schema().objects | std::views::filter(&ObjectKind::isOverlay)) {
        PropertyForm* form = m_forms[kind.id] =
            new PropertyForm(kind.properties, adviserOf(document.game(), PropertyList::Object));
        connect(form, &PropertyForm::edited, this,
                [this, &kind](const PropertySpec& spec, const Properties& properties, const QString& field) {
                    m_toolbox.editCells().copyToOverlays({kind.id, {}, properties}, spec.key, field);
                });
        column->addWidget(form);
    }
    column->addWidget(m_mixed);
    column->addWidget(m_only);
    column->addWidget(
        makeWrappedLabel(tr("Moving, turning, copying and deleting then leave what lies under them."), "dim"));
    connect(m_only, &QCheckBox::clicked, this, [this](bool isOn) { m_toolbox.editCells().setOverlaysOnly(isOn); });
}

bool OverlaysForm::showSelection() {
    const std::vector<const LevelObject*> all =
        overlaysIn(m_document.level(), m_document.schema(), m_toolbox.selection());
    if (all.empty()) {
        return false;
    }
    const LevelObject& first = *all.front();
    m_title->setText(tr("%1: %2 selected").arg(translate(labelOf(first, m_document))).arg(all.size()));
    m_mixed->setVisible(!std::ranges::all_of(all, [&](const LevelObject* each) { return areTwins(*each, first); }));
    m_only->setChecked(m_toolbox.cellSelection().isOverlaysOnly());
    for (const auto& [id, form] : m_forms) {
        form->setVisible(id == first.kind);
    }
    m_forms.at(first.kind)->setProperties(first.properties);
    return true;
}

} // namespace gridfire
