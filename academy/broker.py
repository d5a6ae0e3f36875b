"""The embedded size's Celery broker: kombu's SQLAlchemy transport on an SQLite file."""

from typing import Any

from django.conf import settings
from filelock import FileLock
from kombu.transport import sqlalchemy
from sqlalchemy import Engine, event

# Processes start together, and kombu guards the making of tables and queues only against threads.
_making = FileLock(settings.DATA_FOLDER / "queue.lock")


class Channel(sqlalchemy.Channel):
    def _open(self) -> Any:
        with _making:
            return super()._open()

    def _new_queue(self, queue: str, **options: Any) -> None:
        with _making:
            super()._new_queue(queue, **options)

    def _engine_from_config(self) -> Engine:
        engine = super()._engine_from_config()
        event.listen(engine, "connect", _skip_the_disk_flush)
        return engine

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        # Idle workers look many times a second: a bare read spares them kombu's write lock.
        with self.session.bind.connect() as connection:
            waiting = connection.exec_driver_sql(
                "SELECT 1 FROM kombu_message AS m JOIN kombu_queue AS q ON q.id = m.queue_id "
                "WHERE m.visible AND q.name = ? LIMIT 1",
                (queue,),
            ).first()
        if not waiting:
            raise sqlalchemy.Empty
        message = super()._get(queue)
        # kombu would keep delivered messages for ever.
        self.session.query(self.message_cls).filter_by(visible=False).delete()
        self.session.commit()
        return message


class Transport(sqlalchemy.Transport):
    Channel = Channel
    # As a transport option, this would be passed on to SQLAlchemy and crash the worker.
    polling_interval = 0.015


def _skip_the_disk_flush(connection: Any, _record: Any) -> None:
    """A job is a row first, so a message lost in a power cut is only sent again."""
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=OFF")
