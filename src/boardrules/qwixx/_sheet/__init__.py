"""The score sheet, which the dice turn, the card game and the Duel all play on."""
