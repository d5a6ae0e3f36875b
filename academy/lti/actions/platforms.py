from django.core.cache import caches
from django.db import transaction
from django.utils.timezone import now

from academy.accounts.models import User
from academy.changes.actions import record
from academy.lti import access, signing
from academy.lti.models import Platform


@transaction.atomic
def save(by: User, platform: Platform, changed: list[str]) -> None:
    record(by, "changed the LMS" if platform.pk else "registered the LMS", platform)
    if "keys_url" in changed:
        platform.keys, platform.keys_failure, platform.keys_missed_at = [], "", None
    platform.keys_due_at = platform.rests_until = now()
    platform.save()
    caches["process"].delete(access.IN_USE)


@transaction.atomic
def remove(by: User, platform: Platform) -> None:
    """Accounts, cohorts and marks stay."""
    record(by, "removed the LMS", platform)
    platform.delete()


@transaction.atomic
def replace_key(by: User) -> None:
    signing.replace_key()
    record(by, "replaced the signing key for every LMS")
