"""What a match is: the protocols, ``GameSpec``, ``Match``, seeds, records and errors."""
