-- The post's server, or NULL outside one. Of several processes, the one with that shard keeps the post current.
ALTER TABLE posts ADD COLUMN guild_id BIGINT;
