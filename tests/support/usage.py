"""Holds a command that the manual shows against the real one, without running it."""

import re
import shlex
from functools import cache

import typer

from rulepress.cli.app import app
from support.manual import ROOT

FLAG = re.compile(r"--[a-z][a-z-]*")


@cache
def commands():
    """Each command by its words, such as `character new`."""
    found, pending = [], [("", typer.main.get_command(app))]
    while pending:
        name, command = pending.pop()
        inner = getattr(command, "commands", ())
        pending += [(f"{name} {each}".strip(), command.get_command(None, each)) for each in inner]
        if not inner:
            found.append((name, command))
    return found


def flags(command):
    return {flag for each in command.params for flag in each.opts if FLAG.fullmatch(flag)}


def named(line):
    """The command that a line starts with, and the rest of the line."""
    for name, command in commands():
        if found := re.match(rf"rulepress {name}(?:\s|$)", line):
            return command, line[found.end() :]
    raise AssertionError(f"there is no such command: {line}")


def require_usage(usage):
    command, rest = named(usage)
    assert set(FLAG.findall(rest)) == flags(command), usage


def parse(line):
    match shlex.split(line.replace(".venv/bin/", ""), comments=True):
        case ["rulepress", *words]:
            command, rest = named(shlex.join(["rulepress", *words[: [*words, ">"].index(">")]]))
            try:
                command.make_context("rulepress", shlex.split(rest))
            except Exception as error:
                raise AssertionError(f"{line}: {error}") from error
        case ["make", *targets]:
            known = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(encoding="utf-8"), re.MULTILINE)
            assert set(targets) <= set(known), line
        case ["python", "-m", module, *_]:
            program = ROOT.joinpath(*module.split("."), "__main__.py").read_text(encoding="utf-8")
            assert all(f'"{flag}"' in program for flag in FLAG.findall(line)), line
        case [] | ["cd", _]:
            pass
        case _:
            raise AssertionError(f"cannot try `{line}`: give its block a reason for not being run")
