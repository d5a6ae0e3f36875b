from academy.celery import app
from academy.demo import filling
from lessons.tasks import install_library


@app.task
def fill() -> None:
    install_library()
    if filling.is_due():
        filling.fill()
