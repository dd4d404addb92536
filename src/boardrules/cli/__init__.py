"""The ``boardrules`` command."""
