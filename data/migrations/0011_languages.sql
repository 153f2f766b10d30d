-- `language` was chosen with a command, and `locale` is what Discord last said.
ALTER TABLE players ADD COLUMN language TEXT;
ALTER TABLE players ADD COLUMN locale TEXT;
ALTER TABLE guilds ADD COLUMN language TEXT;
ALTER TABLE guilds ADD COLUMN locale TEXT;
-- What a post was written in, for where there is no server's language to follow.
ALTER TABLE posts ADD COLUMN language TEXT;

-- "voided the Forty Thieves daily of 2026-12-25 for" becomes "voided forty-thieves 2026-12-25".
UPDATE moderation_log SET deed = SUBSTR(deed, 1, LENGTH(deed) - 4) WHERE deed LIKE '% daily of % for';
UPDATE moderation_log SET deed = REPLACE(deed, ' the Forty Thieves daily of ', ' forty-thieves ');
UPDATE moderation_log SET deed = REPLACE(deed, ' the Forty & Eight daily of ', ' forty-and-eight ');
UPDATE moderation_log SET deed = REPLACE(deed, ' the Josephine daily of ', ' josephine ');
UPDATE moderation_log SET deed = REPLACE(deed, ' the Westcliff daily of ', ' westcliff ');
UPDATE moderation_log SET deed = REPLACE(deed, ' the Eight Off daily of ', ' eight-off ');
UPDATE moderation_log SET deed = REPLACE(deed, ' the Harp daily of ', ' harp ');
UPDATE moderation_log SET deed = REPLACE(deed, ' the Yukon daily of ', ' yukon ');
UPDATE moderation_log SET deed = REPLACE(deed, ' the Klondike daily of ', ' klondike ');
UPDATE moderation_log SET deed = REPLACE(deed, ' the Klondike (draw three) daily of ', ' klondike-3 ');

UPDATE servers SET problem = CASE
    WHEN problem LIKE 'the channel was deleted%' THEN 'channel-deleted'
    WHEN problem LIKE 'the bot lacks **View Channel** and%' THEN 'cannot-view-or-send'
    WHEN problem LIKE 'the bot lacks **View Channel**%' THEN 'cannot-view'
    WHEN problem LIKE 'the bot lacks **Send Messages**%' THEN 'cannot-send'
    WHEN problem LIKE 'the bot lacks the%' THEN 'no-permission'
    WHEN problem LIKE '%Choose a text channel%' THEN 'not-text'
    WHEN problem LIKE '%operator had not allowed%' THEN 'server-not-allowed'
    ELSE problem
END WHERE problem IS NOT NULL;
