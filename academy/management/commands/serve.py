from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from academy.demo import cast
from academy.serving import start, web, workers
from academy.web import addresses


class Command(BaseCommand):
    help = "Run Academy on this computer: its database, its workers and its pages."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="the port (default 8000)")
        parser.add_argument("--lan", action="store_true", help="let this network's devices in")
        parser.add_argument("--demo", action="store_true", help="try it with a fictional class")

    def handle(self, *, port: int, lan: bool, **options: Any) -> None:
        host = "0.0.0.0" if lan else "127.0.0.1"
        with start.listen(host, port) as listener, start.sole_use_of_data_folder():
            start.migrate()
            start.empty_the_queue()
            self.announce(listener.getsockname()[1])
            web.run(listener, beside=workers.supervised)

    def announce(self, port: int) -> None:
        here = f"http://127.0.0.1:{port}"
        lines = [f"Academy is at {here}/ and keeps its data in {settings.DATA_FOLDER}"]
        if settings.LAN:
            lines += [
                f"On this network it is at http://{address}:{port}/"
                for address in addresses.on_this_network()
            ] or ["This computer is on no network yet, so other devices cannot reach it."]
        if settings.DEMO:
            lines.append("Open a link to sign in as one of the demo's fictional people.")
            lines += [f"{role}: {here}{path}" for role, path in cast.sign_in_paths().items()]
        elif invitation := start.invite_first_admin(here):
            lines.append(invitation)
        lines.append("Ctrl-C stops it.")
        self.stdout.write("\n".join(lines))
        self.stdout.flush()
