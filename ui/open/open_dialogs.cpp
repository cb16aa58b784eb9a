#include "ui/open/open_dialogs.h"

#include "core/net/game_download.h"
#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/widgets/detail_delegate.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/parts.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QSpinBox>

namespace snakelab {

namespace {

class OpenDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(snakelab::OpenDialog)

public:
    OpenDialog(QWidget* parent, const QString& title, const QString& question)
        : QDialog(parent), column(columnIn(this, 14, 10))
    {
        setWindowTitle(title);
        setMinimumWidth(460);
        column->addWidget(wrappedLabel(question));
    }

    QPushButton* finish(const std::function<void()>& accepted)
    {
        connect(this, &QDialog::accepted, parentWidget(), accepted);
        QPushButton* button = addButtons(this, tr("Open"));
        present(this);
        return button;
    }

    QBoxLayout* const column;
};

} // namespace

void askBoardSize(QWidget* parent, const QString& title, const std::function<void(BoardSize)>& then)
{
    auto* dialog = new OpenDialog(
        parent, OpenDialog::tr("Board Size"),
        OpenDialog::tr("%1 does not state the size of its board. What was it?").arg(title));
    const std::array sides{named(new QSpinBox, "width", OpenDialog::tr("Width")),
                           named(new QSpinBox, "height", OpenDialog::tr("Height"))};
    for (QSpinBox* side : sides) {
        side->setRange(1, Grid::maxSide);
        side->setValue(Grid().width);
    }
    dialog->column->addLayout(rowOf({sides[0], plainLabel("×"), sides[1], nullptr}));
    dialog->finish([sides, then] { then({sides[0]->value(), sides[1]->value()}); });
}

void askWhichGame(QWidget* parent, const Preferences& preferences,
                  const std::shared_ptr<const Games>& games, const std::function<void(int)>& then)
{
    auto* dialog = new OpenDialog(parent, OpenDialog::tr("Choose a Game"),
                                  OpenDialog::tr("This file holds %n game(s).", nullptr,
                                                 static_cast<int>(games->all.size())));
    auto* model = new ListModel(dialog, [games](int row, int role) -> QVariant {
        if (row >= std::ssize(games->all)) {
            return {};
        }
        const Replay& replay = games->all[row];
        QStringList names;
        for (const SnakeId id : replay.info.players.ids()) {
            names << toQString(replay.nameOf(id));
        }
        const QStringList facts{
            translated(modeTitle(replay.rules().mode, replay.info.players.count())),
            OpenDialog::tr("turns %1 to %2")
                .arg(replay.line().firstTurn())
                .arg(replay.line().lastTurn()),
            translated(describeOutcome(replay))};
        if (role == Qt::DisplayRole) {
            return QVariant(QString::number(row + 1) + ". " + names.join(", "));
        }
        return role == DetailDelegate::DetailRole ? facts.join("  ·  ") : QVariant();
    });
    model->update(static_cast<int>(games->all.size()));
    auto* list = named(new QListView, "gamesInFile", OpenDialog::tr("Games"));
    list->setModel(model);
    list->setUniformItemSizes(true);
    list->setCurrentIndex(model->index(0));
    new DetailDelegate(preferences, list);
    dialog->column->addWidget(list);
    QObject::connect(list, &QListView::doubleClicked, dialog, &QDialog::accept);
    dialog->finish([list, then] { then(list->currentIndex().row()); });
}

void askLink(QWidget* parent, Preferences& preferences,
             const std::function<void(const QString&)>& then)
{
    auto* dialog = new OpenDialog(
        parent, OpenDialog::tr("Open a Link"),
        OpenDialog::tr(
            "Paste a link to a Battlesnake game, or its id. Only the id is used: the game comes from the server below."));
    auto* link = named(new QLineEdit, "link");
    auto* server = named(new QLineEdit(preferences.gameServer().toString()), "server");
    server->setPlaceholderText(OpenDialog::tr("Battlesnake’s own"));
    auto* form = new QFormLayout;
    form->addRow(OpenDialog::tr("Link or id"), link);
    form->addRow(OpenDialog::tr("Server"), server);
    dialog->column->addLayout(form);
    QPushButton* open = dialog->finish([&preferences, link, server, then] {
        if (server->text() != preferences.gameServer().toString()) {
            preferences.setGameServer(server->text());
        }
        then(link->text());
    });
    open->setEnabled(false);
    QObject::connect(link, &QLineEdit::textChanged, open,
                     [open](const QString& text) { open->setEnabled(gameIdIn(text).has_value()); });
}

} // namespace snakelab
