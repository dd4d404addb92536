"""What games are built from: dice, cards, sealed answers, notation and options."""
