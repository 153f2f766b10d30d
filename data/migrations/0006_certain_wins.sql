-- The length of the win that an open game is certain to reach. It scores as that win, even if nobody plays it out.
ALTER TABLE games ADD COLUMN won_in INTEGER;
-- The number of a deal of Microsoft FreeCell's, which has no number of ours.
ALTER TABLE games ADD COLUMN microsoft BIGINT;
