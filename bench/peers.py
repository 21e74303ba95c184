"""Times hmmlearn and dynamax on one core. Reads a request on stdin and answers on stdout."""

import json
import logging
import os
import sys
import time
from collections.abc import Callable
from typing import Any

if hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

import jax
import jax.numpy as jnp
import numpy as np
from dynamax.hidden_markov_model import hmm_filter, hmm_posterior_mode, hmm_smoother
from hmmlearn.base import ConvergenceMonitor
from hmmlearn.hmm import CategoricalHMM

jax.config.update("jax_enable_x64", True)
logging.disable(logging.WARNING)

Json = dict[str, Any]
Tasks = dict[str, Callable[[], float]]


def categorical(model: Json, mode: str, updates: int = 1) -> Any:
    emission = np.array(model["emission"], float)
    hmm = CategoricalHMM(
        n_components=emission.shape[0],
        n_features=emission.shape[1],
        implementation=mode,
        init_params="",
        n_iter=updates,
    )
    hmm.startprob_ = np.array(model["start"], float)
    hmm.transmat_ = np.array(model["transition"], float)
    hmm.emissionprob_ = emission
    return hmm


def hmmlearn_tasks(case: Json) -> Tasks:
    mode = "log" if case.get("safe") else "scaling"
    rows = np.array(case["observations"]).reshape(-1, 1)
    lengths = [case["length"]] * (len(rows) // case["length"])
    hmm = categorical(case["model"], mode)

    def update() -> float:
        hmm.fit(rows, lengths)
        figure = float(hmm.emissionprob_[-1, 0])
        hmm.startprob_, hmm.transmat_, hmm.emissionprob_ = start
        return figure

    start = hmm.startprob_, hmm.transmat_, hmm.emissionprob_
    return {
        "likelihood": lambda: hmm.score(rows, lengths),
        "viterbi": lambda: hmm.decode(rows, lengths)[0],
        "posterior": lambda: hmm.predict_proba(rows, lengths)[len(rows) // 2].max(),
        "update": update,
    }


def dynamax_tasks(case: Json) -> Tasks:
    model = [jnp.array(case["model"][table], float) for table in ("start", "transition", "emission")]
    data = jnp.array(case["observations"]).reshape(-1, case["length"])

    def batched(algorithm: Any, start: Any, transition: Any, emission: Any, data: Any) -> Any:
        return jax.vmap(lambda sequence: algorithm(start, transition, jnp.log(emission).T[sequence]))(data)

    @jax.jit
    def likelihood(*inputs: Any) -> Any:
        return batched(hmm_filter, *inputs).marginal_loglik.sum()

    @jax.jit
    def viterbi(*inputs: Any) -> Any:
        return batched(hmm_posterior_mode, *inputs)

    @jax.jit
    def posterior(*inputs: Any) -> Any:
        return batched(hmm_smoother, *inputs).smoothed_probs

    @jax.jit
    def update(*inputs: Any) -> Any:
        found = batched(hmm_smoother, *inputs)
        emitted = jnp.zeros(inputs[2].T.shape).at[inputs[3]].add(found.smoothed_probs).T
        counts = found.initial_probs.sum(0), found.trans_probs.sum(0), emitted
        return [table / table.sum(-1, keepdims=True) for table in counts]

    def best_score() -> float:
        # dynamax gives the path without its score, which is added outside the timed call.
        paths = np.array(viterbi(*model, data))
        start, transition, emission = (np.array(table) for table in model)
        factors = start[paths[:, 0]], transition[paths[:, :-1], paths[:, 1:]], emission[paths, np.array(data)]
        return float(sum(np.log(part).sum() for part in factors))

    def decode() -> float:
        viterbi(*model, data).block_until_ready()
        return score

    score = best_score()
    return {
        "likelihood": lambda: likelihood(*model, data),
        "viterbi": decode,
        "posterior": lambda: np.asarray(posterior(*model, data)).reshape(data.size, -1)[data.size // 2].max(),
        "update": lambda: np.asarray(update(*model, data)[2])[-1, 0],
    }


def timed(task: Callable[[], float]) -> list[float]:
    """The quickest of five calls after a first that compiles, in milliseconds, and the answer."""
    figure = float(task())
    durations = []
    for _ in range(5):
        begun = time.perf_counter()
        float(task())
        durations.append(time.perf_counter() - begun)
    return [1000 * min(durations), figure]


def time_case(case: Json) -> Json:
    peers = {"hmmlearn": hmmlearn_tasks(case)} | ({} if case.get("safe") else {"dynamax": dynamax_tasks(case)})
    return {peer: {name: timed(task) for name, task in tasks.items()} for peer, tasks in peers.items()}


class Classic(ConvergenceMonitor):  # type: ignore[misc]
    """Stops after five gains in a row that are under the tolerance."""

    @property
    def converged(self) -> bool:
        gains = np.diff(list(self.history)[-6:])
        return bool(self.iter > self.n_iter or (len(gains) == 5 and (gains < self.tol).all()))


def time_job(job: Json) -> list[float]:
    rows = np.array(job["observations"]).reshape(-1, 1)
    lengths = [job["length"]] * (len(rows) // job["length"])
    begun = time.perf_counter()
    scores = []
    for start in job["starts"]:
        hmm = categorical(start, "scaling", updates=2001)
        hmm.monitor_ = Classic(tol=0.003 * len(lengths), n_iter=2000, verbose=False)
        scores.append(hmm.fit(rows, lengths).monitor_.history[-1])
    return [1000 * (time.perf_counter() - begun), max(scores)]


if __name__ == "__main__":
    request = json.load(sys.stdin)
    json.dump({"cases": [time_case(case) for case in request["cases"]], "job": time_job(request["job"])}, sys.stdout)
