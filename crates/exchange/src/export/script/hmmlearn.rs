use super::{Dialect, double_quoted};

pub(super) const DIALECT: Dialect = Dialect {
    comment: "#",
    assignment: "NAME = VALUE",
    brackets: [["[", "]"], ["[", "]"], ["[\n    ", "\n]"], ["[\n    ", "\n]"]],
    between_rows: ",\n    ",
    line_break: ",\n    ",
    first_index: 0,
    quote: double_quoted,
    preamble: "# From HMM Lab. It needs hmmlearn 0.3 or later: pip install hmmlearn
import numpy as np
from hmmlearn.hmm import CategoricalHMM

",
    decoding: r#"

def build(start: list[float], transition: list[list[float]], emission: list[list[float]]) -> CategoricalHMM:
    # Without init_params="", fit() would overwrite the parameters with random ones.
    model = CategoricalHMM(n_components=len(start), n_features=len(emission[0]), init_params="", tol=-np.inf)
    model.startprob_ = np.array(start)
    model.transmat_ = np.array(transition)
    model.emissionprob_ = np.array(emission)
    return model


observations = np.concatenate(sequences).reshape(-1, 1)
lengths = [len(sequence) for sequence in sequences]
model = build(start, transition, emission)
best, path = model.decode(observations, lengths)
print("log-likelihood:", model.score(observations, lengths) + offset)
print("viterbi-log-probability:", best + offset)
print("viterbi-path:", ",".join(states[state] for state in path[: min(lengths[0], 10000)]))
"#,
    training: r#"
trained = build(first_start, first_transition, first_emission)
trained.n_iter = trained.monitor_.n_iter = updates
trained.fit(observations, lengths)
print("trained-log-likelihood:", trained.score(observations, lengths))
print(trained.startprob_, trained.transmat_, trained.emissionprob_, sep="\n")
"#,
};
