import logging
from collections.abc import Iterable
from datetime import timedelta

from django.conf import settings
from django.core.mail import send_mail
from django.db import transaction
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.timezone import now

from academy import events
from academy.accounts import links
from academy.accounts.models import Link, Site, User
from academy.cohorts.models import Cohort
from academy.passes.models import Letter

logger = logging.getLogger(__name__)

MOST_TRIES = 6


def post(
    kind: Letter.Kind, people: Iterable[User], site_address: str, cohort: Cohort | None = None
) -> int:
    """Queue a letter to each of them who has an address. Returns how many that is."""
    letters = [
        Letter(kind=kind, to=user.email, user=user, cohort=cohort, site_address=site_address)
        for user in people
        if user.email and user.is_active
    ]
    return _queue(letters)


def invite_teacher(to: str, site_address: str) -> None:
    _queue([Letter(kind=Letter.Kind.NEW_TEACHER, to=to, site_address=site_address)])


def _queue(letters: list[Letter]) -> int:
    if not (settings.MAIL and letters):
        return 0
    Letter.objects.bulk_create(letters)
    transaction.on_commit(ask_a_worker, robust=True)
    return len(letters)


def ask_a_worker() -> None:
    if Letter.objects.filter(due_at__lte=now()).exists():
        events.queue_after_commit("academy.passes.tasks.send_letters")


def send_due() -> None:
    """Send a few, so that a long list never keeps other jobs waiting. Waits double on failure."""
    for letter in Letter.objects.filter(due_at__lte=now()).order_by("due_at")[:20]:
        unclaimed = Letter.objects.filter(pk=letter.pk, tries=letter.tries)
        retry_at = now() + timedelta(minutes=2**letter.tries)
        if not unclaimed.update(tries=letter.tries + 1, due_at=retry_at):
            continue
        try:
            _send(letter)
        except OSError as error:
            logger.error("A mail was not sent (try %d): %s", letter.tries + 1, type(error).__name__)
            if letter.tries + 1 < MOST_TRIES:
                return
        letter.delete()


def _send(letter: Letter) -> None:
    match letter.kind:
        case Letter.Kind.INVITATION:
            path = reverse("home")
        case Letter.Kind.NEW_TEACHER:
            path = reverse("accept_link", args=[links.issue(Link.Purpose.NEW_TEACHER)])
        case _:
            token = links.issue(Link.Purpose.NEW_PASSWORD, letter.user)
            path = reverse("new_password", args=[token])
    context = {"letter": letter, "link": letter.site_address + path, "site": Site.current().name}
    subject, _, body = render_to_string("passes/letter.txt", context).strip().partition("\n\n")
    send_mail(" ".join(subject.split()), body, None, [letter.to])
