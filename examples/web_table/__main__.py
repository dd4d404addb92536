"""Serve the web table: python -m examples.web_table"""

import argparse
import contextlib
import socket
import sqlite3

import uvicorn

from examples.web_table.app import create_app


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        app.state.host.close()  # uvicorn tells the app only after waiting for its requests
        await super().shutdown(sockets)
        app.state.host.end_workers()


parser = argparse.ArgumentParser(prog="python -m examples.web_table", description=__doc__)
parser.add_argument("--host", default="127.0.0.1", help="default: this machine only")
parser.add_argument("--port", type=int, default=8000)
parser.add_argument("--database", default="web_table.sqlite3", help="a file, or :memory:")
args = parser.parse_args()
try:
    app = create_app(args.database)
except sqlite3.Error as error:
    parser.exit(1, f"cannot use {args.database}: {error}\n")
# An access log would list the seats' secret links. A hint that is under way gets time to finish.
config = uvicorn.Config(app, args.host, args.port, access_log=False, timeout_graceful_shutdown=10)
with contextlib.suppress(KeyboardInterrupt):
    Server(config).run()
