// The fields for what is not typed, but drawn on the canvas: wires and areas.
#include "editor/panels/fields/LinkField.h"
#include "editor/panels/fields/PropertyField.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QCoreApplication>
#include <QFormLayout>

namespace gridfire {
namespace {

class WiresField final : public PropertyField {
public:
    WiresField(QFormLayout& form, const PropertySpec& spec)
        : PropertyField(form, spec), m_field(new LinkField(name(), label())) {
        form.addRow(m_field);
        connect(m_field, &LinkField::drawRequested, this, &PropertyField::drawRequested);
        connect(m_field, &LinkField::cutRequested, this, &PropertyField::cutRequested);
    }

    void showWires(const QStringList& ends) override { m_field->setEnds(ends); }

private:
    LinkField* m_field;
};

class AreaField final : public PropertyField {
    Q_DECLARE_TR_FUNCTIONS(gridfire::PropertyForm)

public:
    AreaField(QFormLayout& form, const PropertySpec& spec)
        : PropertyField(form, spec), m_where(makeWrappedLabel()),
          m_draw(makeButton(
              name() + ".draw", tr("Draw…"), [this] { Q_EMIT drawRequested(); }, "small")),
          m_clear(makeButton(name() + ".clear", {}, [this] { removeArea(); }, "small")) {
        m_draw->setIcon(icon("zone"));
        m_clear->setIcon(icon("close"));
        m_clear->setToolTip(tr("Anywhere in the level"));
        m_clear->setAccessibleName(m_clear->toolTip());
        auto* field = new QWidget;
        makeRow({{m_where, 1}, m_clear, m_draw}, {field, QMargins()});
        form.addRow(field);
    }

    void show(const FieldState& state) override {
        const Area* area = findProperty<Area>(state.properties, spec().key);
        m_where->setText(area != nullptr ? tr("%1: %2 × %3").arg(label()).arg(area->size.width).arg(area->size.height)
                                         : tr("%1: anywhere").arg(label()));
        m_clear->setVisible(area != nullptr);
    }

private:
    void removeArea() {
        m_draw->setFocus();
        Q_EMIT edited(Area(), true);
    }

    QLabel* m_where;
    QPushButton* m_draw;
    QPushButton* m_clear;
};

} // namespace

PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const LinkType& /*type*/) {
    return new WiresField(form, spec);
}

PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const AreaType& /*type*/) {
    return new AreaField(form, spec);
}

} // namespace gridfire
