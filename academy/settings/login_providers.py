"""django-allauth's list of providers, from the environment."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit
from uuid import UUID

from django.core.exceptions import ImproperlyConfigured


def configured(environment: Mapping[str, str]) -> list[dict[str, Any]]:
    def need(name: str) -> str:
        if value := environment.get(f"ACADEMY_{name}", "").strip():
            return value
        raise ImproperlyConfigured(f"School login needs ACADEMY_{name} too.")

    def provider(kind: str, name: str, issuer: str) -> dict[str, Any]:
        return {
            "provider_id": kind.lower(),
            "name": name,
            "client_id": need(f"{kind}_CLIENT_ID"),
            "secret": need(f"{kind}_SECRET"),
            "settings": {
                "server_url": issuer.rstrip("/"),
                "oauth_pkce_enabled": True,
                "fetch_userinfo": kind == "OIDC",
                # On a shared computer, the last student may still be logged in there.
                "auth_params": {} if kind == "OIDC" else {"prompt": "select_account"},
            },
        }

    found = []
    if environment.get("ACADEMY_GOOGLE_CLIENT_ID"):
        found.append(provider("GOOGLE", "Google", "https://accounts.google.com"))
    if environment.get("ACADEMY_MICROSOFT_CLIENT_ID"):
        found.append(provider("MICROSOFT", "Microsoft", _tenant(need("MICROSOFT_TENANT"))))
    if environment.get("ACADEMY_OIDC_CLIENT_ID"):
        name = environment.get("ACADEMY_OIDC_NAME") or "your school"
        found.append(provider("OIDC", name, _secure(need("OIDC_URL"))))
    return found


def domains(environment: Mapping[str, str]) -> list[str]:
    listed = environment.get("ACADEMY_LOGIN_DOMAINS", "").lower().replace(",", " ").split()
    return [domain.lstrip("@") for domain in listed]


def _tenant(tenant: str) -> str:
    try:
        return f"https://login.microsoftonline.com/{UUID(tenant)}/v2.0"
    except ValueError:
        raise ImproperlyConfigured(
            "ACADEMY_MICROSOFT_TENANT must be your school's directory (tenant) ID."
        ) from None


def _secure(issuer: str) -> str:
    """An ID token is believed because it came from the provider over TLS."""
    parts = urlsplit(issuer)
    if parts.scheme != "https" and parts.hostname not in ("localhost", "127.0.0.1"):
        raise ImproperlyConfigured("ACADEMY_OIDC_URL must start with https://")
    return issuer
