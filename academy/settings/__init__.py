"""One set of settings for both sizes: DATABASE_URL and REDIS_URL choose between them."""

# ruff: noqa: F403
from academy.settings.apps import *
from academy.settings.installation import *
from academy.settings.logins import *
from academy.settings.logs import *
from academy.settings.messages import *
from academy.settings.pages import *
from academy.settings.storage import *
