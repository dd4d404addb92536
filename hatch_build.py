"""Gives a build the repository's address, for the links that PyPI shows.

``BOARDRULES_REPOSITORY`` is the address of the repository on GitHub, and ``BOARDRULES_REF`` the tag
that the links lead to. Without an address, the description is the README as it stands.
"""

import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

from hatchling.metadata.plugin.interface import MetadataHookInterface

# Code is matched first, so that what looks like a link in it is left alone.
_CODE_OR_LINK = re.compile(
    r"^```.*?^```|`[^`\n]*`"
    r"|(?P<label>!?\[[^\]]*\])\((?![a-z][a-z0-9+.-]*:|#|//)(?P<path>[^)\s]+)\)",
    re.MULTILINE | re.DOTALL,
)


def _with_absolute_links(text: str, repository: str, ref: str) -> str:
    def absolute(found: re.Match[str]) -> str:
        if found["path"] is None:
            return found[0]
        kind = "raw" if found["label"].startswith("!") else "blob"
        return f"{found['label']}({repository}/{kind}/{ref}/{found['path']})"

    return _CODE_OR_LINK.sub(absolute, text)


class Addresses(MetadataHookInterface):
    """Fills in ``readme`` and ``urls``."""

    def update(self, metadata: dict[str, Any]) -> None:
        text = Path(self.root, "README.md").read_text("utf-8")
        if repository := os.environ.get("BOARDRULES_REPOSITORY", "").rstrip("/"):
            if not re.fullmatch(r"https://[\w.:-]+/[\w.-]+/[\w.-]+", repository):
                raise ValueError(
                    f"BOARDRULES_REPOSITORY must be https://HOST/OWNER/NAME, not {repository!r}"
                )
            ref = quote(os.environ.get("BOARDRULES_REF") or "HEAD")
            text = _with_absolute_links(text, repository, ref)
            metadata["urls"] = {
                "Source": repository,
                "Documentation": f"{repository}/tree/{ref}/docs",
                "Changelog": f"{repository}/blob/{ref}/CHANGELOG.md",
                "Issues": f"{repository}/issues",
            }
        metadata["readme"] = {"content-type": "text/markdown", "text": text}
