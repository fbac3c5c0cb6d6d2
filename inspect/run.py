"""For `unchain run --gdb`: at a crash, go up to the game's own line; and leave when the game does."""

import os

import gdb

OURS = tuple("@PROJECT_SOURCE_DIR@/" + folder for folder in (@folders@,))
SYSTEM = ("/usr/include/", "/include/unchain/", "/libsanitizer/")


def is_games(frame: gdb.Frame) -> bool:
    source = frame.find_sal().symtab
    if source is None or gdb.solib_name(frame.pc()):
        return False
    path = os.path.normpath(source.fullname())
    return not path.startswith(OURS) and not any(part in path for part in SYSTEM)


def on_stop(event: gdb.StopEvent) -> None:
    newest = frame = gdb.newest_frame()
    while isinstance(event, gdb.SignalEvent) and frame and not is_games(frame):
        frame = frame.older()
    if frame and frame != newest:
        frame.select()
        gdb.execute("frame")


def on_exit(event: gdb.ExitedEvent) -> None:
    if hasattr(event, "exit_code"):
        gdb.post_event(lambda: gdb.execute(f"quit {event.exit_code}"))


gdb.events.stop.connect(on_stop)
gdb.events.exited.connect(on_exit)
