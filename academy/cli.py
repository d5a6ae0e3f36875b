"""The `academy` command: Django's commands, with a data folder and failures in plain words."""

import argparse
import os
import sys
from typing import NoReturn

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command, get_commands, load_command_class
from django.db import DatabaseError

from academy import datafolder
from academy.serving import collector


def main() -> None:
    collector.settle()  # Collections during the imports would be a fifth of the start.
    arguments = _choose_settings(sys.argv[1:])
    try:
        django.setup()
        if not arguments or arguments in (["help"], ["--help"], ["-h"]):
            print(_usage())
        elif arguments[0] == "help":
            call_command(arguments[1], "--help")
        elif arguments[0] not in get_commands():
            _fail(f"There is no command “{arguments[0]}”. `academy help` lists them.")
        else:
            call_command(*arguments)
    except (CommandError, ImproperlyConfigured) as error:
        _fail(str(error).removeprefix("Error: "))
    except DatabaseError as error:
        _fail(f"The database could not be used: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _choose_settings(arguments: list[str]) -> list[str]:
    """Move the options that settings depend on into the environment, which workers inherit."""
    parser = argparse.ArgumentParser(prog="academy", add_help=False, allow_abbrev=False)
    parser.add_argument("--data")
    options, rest = parser.parse_known_args(arguments)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "academy.settings")
    if options.data:
        os.environ["ACADEMY_DATA"] = options.data
    if rest[:1] == ["serve"] and "--lan" in rest:
        os.environ["ACADEMY_LAN"] = "1"
    if rest[:1] == ["serve"] and "--demo" in rest:
        os.environ["ACADEMY_DEMO"] = "1"
        os.environ["ACADEMY_DATA"] = str(datafolder.locate() / "demo")
        # Demo links sign in an admin, so a demo must never reach a real database.
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
    return rest


def _usage() -> str:
    ours = [
        f"  {name:<15}{load_command_class(app, name).help.splitlines()[0]}"
        for name, app in sorted(get_commands().items())
        if app.partition(".")[0] in ("academy", "lessons", "simulations")
    ]
    return "\n".join(
        [
            "usage: academy COMMAND [--data DIR] [options]\n",
            *ours,
            "\n`academy help COMMAND` gives its options. Django's own commands work too.",
        ]
    )


def _fail(message: str) -> NoReturn:
    sys.exit(message)
