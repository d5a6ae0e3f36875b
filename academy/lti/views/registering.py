"""The admin's page."""

from django.contrib import messages
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from academy.accounts.access import Request, require_admin
from academy.lti import access
from academy.lti.actions import platforms
from academy.lti.forms import PlatformForm


def page(request: Request, platform_id: int | None = None) -> HttpResponse:
    registered = access.platforms_for(request.user)
    platform = get_object_or_404(registered, pk=platform_id) if platform_id else None
    form = PlatformForm(request.POST or None, instance=platform)
    if form.is_valid():
        platforms.save(request.user, form.instance, form.changed_data)
        messages.success(request, f"{form.instance} is registered. Teachers can add Academy there.")
        return redirect("admin_lms")
    listed = registered.annotate(linked=Count("courses")).order_by("name", "pk")
    context = {"form": form, "platform": platform, "platforms": listed}
    return render(request, "lti/platforms.html", context)


@require_POST
def remove(request: Request, platform_id: int) -> HttpResponse:
    platform = get_object_or_404(access.platforms_for(request.user), pk=platform_id)
    platforms.remove(request.user, platform)
    messages.success(request, f"{platform} is removed.")
    return redirect("admin_lms")


@require_POST
def replace_key(request: Request) -> HttpResponse:
    require_admin(request.user)
    platforms.replace_key(request.user)
    messages.success(request, "Academy signs with a new key. An LMS fetches it by itself.")
    return redirect("admin_lms")
