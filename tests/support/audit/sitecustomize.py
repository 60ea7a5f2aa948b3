"""Logs what a build must never do. Python runs this file at the start of any process that has it on its path."""

import os
import sys

_READS = ("open", "os.listdir", "os.scandir")
_NETWORK = ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto")
_EVENTS = frozenset((*_READS, *_NETWORK, "subprocess.Popen"))


def _deed(event, arguments, private):
    if event in _NETWORK:
        return "network"
    if event == "subprocess.Popen":
        return "ghostscript" if str(arguments[0]).startswith("gs") else None
    if isinstance(arguments[0], str | bytes | os.PathLike):
        real = os.path.realpath(os.fsdecode(arguments[0]))
        return f"read {real[len(private) + 1 :]}" if (real + os.sep).startswith(private + os.sep) else None
    return None


def _hook(event, arguments):
    private = os.environ.get("AUDITED_FOLDER") if event in _EVENTS else None
    if private and (deed := _deed(event, arguments, private)):
        with open(f"{private}.log", "a", encoding="utf-8") as log:  # noqa: PTH123 (nothing is imported early)
            print(deed, file=log)


sys.addaudithook(_hook)
