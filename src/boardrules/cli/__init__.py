"""The ``boardrules`` command: a module per subcommand."""
