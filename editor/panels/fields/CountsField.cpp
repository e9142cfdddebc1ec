#include "editor/panels/fields/CountsField.h"

#include "editor/panels/fields/KeywordAdder.h"
#include "editor/panels/fields/PanelWidgets.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Widgets.h"
#include "ui/theme/Theme.h"

#include <QSpinBox>

namespace gridfire {

CountsField::CountsField(const PropertySpec& spec, std::span<const Grouping> groups)
    : m_add(new KeywordAdder(std::get<WeightsType>(spec.type).keywords, groups)) {
    const auto& type = std::get<WeightsType>(spec.type);
    m_add->setObjectName(toQString(spec.key + ".add"));
    m_add->setAccessibleName(translate(spec.label));
    QVBoxLayout* column = makeColumn({makeRow({makeLabel(translate(spec.label)), {m_add, 1}})}, {this, QMargins(), 3});
    for (const Keyword& keyword : type.keywords) {
        const QString name = toQString(spec.key + '.' + keyword.id);
        const Row& row =
            m_rows.emplace_back(keyword, new QWidget, makeLabel(), makeSpinBox(name, 0, type.maxCount.value()));
        row.box->setAccessibleName(translate(keyword.label));
        makeRow({row.picture, {makeWrappedLabel(translate(keyword.label)), 1}, row.box}, {row.widget, QMargins()});
        column->addWidget(row.widget);
        connect(row.box, &QSpinBox::valueChanged, this,
                [this, &keyword, name](int count) { change(keyword, count, name); });
    }
    connect(m_add, &KeywordAdder::chosen, this, [this, &type](const Keyword& keyword) {
        change(keyword, std::min(m_counts[keyword.id] + 1, type.maxCount.value()), {});
    });
    setValues({});
}

void CountsField::change(const Keyword& keyword, int count, const QString& field) {
    Weights counts = m_counts;
    counts[keyword.id] = count;
    std::erase_if(counts, [](const auto& each) { return each.second == 0; });
    setValues(counts);
    Q_EMIT edited(counts, field);
}

void CountsField::setValues(const Weights& counts) {
    m_counts = counts;
    for (const Row& row : m_rows) {
        const auto found = counts.find(row.keyword.id);
        showValue(*row.box, found != counts.end() ? found->second : 0);
        row.widget->setVisible(row.box->value() > 0 || row.box->hasFocus());
    }
}

void CountsField::drawPictures(const Theme& theme) {
    constexpr int side = 26;
    m_add->drawPictures(theme);
    for (const Row& row : m_rows) {
        if (!row.keyword.look.empty()) {
            row.picture->setPixmap(theme.picture(row.keyword.look, row.keyword.pose, side, devicePixelRatio()));
        }
    }
}

} // namespace gridfire
