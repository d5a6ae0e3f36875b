from academy.celery import app
from academy.rosters import actions


@app.task
def sweep() -> None:
    actions.forget_abandoned()
