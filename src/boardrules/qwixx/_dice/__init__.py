"""The dice turn: one ``Rules`` for every version with dice and a sheet per seat."""
