"""Trains a Snake agent with Stable-Baselines3, and plays it.

pip install ./python stable-baselines3
python python/examples/snake_ppo.py train
coilfire play snake --bot "0=cmd:python python/examples/snake_ppo.py" --start-ms 30000
coilfire arena snake --bot "cmd:python python/examples/snake_ppo.py" --start-ms 30000
"""

import sys
from typing import Any

import gymnasium
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.logger import configure

import coilfire

FILE = "snake_ppo.zip"


def make_env() -> gymnasium.Env[Any, Any]:
    # The limit ends the episodes in which a young agent only goes in circles.
    return gymnasium.make("coilfire/Snake-v0", observation="features", max_ticks=2000)


def train() -> None:
    envs = make_vec_env(make_env, n_envs=64, seed=1)
    agent = PPO(
        "MlpPolicy",
        envs,
        n_steps=128,
        batch_size=512,
        n_epochs=4,
        learning_rate=1e-3,
        gamma=0.95,
        seed=1,
    )
    agent.set_logger(configure("snake_ppo_log", ["stdout", "csv"]))
    agent.learn(1_000_000).save(FILE)


def play() -> None:
    agent = PPO.load(FILE)
    coilfire.run_bot(lambda seen: agent.predict(seen, deterministic=True)[0], "features")


if __name__ == "__main__":
    torch.set_num_threads(1)  # The network is too small to gain from more.
    if sys.argv[1:] == ["train"]:
        train()
    else:
        play()
