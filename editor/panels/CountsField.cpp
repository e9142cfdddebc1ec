#include "editor/panels/CountsField.h"

#include "editor/panels/PropertyForm.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Widgets.h"
#include "ui/theme/Theme.h"

#include <QComboBox>
#include <QSpinBox>

namespace gridfire {

CountsField::CountsField(const PropertySpec& spec) : m_add(new QComboBox) {
    const auto& type = std::get<WeightsType>(spec.type);
    m_add->setObjectName(toQString(spec.key + ".add"));
    m_add->setAccessibleName(translate(spec.label));
    m_add->setPlaceholderText(tr("Add…"));
    m_add->setMaxVisibleItems(20);
    m_add->setMinimumContentsLength(7);
    m_add->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    behaveInPanel(m_add);
    QVBoxLayout* column = makeColumn({makeRow({makeLabel(translate(spec.label)), {m_add, 1}})}, {this, QMargins(), 3});
    for (const Keyword& keyword : type.keywords) {
        const QString name = toQString(spec.key + '.' + keyword.id);
        const Row& row =
            m_rows.emplace_back(keyword, new QWidget, makeLabel(), makeSpinBox(name, 0, type.maxCount.value()));
        row.box->setAccessibleName(translate(keyword.label));
        makeRow({row.picture, {makeWrappedLabel(translate(keyword.label)), 1}, row.box}, {row.widget, QMargins()});
        column->addWidget(row.widget);
        m_add->addItem(translate(keyword.label));
        connect(row.box, &QSpinBox::valueChanged, this,
                [this, &keyword, name](int count) { change(keyword, count, name); });
    }
    connect(m_add, &QComboBox::activated, this, [this](int index) {
        const Row& row = m_rows[index];
        change(row.keyword, std::min(row.box->value() + 1, row.box->maximum()), {});
    });
    setCounts({});
}

void CountsField::change(const Keyword& keyword, int count, const QString& field) {
    Weights counts = m_counts;
    counts[keyword.id] = count;
    std::erase_if(counts, [](const auto& each) { return each.second == 0; });
    setCounts(counts);
    Q_EMIT edited(counts, field);
}

void CountsField::setCounts(const Weights& counts) {
    m_counts = counts;
    m_add->setCurrentIndex(-1);
    for (const Row& row : m_rows) {
        const auto found = counts.find(row.keyword.id);
        showValue(*row.box, found != counts.end() ? found->second : 0);
        row.widget->setVisible(row.box->value() > 0 || row.box->hasFocus());
    }
}

void CountsField::drawPictures(const Theme& theme) {
    constexpr int side = 26;
    for (int index = 0; const Row& row : m_rows) {
        if (!row.keyword.look.empty()) {
            const QPixmap picture = theme.picture(row.keyword.look, row.keyword.pose, side, devicePixelRatio());
            row.picture->setPixmap(picture);
            m_add->setItemIcon(index, picture);
        }
        ++index;
    }
}

} // namespace gridfire
