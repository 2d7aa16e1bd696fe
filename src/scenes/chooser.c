#include "scenes/chooser.h"

#include "scenes/shell.h"
#include "ui/overlay.h"

static bool is_browsing(const Shell *shell)
{
    return shell->ui.sheet.self == &shell->chooser.browser;
}

static void answer(Shell *shell, const char *path)
{
    Chooser *chooser = &shell->chooser;
    const FileQuestion question = chooser->question;
    if (is_browsing(shell))
        overlay_close(&shell->ui);
    dialog_close(chooser->dialog);
    browser_close(&chooser->browser);
    chooser->dialog = NULL;
    chooser->question.answer = NULL;
    if (path)
        chooser->folder = path_parent(path);
    if (question.answer)
        question.answer(question.context, path);
}

static Path first_folder(const Shell *shell)
{
    Path folder = shell->chooser.folder;
    if (folder.text[0] == '\0' && shell->recents.count > 0)
        folder = path_parent(shell->recents.paths[0].text);
    if (file_info(folder.text).kind != FILE_FOLDER)
        folder = path_resolve(NULL, ".");
    return folder;
}

static void browse(Shell *shell)
{
    Chooser *chooser = &shell->chooser;
    browser_open(&chooser->browser, &shell->ui, chooser->question.title, first_folder(shell).text,
                 chooser->question.suggested_name.text);
}

void chooser_ask(Shell *shell, FileQuestion question)
{
    chooser_cancel(shell);
    const char *name = question.suggested_name.text;
    const Path folder = first_folder(shell);
    const Path start = name[0] != '\0' ? path_join(folder.text, name) : folder;
    const DialogRequest request = {name[0] != '\0', question.title, start.text};
    shell->chooser.question = question;
    shell->chooser.dialog = shell->wake ? dialog_open(&request, shell->wake, NULL) : NULL;
    if (!shell->chooser.dialog)
        browse(shell);
}

static void poll_dialog(Shell *shell)
{
    Path path;
    const DialogState state = dialog_poll(shell->chooser.dialog, &path);
    if (state == DIALOG_FAILED) {
        dialog_close(shell->chooser.dialog);
        shell->chooser.dialog = NULL;
        browse(shell);
    } else if (state == DIALOG_CANCELLED) {
        answer(shell, NULL);
    } else if (state == DIALOG_CHOSEN) {
        /* An added extension must not lead to a file that the user was not asked about. */
        const Path longer =
            browser_with_extension(path.text, shell->chooser.question.suggested_name.text);
        answer(shell, file_info(longer.text).kind == FILE_MISSING ? longer.text : path.text);
    }
}

void chooser_poll(Shell *shell)
{
    const Path chosen = shell->chooser.browser.chosen;
    if (shell->chooser.dialog)
        poll_dialog(shell);
    else if (chosen.text[0] != '\0')
        answer(shell, chosen.text);
    else if (shell->chooser.question.answer && !is_browsing(shell))
        answer(shell, NULL);
}

void chooser_cancel(Shell *shell)
{
    answer(shell, NULL);
}
