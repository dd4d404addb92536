"""What all games share: the protocols, ``Match``, chance, errors and records."""
