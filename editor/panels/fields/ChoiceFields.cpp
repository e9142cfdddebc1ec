// The fields that choose among keywords.
#include "editor/panels/fields/CountsField.h"
#include "editor/panels/fields/PanelWidgets.h"
#include "editor/panels/fields/PropertyField.h"
#include "editor/panels/fields/WeightsField.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>

namespace gridfire {
namespace {

class KeywordField final : public PropertyField {
public:
    KeywordField(QFormLayout& form, const PropertySpec& spec, const KeywordType& type)
        : PropertyField(form, spec), m_box(new QComboBox) {
        m_box->setObjectName(name());
        m_box->setMaxVisibleItems(20);
        behaveInPanel(m_box);
        // If leaving the property out means the first keyword, that is listed only once.
        const bool firstIsUsual =
            !spec.required && !type.keywords.empty() && type.keywords.front().label == type.unsetLabel;
        if (!spec.required) {
            addChoice({.label = type.unsetLabel, .hint = firstIsUsual ? type.keywords.front().hint : Phrase()});
        }
        for (const Keyword& keyword : type.keywords | std::views::drop(firstIsUsual ? 1 : 0)) {
            addChoice(keyword);
        }
        form.addRow(label(), m_box);
        connect(m_box, &QComboBox::activated, this, [this] {
            const QString id = m_box->currentData().toString();
            Q_EMIT edited(id.toStdString(), id.isEmpty());
        });
    }

    void show(const FieldState& state) override {
        const QString id = toQString(propertyOr<std::string>(state.properties, spec().key, {}));
        m_box->setCurrentIndex(std::max(m_box->findData(id), 0));
    }

private:
    void addChoice(const Keyword& keyword) {
        m_box->addItem(translate(keyword.label), toQString(keyword.id));
        if (!keyword.hint.source().empty()) {
            m_box->setItemData(m_box->count() - 1, plainToolTip(translate(keyword.hint)), Qt::ToolTipRole);
        }
    }

    QComboBox* m_box;
};

class KeywordListField final : public PropertyField {
public:
    KeywordListField(QFormLayout& form, const PropertySpec& spec, const KeywordListType& type)
        : PropertyField(form, spec) {
        constexpr int boxesInRow = 3;
        auto* field = new QWidget;
        auto* grid = new QGridLayout(field);
        grid->setContentsMargins({});
        grid->addWidget(makeLabel(label()), 0, 0, 1, boxesInRow);
        for (int column = 0; column < boxesInRow; ++column) {
            grid->setColumnStretch(column, 1);
        }
        for (int place = boxesInRow; const Keyword& keyword : type.keywords) {
            QCheckBox* box = m_boxes[keyword.id] = makeFieldCheckBox(spec.key + '.' + keyword.id, keyword.label);
            box->setToolTip(plainToolTip(translate(keyword.hint)));
            grid->addWidget(box, place / boxesInRow, place % boxesInRow, Qt::AlignLeft);
            ++place;
            connect(box, &QCheckBox::clicked, this, [this, &keyword](bool isOn) {
                std::erase(m_list, keyword.id);
                if (isOn) {
                    m_list.push_back(keyword.id);
                }
                Q_EMIT edited(m_list, m_list.empty());
            });
        }
        form.addRow(field);
    }

    void show(const FieldState& state) override {
        m_list = propertyOr(state.properties, spec().key, KeywordList());
        for (const auto& [id, box] : m_boxes) {
            box->setChecked(std::ranges::count(m_list, id) > 0);
        }
    }

private:
    KeywordList m_list;
    std::map<std::string, QCheckBox*> m_boxes;
};

class MonsterField final : public PropertyField {
public:
    MonsterField(QFormLayout& form, const PropertySpec& spec, const MonsterType& type)
        : PropertyField(form, spec), m_type(type), m_box(new QComboBox) {
        m_box->setObjectName(name());
        m_box->setMinimumContentsLength(8);
        m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        behaveInPanel(m_box);
        form.addRow(label(), m_box);
        connect(m_box, &QComboBox::activated, this, [this] {
            const std::string id = m_box->currentData().toString().toStdString();
            Q_EMIT edited(id, id == m_type.fallback);
        });
    }

    void show(const FieldState& state) override {
        showKeywords(*m_box, state.monsters, propertyOr(state.properties, spec().key, m_type.fallback));
    }

private:
    const MonsterType& m_type;
    QComboBox* m_box;
};

/// A number for each keyword, in a WeightsField or a CountsField.
template <typename Table>
class TableField final : public PropertyField {
public:
    TableField(QFormLayout& form, const PropertySpec& spec, const WeightsType& type, std::span<const Grouping> groups)
        : PropertyField(form, spec), m_type(type), m_table(new Table(spec, groups)) {
        form.addRow(m_table);
        connect(m_table, &Table::edited, this, [this](const Weights& values, const QString& typedIn) {
            Q_EMIT edited(values, values == m_type.fallback, typedIn);
        });
    }

    void show(const FieldState& state) override {
        m_table->setValues(propertyOr(state.properties, spec().key, m_type.fallback));
    }
    void drawPictures(const Theme& theme) override { m_table->drawPictures(theme); }

private:
    const WeightsType& m_type;
    Table* m_table;
};

} // namespace

PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const KeywordType& type) {
    return new KeywordField(form, spec, type);
}

PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const CharacterType& type) {
    KeywordType choices{.unsetLabel = type.unsetLabel};
    for (const char character : type.characters) {
        choices.keywords.push_back({{character}, Phrase::literal({character})});
    }
    return new KeywordField(form, spec, choices);
}

PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const KeywordListType& type) {
    return new KeywordListField(form, spec, type);
}

PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const MonsterType& type) {
    return new MonsterField(form, spec, type);
}

PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const WeightsType& type,
                        const FieldAdvice& advice) {
    if (type.maxCount) {
        return new TableField<CountsField>(form, spec, type, advice.groups);
    }
    return new TableField<WeightsField>(form, spec, type, advice.groups);
}

} // namespace gridfire
