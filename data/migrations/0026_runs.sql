-- Runs can be dragged unless a player switches that off. Until now, off was also stored for all who never chose.
UPDATE players SET run_shortcut = 1 WHERE run_shortcut = 0;
