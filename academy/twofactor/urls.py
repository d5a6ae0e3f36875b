from django.urls import path

from academy.twofactor.views import for_staff, second_step

STAFF_PAGES = {
    "account_reauthenticate": ("confirm/", "account.views.reauthenticate"),
    "mfa_reauthenticate": ("confirm/code/", "mfa.base.views.reauthenticate"),
    "mfa_index": ("two-factor/", "mfa.base.views.index"),
    "mfa_activate_totp": ("two-factor/on/", "mfa.totp.views.activate_totp"),
    "mfa_deactivate_totp": ("two-factor/off/", "mfa.totp.views.deactivate_totp"),
    "mfa_view_recovery_codes": (
        "two-factor/recovery/",
        "mfa.recovery_codes.views.view_recovery_codes",
    ),
    "mfa_generate_recovery_codes": (
        "two-factor/recovery/new/",
        "mfa.recovery_codes.views.generate_recovery_codes",
    ),
}

urlpatterns = [
    path("two-factor/log-in/", second_step, name="mfa_authenticate"),
    *(
        path(route, for_staff, {"view": view}, name=name)
        for name, (route, view) in STAFF_PAGES.items()
    ),
]
