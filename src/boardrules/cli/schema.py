"""``boardrules schema``."""

import argparse
import json

from boardrules.schemas import schema


def run(args: argparse.Namespace) -> int:
    """Print a JSON Schema."""
    print(json.dumps(schema(args.game, args.kind, language=args.language), indent=2))
    return 0
