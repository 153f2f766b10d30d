"""The links by which races, events and co-op games are watched."""

from data.database import Reader, Transaction
from data.tables.posts import Subject, Topic

_OF_SUBJECT = "topic = ? AND subject_id = ?"


async def secret_of(db: Reader, subject: Subject) -> str | None:
    row = await db.fetch_one(f"SELECT secret FROM watch_links WHERE {_OF_SUBJECT}", *subject)
    return row[0] if row else None


async def subject_of(db: Reader, secret: str) -> Subject | None:
    row = await db.fetch_one("SELECT topic, subject_id FROM watch_links WHERE secret = ?", secret)
    return Subject(Topic(row[0]), row[1]) if row else None


async def add(tx: Transaction, subject: Subject, secret: str) -> None:
    await tx.execute("INSERT INTO watch_links (topic, subject_id, secret) VALUES (?, ?, ?)", *subject, secret)


async def delete(tx: Transaction, subject: Subject) -> None:
    await tx.execute(f"DELETE FROM watch_links WHERE {_OF_SUBJECT}", *subject)
