"""A large cohort, made quickly."""

import secrets
from datetime import timedelta

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.models import Session
from django.db import transaction
from django.utils.timezone import now

from academy.accounts.actions import create_user
from academy.accounts.models import User
from academy.cohorts.actions import create_cohort
from academy.cohorts.models import Membership


@transaction.atomic
def logged_in_cohort(size):
    """The cohort, and a Cookie header for each of its students."""
    cohort = create_cohort(create_user("Lee Marsh", User.Role.TEACHER), "Lecture hall")
    logins = Session.objects.bulk_create(map(_login, enrol(cohort, size)))
    return cohort, [f"{settings.SESSION_COOKIE_NAME}={login.pk}" for login in logins]


def enrol(cohort, count):
    first = cohort.memberships.count()
    students = User.objects.bulk_create(
        User(username=f"hall{cohort.pk}.{n}", name=f"Student {n}")
        for n in range(first, first + count)
    )
    Membership.objects.bulk_create(Membership(cohort=cohort, user=user) for user in students)
    return students


def _login(user):
    data = {
        auth.SESSION_KEY: str(user.pk),
        auth.BACKEND_SESSION_KEY: settings.AUTHENTICATION_BACKENDS[0],
        auth.HASH_SESSION_KEY: user.get_session_auth_hash(),
    }
    return Session(secrets.token_hex(16), Session.objects.encode(data), now() + timedelta(days=1))
