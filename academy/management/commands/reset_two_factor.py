from argparse import ArgumentParser
from typing import Any

from allauth.mfa.models import Authenticator
from django.core.management import BaseCommand, CommandError
from django.db import transaction

from academy.accounts.models import User
from academy.changes.actions import record
from academy.operations import schema


class Command(BaseCommand):
    help = "Switch off two-factor login for someone who lost their phone and recovery codes."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("login_name")

    def handle(self, *, login_name: str, **options: Any) -> None:
        schema.require_current()
        person = User.objects.filter(username=login_name.lower()).first()
        with transaction.atomic():
            if not Authenticator.objects.filter(user=person).delete()[0]:
                users = Authenticator.objects.values_list("user__username", flat=True)
                known = ", ".join(sorted(set(users))) or "nobody"
                raise CommandError(f"Two-factor login is on for {known}, and not for {login_name}.")
            record(None, "switched off two-factor login for", person=person)
        self.stdout.write(f"{login_name} can now log in with their password alone.")
