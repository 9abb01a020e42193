/* The Windows programs that scripts/check-windows needs, chosen by the first argument. */
#include <process.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

/* The child keeps this file open for writing, so it can be removed only when the child has ended. */
static const char LOCK[] = "child.lock";

static int has_child(void) { return GetFileAttributesA(LOCK) != INVALID_FILE_ATTRIBUTES; }

static int child_has_ended(void) {
    for (int tries = 0; tries < 100; tries++, Sleep(50))
        if (DeleteFileA(LOCK)) return 1;
    return 0;
}

static BOOL WINAPI survive(DWORD event) { return TRUE; }

int main(int argc, char **argv) {
    if (!strcmp(argv[1], "child")) {
        CreateFileA(LOCK, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, 0, NULL);
    } else if (!strcmp(argv[1], "hang")) {
        _spawnl(_P_NOWAIT, argv[0], "helper", "child", NULL);
    } else if (!strcmp(argv[1], "crash")) {
        getchar();
        return *(volatile int *)0;
    } else if (!strcmp(argv[1], "deaf")) {
        return puts("0") < 0;
    } else if (!strcmp(argv[1], "ended")) {
        return !child_has_ended();
    } else if (!strcmp(argv[1], "interrupt")) {
        /* Runs the rest of the arguments, and presses Ctrl-C once the child has started. */
        FreeConsole();
        AllocConsole();
        SetConsoleCtrlHandler(NULL, FALSE);
        SetConsoleCtrlHandler(survive, TRUE);
        HANDLE run = (HANDLE)_spawnv(_P_NOWAIT, argv[2], (const char *const *)argv + 2);
        for (int tries = 0; tries < 1200 && !has_child(); tries++) Sleep(50);
        GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
        DWORD status = 0;
        WaitForSingleObject(run, 60000);
        GetExitCodeProcess(run, &status);
        return status != CONTROL_C_EXIT;
    }
    /* These two outlast Ctrl-C, so only their job can end them. */
    SetConsoleCtrlHandler(survive, TRUE);
    Sleep(600000);
}
