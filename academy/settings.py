"""One set of settings for both sizes: DATABASE_URL and REDIS_URL choose between them."""

import os
import secrets
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import dj_email_url
from django.core.exceptions import ImproperlyConfigured

from academy import datafolder
from academy.web import fingerprint, login_providers

PACKAGE = Path(__file__).parent
# A wheel carries templates and static files inside the package; a checkout keeps them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

DATA_FOLDER = datafolder.locate()
DEMO = os.environ.get("ACADEMY_DEMO") == "1"
LAN = os.environ.get("ACADEMY_LAN") == "1"
REDIS_URL = os.environ.get("REDIS_URL", "")

PUBLIC_URL = os.environ.get("ACADEMY_URL", "").rstrip("/")
TRUSTED_PROXIES = os.environ.get("ACADEMY_PROXIES", "127.0.0.1")
METRICS_TOKEN = os.environ.get("ACADEMY_METRICS_TOKEN", "")

SECRET_KEY = datafolder.secret_key(DATA_FOLDER)
# A laptop's address changes with the room that it is in.
ALLOWED_HOSTS = ["*"] if LAN else ["localhost", "127.0.0.1", "[::1]"]
if PUBLIC_URL:
    _public = urlsplit(PUBLIC_URL)
    if _public.scheme != "https" or not _public.hostname or _public.path:
        raise ImproperlyConfigured("ACADEMY_URL must look like https://academy.school.example")
    ALLOWED_HOSTS.append(_public.hostname)
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "academy",
    "academy.accounts",
    "academy.changes",
    "academy.cohorts",
    "academy.jobs",
    "academy.assignments",
    "academy.submissions",
    "academy.coding",
    "academy.gradebook",
    "academy.study",
    "academy.studio",
    "lessons",
    "academy.lab",
    "academy.live",
    "academy.passes",
    "academy.rosters",
    "academy.school_login",
    "academy.lti",
    "academy.people",
    "academy.demo",
    "academy.operations",
    "academy.web",
    "simulations",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "allauth.socialaccount",
    "django_htmx",
    "template_partials",
]

# Modules that register with a lower tier when they are imported. See `academy.events`.
LISTENERS = [
    "academy.submissions.polls",
    "academy.submissions.own_line",
    "academy.coding.actions",
    "academy.coding.facts",
    "academy.coding.readiness",
    "academy.gradebook.listeners",
    "academy.lab.colab",
    "academy.live.listeners",
    "academy.lti.listeners",
]

MIDDLEWARE = [
    "academy.operations.middleware.observe",
    "academy.web.caching.never_stored",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "academy.lti.framing.middleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "academy.accounts.middleware.Authentication",
    "academy.people.middleware.ViewAsStudent",
    "django_htmx.middleware.HtmxMiddleware",
    "academy.accounts.middleware.LoginRequired",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "academy.web.ids.RefuseImpossibleIds",
    "academy.web.refusal.ExplainRefusals",
]

ROOT_URLCONF = "academy.urls"
ASGI_APPLICATION = "academy.asgi.application"
# More threads would not serve pages faster, and would starve the live rooms of the interpreter.
# Addresses that wait on the sandbox or on another host have their own, so as not to stall a class.
WEB_THREADS = {"/studio/": 2, "/login/with/": 3, "": 4}
LARGEST_REQUEST = 50 * 1024 * 1024

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.static", "academy.web.tags"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "academy.accounts.context.site",
            ],
        },
    }
]
FORM_RENDERER = "academy.web.forms.Renderer"

STATICFILES_DIRS = [ASSETS / "static"]
STATIC_VERSION = fingerprint.of_folder(ASSETS / "static")
STATIC_URL = f"/static/{STATIC_VERSION}/"
STATIC_ROOT = DATA_FOLDER / "static" / STATIC_VERSION

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES: dict[str, Any]
if os.environ.get("DATABASE_URL"):
    try:
        DATABASES = {"default": dj_database_url.config(conn_health_checks=True)}
    except ValueError:
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgresql://user:password@host/database"
        ) from None
    _options = DATABASES["default"].setdefault("OPTIONS", {})
    # So that `restore` can tell its own connections from those of a running server.
    _options["application_name"] = f"academy-{secrets.token_hex(4)}"
    _options["pool"] = {
        "min_size": 1,
        "max_size": 15,
        "timeout": 5,
        # Retries back off without limit, so start them afresh often.
        "reconnect_timeout": 5,
    }
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_FOLDER / "academy.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
            },
        }
    }

_IN_MEMORY = "django.core.cache.backends.locmem.LocMemCache"
# The cache counts failed logins. Several processes share it through the database, not Redis,
# so that people can still log in while Redis is down.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache" if REDIS_URL else _IN_MEMORY,
        "LOCATION": "cache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    },
    "process": {"BACKEND": _IN_MEMORY, "LOCATION": "process"},
}

CHANNEL_LAYERS: dict[str, Any]
BROKER_FILE = DATA_FOLDER / "queue.sqlite3"
if REDIS_URL:
    # Idle consumers of the other Redis layer die when redis-py's socket timeout meets its own.
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [REDIS_URL]},
        }
    }
    CELERY_BROKER_URL = REDIS_URL
    CELERY_BROKER_TRANSPORT_OPTIONS = {"socket_connect_timeout": 1, "socket_timeout": 5}
else:
    CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
    CELERY_BROKER_URL = f"embedded+sqlite:///{BROKER_FILE}"

CELERY_TASK_DEFAULT_QUEUE = "jobs"
CELERY_TASK_ROUTES = {
    "academy.coding.tasks.take_turn": {"queue": "grading"},
    "simulations.tasks.compute": {"queue": "runs"},
    "simulations.tasks.warm_up": {"queue": "runs"},
}
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY_POLICY = {"max_retries": 1, "interval_start": 0, "interval_step": 0}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
# Each queue has workers of its own, so that a mark never waits behind a long run.
WORKER_THREADS = {"grading": 3, "runs": 2, "jobs": 2}
SWEEP_SECONDS = 5

MAIL = bool(os.environ.get("EMAIL_URL")) and not DEMO
if MAIL:
    vars().update(dj_email_url.config())
    EMAIL_TIMEOUT = 20
    DEFAULT_FROM_EMAIL = os.environ.get("EMAIL_FROM", "")
    if "@" not in DEFAULT_FROM_EMAIL:
        raise ImproperlyConfigured("With EMAIL_URL, set EMAIL_FROM to the sender's address.")

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "allauth.account.auth_backends.AuthenticationBackend",
    "academy.passes.backends.CardAsPassword",
]
PASSWORD_HASHERS = ["academy.accounts.hashers.ClassroomArgon2"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
ACCOUNT_ADAPTER = "academy.accounts.adapter.Adapter"
ACCOUNT_FORMS = {"login": "academy.accounts.forms.LoginForm"}
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_PRESERVE_USERNAME_CASING = False
ACCOUNT_SESSION_REMEMBER = True
# A school shares one address, so limits count failures, and for one account or browser first.
ACCOUNT_RATE_LIMITS = {
    "login": None,
    "login_failed": "10/5m/key",
    "wrong_code": "10/m/key,1000/m/ip",
    "join": "1000/10m/key",
    "ask_teacher": "300/10m/key",
    "mail_link": "3/h/key,200/h/ip",
}
SCHOOL_LOGINS = login_providers.configured(os.environ)
SCHOOL_DOMAINS = login_providers.domains(os.environ)
SOCIALACCOUNT_PROVIDERS = {"openid_connect": {"APPS": SCHOOL_LOGINS}}
SOCIALACCOUNT_ADAPTER = "academy.school_login.adapter.Adapter"
# A form could not redirect to the provider under `form-action 'self'`. The link connects nothing.
SOCIALACCOUNT_LOGIN_ON_GET = True
SOCIALACCOUNT_REQUESTS_TIMEOUT = 3
MFA_ADAPTER = "academy.twofactor.adapter.Adapter"
MFA_ALLOW_UNVERIFIED_EMAIL = True
MFA_TOTP_ISSUER = "Academy"
MFA_TOTP_TOLERANCE = 1
# Cookies ignore ports, so a demo beside a real installation needs names of its own.
SESSION_COOKIE_NAME = "academy_demo" if DEMO else "academy"
CSRF_FAILURE_VIEW = "academy.web.errors.stale_form"

CONTENT_SECURITY_POLICY: dict[str, Any] = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "base-uri": ["'none'"],
        "object-src": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = "UTC"

LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "private": {
            "()": "academy.logs.Formatter",
            "as_json": bool(PUBLIC_URL),
            "detail": os.environ.get("ACADEMY_LOG_DETAIL") == "1",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "private"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "ERROR"},
        "academy.requests": {"level": "INFO" if PUBLIC_URL else "WARNING"},
    },
}
