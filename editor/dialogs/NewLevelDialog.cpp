#include "editor/dialogs/NewLevelDialog.h"

#include "editor/help/Author.h"
#include "editor/panels/PropertyForm.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

#include <QButtonGroup>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QRandomGenerator>
#include <QSpinBox>

namespace gridfire {
namespace {

constexpr QSize pictureSize{380, 330};
constexpr int maxRandomSeed = 100'000;

class NewLevelForm final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(NewLevelForm)

public:
    NewLevelForm(const Game& game, const QString& freeName)
        : m_game(game), m_name(new QLineEdit(freeName)), m_templates(new QListWidget),
          m_columns(makeSpinBox("columns", schema().minSize.width, schema().maxSize.width)),
          m_rows(makeSpinBox("rows", schema().minSize.height, schema().maxSize.height)),
          m_seed(makeSpinBox("seed", 0, std::numeric_limits<int>::max())), m_recipe(new QWidget),
          m_picture(makeWrappedLabel({}, "alert")), m_mission(designAidOf(game).firstMission()) {
        m_name->setObjectName("name");
        m_name->selectAll();
        m_templates->setObjectName("templates");
        m_templates->setAccessibleName(tr("Templates"));
        m_templates->setProperty("role", "roomy");
        m_templates->ensurePolished();
        m_templates->setFixedWidth(160);
        m_templates->addItem(schema().hasFixedBoard() ? tr("Empty board") : tr("Empty room"));
        if (m_mission) {
            m_templates->addItem(tr("Mission"));
            giveSeed(m_mission->options, schema().options);
        }
        m_picture->setObjectName("picture");
        m_picture->setFixedSize(pictureSize);
        m_picture->setAlignment(Qt::AlignCenter);

        auto* fields = new QFormLayout;
        m_name->setMinimumWidth(20 * fontMetrics().averageCharWidth());
        fields->addRow(tr("Name"), m_name);
        fields->addRow(tr("Columns"), m_columns);
        fields->addRow(tr("Rows"), m_rows);
        for (QSpinBox* box : {m_columns, m_rows}) {
            fields->setRowVisible(box, !schema().hasFixedBoard());
        }
        fields->addRow(m_recipe);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(14);
        row->addWidget(m_templates);
        row->addLayout(fields, 1);
        row->addWidget(m_picture);
        if (game.generator() != nullptr) {
            addGenerator(*game.generator());
        }
        for (const QSpinBox* box : {m_columns, m_rows, m_seed}) {
            connect(box, &QSpinBox::valueChanged, this, [this] { showLevel(); });
        }
        connect(m_templates, &QListWidget::currentRowChanged, this, [this] { takeTemplate(); });
        m_templates->setCurrentRow(0);
        setFocusProxy(m_name);
    }

    QString name() const { return m_name->text().trimmed(); }

    Result<Level> level() const {
        const Size size{m_columns->value(), m_rows->value()};
        Result<Level> made = chosenTemplate() == nullptr
                                 ? (isMissionChosen() ? *m_mission : blankLevel(m_game, {}, size))
                                 : m_game.generator()->generate({size, m_settings, static_cast<Seed>(m_seed->value())});
        if (made) {
            made->name = name().toStdString();
            made->author = authorName().toStdString();
        }
        return made;
    }

private:
    const Schema& schema() const { return m_game.info().schema; }

    bool isMissionChosen() const { return m_mission && m_templates->currentRow() == 1; }

    const LevelTemplate* chosenTemplate() const {
        const int index = m_templates->currentRow() - (m_mission ? 2 : 1);
        return index >= 0 ? &m_game.generator()->templates()[index] : nullptr;
    }

    void addGenerator(const Generator& generator) {
        for (const LevelTemplate& each : generator.templates()) {
            m_templates->addItem(translate(each.label));
        }
        m_form = new PropertyForm(generator.settings());
        connect(m_form, &PropertyForm::edited, this, [this](const PropertySpec& /*spec*/, const Properties& settings) {
            m_settings = settings;
            showLevel();
        });
        const auto roll = [this] { m_seed->setValue(QRandomGenerator::global()->bounded(maxRandomSeed)); };
        roll();
        QPushButton* another = makeButton("scatter", tr("Another"), roll);
        another->setAutoDefault(false);
        auto* seed = new QHBoxLayout;
        seed->addWidget(m_seed);
        seed->addWidget(another, 1);
        static_cast<QFormLayout*>(m_form->layout())->addRow(tr("Seed"), seed);
        auto* column = new QVBoxLayout(m_recipe);
        column->setContentsMargins(0, 8, 0, 0);
        column->addWidget(m_form);
    }

    void takeTemplate() {
        const LevelTemplate* chosen = chosenTemplate();
        const Size plainSize = isMissionChosen() ? m_mission->terrain.size() : schema().usualSize;
        const Size size = chosen != nullptr ? chosen->size : plainSize;
        m_columns->setEnabled(!isMissionChosen());
        m_rows->setEnabled(!isMissionChosen());
        showValue(*m_columns, size.width);
        showValue(*m_rows, size.height);
        m_recipe->setEnabled(chosen != nullptr);
        m_settings = chosen != nullptr ? chosen->settings : Properties();
        if (m_form != nullptr) {
            m_form->setProperties(m_settings);
        }
        showLevel();
    }

    void showLevel() {
        if (const Result<Level> made = level()) {
            m_picture->setPixmap(thumbnailOf(*made, m_game, pictureSize, devicePixelRatio()));
        } else {
            m_picture->setText(translateSentence(made.error()));
        }
    }

    const Game& m_game;
    QLineEdit* m_name;
    QListWidget* m_templates;
    QSpinBox* m_columns;
    QSpinBox* m_rows;
    QSpinBox* m_seed;
    QWidget* m_recipe;
    PropertyForm* m_form = nullptr;
    Properties m_settings;
    QLabel* m_picture;
    std::optional<Level> m_mission;
};

/// A row of buttons for the games, over the form for the chosen one.
class NewLevelPage final : public QWidget {
public:
    NewLevelPage(const Catalog& catalog, const Game& first, const QString& freeName)
        : m_form(new NewLevelForm(first, freeName)) {
        auto* buttons = new QHBoxLayout;
        auto* group = new QButtonGroup(this);
        for (const Game* game : catalog.games()) {
            QPushButton* button =
                makeButton("game." + toQString(game->info().id), translate(game->info().title), [] {});
            button->setCheckable(true);
            button->setChecked(game == &first);
            button->setAutoDefault(false);
            connect(button, &QPushButton::toggled, this, [this, game](bool isChosen) {
                if (isChosen) {
                    showGame(*game);
                }
            });
            group->addButton(button);
            buttons->addWidget(button);
        }
        makeColumn({buttons, {m_form, 1}}, {this, QMargins(), 12});
    }

    NewLevelForm& form() const { return *m_form; }

private:
    void showGame(const Game& game) {
        auto* form = new NewLevelForm(game, m_form->name());
        delete layout()->replaceWidget(m_form, form);
        delete std::exchange(m_form, form);
        // A widget that is added later comes last in the order of the Tab key, behind the dialog's buttons.
        QWidget* previous = findChild<QButtonGroup*>()->buttons().back();
        for (QWidget* field : form->findChildren<QWidget*>()) {
            if ((field->focusPolicy() & Qt::TabFocus) != 0 && field->focusProxy() == nullptr) {
                setTabOrder(std::exchange(previous, field), field);
            }
        }
    }

    NewLevelForm* m_form;
};

void openNewLevelForm(QWidget* parent, const Game& game, const Library& library, const QString& packPath,
                      const std::function<void(Level)>& onCreate) {
    auto* page = new NewLevelPage(library.catalog(), game, library.freeName(NewLevelForm::tr("My level"), packPath));
    const auto create = [&library, page, packPath, onCreate]() -> Result<> {
        if (Result<> free = library.checkNameIsFree(page->form().name(), {}, packPath); !free) {
            return free;
        }
        Result<Level> level = page->form().level();
        if (!level) {
            return failure(level.error());
        }
        onCreate(std::move(*level));
        return {};
    };
    auto* dialog =
        new FormDialog(parent, NewLevelForm::tr("New level"), makeColumn({page}), NewLevelForm::tr("Create"), create);
    page->form().setFocus();
    dialog->open();
}

} // namespace

void askNewLevel(QWidget* parent, const Game& game, const Library& library, const std::function<void(Level)>& onCreate,
                 const QString& packPath) {
    withAuthorName(
        parent, [=, &game, &library](const QString&) { openNewLevelForm(parent, game, library, packPath, onCreate); });
}

} // namespace gridfire
