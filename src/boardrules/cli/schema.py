"""``boardrules schema``."""

import argparse
import json

from boardrules.schemas import schema_for


def run(args: argparse.Namespace) -> int:
    """Print a JSON Schema."""
    print(json.dumps(schema_for(args.game, args.kind), indent=2))
    return 0
