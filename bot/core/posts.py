"""Remembering which public message shows what."""

from collections.abc import Sequence

from data.database import Database
from data.tables import daily_posts, mentions, posts
from data.tables.mentions import Mention, NamedLine
from data.tables.posts import Post, Subject


class Posts:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def find(self, subject: Subject) -> Post | None:
        return await posts.find(self._db, subject)

    async def stale(self, shard_count: int = 1, shards: Sequence[int] = (0,)) -> list[Subject]:
        return await posts.stale(self._db, shard_count, shards)

    async def save(self, post: Post) -> None:
        async with self._db.write() as tx:
            await posts.save(tx, post)

    async def redrawn(self, post: Post) -> None:
        if post.stale:
            async with self._db.write() as tx:
                await posts.mark_fresh(tx, post)

    async def out_of_reach(self, post: Post) -> None:
        async with self._db.write() as tx:
            await posts.mark_uneditable(tx, post)

    async def note_names(self, mention: Mention, named: Sequence[NamedLine]) -> None:
        if named:
            async with self._db.write() as tx:
                await mentions.add(tx, mention, named)

    async def rewrite_names(self, mention: Mention, named: Sequence[NamedLine]) -> bool:
        """After an edit. False if it has put back the name of somebody who has just deleted their data."""
        async with self._db.write() as tx:
            return await mentions.rewrite(tx, mention, named)

    async def next_to_anonymise(self, put_off: Sequence[int] = ()) -> Mention | None:
        return await mentions.next_stale(self._db, put_off)

    async def anonymised(self, mention: Mention, *, reachable: bool) -> None:
        async with self._db.write() as tx:
            await mentions.settle(tx, mention, reachable=reachable)
            await daily_posts.mark_overwritten(tx, mention.message_id)

    async def gone(self, post: Post) -> None:
        async with self._db.write() as tx:
            await posts.forget(tx, post)
