from django.http import HttpResponse
from django.template import engines
from django.urls import include, path
from django.utils.timezone import now

PAGE = engines["django"].from_string("<!doctype html><title>Hello</title><p>Hello, {{ name }}")


def minimal(request):
    """It reads the session and the account, as any logged-in page must, and nothing else."""
    return HttpResponse(PAGE.render({"name": request.user.name}))


def committing(request):
    """The least that a page can do and acknowledge a write."""
    request.user.last_login = now()
    request.user.save(update_fields=["last_login"])
    return minimal(request)


urlpatterns = [
    path("minimal/", minimal),
    path("committing/", committing),
    path("", include("academy.urls")),
]
