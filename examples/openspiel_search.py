"""OpenSpiel's own ISMCTS bot plays Fwiip against random moves. Needs the openspiel extra."""

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

import boardrules

GAMES = 60


def main() -> None:
    game = boardrules.adapters.openspiel.load("fwiip", players=2)
    rng = np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(
        game, mcts.RandomRolloutEvaluator(1, rng), uct_c=1.0, max_simulations=40, random_state=rng
    )
    bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, rng.random_sample))
    wins = 0
    for number in range(GAMES):
        state, seat = game.new_initial_state(), number % 2
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, odds = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(rng.choice(outcomes, p=odds))
            elif state.current_player() == seat:
                state.apply_action(bot.step(state))
            else:
                state.apply_action(rng.choice(state.legal_actions()))
        wins += state.returns()[seat]
    print(f"The search won {wins:.0f} of {GAMES} games. The last one:")
    print(*state.match.history, sep="\n")


if __name__ == "__main__":
    main()
