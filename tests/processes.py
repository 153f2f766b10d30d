"""Running `thieves` as a user does."""

import asyncio
import os
import sys
from dataclasses import dataclass

THIEVES = [sys.executable, "-m", "bot"]


@dataclass
class Finished:
    status: int
    out: str
    err: str


async def thieves(*arguments, cwd, **env):
    """Run to the end. Give a scratch folder as `cwd`, so that no real .env is read."""
    process = await asyncio.create_subprocess_exec(
        *THIEVES,
        *map(str, arguments),
        cwd=cwd,
        env={**os.environ, **env},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        out, err = await asyncio.wait_for(process.communicate(), 300)
    finally:
        if process.returncode is None:
            process.kill()
    return Finished(process.returncode, out.decode(), err.decode())
