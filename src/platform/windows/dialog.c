/* The common file dialog, run on the thread that waits for it. */
#include "platform/os.h"
#include "platform/windows/wide.h"

#include <commdlg.h>
#include <objbase.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { DISMISS_PAUSE_MS = 10 };

struct OsDialog {
    bool saving;
    HWND owner;
    Wide title, folder, file;
    atomic_ulong thread; /* 0 unless a thread is showing the dialog */
    atomic_bool dismissed;
};

OsDialog *os_dialog_show(const DialogRequest *request)
{
    OsDialog *dialog = calloc(1, sizeof *dialog);
    if (!dialog)
        return NULL;
    dialog->saving = request->saving;
    dialog->owner = GetActiveWindow();
    dialog->title = wide_of(request->title);
    dialog->folder = wide_of(request->saving ? path_parent(request->start).text : request->start);
    dialog->file = wide_of(request->saving ? path_name(request->start) : "");
    return dialog;
}

static DialogState ask(OsDialog *dialog)
{
    /* A name typed without an extension gets the suggested one, since Windows goes by it. */
    const Wide suggested = dialog->file;
    const wchar_t *dot = wcsrchr(suggested.text, L'.');
    OPENFILENAMEW form = {
        .lStructSize = sizeof form,
        .hwndOwner = dialog->owner,
        .lpstrFilter = L"All files\0*.*\0",
        .lpstrFile = dialog->file.text,
        .nMaxFile = COUNT_OF(dialog->file.text),
        .lpstrInitialDir = dialog->folder.text,
        .lpstrTitle = dialog->title.text,
        .lpstrDefExt = dot ? dot + 1 : NULL,
        .Flags = OFN_EXPLORER | OFN_NOCHANGEDIR | OFN_HIDEREADONLY | OFN_PATHMUSTEXIST |
                 (dialog->saving ? OFN_OVERWRITEPROMPT : OFN_FILEMUSTEXIST),
    };
    if (dialog->saving ? GetSaveFileNameW(&form) : GetOpenFileNameW(&form))
        return DIALOG_CHOSEN;
    return CommDlgExtendedError() == 0 ? DIALOG_CANCELLED : DIALOG_FAILED;
}

DialogState os_dialog_wait(OsDialog *dialog, Path *chosen)
{
    const HRESULT com = CoInitializeEx(NULL, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    atomic_store(&dialog->thread, GetCurrentThreadId());
    const DialogState state = atomic_load(&dialog->dismissed) ? DIALOG_CANCELLED : ask(dialog);
    atomic_store(&dialog->thread, 0);
    if (SUCCEEDED(com))
        CoUninitialize();
    *chosen = wide_to_path(dialog->file.text);
    return state == DIALOG_CHOSEN && !chosen->text[0] ? DIALOG_FAILED : state;
}

/* No is for the question about overwriting, which has no Cancel. */
static BOOL CALLBACK decline(HWND window, LPARAM unused)
{
    (void)unused;
    if (IsWindowVisible(window) && IsWindowEnabled(window)) {
        PostMessageW(window, WM_COMMAND, IDNO, 0);
        PostMessageW(window, WM_CLOSE, 0, 0);
    }
    return TRUE;
}

/* Keeps asking, because the dialog may not have appeared yet. */
void os_dialog_dismiss(OsDialog *dialog)
{
    atomic_store(&dialog->dismissed, true);
    for (DWORD thread; (thread = atomic_load(&dialog->thread)) != 0; Sleep(DISMISS_PAUSE_MS)) {
        EnumThreadWindows(thread, decline, 0);
        /* On its way out, the dialog waits for its owner to answer messages. */
        MSG message;
        PeekMessageW(&message, NULL, 0, 0, PM_NOREMOVE | PM_QS_SENDMESSAGE);
    }
}

void os_dialog_free(OsDialog *dialog)
{
    free(dialog);
}
