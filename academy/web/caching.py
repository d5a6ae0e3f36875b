"""After a logout on a shared device, Back must not bring anyone's page out of the cache."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control

Responder = Callable[[HttpRequest], HttpResponse]

kept_for_good = cache_control(private=True, max_age=365 * 24 * 3600, immutable=True)
"""For a view whose reply holds nothing personal, and whose address changes with that reply."""


def never_stored(get_response: Responder) -> Responder:
    """A view whose reply holds nothing personal may set a Cache-Control of its own."""

    def respond(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return respond
