"""Academy's answers to the questions that django-allauth asks."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.http import HttpRequest

WRONG_LOGIN = "That login name and password don’t match. Check both, or ask your teacher."
PLAIN_FROM_THE_NEXT_PAGE = ("logged_in.txt", "logged_out.txt", "recovery_codes_generated.txt")


class Adapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": WRONG_LOGIN,
        "email_password_mismatch": WRONG_LOGIN,
        "too_many_login_attempts": "Too many wrong passwords. Wait five minutes, then try again.",
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        """Accounts come from a code or a link."""
        return False

    def add_message(
        self, request: HttpRequest, level: int, template: str = "", *args: Any, **kwargs: Any
    ) -> None:
        if not template.endswith(PLAIN_FROM_THE_NEXT_PAGE):
            super().add_message(request, level, template, *args, **kwargs)
