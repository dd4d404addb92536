"""A linear policy learns Fwiip by REINFORCE, with masked actions. Needs the pettingzoo extra."""

from typing import Any

import numpy as np

import boardrules

TRAINING, TRIAL, LEARNING_RATE = 4000, 1000, 0.05


def play(
    env: Any, weights: np.ndarray, learner: str, rng: np.random.Generator
) -> tuple[float, np.ndarray]:
    """One game against random moves. Gives the learner's reward and the gradient of its choices."""
    env.reset()
    gradient = np.zeros_like(weights)
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            if agent == learner:
                won = reward
            env.step(None)
            continue
        legal, features = seen["action_mask"].nonzero()[0], seen["observation"]
        if agent != learner:
            env.step(rng.choice(legal))
            continue
        logits = weights[legal] @ features
        odds = np.exp(logits - logits.max())
        odds /= odds.sum()
        action = rng.choice(legal, p=odds)
        gradient[legal] += np.outer((legal == action) - odds, features)
        env.step(action)
    return won, gradient


def main() -> None:
    env, rng = boardrules.adapters.pettingzoo.env("fwiip"), np.random.default_rng(0)
    env.reset(seed=0)
    agents = env.possible_agents
    features = env.observation_space(agents[0])["observation"].shape[0]
    weights = np.zeros((env.action_space(agents[0]).n, features))

    def win_rate() -> float:
        return sum(play(env, weights, agents[n % 2], rng)[0] for n in range(TRIAL)) / TRIAL

    print(f"Before training it wins {win_rate():.1%}")
    for number in range(TRAINING):
        won, gradient = play(env, weights, agents[number % 2], rng)
        weights += LEARNING_RATE * (won - 0.5) * gradient
    print(f"After training it wins {win_rate():.1%}")


if __name__ == "__main__":
    main()
