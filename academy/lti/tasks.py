from django.conf import settings

from academy.celery import app
from academy.lti import access, errands
from academy.lti.actions import handshakes


@app.task
def run_errands() -> None:
    errands.run()


@app.task
def sweep() -> None:
    """Sweeps run one after another, so this one waits for no platform."""
    if access.is_in_use():
        handshakes.forget_expired()
        if errands.are_due():
            run_errands.apply_async(expires=3 * settings.SWEEP_SECONDS)
