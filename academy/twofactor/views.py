"""allauth's views, imported on first use: they load FIDO2, which would slow every start."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.utils.module_loading import import_string

from academy.accounts.access import Request, require_teacher


@login_not_required
def second_step(request: HttpRequest) -> HttpResponse:
    return import_string("allauth.mfa.base.views.authenticate")(request)


def for_staff(request: Request, view: str) -> HttpResponse:
    """A student with a second factor could no longer be let back in by their teacher."""
    require_teacher(request.user)
    return import_string(f"allauth.{view}")(request)
