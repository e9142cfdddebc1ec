#include "editor/panels/PropertyForm.h"

#include "editor/look/ColourField.h"
#include "editor/panels/CountsField.h"
#include "editor/panels/LinkField.h"
#include "editor/panels/WeightsField.h"
#include "gamecore/store/formats/PropertyValues.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QLocale>
#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>
#include <QSpinBox>

namespace gridfire {
namespace {

constexpr int narrowBoxWidth = 68;

/// It is no wider than the part of it that can be clicked.
QCheckBox* makeFieldCheckBox(const std::string& name, const Phrase& label) {
    auto* box = new QCheckBox(translate(label));
    box->setObjectName(toQString(name));
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return box;
}

/// It is short enough to read out.
int freshSeed() {
    constexpr int limit = 100'000;
    return QRandomGenerator::global()->bounded(1, limit);
}

class PanelManners final : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* field, QEvent* event) override {
        const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        const bool passesOn =
            (key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) ||
            (event->type() == QEvent::Wheel && !static_cast<QWidget*>(field)->hasFocus());
        if (passesOn) {
            event->ignore();
        }
        return passesOn;
    }
};

} // namespace

void behaveInPanel(QWidget* field) {
    field->setFocusPolicy(Qt::StrongFocus);
    field->installEventFilter(new PanelManners(field));
}

QSpinBox* makeSpinBox(const QString& name, int min, int max) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(min, max);
    box->setFixedWidth(84);
    behaveInPanel(box);
    return box;
}

void showValue(QSpinBox& box, int value) {
    if (box.value() != value) {
        const QSignalBlocker blocker(box);
        box.setValue(value);
    }
}

void showKeywords(QComboBox& box, std::vector<Keyword> keywords, const std::string& id) {
    if (findById(keywords, id) == nullptr) {
        keywords.push_back({id, Phrase::literal(id)});
    }
    box.clear();
    for (const Keyword& keyword : keywords) {
        box.addItem(shortened(translate(keyword.label)), toQString(keyword.id));
    }
    box.setCurrentIndex(box.findData(toQString(id)));
}

void giveSeed(Properties& properties, std::span<const PropertySpec> specs) {
    for (const PropertySpec& spec : specs) {
        if (std::holds_alternative<SeedType>(spec.type)) {
            properties.try_emplace(spec.key, freshSeed());
        }
    }
}

FieldAdviser adviserOf(const Game& game, PropertyList list) {
    return [&aid = designAidOf(game), list](const PropertySpec& spec, const Properties& values) {
        return aid.adviseOn(list, spec.key, values);
    };
}

PropertyForm::PropertyForm(std::span<const PropertySpec> specs, FieldAdviser adviser) : m_adviser(std::move(adviser)) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    for (Phrase heading; const PropertySpec& spec : specs) {
        if (std::exchange(heading, spec.heading) != spec.heading) {
            form->addRow(makeLabel(translate(heading), "heading"));
        }
        const int first = form->rowCount();
        std::visit([&](const auto& type) { addField(*form, spec, type); }, spec.type);
        if (!spec.hint.source().empty()) {
            QLabel* hint = makeWrappedLabel(translate(spec.hint), "dim");
            hint->setFont(fontOf(11, QFont::Normal));
            form->addRow(hint);
        }
        m_rows.push_back({&spec, first, form->rowCount()});
    }
}

FieldAdvice PropertyForm::adviceOn(const PropertySpec& spec) const {
    return m_adviser ? m_adviser(spec, m_properties) : FieldAdvice();
}

void PropertyForm::setProperties(const Properties& properties) {
    m_properties = properties;
    refresh();
}

void PropertyForm::refresh() {
    for (const auto& refreshField : m_refreshers) {
        refreshField();
    }
    auto* form = static_cast<QFormLayout*>(layout());
    for (const Rows& rows : m_rows) {
        const bool isShown = !rows.isHidden && (adviceOn(*rows.spec).applies || m_properties.contains(rows.spec->key) ||
                                                isBeingEdited(rows));
        for (int row = rows.first; row < rows.end; ++row) {
            form->setRowVisible(row, isShown);
        }
    }
}

bool PropertyForm::isBeingEdited(const Rows& rows) const {
    const auto* field = findChild<QSpinBox*>(toQString(rows.spec->key));
    return field != nullptr && field->hasFocus();
}

void PropertyForm::showWires(const PropertySpec& spec, const QStringList& ends) {
    findChild<LinkField*>(toQString(spec.key))->setEnds(ends);
}

void PropertyForm::drawPictures(const Theme& theme) {
    for (WeightsField* field : findChildren<WeightsField*>()) {
        field->drawPictures(theme);
    }
    for (CountsField* field : findChildren<CountsField*>()) {
        field->drawPictures(theme);
    }
}

void PropertyForm::hideField(const std::string& key) {
    for (Rows& rows : m_rows) {
        rows.isHidden = rows.isHidden || rows.spec->key == key;
    }
    refresh();
}

void PropertyForm::change(const PropertySpec& spec, Value value, bool isDefault, const QString& field) {
    if (isDefault && !spec.required) {
        m_properties.erase(spec.key);
    } else {
        m_properties[spec.key] = std::move(value);
    }
    Q_EMIT edited(spec, Properties(m_properties), field);
}

void PropertyForm::addField(QFormLayout& form, const PropertySpec& spec, const NumberType& type) {
    QSpinBox* box = makeSpinBox(toQString(spec.key), type.min, type.max);
    if (adviceOn(spec).countsTicks) {
        QLabel* seconds = makeLabel({}, "dim");
        seconds->setObjectName(toQString(spec.key + ".seconds"));
        box->setSingleStep(ticksPerSecond / 4);
        box->setAccessibleName(translate(spec.label));
        box->setToolTip(tr("%1 ticks make a second").arg(ticksPerSecond));
        auto* field = new QWidget;
        makeRow({box, {seconds, 1}}, {field, QMargins()});
        form.addRow(translate(spec.label), field);
        m_refreshers.emplace_back([this, seconds, &spec, &type] {
            const double hundredths =
                std::round(100.0 * propertyOr(m_properties, spec.key, type.fallback) / ticksPerSecond);
            seconds->setText(tr("%1 s").arg(QLocale().toString(hundredths / 100)));
        });
    } else {
        form.addRow(translate(spec.label), box);
    }
    const auto fallback = [this, &spec, &type] { return adviceOn(spec).fallback.value_or(type.fallback); };
    connect(box, &QSpinBox::valueChanged, this,
            [this, &spec, fallback](int value) { change(spec, value, value == fallback(), toQString(spec.key)); });
    m_refreshers.emplace_back(
        [this, box, &spec, fallback] { showValue(*box, propertyOr(m_properties, spec.key, fallback())); });
}

void PropertyForm::addField(QFormLayout& form, const PropertySpec& spec, const KeywordType& type) {
    auto* box = new QComboBox;
    box->setObjectName(toQString(spec.key));
    box->setMaxVisibleItems(20);
    behaveInPanel(box);
    // If leaving the property out means the first keyword, that is listed only once.
    const bool firstIsUsual =
        !spec.required && !type.keywords.empty() && type.keywords.front().label == type.unsetLabel;
    if (!spec.required) {
        box->addItem(translate(type.unsetLabel), QString());
    }
    for (const Keyword& keyword : type.keywords | std::views::drop(firstIsUsual ? 1 : 0)) {
        box->addItem(translate(keyword.label), toQString(keyword.id));
        if (!keyword.hint.source().empty()) {
            box->setItemData(box->count() - 1, plainToolTip(translate(keyword.hint)), Qt::ToolTipRole);
        }
    }
    form.addRow(translate(spec.label), box);
    connect(box, &QComboBox::activated, this, [this, box, &spec] {
        const QString id = box->currentData().toString();
        change(spec, id.toStdString(), id.isEmpty());
    });
    m_refreshers.emplace_back([this, box, &spec] {
        box->setCurrentIndex(
            std::max(box->findData(toQString(propertyOr<std::string>(m_properties, spec.key, {}))), 0));
    });
}

void PropertyForm::addField(QFormLayout& form, const PropertySpec& spec, const WeightsType& type) {
    if (type.maxCount) {
        auto* counts = new CountsField(spec);
        form.addRow(counts);
        connect(counts, &CountsField::edited, this,
                [this, &spec, &type](const Weights& values, const QString& typedIn) {
                    change(spec, values, values == type.fallback, typedIn);
                });
        m_refreshers.emplace_back(
            [this, counts, &spec, &type] { counts->setCounts(propertyOr(m_properties, spec.key, type.fallback)); });
        return;
    }
    auto* field = new WeightsField(spec);
    form.addRow(field);
    connect(field, &WeightsField::edited, this, [this, &spec, &type](const Weights& weights, const QString& typedIn) {
        change(spec, weights, weights == type.fallback, typedIn);
    });
    m_refreshers.emplace_back(
        [this, field, &spec, &type] { field->setWeights(propertyOr(m_properties, spec.key, type.fallback)); });
}

void PropertyForm::addField(QFormLayout& form, const PropertySpec& spec, const IntervalType& type) {
    QSpinBox* min = makeSpinBox(toQString(spec.key + ".least"), type.bounds.min, type.bounds.max);
    QSpinBox* max = makeSpinBox(toQString(spec.key + ".most"), type.bounds.min, type.bounds.max);
    min->setAccessibleName(tr("%1, at least").arg(translate(spec.label)));
    max->setAccessibleName(tr("%1, at most").arg(translate(spec.label)));
    for (QSpinBox* box : {min, max}) {
        box->setFixedWidth(narrowBoxWidth);
        // Or the 1 of a 12 that is being typed would drag the other end down.
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, [this, min, max, &spec, &type](int value) {
            // The end that was moved pushes the other before it.
            const Interval interval{std::min(min->value(), value), std::max(max->value(), value)};
            showValue(*min, interval.min);
            showValue(*max, interval.max);
            change(spec, interval, interval == type.fallback, toQString(spec.key));
        });
    }
    auto* row = new QHBoxLayout;
    row->addWidget(min);
    row->addWidget(makeLabel(tr("to")));
    row->addWidget(max);
    row->addStretch();
    form.addRow(translate(spec.label), row);
    m_refreshers.emplace_back([this, min, max, &spec, &type] {
        const Interval interval = propertyOr(m_properties, spec.key, type.fallback);
        showValue(*min, interval.min);
        showValue(*max, interval.max);
    });
}

void PropertyForm::addField(QFormLayout& form, const PropertySpec& spec, const CharacterType& type) {
    KeywordType choices{.unsetLabel = type.unsetLabel};
    for (const char character : type.characters) {
        choices.keywords.push_back({{character}, Phrase::literal({character})});
    }
    addField(form, spec, choices);
}

void PropertyForm::addField(QFormLayout& form, const PropertySpec& spec, const FlagType& type) {
    auto* box = makeFieldCheckBox(spec.key, spec.label);
    form.addRow(box);
    connect(box, &QCheckBox::clicked, this,
            [this, &spec, &type](bool isOn) { change(spec, isOn ? 1 : 0, isOn == (type.fallback != 0)); });
    m_refreshers.emplace_back(
        [this, box, &spec, &type] { box->setChecked(propertyOr(m_properties, spec.key, type.fallback) != 0); });
}

void PropertyForm::addField(QFormLayout& form, const PropertySpec& spec, const LinkType& /*type*/) {
    auto* field = new LinkField(toQString(spec.key), translate(spec.label));
    form.addRow(field);
    connect(field, &LinkField::drawRequested, this, [this, &spec] { Q_EMIT drawRequested(spec); });
    connect(field, &LinkField::cutRequested, this, [this, &spec](int index) { Q_EMIT cutRequested(spec, index); });
}

void PropertyForm::addField(QFormLayout& form, const PropertySpec& spec, const KeywordListType& type) {
    constexpr int columns = 3;
    auto* field = new QWidget;
    auto* grid = new QGridLayout(field);
    grid->setContentsMargins({});
    grid->addWidget(makeLabel(translate(spec.label)), 0, 0, 1, columns);
    for (int column = 0; column < columns; ++column) {
        grid->setColumnStretch(column, 1);
    }
    for (int place = columns; const Keyword& keyword : type.keywords) {
        auto* box = makeFieldCheckBox(spec.key + '.' + keyword.id, keyword.label);
        box->setToolTip(plainToolTip(translate(keyword.hint)));
        grid->addWidget(box, place / columns, place % columns, Qt::AlignLeft);
        ++place;
        connect(box, &QCheckBox::clicked, this, [this, &spec, &keyword](bool isOn) {
            KeywordList list = propertyOr(m_properties, spec.key, KeywordList());
            std::erase(list, keyword.id);
            if (isOn) {
                list.push_back(keyword.id);
            }
            change(spec, list, list.empty());
        });
        m_refreshers.emplace_back([this, box, &spec, &keyword] {
            box->setChecked(std::ranges::count(propertyOr(m_properties, spec.key, KeywordList()), keyword.id) > 0);
        });
    }
    form.addRow(field);
}

void PropertyForm::addField(QFormLayout& form, const PropertySpec& spec, const TextType& type) {
    constexpr int maxLineLength = 80;
    const auto stored = [this, &spec] { return toQString(propertyOr<std::string>(m_properties, spec.key, {})); };
    const auto store = [this, &spec, &type](const QString& text) {
        const std::u32string letters = text.toStdU32String().substr(0, type.maxLength);
        change(spec, QString::fromStdU32String(letters).toStdString(), letters.empty(), toQString(spec.key));
    };
    if (type.maxLength <= maxLineLength) {
        auto* line = new QLineEdit;
        line->setObjectName(toQString(spec.key));
        behaveInPanel(line);
        form.addRow(translate(spec.label), line);
        connect(line, &QLineEdit::textEdited, this, store);
        m_refreshers.emplace_back([line, stored] {
            if (line->text() != stored()) {
                line->setText(stored());
            }
        });
        return;
    }
    auto* page = new QPlainTextEdit;
    page->setObjectName(toQString(spec.key));
    page->setAccessibleName(translate(spec.label));
    page->setPlaceholderText(tr("%1 (up to %2 characters)").arg(translate(spec.label)).arg(type.maxLength));
    page->setTabChangesFocus(true);
    page->setFixedHeight(84);
    behaveInPanel(page);
    form.addRow(page);
    connect(page, &QPlainTextEdit::textChanged, this, [page, store] { store(page->toPlainText()); });
    m_refreshers.emplace_back([page, stored] {
        if (page->toPlainText() != stored()) {
            const QSignalBlocker blocker(page);
            page->setPlainText(stored());
            page->moveCursor(QTextCursor::End);
        }
    });
}

void PropertyForm::addField(QFormLayout& form, const PropertySpec& spec, const MonsterType& type) {
    auto* box = new QComboBox;
    box->setObjectName(toQString(spec.key));
    box->setMinimumContentsLength(8);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    behaveInPanel(box);
    form.addRow(translate(spec.label), box);
    connect(box, &QComboBox::activated, this, [this, box, &spec, &type] {
        const std::string id = box->currentData().toString().toStdString();
        change(spec, id, id == type.fallback);
    });
    m_refreshers.emplace_back([this, box, &spec, &type] {
        showKeywords(*box, m_monsters, propertyOr(m_properties, spec.key, type.fallback));
    });
}

void PropertyForm::addField(QFormLayout& form, const PropertySpec& spec, const ColourType& /*type*/) {
    auto* field = new ColourField(toQString(spec.key), translate(spec.label), tr("None"));
    form.addRow(translate(spec.label), field);
    connect(field, &ColourField::chosen, this,
            [this, &spec](const QColor& chosen) { change(spec, chosen.name().toStdString(), !chosen.isValid()); });
    m_refreshers.emplace_back([this, field, &spec] {
        const std::optional<int> rgb = colourProperty(m_properties, spec.key);
        field->showColour(rgb ? QColor::fromRgb(*rgb) : QColor(), colour::accent);
    });
}

void PropertyForm::addField(QFormLayout& form, const PropertySpec& spec, const SeedType& /*type*/) {
    auto* line = new QLineEdit;
    line->setObjectName(toQString(spec.key));
    line->setAccessibleName(translate(spec.label));
    line->setPlaceholderText(tr("None"));
    line->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,20}"), line));
    behaveInPanel(line);
    QPushButton* roll = makeButton(
        toQString(spec.key + ".new"), tr("New"), [this, &spec] { change(spec, freshSeed(), false); }, "small");
    auto* field = new QWidget;
    makeRow({makeLabel(translate(spec.label)), {line, 1}, roll}, {field, QMargins()});
    form.addRow(field);
    connect(line, &QLineEdit::textEdited, this, [this, &spec](const QString& text) {
        if (const Result<Value> seed = valueOfText(text, spec); seed || text.isEmpty()) {
            change(spec, seed.value_or(0), !seed, toQString(spec.key));
        } else {
            // The number is too large, so the field goes back to the last one.
            refresh();
        }
    });
    m_refreshers.emplace_back([this, line, &spec] {
        const std::optional<Seed> seed = seedProperty(m_properties, spec.key);
        if (const QString text = seed ? QString::number(*seed) : QString(); line->text() != text) {
            line->setText(text);
        }
    });
}

void PropertyForm::addField(QFormLayout& form, const PropertySpec& spec, const AreaType& /*type*/) {
    QLabel* where = makeWrappedLabel();
    QPushButton* draw =
        makeButton(toQString(spec.key + ".draw"), tr("Draw…"), [this, &spec] { Q_EMIT drawRequested(spec); }, "small");
    const auto removeArea = [this, draw, &spec] {
        draw->setFocus();
        change(spec, Area(), true);
    };
    QPushButton* clear = makeButton(toQString(spec.key + ".clear"), {}, removeArea, "small");
    draw->setIcon(icon("zone"));
    clear->setIcon(icon("close"));
    clear->setToolTip(tr("Anywhere in the level"));
    clear->setAccessibleName(clear->toolTip());
    auto* field = new QWidget;
    makeRow({{where, 1}, clear, draw}, {field, QMargins()});
    form.addRow(field);
    m_refreshers.emplace_back([this, where, clear, &spec] {
        const Area* area = findProperty<Area>(m_properties, spec.key);
        const QString label = translate(spec.label);
        where->setText(area != nullptr ? tr("%1: %2 × %3").arg(label).arg(area->size.width).arg(area->size.height)
                                       : tr("%1: anywhere").arg(label));
        clear->setVisible(area != nullptr);
    });
}

} // namespace gridfire
