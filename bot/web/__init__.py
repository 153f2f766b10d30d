"""The table: the front end in a browser. `static/` is the page, and the rest serves it."""
