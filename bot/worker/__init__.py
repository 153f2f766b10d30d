"""The solver and the coach, in a process of their own. The bot imports only `client`."""
