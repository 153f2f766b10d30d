-- The time zone in which a server's admins name times, such as Europe/Berlin. Without one it is UTC.
ALTER TABLE guilds ADD COLUMN zone TEXT;
