"""Serve the web table: python -m examples.web_table"""

import argparse
import sqlite3

import uvicorn

from examples.web_table.app import create_app

parser = argparse.ArgumentParser(prog="python -m examples.web_table", description=__doc__)
parser.add_argument("--host", default="127.0.0.1", help="default: this machine only")
parser.add_argument("--port", type=int, default=8000)
parser.add_argument("--database", default="web_table.sqlite3")
args = parser.parse_args()
try:
    app = create_app(args.database)
except sqlite3.Error as error:
    parser.exit(1, f"cannot use {args.database}: {error}\n")
# An access log would list the seats' secret links. Pages that wait for news are not waited for.
uvicorn.run(app, host=args.host, port=args.port, access_log=False, timeout_graceful_shutdown=1)
