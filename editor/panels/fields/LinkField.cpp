#include "editor/panels/fields/LinkField.h"

#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

namespace gridfire {

LinkField::LinkField(const QString& name, const QString& label)
    : m_label(label), m_title(makeWrappedLabel()),
      m_draw(makeButton(
          name + ".wire", tr("Wire…"), [this] { Q_EMIT drawRequested(); }, "small")),
      m_more(makeLabel({}, "dim")) {
    constexpr int maxRows = 8;
    setObjectName(name);
    m_draw->setIcon(icon("wire"));
    m_draw->setAccessibleName(tr("%1: add a wire").arg(label));
    QVBoxLayout* column = makeColumn({makeRow({{m_title, 1}, m_draw})}, {this, QMargins(), 2});
    for (int index = 0; index < maxRows; ++index) {
        const auto cut = [this, index] {
            m_draw->setFocus();
            Q_EMIT cutRequested(index);
        };
        const Row& row = m_rows.emplace_back(
            makeWrappedLabel({}, "dim"), makeButton(name + ".cut" + QString::number(index), tr("Cut"), cut, "small"));
        row.label->setObjectName(name + ".end" + QString::number(index));
        row.label->setIndent(12);
        column->addLayout(makeRow({{row.label, 1}, row.cut}));
    }
    column->addWidget(m_more);
    setEnds({});
}

void LinkField::setEnds(const QStringList& ends) {
    m_title->setText(ends.isEmpty() ? tr("%1: nothing").arg(m_label) : tr("%1:").arg(m_label));
    for (int index = 0; const Row& row : m_rows) {
        row.label->setText(shortened(ends.value(index)));
        row.cut->setAccessibleName(tr("Cut the wire to %1").arg(row.label->text()));
        row.label->setVisible(index < ends.size());
        row.cut->setVisible(index++ < ends.size());
    }
    const auto more = static_cast<int>(ends.size() - std::ssize(m_rows));
    m_more->setText(tr("and %n more", nullptr, more));
    m_more->setVisible(more > 0);
}

} // namespace gridfire
