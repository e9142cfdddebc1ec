#include "editor/panels/fields/WeightsField.h"

#include "editor/panels/fields/KeywordAdder.h"
#include "editor/panels/fields/PanelWidgets.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/theme/Theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QSpinBox>

namespace gridfire {
namespace {

constexpr int weightPictureSide = 26;

/// The game's own presets, between the two that every table has.
std::vector<WeightsType::Preset> presetsOf(const WeightsType& type) {
    std::vector<WeightsType::Preset> presets{{phrase("Editor", "The usual mix"), type.fallback}};
    presets.insert(presets.end(), type.presets.begin(), type.presets.end());
    Weights even;
    for (const Keyword& keyword : type.keywords) {
        even[keyword.id] = 1;
    }
    presets.push_back({phrase("Editor", "All equally"), std::move(even)});
    return presets;
}

} // namespace

WeightsField::WeightsField(const PropertySpec& spec, std::span<const Grouping> groups)
    : m_type(std::get<WeightsType>(spec.type)), m_presets(presetsOf(m_type)), m_presetBox(new QComboBox) {
    const QString key = toQString(spec.key);
    m_presetBox->setObjectName(key + ".preset");
    m_presetBox->setAccessibleName(tr("%1: preset").arg(translate(spec.label)));
    m_presetBox->setPlaceholderText(tr("Choose a preset…"));
    m_presetBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    behaveInPanel(m_presetBox);
    for (const WeightsType::Preset& preset : m_presets) {
        m_presetBox->addItem(translate(preset.label));
    }
    connect(m_presetBox, &QComboBox::activated, this, [this](int index) { change(m_presets[index].weights); });
    setFocusProxy(m_presetBox);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->setColumnStretch(1, 1);
    grid->addWidget(makeWrappedLabel(tr("%1, by weight:").arg(translate(spec.label)), "dim"), 0, 0, 1, 4);
    grid->addWidget(m_presetBox, 1, 0, 1, 4);
    for (const Keyword& keyword : m_type.keywords) {
        addRow(key, keyword);
    }
    if (!groups.empty()) {
        m_add = new KeywordAdder(m_type.keywords, groups);
        m_add->setObjectName(key + ".add");
        m_add->setAccessibleName(tr("%1: add").arg(translate(spec.label)));
        grid->addWidget(m_add, grid->rowCount(), 0, 1, 4);
        connect(m_add, &KeywordAdder::chosen, this, &WeightsField::addKeyword);
    }
    setValues(m_type.fallback);
}

void WeightsField::addRow(const QString& key, const Keyword& keyword) {
    const QString name = key + '.' + toQString(keyword.id);
    const Row& row = m_rows.emplace_back(
        keyword, makeLabel(), makeWrappedLabel(), makeSpinBox(name, 0, WeightsType::maxWeight),
        makeButton(name + ".only", tr("Only"), [this, &keyword] { change({{keyword.id, 1}}); }, "small"));
    row.label->setFont(fontOf(11, QFont::Normal));
    row.box->setFixedWidth(64);
    row.box->setAccessibleName(translate(keyword.label));
    connect(row.box, &QSpinBox::valueChanged, this, [this, &keyword, name](int weight) {
        Weights weights = m_weights;
        weights[keyword.id] = weight;
        change(std::move(weights), name);
    });
    row.only->setToolTip(tr("Only this one"));
    row.only->setAccessibleName(tr("Only this one: %1").arg(translate(keyword.label)));
    row.only->setAutoDefault(false);
    auto* grid = static_cast<QGridLayout*>(layout());
    const int line = grid->rowCount();
    grid->addWidget(row.picture, line, 0);
    grid->addWidget(row.label, line, 1);
    grid->addWidget(row.box, line, 2);
    grid->addWidget(row.only, line, 3);
}

/// A new one gets the mean of the weights, and the focus, so that its own weight can be typed at once.
void WeightsField::addKeyword(const Keyword& keyword) {
    long long total = 0;
    for (const int weight : m_weights | std::views::values) {
        total += weight;
    }
    Weights weights = m_weights;
    weights.try_emplace(keyword.id, m_weights.empty() ? 1 : static_cast<int>(total / std::ssize(m_weights)));
    change(std::move(weights));
    m_rows[&keyword - m_type.keywords.data()].box->setFocus(Qt::TabFocusReason);
}

void WeightsField::change(Weights weights, const QString& field) {
    setValues(std::move(weights));
    Q_EMIT edited(Weights(m_weights), field);
}

void WeightsField::setValues(Weights weights) {
    m_weights = std::move(weights);
    std::erase_if(m_weights, [](const auto& each) { return each.second == 0; });
    double total = 0;
    for (const auto& [id, weight] : m_weights) {
        total += weight;
    }
    for (const Row& row : m_rows) {
        const auto found = m_weights.find(row.keyword.id);
        const int weight = found != m_weights.end() ? found->second : 0;
        const QString label = translate(row.keyword.label);
        const QString name = m_type.hasLetters ? tr("%1: %2").arg(toQString(row.keyword.id), label) : label;
        showValue(*row.box, weight);
        row.label->setText(weight == 0 ? name : tr("%1 (%2%)").arg(name).arg(qRound(100 * weight / total)));
        const bool isShown =
            m_add == nullptr || weight > 0 || m_type.fallback.contains(row.keyword.id) || row.box->hasFocus();
        for (QWidget* part : std::initializer_list<QWidget*>{row.picture, row.label, row.box, row.only}) {
            part->setVisible(isShown);
        }
    }
    const auto preset = std::ranges::find(m_presets, m_weights, &WeightsType::Preset::weights);
    m_presetBox->setCurrentIndex(preset != m_presets.end() ? static_cast<int>(preset - m_presets.begin()) : -1);
}

void WeightsField::drawPictures(const Theme& theme) {
    if (m_add != nullptr) {
        m_add->drawPictures(theme);
    }
    for (const Row& row : m_rows) {
        if (!row.keyword.look.empty()) {
            row.picture->setPixmap(
                theme.picture(row.keyword.look, row.keyword.pose, weightPictureSide, devicePixelRatio()));
        }
    }
}

} // namespace gridfire
