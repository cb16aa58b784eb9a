#include "ui/shell/view_menu.h"

#include "core/levels/drafts.h"
#include "ui/widgets/parts.h"

#include <QActionGroup>

namespace snakelab {

ViewMenu::ViewMenu(QWidget* window, const ActiveSession& session, Workspaces& workspaces,
                   Preferences& preferences, Notices& notices, QMenu& menu)
    : QObject(window)
{
    auto* arrangements = new QActionGroup(this);
    const auto addWorkspace = [&](const char* name, const QString& text, Qt::Key key,
                                  Workspace workspace) {
        QAction* action =
            makeToggle(window, name, text, {Qt::CTRL | key},
                       [&workspaces, workspace](bool) { workspaces.setCurrent(workspace); });
        const auto check = [&workspaces, action, workspace] {
            action->setChecked(workspaces.current() == workspace);
        };
        connect(&workspaces, &Workspaces::changed, action, check);
        check();
        workspaceActions << arrangements->addAction(action);
    };
    addWorkspace("playWorkspace", tr("&Play"), Qt::Key_1, Workspace::Play);
    addWorkspace("puzzlesWorkspace", tr("Pu&zzles"), Qt::Key_5, Workspace::Puzzles);
    addWorkspace("reviewWorkspace", tr("&Review"), Qt::Key_2, Workspace::Review);
    addWorkspace("debugWorkspace", tr("&Debug"), Qt::Key_3, Workspace::Debug);
    addWorkspace("workbenchWorkspace", tr("&Workbench"), Qt::Key_4, Workspace::Workbench);
    addWorkspace("levelWorkspace", tr("Level &Editor"), Qt::Key_6, Workspace::Level);
    const auto offerEditor = [&session, editor = workspaceActions.back()] {
        editor->setVisible(isDraft(session->replay()));
    };
    connect(&session, &ActiveSession::historyChanged, this, offerEditor);
    offerEditor();
    menu.addActions(workspaceActions);
    menu.addSeparator();

    auto* themes = new QActionGroup(this);
    const auto addTheme = [&](const char* name, const QString& text,
                              std::optional<ThemeName> theme) {
        themes
            ->addAction(makeToggle(window, name, text, {},
                                   [&preferences, theme](bool) { preferences.chooseTheme(theme); }))
            ->setChecked(preferences.chosenTheme() == theme);
    };
    addTheme("systemTheme", tr("Follow the &System"), std::nullopt);
    addTheme("darkTheme", tr("&Dark"), ThemeName::Dark);
    addTheme("lightTheme", tr("&Light"), ThemeName::Light);
    addTheme("lcdTheme", tr("L&CD"), ThemeName::Lcd);
    menu.addMenu(tr("&Theme"))->addActions(themes->actions());

    auto* languages = new QActionGroup(this);
    const auto addLanguage = [&](const QString& text, const QString& code) {
        const auto choose = [&preferences, &notices, code](bool) {
            preferences.setLanguage(code);
            notices.note(tr("The language changes when Snakelab is next started."));
        };
        languages->addAction(makeToggle(window, qPrintable(code + "Language"), text, {}, choose))
            ->setChecked(preferences.language() == code || code == u"system");
    };
    addLanguage(tr("Follow the &System"), "system");
    for (const auto& [code, name] : languageNames) {
        addLanguage(QLatin1String(code) == u"en" ? QString(name)
                                                 : tr("%1 (model-translated)").arg(name),
                    code);
    }
    menu.addMenu(tr("L&anguage"))->addActions(languages->actions());

    QAction* stillness =
        makeToggle(window, "reduceMotion", tr("Reduce &Motion"), {},
                   [&preferences](bool reduces) { preferences.setReducesMotion(reduces); });
    stillness->setChecked(preferences.reducesMotion());
    QAction* coordinates =
        makeToggle(window, "coordinates", tr("&Coordinates"), {Qt::CTRL | Qt::Key_K},
                   [&preferences](bool shows) { preferences.setShowsCoordinates(shows); });
    QAction* pad = makeToggle(window, "showPad", tr("D&irection Pad"), {},
                              [&preferences](bool shows) { preferences.setShowsPad(shows); });
    coordinates->setChecked(preferences.showsCoordinates());
    pad->setChecked(preferences.showsPad());
    menu.addActions({stillness, coordinates, pad,
                     makeAction(window, "fullScreen", tr("&Full Screen"), {Qt::Key_F11}, [window] {
                         window->setWindowState(window->windowState() ^ Qt::WindowFullScreen);
                     })});
}

} // namespace snakelab
