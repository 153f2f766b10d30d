-- The link to the page on which a race, an event or a co-op game is watched. Everybody who asks is given the same one,
-- so its secret is kept as it is. Revoking deletes the row.
CREATE TABLE watch_links (
    topic TEXT NOT NULL,
    subject_id BIGINT NOT NULL,
    secret TEXT NOT NULL,
    PRIMARY KEY (topic, subject_id)
) WITHOUT ROWID;
CREATE UNIQUE INDEX watch_links_by_secret ON watch_links (secret);
