// The fields that choose among keywords.
#include "editor/panels/fields/ChoiceBox.h"
#include "editor/panels/fields/CountsField.h"
#include "editor/panels/fields/PanelWidgets.h"
#include "editor/panels/fields/PropertyField.h"
#include "editor/panels/fields/WeightsField.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QGridLayout>

namespace gridfire {
namespace {

class KeywordField final : public PropertyField {
public:
    /// If there are groups, they give the order.
    KeywordField(QFormLayout& form, const PropertySpec& spec, const KeywordType& type,
                 std::span<const Grouping> groups = {})
        : PropertyField(form, spec), m_box(new ChoiceBox(name())) {
        // If leaving the property out means the first keyword, that is listed only once.
        const bool firstIsUsual =
            !spec.required && !type.keywords.empty() && type.keywords.front().label == type.unsetLabel;
        if (!spec.required) {
            m_listed.push_back(
                {{.label = type.unsetLabel, .hint = firstIsUsual ? type.keywords.front().hint : Phrase()}});
        }
        const auto keywords = std::span(type.keywords).subspan(firstIsUsual ? 1 : 0);
        for (const Grouping& group : groups) {
            for (const Keyword& keyword : keywords) {
                if (std::ranges::count(group.ids, keyword.id) > 0) {
                    m_listed.push_back({keyword, group.heading});
                }
            }
        }
        for (const Keyword& keyword : keywords) {
            if (std::ranges::none_of(m_listed, [&](const Listed& each) { return each.keyword.id == keyword.id; })) {
                m_listed.push_back({keyword, groups.empty() ? Phrase() : phrase("Editor", "Others")});
            }
        }
        listChoices();
        form.addRow(label(), m_box);
        connect(m_box, &ChoiceBox::chosen, this, [this](const std::string& id) { Q_EMIT edited(id, id.empty()); });
    }

    void show(const FieldState& state) override {
        const QString id = toQString(propertyOr<std::string>(state.properties, spec().key, {}));
        m_box->showChoice(m_listed[std::max(m_box->findData(id), 0)].keyword.id);
    }

    void drawPictures(const std::shared_ptr<const Theme>& theme) override {
        if (std::exchange(m_theme, theme) != theme) {
            listChoices();
        }
    }

private:
    struct Listed {
        Keyword keyword;
        Phrase heading;
    };

    void listChoices() {
        std::vector<BoxChoice> choices;
        for (const auto& [keyword, heading] : m_listed) {
            BoxChoice& choice =
                choices.emplace_back(keyword.id, translate(keyword.label), translate(keyword.hint), translate(heading));
            if (!keyword.look.empty()) {
                choice.draw = [theme = m_theme, look = keyword.look, pose = keyword.pose](int side, qreal pixelRatio) {
                    return theme != nullptr ? pictureOf(Entity{.look = look, .pose = pose}, *theme, side, pixelRatio)
                                            : QPixmap();
                };
            }
        }
        m_box->setChoices(std::move(choices));
    }

    ChoiceBox* m_box;
    std::vector<Listed> m_listed;
    std::shared_ptr<const Theme> m_theme;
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
        : PropertyField(form, spec), m_type(type), m_box(new ChoiceBox(name())) {
        m_box->setMinimumContentsLength(8);
        m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        form.addRow(label(), m_box);
        connect(m_box, &ChoiceBox::chosen, this,
                [this](const std::string& id) { Q_EMIT edited(id, id == m_type.fallback); });
    }

    void show(const FieldState& state) override {
        m_box->setChoices(state.monsters);
        m_box->showChoice(propertyOr(state.properties, spec().key, m_type.fallback));
    }

private:
    const MonsterType& m_type;
    ChoiceBox* m_box;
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
    void drawPictures(const std::shared_ptr<const Theme>& theme) override { m_table->drawPictures(*theme); }

private:
    const WeightsType& m_type;
    Table* m_table;
};

} // namespace

PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const KeywordType& type,
                        const FieldAdvice& advice) {
    return new KeywordField(form, spec, type, advice.groups);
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
