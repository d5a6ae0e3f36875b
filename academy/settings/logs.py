"""Plain lines on a laptop, and JSON with every request on a server."""

import os
from typing import Any

from academy.settings.installation import PUBLIC_URL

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
